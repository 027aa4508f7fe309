import Geoint.Lemmas.Flat
import Geoint.Space.AcuteAngle

/-! # The range of each measure -/

namespace Geoint.Bound
variable {S : Type} [Space S] {A B C D E F P Q : S}

private theorem straight : 180° = π := by rw [degrees]; grobner
private theorem right : 90° = π / 2 := by rw [degrees]; grobner

theorem dist_pos (h : A ≠ B) : 0 < dist A B := Geoint.dist_pos h
theorem dist_nonneg : 0 ≤ dist A B := Geoint.dist_nonneg A B
theorem angle_pos (h : Triangle A B C) : 0 < ∠ A B C := Vec.angle_pos (Symmetry.triangle.swap h)
theorem angle_nonneg : 0 ≤ ∠ A B C := Vec.angle_nonneg ..

theorem angle_lt (h : Triangle A B C) : ∠ A B C < 180° :=
  straight ▸ Vec.angle_lt_pi (Symmetry.triangle.swap h)

theorem angle_le : ∠ A B C ≤ 180° := straight ▸ Vec.angle_le_pi ..

theorem area_pos (h : Triangle A B C) : 0 < area A B C :=
  Real.div_pos (Vec.norm_pos h) (by grind only)

theorem area_nonneg : 0 ≤ area A B C := Real.div_nonneg (Vec.norm_nonneg _) (by grind only)

theorem quadrilateral_area_pos (h : Convex A B C D) : 0 < area A B C D :=
  have ⟨_, hk, e⟩ := Flat.convex_diagonals h
  Real.div_pos (Vec.norm_pos (e ▸ Vec.smul_ne_zero hk h.1.1)) (by grind only)

theorem quadrilateral_area_nonneg : 0 ≤ area A B C D :=
  Real.div_nonneg (Vec.norm_nonneg _) (by grind only)

theorem volume_pos (h : ¬ Coplanar P A B C) : 0 < volume P A B C :=
  Real.div_pos (Real.abs_pos.2 (Symmetry.solid.turn h)) (by grind only)

theorem volume_nonneg : 0 ≤ volume P A B C := Real.div_nonneg (Real.abs_nonneg _) (by grind only)

theorem pyramid_volume_pos (base : Convex A B C D) (apex : ¬ Coplanar P A B C) :
    0 < volume P A B C D := by
  have ⟨_, hk, e⟩ := Flat.convex_diagonals base
  refine Real.div_pos (Real.abs_pos.2 ?_) (by grind only)
  rw [e, Vec.dot_smul]
  exact Real.mul_ne_zero hk (Symmetry.solid.turn apex)

theorem dihedral_nonneg : 0 ≤ dihedral P A B Q := Vec.angle_nonneg ..
theorem dihedral_le : dihedral P A B Q ≤ 180° := straight ▸ Vec.angle_le_pi ..
theorem lines_nonneg : 0 ≤ angle (line A B) (line C D) := Vec.acuteAngle_nonneg ..
theorem lines_le : angle (line A B) (line C D) ≤ 90° := right ▸ Vec.acuteAngle_le ..

theorem line_plane_nonneg : 0 ≤ angle (line P Q) (plane A B C) := by
  have := Vec.acuteAngle_le (line P Q).direction (plane A B C).normal
  rw [LinePlane.angle]; grind only

theorem line_plane_le : angle (line P Q) (plane A B C) ≤ 90° := by
  have := Vec.acuteAngle_nonneg (line P Q).direction (plane A B C).normal
  rw [LinePlane.angle, right]; grind only

theorem planes_nonneg : 0 ≤ angle (plane A B C) (plane D E F) := Vec.acuteAngle_nonneg ..
theorem planes_le : angle (plane A B C) (plane D E F) ≤ 90° := right ▸ Vec.acuteAngle_le ..

end Geoint.Bound
