-- expect: refuted at ac
import Geoint
open Geoint

/-- The sine gives the hypotenuse, not the other leg. -/
theorem shadow_wrong_ratio (A B C : Point) (right : ∠ A C B = 90°) (rise : ∠ B A C = 28°)
    (bc : dist B C = 9) :
    dist A C ≈[0.1] answer(16.9) := by
  have ac : dist A C = 9 / sin 28° := by geo
  geo
