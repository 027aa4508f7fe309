-- expect: proved
import Geoint
open Geoint

/-- For which m does y = x + m meet x²/3 + y² = 1? -/
theorem range_by_a_discriminant (P : Point) (m : ℝ) (on : P ∈ ellipse 3 1) (cut : P.y = P.x + m) :
    range m = answer(-2 ≤ m ∧ m ≤ 2) := by
  have quadratic : 4 * P.x ^ 2 + 6 * m * P.x + 3 * m ^ 2 - 3 = 0 := by geo
  have discriminant : m ^ 2 ≤ 4 := by geo
  geo
