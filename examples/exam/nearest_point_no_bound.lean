-- expect: refuted at goal
import Geoint
open Geoint

/-- The sum has no greatest value. -/
theorem nearest_point_no_bound (A B : Point) (ab : dist A B = 6) :
    greatest P ∈ line A B, dist P A + dist P B = answer(6) := by
  construct M := midpoint A B
  bound P hP =>
    geo [triangle_inequality]
  attained M =>
    geo
