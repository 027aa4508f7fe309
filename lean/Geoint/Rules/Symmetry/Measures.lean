import Geoint.Lemmas.Relabel
import Geoint.Space.AcuteAngle

/-! # Symmetries of lengths, angles, areas and volumes -/

namespace Geoint.Symmetry
open Relabel
variable {S : Type} [Space S] {A B C D E F P Q : S}

theorem distance : dist A B = dist B A := dist_comm A B
theorem arms : ∠ A B C = ∠ C B A := Vec.angle_comm ..

theorem triangle_area.swap : area A B C = area B A C := by
  rw [triangleArea, triangleArea, normal_swap A B C, Vec.norm_neg]

theorem triangle_area.turn : area A B C = area B C A := by
  rw [triangleArea, triangleArea, normal_turn A B C]

theorem quadrilateral_area.turn : area A B C D = area B C D A := by
  rw [quadrilateralArea, quadrilateralArea, vec_rev C A, Vec.cross_neg, ← Vec.cross_anticomm]

theorem quadrilateral_area.flip : area A B C D = area D C B A := by
  rw [quadrilateralArea, quadrilateralArea, vec_rev C A, vec_rev D B, Vec.cross_neg, Vec.neg_cross,
    Vec.neg_neg, Vec.norm_cross_comm]

theorem tetrahedron_volume.apex : volume P A B C = volume A P B C := by
  rw [tetrahedronVolume, tetrahedronVolume, height_apex A B C P, Real.abs_neg]

theorem tetrahedron_volume.swap : volume P A B C = volume P B A C := by
  rw [tetrahedronVolume, tetrahedronVolume, height_swap A B C P, Real.abs_neg]

theorem tetrahedron_volume.turn : volume P A B C = volume P B C A := by
  rw [tetrahedronVolume, tetrahedronVolume, height_turn A B C P]

theorem pyramid_volume.flip : volume P A B C D = volume P A D C B := by
  rw [pyramidVolume, pyramidVolume, vec_rev D B, Vec.cross_neg, Vec.dot_neg, Real.abs_neg]

theorem dihedral_angle.faces : dihedral P A B Q = dihedral Q A B P := Vec.angle_comm ..

theorem dihedral_angle.edge : dihedral P A B Q = dihedral P B A Q := by
  rw [dihedral, dihedral, normal_swap A B P, normal_swap A B Q, Vec.angle_neg_neg]

theorem angle_of_lines.sides : angle (line A B) (line C D) = angle (line C D) (line A B) :=
  Vec.acuteAngle_comm ..

theorem angle_of_lines.first : angle (line A B) (line C D) = angle (line B A) (line C D) := by
  simp only [Line.angle, line, Line.direction, vec_rev B A, Vec.acuteAngle_neg_left]

theorem angle_of_line_plane.ends :
    angle (line P Q) (plane A B C) = angle (line Q P) (plane A B C) := by
  simp only [LinePlane.angle, line, Line.direction, vec_rev Q P, Vec.acuteAngle_neg_left]

theorem angle_of_line_plane.swap :
    angle (line P Q) (plane A B C) = angle (line P Q) (plane B A C) := by
  simp only [LinePlane.angle, plane, Plane.normal, normal_swap A B C, Vec.acuteAngle_neg_right]

theorem angle_of_line_plane.turn :
    angle (line P Q) (plane A B C) = angle (line P Q) (plane B C A) := by
  simp only [LinePlane.angle, plane, Plane.normal, normal_turn A B C]

theorem angle_of_planes.sides :
    angle (plane A B C) (plane D E F) = angle (plane D E F) (plane A B C) := Vec.acuteAngle_comm ..

theorem angle_of_planes.swap :
    angle (plane A B C) (plane D E F) = angle (plane B A C) (plane D E F) := by
  simp only [Plane.angle, plane, Plane.normal, normal_swap A B C, Vec.acuteAngle_neg_left]

theorem angle_of_planes.turn :
    angle (plane A B C) (plane D E F) = angle (plane B C A) (plane D E F) := by
  simp only [Plane.angle, plane, Plane.normal, normal_turn A B C]

end Geoint.Symmetry
