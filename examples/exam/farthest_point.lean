-- expect: proved
import Geoint
open Geoint

/-- A circle has radius 2, and A is 5 from its centre. Find how far from A a point of the circle can be. -/
theorem farthest_point (O A B : Point) (oa : dist O A = 5) (ob : dist O B = 2)
    (row : Between A O B) :
    greatest P ∈ circle O B, dist A P = answer(7) := by
  bound P hP =>
    connect O P
    construct M := midpoint O P
    have half : dist O M = 1 := by geo
    geo [triangle_inequality]
  attained B =>
    geo
