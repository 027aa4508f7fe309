-- expect: proved
import Geoint
open Geoint

/-- A hyperbola has the asymptote y = 2x and passes through (2, 2). Find its equation. -/
theorem hyperbola_by_an_asymptote (P : Point) (p q : ℝ) (kind : Hyperbolic (conic p q))
    (asymptote : Asymptote (slope_line 2 0) (conic p q)) (hP : P = (2, 2)) (on : P ∈ conic p q) :
    p = answer(3) ∧ q = answer(-12) := by
  have ratio : q = -4 * p := by geo
  geo
