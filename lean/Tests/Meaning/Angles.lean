import Tests.Meaning.Calculation

/-! # Angles -/

namespace Meaning
open Geoint

section
variable {u v : Vec} {x : ℝ}

private theorem arms (r : ℝ) (h : 0 < r ∧ r * r = (u ⬝ u) * (v ⬝ v)) :
    u ≠ 0 ∧ v ≠ 0 ∧ u.norm * v.norm = r := by
  have product : u.norm * v.norm = r :=
    Real.eq_of_mul_self_eq (Real.mul_nonneg u.norm_nonneg v.norm_nonneg) (by grind)
      (by grind only [u.norm_mul_self, v.norm_mul_self])
  refine ⟨?_, ?_, product⟩ <;> rintro rfl <;> rw [Vec.norm_zero] at product <;> grind only

/-- An angle is known from its cosine and the product `r` of the lengths of its arms. -/
private theorem angle_is (r : ℝ) (range : 0 ≤ x ∧ x ≤ π)
    (h : (0 < r ∧ r * r = (u ⬝ u) * (v ⬝ v)) ∧ cos x * r = u ⬝ v) : u.angle v = x :=
  have ⟨hu, hv, product⟩ := arms r h.1
  Vec.angle_eq_of_cos hu hv range.1 range.2 (product ▸ h.2)

private theorem acuteAngle_is_60 (h : (u ⬝ u) * (v ⬝ v) = 4 ∧ (u ⬝ v = 1 ∨ u ⬝ v = -1)) :
    u.acuteAngle v = 60° := by
  have ⟨hu, hv, product⟩ := arms (u := u) (v := v) 2 (by grind only)
  have := Real.pi_pos
  rw [show 60° = π / 3 by grind [degrees]]
  refine Vec.acuteAngle_eq_of_cos hu hv (by grind only) (by grind only) ?_
  rw [product, Real.cos_pi_div_three]; grind only [abs]

end

/-- The angle is at the middle point, and may be obtuse. This one turns clockwise. -/
theorem Angle_holds : ∠ (pt 2 1) (pt 1 1) (pt 0 0) = 135° := by
  have := Real.pi_pos
  have : √2 * √2 = 2 := Real.sqrt_mul_sqrt (by grind)
  have : 0 < √2 := Real.sqrt_pos (by grind)
  rw [show 135° = π - π / 4 by grind only [degrees]]
  refine angle_is √2 (by grind only) ?_
  rw [Real.cos_pi_sub, Real.cos_pi_div_four]; calculate

theorem Angle_fails : ∠ (pt 2 1) (pt 1 1) (pt 0 0) ≠ 45° := by
  rw [Angle_holds]; grind [degrees, Real.pi_pos]

theorem angle_without_an_arm : ∠ A A B = 0 := by
  rw [angleAt, show vec A A = 0 by calculate, Vec.angle_zero_left]

/-- The lines are skew, and their directions as named are 120° apart. -/
theorem AngleOfLines_holds : angle (line A F) (line G B) = 60° := acuteAngle_is_60 (by calculate)

theorem AngleOfLines_fails : angle (line A F) (line G B) ≠ 120° := by
  rw [AngleOfLines_holds]; grind [degrees, Real.pi_pos]

theorem AngleOfLinePlane_holds : angle (line A F) (plane B D H) = 30° := by
  rw [LinePlane.angle, acuteAngle_is_60 (by calculate)]; grind [degrees]

/-- The angle is with the plane, not with its normal. -/
theorem AngleOfLinePlane_fails : angle (line A F) (plane B D H) ≠ 60° := by
  rw [AngleOfLinePlane_holds]; grind [degrees, Real.pi_pos]

theorem AngleOfPlanes_holds : angle (plane A G B) (plane A G D) = 60° :=
  acuteAngle_is_60 (by calculate)

theorem AngleOfPlanes_fails : angle (plane A G B) (plane A G D) ≠ 120° := by
  rw [AngleOfPlanes_holds]; grind [degrees, Real.pi_pos]

/-- Half-planes of those two planes make the obtuse angle. -/
theorem Dihedral_holds : dihedral B A G D = 120° := by
  have := Real.pi_pos
  rw [show 120° = π - π / 3 by grind only [degrees]]
  refine angle_is 2 (by grind only) ?_
  rw [Real.cos_pi_sub, Real.cos_pi_div_three]; calculate

theorem Dihedral_fails : dihedral B A G D ≠ 60° := by
  rw [Dihedral_holds]; grind [degrees, Real.pi_pos]

end Meaning
