-- expect: refuted at bound
import Geoint
open Geoint

theorem calc_with_a_false_step (x : ℝ) (h : x = 3) : x ^ 2 ≤ 10 := by
  have bound : x ^ 2 ≤ 10 :=
    calc x ^ 2 = 3 ^ 2 := by rw [h]
      _ < 9 := by norm_num
      _ ≤ 10 := by norm_num
  exact bound
