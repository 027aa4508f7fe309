-- expect: refuted at floor
import Geoint
open Geoint

/-- The point of y² = 2x that is nearest to A(3, 0) is not the vertex. -/
theorem nearest_is_not_the_vertex (A : Point) (hA : A.x = 3 ∧ A.y = 0) :
    least P ∈ parabola 2, dist P A = answer(3) := by
  construct Q := (0, 0)
  bound P hP =>
    have floor : 9 ≤ dist P A ^ 2 := by geo
    geo
  attained Q =>
    geo
