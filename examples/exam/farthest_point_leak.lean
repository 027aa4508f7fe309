-- expect: invalid at goal
import Geoint
open Geoint

/-- The moving point ends with its block. -/
theorem farthest_point_leak (O A B : Point) (oa : dist O A = 5) (ob : dist O B = 2)
    (row : Between A O B) :
    greatest P ∈ circle O B, dist A P = answer(7) := by
  bound P hP =>
    connect O P
    construct M := midpoint O P
    have half : dist O M = 1 := by geo
    geo [triangle_inequality]
  attained P =>
    geo
