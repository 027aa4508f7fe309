import Geoint.Space.Products

/-! # The length of a vector -/

namespace Geoint.Vec
variable {t : ℝ} {u v : Vec}

theorem dot_self_nonneg (u : Vec) : 0 ≤ u ⬝ u := by
  have key (a b c : ℝ) : 0 ≤ a → 0 ≤ b → 0 ≤ c → 0 ≤ a + b + c := by grind only
  exact key _ _ _ (Real.mul_self_nonneg _) (Real.mul_self_nonneg _) (Real.mul_self_nonneg _)

theorem dot_self_eq_zero : u ⬝ u = 0 ↔ u = 0 :=
  ⟨fun h => Vec.ext_iff.2 (Real.eq_zero_of_sum_three_squares h), fun h => h ▸ zero_dot 0⟩

theorem dot_self_ne_zero (h : u ≠ 0) : u ⬝ u ≠ 0 := mt dot_self_eq_zero.1 h

theorem dot_self_pos (h : u ≠ 0) : 0 < u ⬝ u := by
  have := dot_self_nonneg u
  have := dot_self_ne_zero h
  grind only

theorem norm_nonneg (u : Vec) : 0 ≤ norm u := Real.sqrt_nonneg _
theorem norm_mul_self (u : Vec) : norm u * norm u = u ⬝ u := Real.sqrt_mul_sqrt (dot_self_nonneg u)
theorem norm_pos (h : u ≠ 0) : 0 < norm u := Real.sqrt_pos (dot_self_pos h)
theorem norm_ne_zero (h : u ≠ 0) : norm u ≠ 0 := Real.ne_of_gt (norm_pos h)
theorem norm_eq (ht : 0 ≤ t) (h : t * t = u ⬝ u) : norm u = t := Real.sqrt_eq ht h

theorem norm_eq_zero : norm u = 0 ↔ u = 0 := by
  rw [← Real.mul_self_eq_zero, norm_mul_self, dot_self_eq_zero]

theorem norm_zero : norm 0 = 0 := norm_eq_zero.2 rfl

theorem norm_eq_iff : norm u = norm v ↔ u ⬝ u = v ⬝ v :=
  Real.sqrt_inj (dot_self_nonneg u) (dot_self_nonneg v)

theorem norm_lt_iff : norm u < norm v ↔ u ⬝ u < v ⬝ v :=
  Real.sqrt_lt_iff (dot_self_nonneg u) (dot_self_nonneg v)

theorem norm_le_iff : norm u ≤ norm v ↔ u ⬝ u ≤ v ⬝ v :=
  Real.sqrt_le_iff (dot_self_nonneg u) (dot_self_nonneg v)

theorem norm_neg (u : Vec) : norm (-u) = norm u := norm_eq_iff.2 (by vec_ring)

theorem norm_smul (t : ℝ) (u : Vec) : norm (t • u) = |t| * norm u := by
  rw [norm, show (t • u) ⬝ (t • u) = t * t * (u ⬝ u) by vec_ring,
    Real.sqrt_mul (Real.mul_self_nonneg t) (dot_self_nonneg u), Real.sqrt_mul_self_eq_abs, norm]

theorem norm_smul_of_nonneg (h : 0 ≤ t) (u : Vec) : norm (t • u) = t * norm u := by
  rw [norm_smul, Real.abs_of_nonneg h]

theorem norm_cross_comm (u v : Vec) : norm (u ⨯ v) = norm (v ⨯ u) := by
  rw [cross_anticomm, norm_neg]

/-- Lagrange's identity, in lengths. -/
theorem lagrange_norm (u v : Vec) :
    (u ⬝ v) * (u ⬝ v) + norm (u ⨯ v) * norm (u ⨯ v) = (norm u * norm v) * (norm u * norm v) := by
  rw [norm_mul_self, lagrange, ← norm_mul_self u, ← norm_mul_self v]; grobner

/-- The Cauchy–Schwarz inequality. -/
theorem abs_dot_le (u v : Vec) : |u ⬝ v| ≤ norm u * norm v := by
  apply Real.le_of_mul_self_le (Real.mul_nonneg (norm_nonneg u) (norm_nonneg v))
  rw [← lagrange_norm, Real.abs_mul_self, norm_mul_self]
  have := dot_self_nonneg (u ⨯ v)
  grind only

/-- The Cauchy–Schwarz inequality is strict for vectors that are not parallel. -/
theorem abs_dot_lt (h : u ⨯ v ≠ 0) : |u ⬝ v| < norm u * norm v := by
  apply Real.lt_of_mul_self_lt (Real.mul_nonneg (norm_nonneg u) (norm_nonneg v))
  rw [← lagrange_norm, Real.abs_mul_self, norm_mul_self]
  have := dot_self_pos h
  grind only

theorem dot_le (u v : Vec) : u ⬝ v ≤ norm u * norm v := (Real.abs_le.1 (abs_dot_le u v)).2

private theorem norm_add_gap (u v : Vec) : (norm u + norm v) * (norm u + norm v) =
    norm (u + v) * norm (u + v) + 2 * (norm u * norm v - u ⬝ v) := by
  rw [norm_mul_self, add_dot, dot_add, dot_add, dot_comm v u, ← norm_mul_self u, ← norm_mul_self v]
  grobner

/-- The triangle inequality. -/
theorem norm_add_le (u v : Vec) : norm (u + v) ≤ norm u + norm v := by
  apply Real.le_of_mul_self_le (by have := norm_nonneg u; have := norm_nonneg v; grind only)
  have := dot_le u v
  rw [norm_add_gap]; grind only

/-- The triangle inequality is strict for vectors that are not parallel. -/
theorem norm_add_lt (h : u ⨯ v ≠ 0) : norm (u + v) < norm u + norm v := by
  apply Real.lt_of_mul_self_lt (by have := norm_nonneg u; have := norm_nonneg v; grind only)
  have := (Real.abs_lt.1 (abs_dot_lt h)).2
  rw [norm_add_gap]; grind only

end Geoint.Vec
