import Geoint.Real.Trig

/-!
# The size of `π`

Archimedes' method: `π` lies between half the perimeters of the regular polygons of 64 sides inside
and outside the unit circle.
-/

namespace Geoint
open Real

/-- Bounds on a cosine give bounds on the cosine of half the angle. -/
private theorem halve {x y l h l' h' : ℝ} (c : l ≤ cos y ∧ cos y ≤ h)
    (half : y = 2 * x ∧ 0 ≤ x ∧ x ≤ π / 2)
    (squares : 2 * (l' * l') ≤ 1 + l ∧ 1 + h ≤ 2 * (h' * h') ∧ 0 ≤ h') :
    l' ≤ cos x ∧ cos x ≤ h' := by
  rw [half.1, cos_two_mul] at c
  exact ⟨le_of_mul_self_le (cos_nonneg half.2.1 half.2.2) (by grind only),
    le_of_mul_self_le squares.2.2 (by grind only)⟩

private theorem cos_pi_div_32 :
    99518472 / 100000000 ≤ cos (π / 32) ∧ cos (π / 32) ≤ 99518473 / 100000000 := by
  have := pi_pos
  have c2 : 0 ≤ cos (π / 2) ∧ cos (π / 2) ≤ 0 := by rw [cos_pi_div_two]; grind only
  have c4 := halve (x := π / 4) (l' := 70710678 / 100000000) (h' := 70710679 / 100000000)
    c2 (by grind only) (by grind only)
  have c8 := halve (x := π / 8) (l' := 92387953 / 100000000) (h' := 92387954 / 100000000)
    c4 (by grind only) (by grind only)
  have c16 := halve (x := π / 16) (l' := 98078527 / 100000000) (h' := 98078529 / 100000000)
    c8 (by grind only) (by grind only)
  have c32 := halve (x := π / 32) (l' := 99518472 / 100000000) (h' := 99518473 / 100000000)
    c16 (by grind only) (by grind only)
  exact c32

private theorem pi_range : 314 / 100 < π ∧ π < 315 / 100 := by
  have := pi_pos
  have c32 := cos_pi_div_32
  obtain ⟨x, hx⟩ : ∃ x, π = 64 * x := ⟨π / 64, by grind only⟩
  rw [show π / 32 = 2 * x by grind only] at c32
  have x0 : 0 < x := by grind only
  have ⟨chord, tangent⟩ := radian x0 (by grind only)
  have ⟨c, _⟩ := halve (x := x) (l' := 998 / 1000) (h' := 1) c32 (by grind only) (by grind only)
  have : cos (2 * x) = 1 - 2 * (sin x * sin x) := by rw [cos_two_mul]; have := on_circle x; grobner
  rw [this] at c32
  clear this
  have : 49067 / 1000000 ≤ sin x :=
    le_of_mul_self_le (sin_nonneg (le_of_lt x0) (by grind only)) (by grind only)
  have : sin x ≤ 49068 / 1000000 := le_of_mul_self_le (by grind only) (by grind only)
  have := (mul_le_mul_left x0).2 c
  grind only

/-- `π` is more than 3.14. -/
theorem pi_gt : 3.14 < π := pi_range.1

/-- `π` is less than 3.15. -/
theorem pi_lt : π < 3.15 := pi_range.2

end Geoint
