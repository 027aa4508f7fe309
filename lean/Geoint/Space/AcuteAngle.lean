import Geoint.Space.Angle

/-! # The angle between the lines along two vectors -/

namespace Geoint.Vec
variable {t x : ℝ} {u v : Vec}

theorem acuteAngle_comm (u v : Vec) : acuteAngle u v = acuteAngle v u := by
  rw [acuteAngle, dot_comm, Real.mul_comm, acuteAngle]

theorem acuteAngle_neg_right (u v : Vec) : acuteAngle u (-v) = acuteAngle u v := by
  rw [acuteAngle, dot_neg, Real.abs_neg, norm_neg, acuteAngle]

theorem acuteAngle_neg_left (u v : Vec) : acuteAngle (-u) v = acuteAngle u v := by
  rw [acuteAngle_comm, acuteAngle_neg_right, acuteAngle_comm]

theorem acuteAngle_smul_right (ht : t ≠ 0) (u v : Vec) : acuteAngle u (t • v) = acuteAngle u v := by
  have := mt Real.abs_eq_zero.1 ht
  rw [acuteAngle, dot_smul, Real.abs_mul, norm_smul, acuteAngle]
  congr 1; grind only

theorem acuteAngle_smul_left (ht : t ≠ 0) (u v : Vec) : acuteAngle (t • u) v = acuteAngle u v := by
  rw [acuteAngle_comm, acuteAngle_smul_right ht, acuteAngle_comm]

theorem acuteAngle_of_dot_eq_zero (h : u ⬝ v = 0) : acuteAngle u v = π / 2 := by
  rw [acuteAngle, h, Real.abs_zero, ← Real.arccos_zero]; congr 1; grind only

/-- Vectors that are not at an obtuse angle make the angle of their lines. -/
theorem acuteAngle_of_le (hu : u ≠ 0) (hv : v ≠ 0) (h : angle u v ≤ π / 2) :
    acuteAngle u v = angle u v := by
  have : 0 ≤ u ⬝ v := by have := pi_div_two_lt_angle_iff hu hv; grind only
  rw [acuteAngle, Real.abs_of_nonneg this, angle, if_neg (not_or.2 ⟨hu, hv⟩)]

/-- Vectors that are not at an acute angle make the supplement of the angle of their lines. -/
theorem acuteAngle_of_ge (h : π / 2 ≤ angle u v) : acuteAngle u v = π - angle u v := by
  have ⟨hu, hv⟩ := @ne_zero_of_angle_ne_zero u v (by have := Real.pi_pos; grind only)
  have e := angle_neg_right hu hv
  rw [← acuteAngle_neg_right, acuteAngle_of_le hu (neg_ne_zero hv) (by grind only), e]

theorem acuteAngle_cases (hu : u ≠ 0) (hv : v ≠ 0) :
    angle u v ≤ π / 2 ∧ acuteAngle u v = angle u v ∨
      π / 2 < angle u v ∧ acuteAngle u v = π - angle u v := by
  have := acuteAngle_of_le hu hv
  have := @acuteAngle_of_ge u v
  grind only

theorem acuteAngle_nonneg (u v : Vec) : 0 ≤ acuteAngle u v := Real.arccos_nonneg _

theorem acuteAngle_le (u v : Vec) : acuteAngle u v ≤ π / 2 := by
  by_cases h : u ⬝ v = 0
  · exact acuteAngle_of_dot_eq_zero h ▸ Std.le_refl _
  have := acuteAngle_cases (u := u) (v := v)
    (fun e => h (e ▸ zero_dot v)) (fun e => h (e ▸ dot_zero u))
  grind only

theorem cos_acuteAngle (u v : Vec) : cos (acuteAngle u v) * (norm u * norm v) = |u ⬝ v| := by
  by_cases h : u ⬝ v = 0
  · rw [acuteAngle_of_dot_eq_zero h, Real.cos_pi_div_two, h, Real.abs_zero]; grobner
  have n := norm_mul_norm_pos (u := u) (v := v)
    (fun e => h (e ▸ zero_dot v)) (fun e => h (e ▸ dot_zero u))
  have := Real.div_nonneg (Real.abs_nonneg (u ⬝ v)) (Real.le_of_lt n)
  have := abs_dot_le u v
  rw [acuteAngle, Real.cos_arccos (by grind only) ((Real.div_le_iff n).2 (by grind only)),
    Real.div_mul_cancel _ (Real.ne_of_gt n)]

theorem sin_acuteAngle (u v : Vec) : sin (acuteAngle u v) * (norm u * norm v) = norm (u ⨯ v) := by
  rw [← sin_angle]
  by_cases hu : u = 0
  · rw [hu, norm_zero]; grobner
  by_cases hv : v = 0
  · rw [hv, norm_zero]; grobner
  rcases acuteAngle_cases hu hv with ⟨_, e⟩ | ⟨_, e⟩
  · rw [e]
  · rw [e, Real.sin_pi_sub]

/-- The acute angle is the only number of `[0, π]` with the right cosine. -/
theorem acuteAngle_eq_of_cos (hu : u ≠ 0) (hv : v ≠ 0) (h0 : 0 ≤ x) (h1 : x ≤ π)
    (h : cos x * (norm u * norm v) = |u ⬝ v|) : acuteAngle u v = x := by
  rw [acuteAngle, (Real.div_eq_iff (Real.ne_of_gt (norm_mul_norm_pos hu hv))).2 h.symm,
    Real.arccos_cos h0 h1]

theorem acuteAngle_eq_pi_div_two_iff : acuteAngle u v = π / 2 ↔ u ⬝ v = 0 := by
  refine ⟨fun h => Real.abs_eq_zero.1 ?_, acuteAngle_of_dot_eq_zero⟩
  rw [← cos_acuteAngle, h, Real.cos_pi_div_two]; grobner

theorem acuteAngle_eq_zero_iff (hu : u ≠ 0) (hv : v ≠ 0) : acuteAngle u v = 0 ↔ u ⨯ v = 0 := by
  have := acuteAngle_cases hu hv
  have := @cross_ne_zero_iff u v
  have := angle_nonneg u v
  have := angle_le_pi u v
  grind only

end Geoint.Vec
