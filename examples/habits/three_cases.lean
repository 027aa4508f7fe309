-- expect: proved
import Geoint
open Geoint

theorem three_cases (x y : ℝ) (h : x = 1 ∨ x = 2 ∨ x = 3) (k : y = 2 * x ∧ 0 < y ∧ y < 5) :
    y ≤ 4 := by
  have ⟨double, _, small⟩ := k
  by_cases one : x = 1
  · linarith [k.1.symm, k.2.2.le]
  · rcases h with a | b | c
    · exact absurd a one
    · rw [double, b]
      norm_num
    · exfalso
      linarith
