-- expect: refuted at goal
import Geoint
open Geoint

/-- 67.4° is the other acute angle. -/
theorem elevation_other_angle (A B C : Point) (right : ∠ A C B = 90°) (ac : dist A C = 12)
    (bc : dist B C = 5) :
    ∠ B A C ≈[0.1°] answer(67.4°) := by
  have ratio : tan (∠ B A C) = 5 / 12 := by geo
  geo
