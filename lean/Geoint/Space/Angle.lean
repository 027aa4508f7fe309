import Geoint.Real.Trig
import Geoint.Space.Algebra

/-! # The angle between two vectors -/

namespace Geoint.Vec
variable {a b t x : ℝ} {u v w p : Vec}

theorem angle_zero_left (v : Vec) : angle 0 v = 0 := if_pos (.inl rfl)
theorem angle_zero_right (u : Vec) : angle u 0 = 0 := if_pos (.inr rfl)

/-- An angle that is not 0 has arms of some length. -/
theorem ne_zero_of_angle_ne_zero (h : angle u v ≠ 0) : u ≠ 0 ∧ v ≠ 0 :=
  ⟨fun e => h (e ▸ angle_zero_left v), fun e => h (e ▸ angle_zero_right u)⟩

theorem angle_nonneg (u v : Vec) : 0 ≤ angle u v := by
  unfold angle; split
  · exact Std.le_refl _
  · exact Real.arccos_nonneg _

theorem angle_le_pi (u v : Vec) : angle u v ≤ π := by
  unfold angle; split
  · exact Real.le_of_lt Real.pi_pos
  · exact Real.arccos_le_pi _

theorem angle_comm (u v : Vec) : angle u v = angle v u := by
  rw [angle, angle, dot_comm, Real.mul_comm]
  classical exact ite_congr (propext or_comm) (fun _ => rfl) fun _ => rfl

theorem norm_mul_norm_pos (hu : u ≠ 0) (hv : v ≠ 0) : 0 < norm u * norm v :=
  Real.mul_pos (norm_pos hu) (norm_pos hv)

/-! ## Cosine and sine -/

theorem cos_angle_eq (hu : u ≠ 0) (hv : v ≠ 0) : cos (angle u v) = u ⬝ v / (norm u * norm v) := by
  have n := norm_mul_norm_pos hu hv
  have := Real.abs_le.1 (abs_dot_le u v)
  rw [angle, if_neg (not_or.2 ⟨hu, hv⟩)]
  exact Real.cos_arccos ((Real.le_div_iff n).2 (by grind only))
    ((Real.div_le_iff n).2 (by grind only))

theorem cos_angle (u v : Vec) : cos (angle u v) * (norm u * norm v) = u ⬝ v := by
  by_cases hu : u = 0
  · rw [hu, norm_zero, zero_dot]; grobner
  by_cases hv : v = 0
  · rw [hv, norm_zero, dot_zero]; grobner
  rw [cos_angle_eq hu hv, Real.div_mul_cancel _ (Real.ne_of_gt (norm_mul_norm_pos hu hv))]

theorem sin_angle_nonneg (u v : Vec) : 0 ≤ sin (angle u v) :=
  Real.sin_nonneg (angle_nonneg u v) (angle_le_pi u v)

theorem sin_angle (u v : Vec) : sin (angle u v) * (norm u * norm v) = norm (u ⨯ v) := by
  apply Real.eq_of_mul_self_eq
    (Real.mul_nonneg (sin_angle_nonneg u v) (Real.mul_nonneg (norm_nonneg u) (norm_nonneg v)))
    (norm_nonneg _)
  have e := lagrange_norm u v
  rw [← cos_angle u v] at e
  have := Real.on_circle (angle u v)
  grobner

/-- The angle is the only number of `[0, π]` with the right cosine. -/
theorem angle_eq_of_cos (hu : u ≠ 0) (hv : v ≠ 0) (h0 : 0 ≤ x) (h1 : x ≤ π)
    (h : cos x * (norm u * norm v) = u ⬝ v) : angle u v = x :=
  Real.eq_of_cos_eq (angle_nonneg u v) (angle_le_pi u v) h0 h1
    (Real.mul_right_cancel (Real.ne_of_gt (norm_mul_norm_pos hu hv)) ((cos_angle u v).trans h.symm))

theorem angle_eq_angle_of_cos (h : cos (angle u v) = cos (angle w p)) : angle u v = angle w p :=
  Real.eq_of_cos_eq (angle_nonneg u v) (angle_le_pi u v) (angle_nonneg w p) (angle_le_pi w p) h

/-- Equality of angles, without trigonometry. -/
theorem angle_eq_angle_iff (hu : u ≠ 0) (hv : v ≠ 0) (hw : w ≠ 0) (hp : p ≠ 0) :
    angle u v = angle w p ↔ (u ⬝ v) * (norm w * norm p) = (w ⬝ p) * (norm u * norm v) := by
  rw [← cos_angle u v, ← cos_angle w p]
  refine ⟨fun h => by rw [h]; grobner, fun h => angle_eq_angle_of_cos ?_⟩
  exact Real.mul_right_cancel
    (Real.ne_of_gt (Real.mul_pos (norm_mul_norm_pos hu hv) (norm_mul_norm_pos hw hp))) (by grobner)

