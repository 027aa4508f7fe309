-- expect: proved
import Geoint
open Geoint

/-- P moves along y² = 2x. Find its least distance from A(3, 0). -/
theorem nearest_on_a_parabola (A : Point) (hA : A.x = 3 ∧ A.y = 0) :
    least P ∈ parabola 2, dist P A = answer(√5) := by
  construct Q := (2, 2)
  bound P hP =>
    have square : dist P A ^ 2 = (P.x - 2) ^ 2 + 5 := by geo
    have floor : 5 ≤ dist P A ^ 2 := by geo
    geo
  attained Q =>
    geo
