import Geoint.Lemmas.Normals
import Geoint.Lemmas.Trilateral
import Geoint.Real.SpecialAngles

/-! # Angles between lines and planes, and dihedral angles -/

namespace Geoint.Routine
open Normals Real
variable {S : Type} [Space S] {A B C D E F H M P Q X Y Z : S}

private theorem cos_acute {u v : Vec} (hu : u ≠ 0) (hv : v ≠ 0) :
    cos (Vec.acuteAngle u v) = |cos (Vec.angle u v)| := by
  have pos := Vec.norm_mul_norm_pos hu hv
  apply mul_right_cancel (ne_of_gt pos)
  rw [Vec.cos_acuteAngle, ← Vec.cos_angle, abs_mul, abs_of_nonneg (le_of_lt pos)]

/-! ## Two lines -/

/-- The angle between two lines. -/
theorem angle_of_lines.carried (h : line C D ∥ line E F) :
    angle (line A B) (line C D) = angle (line A B) (line E F) :=
  (of_parallel h).angle_right

theorem angle_of_lines.acute (h : ∠ B A C ≤ 90°) (ab : A ≠ B) (ac : A ≠ C) :
    angle (line A B) (line A C) = ∠ B A C :=
  Vec.acuteAngle_of_le (vec_ne_zero ab) (vec_ne_zero ac) (degrees_90 ▸ h)

theorem angle_of_lines.obtuse (h : 90° ≤ ∠ B A C) :
    angle (line A B) (line A C) = 180° - ∠ B A C := by
  rw [degrees_180]; exact Vec.acuteAngle_of_ge (degrees_90 ▸ h)

theorem angle_of_lines.cosine (ab : A ≠ B) (ac : A ≠ C) :
    cos (angle (line A B) (line A C)) = |cos (∠ B A C)| :=
  cos_acute (vec_ne_zero ab) (vec_ne_zero ac)

theorem angle_of_lines.sine (ab : A ≠ B) (ac : A ≠ C) :
    sin (angle (line A B) (line A C)) = sin (∠ B A C) :=
  mul_right_cancel (ne_of_gt (Vec.norm_mul_norm_pos (vec_ne_zero ab) (vec_ne_zero ac)))
    ((Vec.sin_acuteAngle ..).trans (Vec.sin_angle ..).symm)

theorem angle_of_lines.right (h : line A B ⟂ line C D) : angle (line A B) (line C D) = 90° :=
  (Vec.acuteAngle_of_dot_eq_zero h.2.2).trans degrees_90.symm

theorem angle_of_lines.of_right (h : angle (line A B) (line C D) = 90°) (ab : A ≠ B) (cd : C ≠ D) :
    line A B ⟂ line C D :=
  ⟨ab, cd, Vec.acuteAngle_eq_pi_div_two_iff.1 (h.trans degrees_90)⟩

theorem angle_of_lines.none (h : line A B ∥ line C D) : angle (line A B) (line C D) = 0 :=
  (Vec.acuteAngle_eq_zero_iff (vec_ne_zero h.1) (vec_ne_zero h.2.1)).2 h.2.2

/-! ## A line and a plane -/

/-- The angle between a line and a plane is its angle with its projection.
Also named `line_plane_angle`. -/
theorem angle_with_plane (normal : line P H ⟂ plane A B C) (h : Coplanar A B C H)
    (q : Coplanar A B C Q) (qh : Q ≠ H) : angle (line P Q) (plane A B C) = ∠ P Q H := by
  have right : vec H Q ⬝ vec H P = 0 := by
    rw [vec_rev H P, Vec.dot_neg, normal_chord normal h q]; grobner
  have hp : H ≠ P := Ne.symm normal.1
  have sum := Trilateral.angles_sum (Trilateral.of_right (A := Q) (B := P) ⟨qh.symm, hp, right⟩)
  have corner : ∠ P H Q = π / 2 := (Vec.angle_comm ..).trans
    ((Vec.angle_eq_pi_div_two_iff (vec_ne_zero qh.symm) (vec_ne_zero hp)).2 right)
  have pq : P ≠ Q := fun same => Vec.dot_self_ne_zero (vec_ne_zero hp) (same ▸ right)
  have : 0 ≤ ∠ H Q P := Vec.angle_nonneg ..
  have acute : Vec.acuteAngle (vec P Q) (vec P H) = ∠ Q P H :=
    Vec.acuteAngle_of_le (vec_ne_zero pq) (vec_ne_zero normal.1)
      (show ∠ Q P H ≤ π / 2 by grind only)
  show π / 2 - Vec.acuteAngle (vec P Q) (vec A B ⨯ vec A C) = _
  rw [← (of_normal normal).angle_right, acute, Trilateral.angle_rev P Q H]; grind only

