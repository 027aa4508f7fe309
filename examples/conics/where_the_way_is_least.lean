-- expect: proved
import Geoint
open Geoint

/-- P moves along y² = 4x, and A is (5, 0). Find the abscissa of P when PA is least. -/
theorem where_the_way_is_least (P A : Point) (on : P ∈ parabola 4) (hA : A.x = 5 ∧ A.y = 0)
    (nearest : Minimal (dist P A)) : P.x = answer(3) := by
  have square : dist P A ^ 2 = (P.x - 3) ^ 2 + 16 := by geo
  have small : dist P A ^ 2 ≤ 16 := by geo
  geo
