-- expect: refuted at goal
import Geoint
open Geoint

/-- The angle is about 36.87°, which is not 37°. -/
theorem rounded_angle (A B C : Point) (right : ∠ A C B = 90°) (ac : dist A C = 4)
    (bc : dist B C = 3) :
    ∠ B A C = answer(37°) := by
  have slope : tan (∠ B A C) = 3 / 4 := by geo
  geo
