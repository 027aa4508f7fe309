-- expect: refuted at goal
import Geoint
open Geoint

theorem ratio_reversed (x y : ℝ) (h : x = 6 ∧ y = 8) : x : y = 4 : 3 := by
  norm_num [h.1, h.2]
