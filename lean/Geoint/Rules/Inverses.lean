import Geoint.Rules.Trigonometry
import Geoint.Words.Turns

/-! # Rules about `arcsin`, `arccos` and `arctan` -/

namespace Geoint
variable {x y : ℝ}

private theorem sin_arcsin (h0 : -1 ≤ x) (h1 : x ≤ 1) : sin (arcsin x) = x := by
  rw [arcsin, Real.sin_pi_div_two_sub, Real.cos_arccos h0 h1]

private theorem arcsin_sin (h0 : -90° ≤ y) (h1 : y ≤ 90°) : arcsin (sin y) = y := by
  rw [Real.degrees_90] at h0 h1
  rw [arcsin, ← Real.cos_pi_div_two_sub y, Real.arccos_cos (by grind only) (by grind only)]
  grind only

private theorem cos_pos_of (h0 : -90° < y) (h1 : y < 90°) : 0 < cos y := by
  rw [Real.degrees_90] at h0 h1
  rw [← Real.sin_pi_div_two_sub]
  exact Real.sin_pos (by grind only) (by grind only)

private theorem arctan_tan (h0 : -90° < y) (h1 : y < 90°) : arctan (tan y) = y := by
  have c := cos_pos_of h0 h1
  have t : tan y * cos y = sin y := Real.div_mul_cancel _ (Real.ne_of_gt c)
  have r := Real.div_mul_cancel 1 (Real.ne_of_gt c)
  have r0 := Real.div_pos (show (0 : ℝ) < 1 by grind only) c
  have := Real.on_circle y
  generalize 1 / cos y = k at r r0
  rw [arctan, Real.sqrt_eq (Real.le_of_lt r0) (by grobner),
    (Real.div_eq_iff (Real.ne_of_gt r0)).2 (show tan y = sin y * k by grobner),
    arcsin_sin (Real.le_of_lt h0) (Real.le_of_lt h1)]

private theorem tan_arctan : tan (arctan x) = x := by
  have p : 0 < 1 + x * x := by have := Real.mul_self_nonneg x; grind only
  have r0 := Real.sqrt_pos p
  have r := Real.sqrt_mul_sqrt (Real.le_of_lt p)
  have s := Real.div_mul_cancel x (Real.ne_of_gt r0)
  have c := Real.div_mul_cancel 1 (Real.ne_of_gt r0)
  have c0 := Real.div_pos (show (0 : ℝ) < 1 by grind only) r0
  rw [arctan]
  generalize x / √(1 + x * x) = a, 1 / √(1 + x * x) = b at s c c0
  generalize √(1 + x * x) = k at r s c
  have unit : a * a + b * b = 1 := by grobner
  have := Real.mul_self_nonneg b
  have ⟨a0, a1⟩ := Real.abs_le.1 (Real.le_of_mul_self_le (a := |a|) (b := 1) (by grind only)
    (by rw [Real.abs_mul_self]; clear s c r; grind only))
  have sine := sin_arcsin a0 a1
  have cosine : cos (arcsin a) = b := by
    refine Real.eq_of_mul_self_eq ?_ (Real.le_of_lt c0) ?_
    · rw [arcsin, Real.cos_pi_div_two_sub]
      exact Real.sin_nonneg (Real.arccos_nonneg a) (Real.arccos_le_pi a)
    · have := Real.on_circle (arcsin a); grobner
  rw [tan, sine, cosine]
  exact (Real.div_eq_iff (Real.ne_of_gt c0)).2 (by grobner)

namespace Bound

theorem arccos_nonneg : 0 ≤ arccos x := Real.arccos_nonneg x
theorem arccos_le : arccos x ≤ 180° := Real.degrees_180 ▸ Real.arccos_le_pi x

theorem arcsin_ge : -90° ≤ arcsin x := by
  have := Real.arccos_le_pi x
  rw [Real.degrees_90, arcsin]; grind only

theorem arcsin_le : arcsin x ≤ 90° := by
  have := Real.arccos_nonneg x
  rw [Real.degrees_90, arcsin]; grind only

theorem arctan_ge : -90° ≤ arctan x := arcsin_ge
theorem arctan_le : arctan x ≤ 90° := arcsin_le

end Bound

namespace Routine

/-- The angle with a given cosine, sine or tangent. -/
theorem inverse_function.of_cos (h : cos y = x) (h0 : 0 ≤ y) (h1 : y ≤ 180°) : arccos x = y :=
  h ▸ Real.arccos_cos h0 (Real.degrees_180 ▸ h1)

theorem inverse_function.of_sin (h : sin y = x) (h0 : -90° ≤ y) (h1 : y ≤ 90°) : arcsin x = y :=
  h ▸ arcsin_sin h0 h1

theorem inverse_function.of_tan (h : tan y = x) (h0 : -90° < y) (h1 : y < 90°) : arctan x = y :=
  h ▸ arctan_tan h0 h1

theorem inverse_function.cosine (h : y = arccos x) (h0 : -1 ≤ x) (h1 : x ≤ 1) : cos y = x :=
  h ▸ Real.cos_arccos h0 h1

theorem inverse_function.sine (h : y = arcsin x) (h0 : -1 ≤ x) (h1 : x ≤ 1) : sin y = x :=
  h ▸ sin_arcsin h0 h1

theorem inverse_function.tangent (h : y = arctan x) : tan y = x := h ▸ tan_arctan

end Routine
end Geoint