/-- Pairs of vectors whose dot products are in one ratio make equal angles. -/
theorem angle_eq_angle_of_dots (ht : 0 < t) (hu : w ⬝ w = t * (u ⬝ u)) (hv : p ⬝ p = t * (v ⬝ v))
    (h : w ⬝ p = t * (u ⬝ v)) : angle u v = angle w p := by
  have t0 := Real.ne_of_gt ht
  have zero {u w : Vec} (e : w ⬝ w = t * (u ⬝ u)) : w = 0 ↔ u = 0 := by
    rw [← dot_self_eq_zero, e, Real.mul_eq_zero, dot_self_eq_zero, or_iff_right t0]
  have n : norm w * norm p = t * (norm u * norm v) := by
    have := Real.sqrt_mul_sqrt (Real.le_of_lt ht)
    simp only [norm, hu, hv, Real.sqrt_mul (Real.le_of_lt ht) (dot_self_nonneg _)]
    clear hu hv h; grobner
  by_cases u0 : u = 0
  · rw [u0, (zero hu).2 u0, angle_zero_left, angle_zero_left]
  by_cases v0 : v = 0
  · rw [v0, (zero hv).2 v0, angle_zero_right, angle_zero_right]
  rw [angle_eq_angle_iff u0 v0 (mt (zero hu).1 u0) (mt (zero hv).1 v0), n, h]
  grobner

/-! ## Scaling and reversing the arms -/

theorem angle_smul_right (ht : 0 < t) (u v : Vec) : angle u (t • v) = angle u v := by
  by_cases hu : u = 0
  · rw [hu, angle_zero_left, angle_zero_left]
  by_cases hv : v = 0
  · rw [hv, smul_zero]
  rw [angle_eq_angle_iff hu (smul_ne_zero (Real.ne_of_gt ht) hv) hu hv, dot_smul,
    norm_smul_of_nonneg (Real.le_of_lt ht)]
  grobner

theorem angle_smul_left (ht : 0 < t) (u v : Vec) : angle (t • u) v = angle u v := by
  rw [angle_comm, angle_smul_right ht, angle_comm]

theorem angle_neg_neg (u v : Vec) : angle (-u) (-v) = angle u v := by
  rw [angle, angle, norm_neg, norm_neg, show (-u) ⬝ (-v) = u ⬝ v by vec_ring]
  classical exact ite_congr (by rw [neg_eq_zero, neg_eq_zero]) (fun _ => rfl) fun _ => rfl

theorem angle_neg_right (hu : u ≠ 0) (hv : v ≠ 0) : angle u (-v) = π - angle u v := by
  have := angle_nonneg u v
  have := angle_le_pi u v
  apply angle_eq_of_cos hu (neg_ne_zero hv) (by grind only) (by grind only)
  rw [Real.cos_pi_sub, norm_neg, dot_neg, ← cos_angle u v]; grobner

theorem angle_neg_left (hu : u ≠ 0) (hv : v ≠ 0) : angle (-u) v = π - angle u v := by
  rw [angle_comm, angle_neg_right hv hu, angle_comm]

theorem angle_smul_right_of_neg (ht : t < 0) (hu : u ≠ 0) (hv : v ≠ 0) :
    angle u (t • v) = π - angle u v := by
  rw [show t • v = (-t) • -v by vec_ring, angle_smul_right (by grind only), angle_neg_right hu hv]

theorem angle_smul_left_of_neg (ht : t < 0) (hu : u ≠ 0) (hv : v ≠ 0) :
    angle (t • u) v = π - angle u v := by
  rw [angle_comm, angle_smul_right_of_neg ht hv hu, angle_comm]

/-! ## Right, acute and obtuse angles -/

theorem angle_eq_pi_div_two_iff (hu : u ≠ 0) (hv : v ≠ 0) : angle u v = π / 2 ↔ u ⬝ v = 0 := by
  rw [← Real.cos_eq_zero_iff (angle_nonneg u v) (angle_le_pi u v), ← cos_angle, Real.mul_eq_zero,
    or_iff_left (Real.ne_of_gt (norm_mul_norm_pos hu hv))]

theorem angle_lt_pi_div_two_iff (hu : u ≠ 0) (hv : v ≠ 0) : angle u v < π / 2 ↔ 0 < u ⬝ v := by
  rw [← Real.cos_pos_iff (angle_nonneg u v) (angle_le_pi u v), ← cos_angle,
    Real.mul_pos_iff_of_pos_right (norm_mul_norm_pos hu hv)]

