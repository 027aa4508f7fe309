import Geoint.Real.Basic

/-!
# Signs of products, absolute values and square roots

`grind` decides linear inequalities and polynomial equations. These are the facts that join the two.
-/

namespace Geoint.Real
open Lean.Grind
variable {a b c d : ℝ}

/-! ## Products -/

theorem mul_pos (ha : 0 < a) (hb : 0 < b) : 0 < a * b := OrderedRing.mul_pos ha hb
theorem mul_nonneg (ha : 0 ≤ a) (hb : 0 ≤ b) : 0 ≤ a * b := OrderedRing.mul_nonneg ha hb

theorem mul_pos_of_neg_of_neg (ha : a < 0) (hb : b < 0) : 0 < a * b :=
  OrderedRing.mul_pos_of_neg_of_neg ha hb

theorem mul_neg_of_pos_of_neg (ha : 0 < a) (hb : b < 0) : a * b < 0 :=
  OrderedRing.mul_neg_of_pos_of_neg ha hb

theorem mul_neg_of_neg_of_pos (ha : a < 0) (hb : 0 < b) : a * b < 0 :=
  OrderedRing.mul_neg_of_neg_of_pos ha hb

theorem mul_nonneg_of_nonpos_of_nonpos (ha : a ≤ 0) (hb : b ≤ 0) : 0 ≤ a * b :=
  OrderedRing.mul_nonneg_of_nonpos_of_nonpos ha hb

theorem mul_nonpos_of_nonneg_of_nonpos (ha : 0 ≤ a) (hb : b ≤ 0) : a * b ≤ 0 :=
  OrderedRing.mul_nonpos_of_nonneg_of_nonpos ha hb

theorem mul_nonpos_of_nonpos_of_nonneg (ha : a ≤ 0) (hb : 0 ≤ b) : a * b ≤ 0 :=
  OrderedRing.mul_nonpos_of_nonpos_of_nonneg ha hb

theorem mul_pos_iff : 0 < a * b ↔ 0 < a ∧ 0 < b ∨ a < 0 ∧ b < 0 := OrderedRing.mul_pos_iff
theorem mul_nonneg_iff : 0 ≤ a * b ↔ 0 ≤ a ∧ 0 ≤ b ∨ a ≤ 0 ∧ b ≤ 0 := OrderedRing.mul_nonneg_iff

theorem mul_neg_iff : a * b < 0 ↔ 0 < a ∧ b < 0 ∨ a < 0 ∧ 0 < b := by
  have := @mul_nonneg_iff a b
  grind only

theorem mul_eq_zero : a * b = 0 ↔ a = 0 ∨ b = 0 :=
  ⟨Field.of_mul_eq_zero, by grind only⟩

theorem mul_ne_zero (ha : a ≠ 0) (hb : b ≠ 0) : a * b ≠ 0 := fun h => (mul_eq_zero.1 h).elim ha hb

theorem mul_comm (a b : ℝ) : a * b = b * a := CommSemiring.mul_comm a b
theorem ne_of_gt (h : a < b) : b ≠ a := by grind only
theorem ne_of_lt (h : a < b) : a ≠ b := by grind only
theorem le_of_lt (h : a < b) : a ≤ b := by grind only
theorem trichotomy (a b : ℝ) : a < b ∨ a = b ∨ b < a := by grind only

theorem mul_left_cancel (hc : c ≠ 0) (h : c * a = c * b) : a = b := by
  have : a - b = 0 := (mul_eq_zero.1 (show c * (a - b) = 0 by grobner)).resolve_left hc
  grobner

theorem mul_right_cancel (hc : c ≠ 0) (h : a * c = b * c) : a = b :=
  mul_left_cancel hc (by grobner)

theorem mul_lt_mul_left (h : 0 < c) : c * a < c * b ↔ a < b :=
  Field.IsOrdered.mul_lt_mul_iff_of_pos_left h

theorem mul_lt_mul_right (h : 0 < c) : a * c < b * c ↔ a < b :=
  Field.IsOrdered.mul_lt_mul_iff_of_pos_right h

theorem mul_le_mul_left (h : 0 < c) : c * a ≤ c * b ↔ a ≤ b :=
  Field.IsOrdered.mul_le_mul_iff_of_pos_left h

theorem mul_le_mul_right (h : 0 < c) : a * c ≤ b * c ↔ a ≤ b :=
  Field.IsOrdered.mul_le_mul_iff_of_pos_right h

