-- expect: unproved at goal
import Geoint
open Geoint

theorem parts_of_a_goal_one_missing (x y : ℝ) (h : x = 2 ∧ y = 3) : x + y = 5 ∧ x * y = 6 := by
  constructor
  · linarith [h.1, h.2]