theorem pi_div_two_lt_angle_iff (hu : u ≠ 0) (hv : v ≠ 0) : π / 2 < angle u v ↔ u ⬝ v < 0 := by
  rw [← Real.cos_neg_iff (angle_nonneg u v) (angle_le_pi u v), ← cos_angle,
    Real.mul_neg_iff_of_pos_right (norm_mul_norm_pos hu hv)]

/-- What a right angle says of its arms. -/
theorem of_angle_eq_pi_div_two (h : angle u v = π / 2) : u ≠ 0 ∧ v ≠ 0 ∧ u ⬝ v = 0 :=
  have ⟨hu, hv⟩ := @ne_zero_of_angle_ne_zero u v (by have := Real.pi_pos; grind only)
  ⟨hu, hv, (angle_eq_pi_div_two_iff hu hv).1 h⟩

/-! ## Parallel arms -/

theorem angle_self (u : Vec) : angle u u = 0 := by
  by_cases hu : u = 0
  · rw [hu, angle_zero_left]
  apply angle_eq_of_cos hu hu (Std.le_refl _) (Real.le_of_lt Real.pi_pos)
  rw [Real.cos_zero, norm_mul_self]; grobner

theorem angle_self_smul (ht : 0 < t) (u : Vec) : angle u (t • u) = 0 := by
  rw [angle_smul_right ht, angle_self]

theorem angle_self_smul_of_neg (ht : t < 0) (hu : u ≠ 0) : angle u (t • u) = π := by
  rw [angle_smul_right_of_neg ht hu hu, angle_self]; grobner

theorem angle_self_neg (hu : u ≠ 0) : angle u (-u) = π := by
  rw [angle_neg_right hu hu, angle_self]; grobner

/-- An angle is neither 0 nor straight exactly when its arms are not parallel. -/
theorem cross_ne_zero_iff : u ⨯ v ≠ 0 ↔ 0 < angle u v ∧ angle u v < π := by
  constructor
  · intro h
    have n := norm_mul_norm_pos (left_ne_zero_of_cross h) (right_ne_zero_of_cross h)
    rw [← Real.sin_pos_iff (angle_nonneg u v) (angle_le_pi u v),
      ← Real.mul_pos_iff_of_pos_right n, sin_angle]
    exact norm_pos h
  · intro ⟨h0, h1⟩
    have ⟨hu, hv⟩ := ne_zero_of_angle_ne_zero (Real.ne_of_gt h0)
    have := Real.mul_pos (Real.sin_pos h0 h1) (norm_mul_norm_pos hu hv)
    exact mt norm_eq_zero.2 (sin_angle u v ▸ Real.ne_of_gt this)

theorem angle_pos (h : u ⨯ v ≠ 0) : 0 < angle u v := (cross_ne_zero_iff.1 h).1
theorem angle_lt_pi (h : u ⨯ v ≠ 0) : angle u v < π := (cross_ne_zero_iff.1 h).2

theorem angle_eq_zero_iff (hu : u ≠ 0) (hv : v ≠ 0) :
    angle u v = 0 ↔ ∃ t : ℝ, 0 < t ∧ v = t • u := by
  refine ⟨fun h => ?_, fun ⟨t, ht, e⟩ => e ▸ angle_self_smul ht u⟩
  obtain ⟨t, rfl⟩ := exists_smul_of_cross_eq_zero (v := v) hu
    (Classical.byContradiction fun k => Real.ne_of_gt (angle_pos k) h)
  rcases Real.trichotomy t 0 with ht | rfl | ht
  · exact absurd ((angle_self_smul_of_neg ht hu).symm.trans h) (Real.ne_of_gt Real.pi_pos)
  · exact absurd (zero_smul u) hv
  · exact ⟨t, ht, rfl⟩

theorem angle_eq_pi_iff : angle u v = π ↔ u ≠ 0 ∧ ∃ t : ℝ, t < 0 ∧ v = t • u := by
  refine ⟨fun h => ?_, fun ⟨hu, t, ht, e⟩ => e ▸ angle_self_smul_of_neg ht hu⟩
  have ⟨hu, hv⟩ := @ne_zero_of_angle_ne_zero u v (h ▸ Real.ne_of_gt Real.pi_pos)
  have ⟨t, ht, e⟩ := (angle_eq_zero_iff hu (neg_ne_zero hv)).1
    (by rw [angle_neg_right hu hv, h]; grobner)
  exact ⟨hu, -t, by grind only, by rw [neg_smul, ← e, neg_neg]⟩

