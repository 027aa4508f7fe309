-- expect: refuted at goal
import Geoint
open Geoint

theorem contradiction_within_a_have_leak (x : ℝ) (h : 2 < x) : x < 0 := by
  have one : 1 < x := by
    by_contra small
    linarith
  linarith
