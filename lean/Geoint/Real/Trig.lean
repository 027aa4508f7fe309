import Geoint.Real.Order

/-! # Sine, cosine and the inverse cosine -/

namespace Geoint.Real
variable {x y c : ℝ}

/-! ## The laws of the model -/

theorem pi_pos : 0 < π := reals.pi_pos
theorem on_circle (x : ℝ) : cos x * cos x + sin x * sin x = 1 := reals.on_circle x
theorem cos_add (x y : ℝ) : cos (x + y) = cos x * cos y - sin x * sin y := reals.cos_add x y
theorem sin_add (x y : ℝ) : sin (x + y) = sin x * cos y + cos x * sin y := reals.sin_add x y
theorem cos_pi : cos π = -1 := reals.cos_pi
theorem sin_pos (h0 : 0 < x) (h1 : x < π) : 0 < sin x := reals.sin_pos x h0 h1

/-- An arc is longer than its half chord and shorter than its tangent. -/
theorem radian (h0 : 0 < x) (h1 : 2 * x < π) : sin x ≤ x ∧ x * cos x ≤ sin x := reals.radian x h0 h1

/-! ## Differences and doubles -/

private theorem sub_formulas (x y : ℝ) : cos (x - y) = cos x * cos y + sin x * sin y ∧
    sin (x - y) = sin x * cos y - cos x * sin y := by
  have c := cos_add (x - y) y
  have s := sin_add (x - y) y
  rw [show x - y + y = x by grobner] at c s
  rw [c, s]
  clear c s
  have := on_circle y
  constructor <;> grobner

theorem cos_sub (x y : ℝ) : cos (x - y) = cos x * cos y + sin x * sin y := (sub_formulas x y).1
theorem sin_sub (x y : ℝ) : sin (x - y) = sin x * cos y - cos x * sin y := (sub_formulas x y).2

theorem cos_two_mul (x : ℝ) : cos (2 * x) = 2 * (cos x * cos x) - 1 := by
  have := on_circle x
  rw [show 2 * x = x + x by grobner, cos_add]; grobner

theorem sin_two_mul (x : ℝ) : sin (2 * x) = 2 * (sin x * cos x) := by
  rw [show 2 * x = x + x by grobner, sin_add]; grobner

/-! ## Values and symmetries -/

theorem cos_zero : cos 0 = 1 := by rw [show (0 : ℝ) = π - π by grobner, cos_sub, on_circle]
theorem sin_zero : sin 0 = 0 := by
  have := sin_sub π π
  rw [show π - π = 0 by grobner] at this; grobner

theorem sin_pi : sin π = 0 := by
  have := on_circle π
  rw [cos_pi] at this
  exact mul_self_eq_zero.1 (by grobner)

theorem cos_pi_div_two : cos (π / 2) = 0 := by
  have := cos_two_mul (π / 2)
  rw [show 2 * (π / 2) = π by grind only, cos_pi] at this
  exact mul_self_eq_zero.1 (by grind only)

theorem sin_nonneg (h0 : 0 ≤ x) (h1 : x ≤ π) : 0 ≤ sin x := by
  have := @sin_pos x
  have := sin_zero
  have := sin_pi
  by_cases x = 0 <;> by_cases x = π <;> grind only

theorem sin_pi_div_two : sin (π / 2) = 1 := by
  have e := on_circle (π / 2)
  rw [cos_pi_div_two] at e
  have := pi_pos
  exact eq_of_mul_self_eq (sin_nonneg (by grind only) (by grind only)) (by grind only) (by grobner)

theorem cos_neg (x : ℝ) : cos (-x) = cos x := by
  rw [show -x = 0 - x by grobner, cos_sub, cos_zero, sin_zero]; grobner

theorem sin_neg (x : ℝ) : sin (-x) = -sin x := by
  rw [show -x = 0 - x by grobner, sin_sub, cos_zero, sin_zero]; grobner