theorem angle_with_plane.carried (h : line P Q ∥ line X Y) :
    angle (line P Q) (plane A B C) = angle (line X Y) (plane A B C) :=
  congrArg (π / 2 - ·) (of_parallel h).angle_left

theorem angle_with_plane.right (h : line P Q ⟂ plane A B C) :
    angle (line P Q) (plane A B C) = 90° := by
  show π / 2 - Vec.acuteAngle (vec P Q) (vec A B ⨯ vec A C) = _
  rw [(Vec.acuteAngle_eq_zero_iff (u := vec P Q) (v := vec A B ⨯ vec A C) (vec_ne_zero h.1) h.2.1).2
    (of_normal h).cross, degrees_90]
  grind only

theorem angle_with_plane.none (h : line P Q ∥ plane A B C) :
    angle (line P Q) (plane A B C) = 0 := by
  rw [LinePlane.angle, Vec.acuteAngle_of_dot_eq_zero h.2.2]; grind only

theorem angle_with_plane.renamed (x : Coplanar A B C X) (y : Coplanar A B C Y)
    (z : Coplanar A B C Z) (abc : Triangle A B C) (xyz : Triangle X Y Z) :
    angle (line P Q) (plane A B C) = angle (line P Q) (plane X Y Z) :=
  congrArg (π / 2 - ·) (of_same_plane x y z abc xyz).angle_right

/-! ## Two planes -/

private theorem face_normal (m : Collinear A B M) (side : Line.SameSide P X (line A B)) :
    ∃ t : ℝ, 0 < t ∧ vec A B ⨯ vec M X = t • (vec A B ⨯ vec A P) := by
  have ⟨_, _, t, ht, e⟩ := side
  refine ⟨t, ht, Eq.trans ?_ (Flat.normal_of_combination e)⟩
  show _ = vec A B ⨯ vec A X
  rw [← vec_add A M X, Vec.cross_add, m, Vec.zero_add]

/-- A dihedral angle is measured between perpendiculars to its edge. Also named `plane_angle`. -/
theorem dihedral_angle (x : line M X ⟂ line A B) (y : line M Y ⟂ line A B) (m : M ∈ line A B)
    (px : SameSide P X (line A B)) (qy : SameSide Q Y (line A B)) : dihedral P A B Q = ∠ X M Y := by
  have ⟨s, hs, e⟩ := face_normal (A := A) (B := B) m.2 px
  have ⟨t, ht, f⟩ := face_normal (A := A) (B := B) m.2 qy
  have hx := Trilateral.perp_dot x
  have hy := Trilateral.perp_dot y
  rw [dihedral, ← Vec.angle_smul_left hs, ← Vec.angle_smul_right ht, ← e, ← f]
  refine (Vec.angle_eq_angle_of_dots (Vec.dot_self_pos (vec_ne_zero (A := A) (B := B) m.1))
    ?_ ?_ ?_).symm <;> rw [Vec.cross_dot_cross] <;> grobner

theorem dihedral_angle.right (h : plane A B P ⟂ plane A B Q) : dihedral P A B Q = 90° :=
  ((Vec.angle_eq_pi_div_two_iff h.1 h.2.1).2 h.2.2).trans degrees_90.symm

theorem dihedral_angle.of_right (h : dihedral P A B Q = 90°) : plane A B P ⟂ plane A B Q :=
  Vec.of_angle_eq_pi_div_two (h.trans degrees_90)

/-- The angle between two planes is the smaller of their dihedral angles. -/
theorem angle_of_planes.acute (h : dihedral P A B Q ≤ 90°) (p : Triangle A B P)
    (q : Triangle A B Q) : angle (plane A B P) (plane A B Q) = dihedral P A B Q :=
  Vec.acuteAngle_of_le p q (degrees_90 ▸ h)

theorem angle_of_planes.obtuse (h : 90° ≤ dihedral P A B Q) :
    angle (plane A B P) (plane A B Q) = 180° - dihedral P A B Q := by
  rw [degrees_180]; exact Vec.acuteAngle_of_ge (degrees_90 ▸ h)

theorem angle_of_planes.cosine (p : Triangle A B P) (q : Triangle A B Q) :
    cos (angle (plane A B P) (plane A B Q)) = |cos (dihedral P A B Q)| :=
  cos_acute p q

theorem angle_of_planes.right (h : plane A B C ⟂ plane D E F) :
    angle (plane A B C) (plane D E F) = 90° :=
  (Vec.acuteAngle_of_dot_eq_zero h.2.2).trans degrees_90.symm

theorem angle_of_planes.renamed (x : Coplanar A B C X) (abc : Triangle A B C)
    (abx : Triangle A B X) :
    angle (plane D E F) (plane A B C) = angle (plane D E F) (plane A B X) :=
  (of_same_plane first (Vec.dot_cross_left ..) x abc abx).angle_right

end Geoint.Routine
