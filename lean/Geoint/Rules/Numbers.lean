import Geoint.Real.Pi

/-! # Rules about numbers: signs, cancellation, roots and the size of `π` -/

namespace Geoint
variable {x y : ℝ}

namespace Arith

theorem cancel : x ≠ 0 → x * y = 0 → y = 0 := fun hx h => (Real.mul_eq_zero.1 h).resolve_left hx
theorem ne_of_pos : 0 < x → x ≠ 0 := Real.ne_of_gt
theorem ne_of_neg : x < 0 → x ≠ 0 := Real.ne_of_lt
theorem ne_of_eq : x = y → x ≠ 0 → y ≠ 0 := fun e h => e ▸ h
theorem gap_ne : x ≠ y → y - x ≠ 0 := by grind only
theorem ne_of_gap : y - x ≠ 0 → x ≠ y := by grind only
theorem mul_ne : x ≠ 0 → y ≠ 0 → x * y ≠ 0 := Real.mul_ne_zero
theorem mul_pos : 0 < x → 0 < y → 0 < x * y := Real.mul_pos
theorem mul_nonneg : 0 ≤ x → 0 ≤ y → 0 ≤ x * y := Real.mul_nonneg
theorem square_nonneg : 0 ≤ x * x := Real.mul_self_nonneg x
theorem zero_of_square {x : ℝ} (h : x * x = 0) : x = 0 := Real.mul_self_eq_zero.1 h
theorem div_mul : y ≠ 0 → x / y * y = x := Real.div_mul_cancel x
theorem pos_of_mul : 0 < x → 0 < x * y → 0 < y := fun h => (Real.mul_pos_iff_of_pos_left h).1
theorem nonneg_of_mul : 0 < x → 0 ≤ x * y → 0 ≤ y := fun h => (Real.mul_nonneg_iff_of_pos_left h).1
theorem eq_of_squares : 0 ≤ x → 0 ≤ y → x * x = y * y → x = y := Real.eq_of_mul_self_eq
theorem lt_of_squares : 0 ≤ y → x * x < y * y → x < y := Real.lt_of_mul_self_lt
theorem le_of_squares : 0 ≤ y → x * x ≤ y * y → x ≤ y := Real.le_of_mul_self_le
theorem sqrt_eq : 0 ≤ y → y * y = x → √x = y := Real.sqrt_eq
theorem sqrt_square : 0 ≤ x → √x * √x = x := Real.sqrt_mul_sqrt
theorem sqrt_pos : 0 < x → 0 < √x := Real.sqrt_pos

end Arith

namespace Bound

theorem pi_pos : 0 < π := Real.pi_pos
theorem pi_above : 314 / 100 < π := pi_gt
theorem pi_below : π < 315 / 100 := pi_lt
theorem sqrt_pos : 0 < x → 0 < √x := Real.sqrt_pos
theorem sqrt_nonneg : 0 ≤ √x := Real.sqrt_nonneg x
theorem abs_nonneg : 0 ≤ |x| := Real.abs_nonneg x

end Bound

namespace Routine

/-- The square of a root. -/
theorem square_root : 0 ≤ x → √x * √x = x := Real.sqrt_mul_sqrt

/-- Absolute value. -/
theorem absolute_value : 0 ≤ x → |x| = x := Real.abs_of_nonneg
theorem absolute_value.negative : x ≤ 0 → |x| = -x := Real.abs_of_nonpos
theorem absolute_value.square : |x| * |x| = x * x := Real.abs_mul_self x

end Routine

end Geoint