theorem cos_pi_sub (x : ℝ) : cos (π - x) = -cos x := by rw [cos_sub, cos_pi, sin_pi]; grobner
theorem sin_pi_sub (x : ℝ) : sin (π - x) = sin x := by rw [sin_sub, cos_pi, sin_pi]; grobner
theorem cos_add_pi (x : ℝ) : cos (x + π) = -cos x := by rw [cos_add, cos_pi, sin_pi]; grobner
theorem sin_add_pi (x : ℝ) : sin (x + π) = -sin x := by rw [sin_add, cos_pi, sin_pi]; grobner

theorem cos_two_pi_sub (x : ℝ) : cos (2 * π - x) = cos x := by
  rw [show 2 * π - x = π - x + π by grobner, cos_add_pi, cos_pi_sub]; grobner

theorem sin_two_pi_sub (x : ℝ) : sin (2 * π - x) = -sin x := by
  rw [show 2 * π - x = π - x + π by grobner, sin_add_pi, sin_pi_sub]

theorem cos_pi_div_two_sub (x : ℝ) : cos (π / 2 - x) = sin x := by
  rw [cos_sub, cos_pi_div_two, sin_pi_div_two]; grobner

theorem sin_pi_div_two_sub (x : ℝ) : sin (π / 2 - x) = cos x := by
  rw [sin_sub, cos_pi_div_two, sin_pi_div_two]; grobner

/-! ## Order -/

private theorem unit_range {a b : ℝ} (h : a * a + b * b = 1) : -1 ≤ a ∧ a ≤ 1 := by
  refine abs_le.1 (le_of_mul_self_le (by grind only) ?_)
  have := mul_self_nonneg b
  rw [abs_mul_self]; grind only

theorem cos_range (x : ℝ) : -1 ≤ cos x ∧ cos x ≤ 1 := unit_range (on_circle x)
theorem sin_range (x : ℝ) : -1 ≤ sin x ∧ sin x ≤ 1 := cos_pi_div_two_sub x ▸ cos_range _

theorem sin_neg_of_pi_lt (h0 : π < x) (h1 : x < 2 * π) : sin x < 0 := by
  have := @sin_pos (2 * π - x) (by grind only) (by grind only)
  rw [sin_two_pi_sub] at this; grind only

/-- The cosine decreases on `[0, π]`. -/
theorem cos_lt_cos (h0 : 0 ≤ x) (h : x < y) (h1 : y ≤ π) : cos y < cos x := by
  obtain ⟨m, d, rfl, rfl⟩ : ∃ m d, x = m - d ∧ y = m + d :=
    ⟨(x + y) / 2, (y - x) / 2, by grind only, by grind only⟩
  have := mul_pos (@sin_pos m (by grind only) (by grind only))
    (@sin_pos d (by grind only) (by grind only))
  rw [cos_add, cos_sub]; grind only

theorem cos_lt_cos_iff (hx0 : 0 ≤ x) (hx1 : x ≤ π) (hy0 : 0 ≤ y) (hy1 : y ≤ π) :
    cos x < cos y ↔ y < x := by
  have := @cos_lt_cos x y
  have := @cos_lt_cos y x
  rcases trichotomy x y with h | rfl | h <;> grind only

/-- An angle of `[0, π]` is known from its cosine. -/
theorem eq_of_cos_eq (hx0 : 0 ≤ x) (hx1 : x ≤ π) (hy0 : 0 ≤ y) (hy1 : y ≤ π) (h : cos x = cos y) :
    x = y := by
  have := cos_lt_cos_iff hx0 hx1 hy0 hy1
  have := cos_lt_cos_iff hy0 hy1 hx0 hx1
  grind only

private theorem right_range : 0 ≤ π / 2 ∧ π / 2 ≤ π := by have := pi_pos; grind only

theorem cos_pos_iff (h0 : 0 ≤ x) (h1 : x ≤ π) : 0 < cos x ↔ x < π / 2 :=
  cos_pi_div_two ▸ cos_lt_cos_iff right_range.1 right_range.2 h0 h1

theorem cos_neg_iff (h0 : 0 ≤ x) (h1 : x ≤ π) : cos x < 0 ↔ π / 2 < x :=
  cos_pi_div_two ▸ cos_lt_cos_iff h0 h1 right_range.1 right_range.2

