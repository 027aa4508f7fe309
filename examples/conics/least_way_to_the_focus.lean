-- expect: proved
import Geoint
open Geoint

/-- P moves along y² = 8x, whose focus is F, and A is (5, 2). Find the least PA + PF. -/
theorem least_way_to_the_focus (P A F : Point) (on : P ∈ parabola 8) (hA : A.x = 5 ∧ A.y = 2)
    (hF : F = focus (parabola 8)) : minimum (dist P A + dist P F) = answer(7) := by
  have radius : dist P F = P.x + 2 := by geo [parabola_focus]
  have run : 5 - P.x ≤ dist P A := by geo
  geo
