-- expect: proved
import Geoint
open Geoint

/-- The line y = x + m touches the ellipse x²/6 + y²/3 = 1. Find m. -/
theorem tangents_of_one_slope (m : ℝ) (touch : Tangent (slope_line 1 m) (ellipse 6 3)) :
    m ∈ answer({-3, 3}) := by
  have square : m ^ 2 = 9 := by geo
  geo
