import Geoint.Real.Trig

/-! # Degrees, the angles of the two set squares, and the tangent -/

namespace Geoint.Real
variable {x y : ℝ}

theorem degrees_0 : 0° = 0 := by unfold degrees; grind only
theorem degrees_90 : 90° = π / 2 := by unfold degrees; grind only
theorem degrees_180 : 180° = π := by unfold degrees; grind only
theorem degrees_360 : 360° = 2 * π := by unfold degrees; grind only

/-- The cosine of an acute angle, from that of its double. -/
private theorem cos_eq_half_sqrt (h0 : 0 ≤ x) (h1 : x ≤ π / 2) (h : 2 + 2 * cos (2 * x) = y) :
    cos x = √y / 2 := by
  have := cos_nonneg h0 h1
  rw [cos_two_mul] at h
  rw [@sqrt_eq y (2 * cos x) (by grind only) (by grobner)]; grind only

theorem cos_pi_div_three : cos (π / 3) = 1 / 2 := by
  have := pi_pos
  have positive := @cos_pos (π / 3) (by grind only) (by grind only)
  have e := cos_two_mul (π / 3)
  rw [show 2 * (π / 3) = π - π / 3 by grind only, cos_pi_sub] at e
  generalize cos (π / 3) = c at *
  exact mul_left_cancel (c := c + 1) (by clear e; grind only) (by grind only)

theorem cos_pi_div_four : cos (π / 4) = √2 / 2 := by
  have := pi_pos
  apply cos_eq_half_sqrt (by grind only) (by grind only)
  rw [show 2 * (π / 4) = π / 2 by grind only, cos_pi_div_two]; grind only

theorem cos_pi_div_six : cos (π / 6) = √3 / 2 := by
  have := pi_pos
  apply cos_eq_half_sqrt (by grind only) (by grind only)
  rw [show 2 * (π / 6) = π / 3 by grind only, cos_pi_div_three]; grind only

theorem sin_pi_div_three : sin (π / 3) = √3 / 2 := by
  rw [← cos_pi_div_two_sub, show π / 2 - π / 3 = π / 6 by grind only, cos_pi_div_six]

theorem sin_pi_div_four : sin (π / 4) = √2 / 2 := by
  rw [← cos_pi_div_two_sub, show π / 2 - π / 4 = π / 4 by grind only, cos_pi_div_four]

theorem sin_pi_div_six : sin (π / 6) = 1 / 2 := by
  rw [← cos_pi_div_two_sub, show π / 2 - π / 6 = π / 3 by grind only, cos_pi_div_three]

/-- An angle of `[0, π]` with the tangent of an acute angle is that angle. -/
theorem eq_of_tan_eq (hx0 : 0 ≤ x) (hx1 : x ≤ π) (hy0 : 0 < y) (hy1 : y < π / 2)
    (h : tan x = tan y) : x = y := by
  have cy := cos_pos (le_of_lt hy0) hy1
  have cx : cos x ≠ 0 := fun e =>
    ne_of_gt (div_pos (sin_pos hy0 (by grind only)) cy) (h.symm.trans (by rw [tan, e]; grind only))
  have e : sin x * cos y = cos x * sin y := by
    rw [(div_eq_iff cx).1 h, ← div_mul_cancel (sin y) (ne_of_gt cy), tan]; grobner
  clear h cx cy
  rcases trichotomy x y with k | k | k
  · have := @sin_pos (y - x) (by grind only) (by grind only)
    rw [sin_sub] at this; grind only
  · exact k
  · have := @sin_pos (x - y) (by grind only) (by grind only)
    rw [sin_sub] at this; grind only

end Geoint.Real
