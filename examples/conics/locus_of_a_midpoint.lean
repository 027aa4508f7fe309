-- expect: proved
import Geoint
open Geoint

/-- P moves along y² = 12x, whose focus is F. Find the locus of the midpoint of PF. -/
theorem locus_of_a_midpoint (P F M : Point) (on : P ∈ parabola 12) (hF : F = focus (parabola 12))
    (middle : Midpoint M P F) : locus M = answer(M.y ^ 2 = 6 * M.x - 9) := by
  have across : P.x = 2 * M.x - 3 := by geo
  have up : P.y = 2 * M.y := by geo
  geo
