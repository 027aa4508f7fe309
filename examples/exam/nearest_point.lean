-- expect: proved
import Geoint
open Geoint

/-- AB = 6, and P moves along the line AB. Find the least value of PA + PB. -/
theorem nearest_point (A B : Point) (ab : dist A B = 6) :
    least P ∈ line A B, dist P A + dist P B = answer(6) := by
  construct M := midpoint A B
  bound P hP =>
    geo [triangle_inequality]
  attained M =>
    geo
