import Geoint.Real.Trig

/-!
# Interval arithmetic, as theorems that a certificate can cite

Each encloses a number between `l` and `h`, given enclosures of its parts and comparisons of
fractions. A cosine is enclosed for a small part of its angle, which is then doubled. `π` is
enclosed by the sign of the cosine.
-/

namespace Geoint.Enclosure
open Real

theorem mul_positive {x y a b c d l h : ℝ} (hx : a ≤ x ∧ x ≤ b) (hy : c ≤ y ∧ y ≤ d) (ha : 0 ≤ a)
    (hc : 0 ≤ c) (low : l ≤ a * c) (high : b * d ≤ h) : l ≤ x * y ∧ x * y ≤ h :=
  ⟨Std.le_trans low (mul_le_mul hx.1 hy.1 ha hc),
    Std.le_trans (mul_le_mul hx.2 hy.2 (Std.le_trans ha hx.1) (Std.le_trans hc hy.1)) high⟩

private theorem scale {x a b c l h : ℝ} (hx : a ≤ x ∧ x ≤ b) (ha : l ≤ a * c ∧ a * c ≤ h)
    (hb : l ≤ b * c ∧ b * c ≤ h) : l ≤ x * c ∧ x * c ≤ h := by
  by_cases hc : 0 ≤ c
  · exact ⟨Std.le_trans ha.1 (mul_le_mul_of_nonneg_right hx.1 hc),
      Std.le_trans (mul_le_mul_of_nonneg_right hx.2 hc) hb.2⟩
  · have := mul_le_mul_of_nonneg_right hx.1 (c := -c) (by grind only)
    have := mul_le_mul_of_nonneg_right hx.2 (c := -c) (by grind only)
    grind only

theorem mul {x y a b c d l h : ℝ} (hx : a ≤ x ∧ x ≤ b) (hy : c ≤ y ∧ y ≤ d)
    (ac : l ≤ a * c ∧ a * c ≤ h) (bc : l ≤ b * c ∧ b * c ≤ h) (ad : l ≤ a * d ∧ a * d ≤ h)
    (bd : l ≤ b * d ∧ b * d ≤ h) : l ≤ x * y ∧ x * y ≤ h :=
  mul_comm y x ▸ scale hy (mul_comm x c ▸ scale hx ac bc) (mul_comm x d ▸ scale hx ad bd)

theorem inverse {x a b l h : ℝ} (hx : a ≤ x ∧ x ≤ b) (ha : 0 < a) (hl : 0 ≤ l) (hh : 0 ≤ h)
    (low : l * b ≤ 1) (high : 1 ≤ h * a) : l ≤ 1 / x ∧ 1 / x ≤ h :=
  have x0 : 0 < x := Std.lt_of_lt_of_le ha hx.1
  ⟨(le_div_iff x0).2 (Std.le_trans (mul_le_mul_of_nonneg_left hx.2 hl) low),
    (div_le_iff x0).2 (Std.le_trans high (mul_le_mul_of_nonneg_left hx.1 hh))⟩

theorem root {x a b l h : ℝ} (hx : a ≤ x ∧ x ≤ b) (hh : 0 ≤ h) (low : l * l ≤ a)
    (high : b ≤ h * h) : l ≤ √x ∧ √x ≤ h := by
  have low := Std.le_trans low hx.1
  have e := sqrt_mul_sqrt (Std.le_trans (mul_self_nonneg l) low)
  exact ⟨le_of_mul_self_le (sqrt_nonneg x) (e.symm ▸ low),
    le_of_mul_self_le hh (e.symm ▸ Std.le_trans hx.2 high)⟩

private theorem pi_large : 4 / 3 < π := by
  have := pi_pos
  have ⟨chord, _⟩ := @radian (π / 4) (by grind only) (by grind only)
  have := mul_self_le_mul_self (@sin_nonneg (π / 4) (by grind only) (by grind only)) chord
  have e := cos_two_mul (π / 4)
  rw [show 2 * (π / 4) = π / 2 by grobner, cos_pi_div_two] at e
  have := on_circle (π / 4)
  exact lt_of_mul_self_lt (le_of_lt pi_pos) (by grind only)

private theorem taylor {x : ℝ} (x0 : 0 < x) (x1 : x ≤ 1) :
    1 - x * x / 2 ≤ cos x ∧ cos x ≤ 1 - x * x / 2 + x * x * (x * x) / 8 := by
  have := pi_large
  obtain ⟨t, rfl⟩ : ∃ t, x = 2 * t := ⟨x / 2, by grobner⟩
  have t0 : 0 ≤ t := by grind only
  have ⟨chord, tangent⟩ := @radian t (by grind only) (by grind only)
  have upper := mul_self_le_mul_self (sin_nonneg t0 (by grind only)) chord
  have lower := mul_self_le_mul_self (mul_nonneg t0 (cos_nonneg t0 (by grind only))) tangent
  have fourth := mul_le_mul_of_nonneg_left upper (mul_self_nonneg t)
  have circle := on_circle t
  rw [show t * cos t * (t * cos t) = t * t - t * t * (sin t * sin t) by grobner] at lower
  rw [show cos (2 * t) = 1 - 2 * (sin t * sin t) by rw [cos_two_mul]; grobner]
  clear circle chord tangent
  grind only

