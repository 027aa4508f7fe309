-- expect: proved
import Geoint
open Geoint

/-- A pole BC of height 9 is seen from A at 28°. Find AC to the nearest tenth. -/
theorem shadow (A B C : Point) (right : ∠ A C B = 90°) (rise : ∠ B A C = 28°)
    (bc : dist B C = 9) :
    dist A C ≈[0.1] answer(16.9) := by
  have ac : dist A C = 9 / tan 28° := by geo
  geo