theorem mul_le_mul_of_nonneg_left (h : a ≤ b) (hc : 0 ≤ c) : c * a ≤ c * b :=
  OrderedRing.mul_le_mul_of_nonneg_left h hc

theorem mul_le_mul_of_nonneg_right (h : a ≤ b) (hc : 0 ≤ c) : a * c ≤ b * c :=
  OrderedRing.mul_le_mul_of_nonneg_right h hc

theorem mul_le_mul (hab : a ≤ b) (hcd : c ≤ d) (ha : 0 ≤ a) (hc : 0 ≤ c) : a * c ≤ b * d :=
  Std.le_trans (mul_le_mul_of_nonneg_right hab hc)
    (mul_le_mul_of_nonneg_left hcd (Std.le_trans ha hab))

/-- A positive factor does not change a sign. -/
theorem mul_pos_iff_of_pos_left (h : 0 < c) : 0 < c * a ↔ 0 < a := by
  rw [mul_pos_iff]; grind only

theorem mul_pos_iff_of_pos_right (h : 0 < c) : 0 < a * c ↔ 0 < a := by
  rw [mul_comm, mul_pos_iff_of_pos_left h]

theorem mul_neg_iff_of_pos_left (h : 0 < c) : c * a < 0 ↔ a < 0 := by
  rw [mul_neg_iff]; grind only

theorem mul_neg_iff_of_pos_right (h : 0 < c) : a * c < 0 ↔ a < 0 := by
  rw [mul_comm, mul_neg_iff_of_pos_left h]

theorem mul_nonneg_iff_of_pos_left (h : 0 < c) : 0 ≤ c * a ↔ 0 ≤ a := by
  rw [mul_nonneg_iff]; grind only

theorem mul_nonneg_iff_of_pos_right (h : 0 < c) : 0 ≤ a * c ↔ 0 ≤ a := by
  rw [mul_comm, mul_nonneg_iff_of_pos_left h]

/-! ## Quotients -/

theorem div_mul_cancel (a : ℝ) (hb : b ≠ 0) : a / b * b = a := by grind only
theorem div_eq_iff (hb : b ≠ 0) : a / b = c ↔ a = c * b := by grind only
theorem eq_div_iff (hb : b ≠ 0) : c = a / b ↔ c * b = a := by grind only

theorem div_pos_iff : 0 < a / b ↔ 0 < a ∧ 0 < b ∨ a < 0 ∧ b < 0 := by
  rw [Field.div_eq_mul_inv, mul_pos_iff, Field.IsOrdered.inv_pos_iff, Field.IsOrdered.inv_neg_iff]

theorem div_neg_iff : a / b < 0 ↔ 0 < a ∧ b < 0 ∨ a < 0 ∧ 0 < b := by
  rw [Field.div_eq_mul_inv, mul_neg_iff, Field.IsOrdered.inv_pos_iff, Field.IsOrdered.inv_neg_iff]

theorem div_pos (ha : 0 < a) (hb : 0 < b) : 0 < a / b := div_pos_iff.2 (.inl ⟨ha, hb⟩)

theorem div_pos_of_neg_of_neg (ha : a < 0) (hb : b < 0) : 0 < a / b :=
  div_pos_iff.2 (.inr ⟨ha, hb⟩)

theorem div_neg_of_pos_of_neg (ha : 0 < a) (hb : b < 0) : a / b < 0 :=
  div_neg_iff.2 (.inl ⟨ha, hb⟩)

theorem div_neg_of_neg_of_pos (ha : a < 0) (hb : 0 < b) : a / b < 0 :=
  div_neg_iff.2 (.inr ⟨ha, hb⟩)

theorem div_nonneg (ha : 0 ≤ a) (hb : 0 ≤ b) : 0 ≤ a / b := by
  rw [Field.div_eq_mul_inv]; exact mul_nonneg ha (Field.IsOrdered.inv_nonneg_iff.2 hb)

theorem div_lt_iff (hb : 0 < b) : a / b < c ↔ a < c * b := by
  rw [← mul_lt_mul_right hb, div_mul_cancel a (ne_of_gt hb)]

theorem lt_div_iff (hb : 0 < b) : c < a / b ↔ c * b < a := by
  rw [← mul_lt_mul_right hb, div_mul_cancel a (ne_of_gt hb)]