theorem cos_eq_zero_iff (h0 : 0 ≤ x) (h1 : x ≤ π) : cos x = 0 ↔ x = π / 2 :=
  ⟨fun h => eq_of_cos_eq h0 h1 right_range.1 right_range.2 (h.trans cos_pi_div_two.symm),
    fun h => h ▸ cos_pi_div_two⟩

theorem cos_pos (h0 : 0 ≤ x) (h1 : x < π / 2) : 0 < cos x := (cos_pos_iff h0 (by grind only)).2 h1

theorem cos_nonneg (h0 : 0 ≤ x) (h1 : x ≤ π / 2) : 0 ≤ cos x :=
  sin_pi_div_two_sub x ▸ sin_nonneg (by grind only) (by grind only)

theorem sin_pos_iff (h0 : 0 ≤ x) (h1 : x ≤ π) : 0 < sin x ↔ 0 < x ∧ x < π := by
  have := @sin_pos x
  have := sin_zero
  have := sin_pi
  by_cases x = 0 <;> by_cases x = π <;> grind only

/-- The sine increases on `[0, π/2]`. -/
theorem sin_lt_sin (h0 : 0 ≤ x) (h : x < y) (h1 : y ≤ π / 2) : sin x < sin y := by
  rw [← cos_pi_div_two_sub, ← cos_pi_div_two_sub]
  apply cos_lt_cos <;> grind only

/-- An angle of `[0, π/2]` is known from its sine. -/
theorem eq_of_sin_eq (hx0 : 0 ≤ x) (hx1 : x ≤ π / 2) (hy0 : 0 ≤ y) (hy1 : y ≤ π / 2)
    (h : sin x = sin y) : x = y := by
  have := @sin_lt_sin x y
  have := @sin_lt_sin y x
  grind only

/-- Angles of `[0, π]` with one sine are equal or supplementary. -/
theorem eq_or_supplement_of_sin_eq (hx0 : 0 ≤ x) (hx1 : x ≤ π) (hy0 : 0 ≤ y) (hy1 : y ≤ π)
    (h : sin x = sin y) : x = y ∨ x = π - y := by
  have : cos x * cos x = cos y * cos y := by have := on_circle x; have := on_circle y; grobner
  refine (eq_or_eq_neg_of_mul_self_eq this).imp (eq_of_cos_eq hx0 hx1 hy0 hy1) fun e => ?_
  exact eq_of_cos_eq hx0 hx1 (by grind only) (by grind only) (e.trans (cos_pi_sub y).symm)

/-! ## The inverse cosine -/

private theorem arccos_spec (h0 : -1 ≤ c) (h1 : c ≤ 1) :
    0 ≤ arccos c ∧ arccos c ≤ π ∧ cos (arccos c) = c := by
  unfold arccos; rw [dif_pos ⟨h0, h1⟩]; exact Classical.choose_spec (reals.exists_arccos c h0 h1)

private theorem arccos_range (c : ℝ) : 0 ≤ arccos c ∧ arccos c ≤ π := by
  by_cases h : -1 ≤ c ∧ c ≤ 1
  · exact ⟨(arccos_spec h.1 h.2).1, (arccos_spec h.1 h.2).2.1⟩
  · unfold arccos; rw [dif_neg h]; exact ⟨Std.le_refl _, le_of_lt pi_pos⟩

theorem arccos_nonneg (c : ℝ) : 0 ≤ arccos c := (arccos_range c).1
theorem arccos_le_pi (c : ℝ) : arccos c ≤ π := (arccos_range c).2
theorem cos_arccos (h0 : -1 ≤ c) (h1 : c ≤ 1) : cos (arccos c) = c := (arccos_spec h0 h1).2.2

theorem arccos_cos (h0 : 0 ≤ x) (h1 : x ≤ π) : arccos (cos x) = x :=
  eq_of_cos_eq (arccos_nonneg _) (arccos_le_pi _) h0 h1 (cos_arccos (cos_range x).1 (cos_range x).2)

theorem arccos_zero : arccos 0 = π / 2 := cos_pi_div_two ▸ arccos_cos right_range.1 right_range.2

end Geoint.Real