theorem cos_small {x a b l h : ℝ} (hx : a ≤ x * x ∧ x * x ≤ b) (small : b ≤ 1)
    (low : l ≤ 1 - b / 2) (high : 1 - a / 2 + b * b / 8 ≤ h) : l ≤ cos x ∧ cos x ≤ h := by
  have key : 1 - x * x / 2 ≤ cos x ∧ cos x ≤ 1 - x * x / 2 + x * x * (x * x) / 8 := by
    rcases trichotomy x 0 with x0 | rfl | x0
    · have := @taylor (-x) (by grind only) (le_of_mul_self_le (by grind only) (by grind only))
      rwa [cos_neg, show -x * -x = x * x by grobner] at this
    · rw [cos_zero]; grind only
    · exact taylor x0 (le_of_mul_self_le (by grind only) (by grind only))
  have := mul_self_le_mul_self (mul_self_nonneg x) hx.2
  generalize x * x = s at *
  grind only

theorem cos_double {x y a b l h : ℝ} (e : y = 2 * x) (hx : a ≤ cos x ∧ cos x ≤ b) (ha : 0 ≤ a)
    (low : l ≤ 2 * (a * a) - 1) (high : 2 * (b * b) - 1 ≤ h) : l ≤ cos y ∧ cos y ≤ h := by
  have := mul_self_le_mul_self ha hx.1
  have := mul_self_le_mul_self (Std.le_trans ha hx.1) hx.2
  rw [e, cos_two_mul]; grind only

theorem cos_double_eq {x y : ℝ} (e : y = 2 * x) : cos y = 2 * (cos x * cos x) - 1 :=
  e ▸ cos_two_mul x

/-- An angle is enclosed by two whose cosines enclose its own. -/
theorem angle {x l h : ℝ} (x0 : 0 ≤ x) (x1 : x ≤ π) (l1 : l ≤ π) (h0 : 0 ≤ h)
    (low : cos x ≤ cos l) (high : cos h ≤ cos x) : l ≤ x ∧ x ≤ h := by
  have := @cos_lt_cos x l x0
  have := @cos_lt_cos h x h0
  grind only

theorem pi {x y l h : ℝ} (hl : l = 2 * x) (hh : h = 2 * y) (x1 : x ≤ 2) (y0 : 0 ≤ y)
    (low : 0 < cos x) (high : cos y < 0) : l ≤ π ∧ π ≤ h := by
  have := pi_large
  have := @cos_nonneg y y0
  have : π / 2 < x → cos x ≤ 0 := fun far => by
    have := @sin_nonneg (x - π / 2) (by grind only) (by grind only)
    rw [sin_sub, cos_pi_div_two, sin_pi_div_two] at this; grind only
  grind only

theorem sin_eq {x : ℝ} : sin x = cos (π / 2 - x) := (cos_pi_div_two_sub x).symm
theorem tan_eq {x : ℝ} : tan x = sin x / cos x := rfl
theorem abs_eq {x : ℝ} : |x| = √(x * x) := (sqrt_mul_self_eq_abs x).symm
theorem root_eq {x : ℝ} (h : 0 ≤ x) : x = √(x * x) := (sqrt_mul_self h).symm
theorem div_eq {x y : ℝ} : x / y = x * (1 / y) := by grind only
theorem inverse_neg {x : ℝ} : 1 / x = -(1 / -x) := by grind only

theorem cos_of_sin {x : ℝ} (x0 : 0 ≤ x) (x1 : x < π / 2) : cos x = √(1 - sin x * sin x) :=
  (sqrt_eq (le_of_lt (cos_pos x0 x1)) (by have := on_circle x; grobner)).symm

theorem cos_of_tan {x : ℝ} (x0 : 0 ≤ x) (x1 : x < π / 2) : cos x = √(1 / (1 + tan x * tan x)) := by
  have c := cos_pos x0 x1
  have t : tan x * cos x = sin x := div_mul_cancel _ (ne_of_gt c)
  have := mul_self_nonneg (tan x)
  refine (sqrt_eq (le_of_lt c) ((eq_div_iff (by grind only)).2 ?_)).symm
  have := on_circle x; grobner

end Geoint.Enclosure
