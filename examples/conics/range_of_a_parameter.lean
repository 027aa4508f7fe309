-- expect: proved
import Geoint
open Geoint

/-- For which m is x²/(m − 2) + y²/(8 − m) = 1 an ellipse with its foci on the y axis? -/
theorem range_of_a_parameter (m : ℝ) (tall : Tall (ellipse (m - 2) (8 - m))) :
    range m = answer(2 < m ∧ m < 5) := by
  have order : m - 2 < 8 - m := by geo
  geo