/-! ## Adding angles -/

/-- A vector between `u` and `v` divides their angle into two parts. -/
theorem angle_add_of_nonneg (hu : u ≠ 0) (hv : v ≠ 0) (hw : w ≠ 0) (ha : 0 ≤ a) (hb : 0 ≤ b)
    (e : w = a • u + b • v) : angle u w + angle w v = angle u v := by
  -- Up to one positive factor, the cosine of the sum is `u ⬝ v` and its sine is `‖u ⨯ v‖`.
  have uw : u ⨯ w = b • (u ⨯ v) := by rw [e]; vec_ring
  have wv : w ⨯ v = a • (u ⨯ v) := by rw [e]; vec_ring
  have ww : w ⬝ w = a * (u ⬝ w) + b * (w ⬝ v) := by
    rw [← smul_dot, dot_comm w v, ← smul_dot, ← add_dot, ← e]
  have w0 := dot_self_ne_zero hw
  have scale (c : ℝ) :
      c * (norm u * norm v) * (w ⬝ w) = c * (norm u * norm w * (norm w * norm v)) := by
    rw [← norm_mul_self w]; grobner
  have cosine : cos (angle u w + angle w v) * (norm u * norm v) = u ⬝ v := by
    have k := cross_dot_cross u w w v
    rw [show (u ⨯ w) ⬝ (w ⨯ v) = norm (u ⨯ w) * norm (w ⨯ v) by
      rw [uw, wv, norm_smul_of_nonneg ha, norm_smul_of_nonneg hb, smul_dot, dot_smul,
        ← norm_mul_self]; grobner, ← sin_angle, ← sin_angle, ← cos_angle u w, ← cos_angle w v] at k
    apply Real.mul_right_cancel w0
    rw [scale, Real.cos_add]; clear ww w0; grobner
  have sine : sin (angle u w + angle w v) * (norm u * norm v) = norm (u ⨯ v) := by
    have s := sin_angle u w
    have t := sin_angle w v
    rw [uw, norm_smul_of_nonneg hb] at s
    rw [wv, norm_smul_of_nonneg ha] at t
    apply Real.mul_right_cancel w0
    rw [scale, Real.sin_add, ww, ← cos_angle u w, ← cos_angle w v]; clear ww w0 cosine; grobner
  have sine := (Real.mul_nonneg_iff_of_pos_right (norm_mul_norm_pos hu hv)).1 (sine ▸ norm_nonneg _)
  -- The parts are not both obtuse, so their sum is less than a full turn.
  have acute : ¬ (π / 2 < angle u w ∧ π / 2 < angle w v) := by
    rw [pi_div_two_lt_angle_iff hu hw, pi_div_two_lt_angle_iff hw hv]
    intro ⟨h, k⟩
    have := Real.mul_nonpos_of_nonneg_of_nonpos ha (Real.le_of_lt h)
    have := Real.mul_nonpos_of_nonneg_of_nonpos hb (Real.le_of_lt k)
    have := dot_self_pos hw
    clear cosine scale; grind only
  have range : 0 ≤ angle u w + angle w v ∧ angle u w + angle w v ≤ π := by
    have := angle_nonneg u w; have := angle_le_pi u w
    have := angle_nonneg w v; have := angle_le_pi w v
    have := @Real.sin_neg_of_pi_lt (angle u w + angle w v)
    clear cosine scale ww; grind only
  exact (angle_eq_of_cos hu hv range.1 range.2 cosine).symm

/-- A vector strictly between `u` and `v` divides their angle into two parts. -/
theorem angle_add (h : u ⨯ v ≠ 0) (ha : 0 < a) (hb : 0 < b) (e : w = a • u + b • v) :
    angle u w + angle w v = angle u v :=
  angle_add_of_nonneg (left_ne_zero_of_cross h) (right_ne_zero_of_cross h)
    (fun k => Real.ne_of_gt ha (independent h (e.symm.trans k)).1)
    (Real.le_of_lt ha) (Real.le_of_lt hb) e

/-- The angles of the triangle with sides `u`, `v` and `v - u` add up to a straight angle. -/
theorem angle_sum (hu : u ≠ 0) (hv : v ≠ 0) (hw : w ≠ 0) (e : w = v - u) :
    angle u v + angle (-u) w + angle v w = π := by
  have one : (0 : ℝ) ≤ 1 := by grind only
  have := angle_add_of_nonneg hu hw hv one one (by rw [e]; vec_ring)
  rw [angle_neg_left hu hw]; grobner

end Geoint.Vec
