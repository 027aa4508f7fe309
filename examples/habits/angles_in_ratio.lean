-- expect: proved
import Geoint
open Geoint

theorem angles_in_ratio (A B C : Point) (tri : Triangle A B C)
    (ratio : ∠ B A C : ∠ A B C : ∠ A C B = 3 : 4 : 5) : ∠ A C B = answer(75°) := by
  have both : ∠ B A C = 45° ∧ ∠ A B C = 60° := by geo
  have swapped : ∠ A B C = 60° ∧ ∠ B A C = 45° := ⟨both.2, both.left⟩
  have sum : ∠ B A C + ∠ A B C + ∠ A C B = 180° := by geo
  linear_combination sum - swapped.1 - swapped.2