theorem div_le_iff (hb : 0 < b) : a / b ≤ c ↔ a ≤ c * b := by
  rw [← mul_le_mul_right hb, div_mul_cancel a (ne_of_gt hb)]

theorem le_div_iff (hb : 0 < b) : c ≤ a / b ↔ c * b ≤ a := by
  rw [← mul_le_mul_right hb, div_mul_cancel a (ne_of_gt hb)]

theorem div_lt_one (hb : 0 < b) : a / b < 1 ↔ a < b := by rw [div_lt_iff hb, Semiring.one_mul]
theorem one_lt_div (hb : 0 < b) : 1 < a / b ↔ b < a := by rw [lt_div_iff hb, Semiring.one_mul]

/-! ## Squares -/

theorem pow_two (a : ℝ) : a ^ 2 = a * a := Semiring.pow_two a
theorem mul_self_nonneg (a : ℝ) : 0 ≤ a * a := pow_two a ▸ OrderedRing.sq_nonneg
theorem mul_self_pos (h : a ≠ 0) : 0 < a * a := pow_two a ▸ OrderedRing.sq_pos h
theorem mul_self_eq_zero : a * a = 0 ↔ a = 0 := by rw [mul_eq_zero, or_self]

theorem mul_self_lt_mul_self (ha : 0 ≤ a) (h : a < b) : a * a < b * b := by
  have := @mul_pos (b - a) (b + a) (by grind only) (by grind only)
  grind only

theorem mul_self_le_mul_self (ha : 0 ≤ a) (h : a ≤ b) : a * a ≤ b * b := mul_le_mul h h ha ha

theorem lt_of_mul_self_lt (hb : 0 ≤ b) (h : a * a < b * b) : a < b := by
  have := @mul_self_le_mul_self b a hb
  grind only

theorem le_of_mul_self_le (hb : 0 ≤ b) (h : a * a ≤ b * b) : a ≤ b := by
  have := @mul_self_lt_mul_self b a hb
  grind only

/-- Numbers that are not negative are equal when their squares are. -/
theorem eq_of_mul_self_eq (ha : 0 ≤ a) (hb : 0 ≤ b) (h : a * a = b * b) : a = b :=
  Std.le_antisymm (le_of_mul_self_le hb (h ▸ Std.le_refl _))
    (le_of_mul_self_le ha (h ▸ Std.le_refl _))

theorem mul_self_lt_iff (ha : 0 ≤ a) (hb : 0 ≤ b) : a * a < b * b ↔ a < b :=
  ⟨lt_of_mul_self_lt hb, mul_self_lt_mul_self ha⟩

theorem mul_self_le_iff (ha : 0 ≤ a) (hb : 0 ≤ b) : a * a ≤ b * b ↔ a ≤ b :=
  ⟨le_of_mul_self_le hb, mul_self_le_mul_self ha⟩

theorem mul_self_inj (ha : 0 ≤ a) (hb : 0 ≤ b) : a * a = b * b ↔ a = b :=
  ⟨eq_of_mul_self_eq ha hb, fun h => h ▸ rfl⟩

theorem eq_or_eq_neg_of_mul_self_eq (h : a * a = b * b) : a = b ∨ a = -b :=
  (mul_eq_zero.1 (show (a - b) * (a + b) = 0 by grobner)).imp (by grobner) (by grobner)

/-- A sum of three squares is zero only when each number is. -/
theorem eq_zero_of_sum_three_squares (h : a * a + b * b + c * c = 0) : a = 0 ∧ b = 0 ∧ c = 0 := by
  have key (x y z : ℝ) : x + y + z = 0 → 0 ≤ x → 0 ≤ y → 0 ≤ z → x = 0 ∧ y = 0 ∧ z = 0 := by
    clear h; grind only
  simpa only [mul_self_eq_zero] using
    key _ _ _ h (mul_self_nonneg a) (mul_self_nonneg b) (mul_self_nonneg c)

/-- A sum of two squares is zero only when each number is. -/
theorem eq_zero_of_sum_two_squares (h : a * a + b * b = 0) : a = 0 ∧ b = 0 :=
  (@eq_zero_of_sum_three_squares 0 a b (by grobner)).2

/-! ## Absolute values -/

