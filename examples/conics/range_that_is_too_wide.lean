-- expect: unproved at goal
import Geoint
open Geoint

/-- The ellipse is a circle where m = 5, so that value is not reached. -/
theorem range_that_is_too_wide (m : ℝ) (oval : Conic (ellipse (m - 2) (8 - m))) :
    range m = answer(2 < m ∧ m < 8) := by
  geo
