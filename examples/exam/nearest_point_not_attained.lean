-- expect: refuted at goal
import Geoint
open Geoint

/-- 5 is a bound, but the sum is never 5. -/
theorem nearest_point_not_attained (A B : Point) (ab : dist A B = 6) :
    least P ∈ line A B, dist P A + dist P B = answer(5) := by
  construct M := midpoint A B
  bound P hP =>
    geo [triangle_inequality]
  attained M =>
    geo
