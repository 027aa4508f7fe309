-- expect: refuted at bad
import Geoint
open Geoint

/-- 8² + 9² is 145 and 12² is 144, so the angle is a little short of right. -/
theorem almost_right_triangle (X Y Z : Point) (xy : dist X Y = 8) (yz : dist Y Z = 9)
    (zx : dist Z X = 12) :
    area X Y Z = answer(36) := by
  have bad : ∠ X Y Z = 90° := by geo [pythagoras_converse]
  geo