theorem abs_of_nonneg (h : 0 ≤ a) : |a| = a := if_pos h
theorem abs_of_nonpos (h : a ≤ 0) : |a| = -a := by unfold abs; grind only
theorem abs_cases (a : ℝ) : 0 ≤ a ∧ |a| = a ∨ a < 0 ∧ |a| = -a := by unfold abs; grind only
theorem abs_nonneg (a : ℝ) : 0 ≤ |a| := by unfold abs; grind only
theorem abs_zero : |0| = 0 := abs_of_nonneg (Std.le_refl _)
theorem abs_neg (a : ℝ) : |-a| = |a| := by unfold abs; grind only
theorem abs_eq_zero : |a| = 0 ↔ a = 0 := by unfold abs; grind only
theorem abs_pos : 0 < |a| ↔ a ≠ 0 := by unfold abs; grind only
theorem abs_le : |a| ≤ b ↔ -b ≤ a ∧ a ≤ b := by unfold abs; grind only
theorem abs_lt : |a| < b ↔ -b < a ∧ a < b := by unfold abs; grind only
theorem le_abs_self (a : ℝ) : a ≤ |a| := by unfold abs; grind only
theorem abs_mul_self (a : ℝ) : |a| * |a| = a * a := by unfold abs; split <;> grobner

theorem abs_eq_of_mul_self_eq (hb : 0 ≤ b) (h : a * a = b * b) : |a| = b :=
  eq_of_mul_self_eq (abs_nonneg a) hb ((abs_mul_self a).trans h)

theorem abs_mul (a b : ℝ) : |a * b| = |a| * |b| := by
  have := abs_mul_self a
  have := abs_mul_self b
  exact abs_eq_of_mul_self_eq (mul_nonneg (abs_nonneg a) (abs_nonneg b)) (by grobner)

/-! ## Square roots -/

theorem sqrt_nonneg (a : ℝ) : 0 ≤ √a := by
  unfold sqrt; split
  next h => exact (Classical.choose_spec (reals.exists_sqrt a h)).1
  next => exact Std.le_refl _

theorem sqrt_mul_sqrt (h : 0 ≤ a) : √a * √a = a := by
  unfold sqrt; rw [dif_pos h]; exact (Classical.choose_spec (reals.exists_sqrt a h)).2

/-- The square root is the only number that is not negative and has that square. -/
theorem sqrt_eq (hb : 0 ≤ b) (h : b * b = a) : √a = b :=
  eq_of_mul_self_eq (sqrt_nonneg a) hb ((sqrt_mul_sqrt (h ▸ mul_self_nonneg b)).trans h.symm)

theorem sqrt_mul_self (h : 0 ≤ a) : √(a * a) = a := sqrt_eq h rfl
theorem sqrt_mul_self_eq_abs (a : ℝ) : √(a * a) = |a| := sqrt_eq (abs_nonneg a) (abs_mul_self a)
theorem sqrt_zero : √0 = 0 := sqrt_eq (Std.le_refl _) (by grobner)
theorem sqrt_one : √1 = 1 := sqrt_eq (by grind only) (by grobner)

theorem sqrt_mul (ha : 0 ≤ a) (hb : 0 ≤ b) : √(a * b) = √a * √b := by
  have := sqrt_mul_sqrt ha
  have := sqrt_mul_sqrt hb
  exact sqrt_eq (mul_nonneg (sqrt_nonneg a) (sqrt_nonneg b)) (by grobner)

theorem sqrt_lt_iff (ha : 0 ≤ a) (hb : 0 ≤ b) : √a < √b ↔ a < b := by
  rw [← mul_self_lt_iff (sqrt_nonneg a) (sqrt_nonneg b), sqrt_mul_sqrt ha, sqrt_mul_sqrt hb]

theorem sqrt_le_iff (ha : 0 ≤ a) (hb : 0 ≤ b) : √a ≤ √b ↔ a ≤ b := by
  rw [← mul_self_le_iff (sqrt_nonneg a) (sqrt_nonneg b), sqrt_mul_sqrt ha, sqrt_mul_sqrt hb]

theorem sqrt_inj (ha : 0 ≤ a) (hb : 0 ≤ b) : √a = √b ↔ a = b := by
  rw [← mul_self_inj (sqrt_nonneg a) (sqrt_nonneg b), sqrt_mul_sqrt ha, sqrt_mul_sqrt hb]

theorem sqrt_pos (h : 0 < a) : 0 < √a :=
  sqrt_zero ▸ (sqrt_lt_iff (Std.le_refl _) (le_of_lt h)).2 h

end Geoint.Real
