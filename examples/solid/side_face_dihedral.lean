-- expect: proved
import Geoint
open Geoint

/-- Pyramid P-ABCD stands on a square, PA ⟂ the base and PA = √3 · AB. Find the dihedral angle
P-CD-B. -/
theorem side_face_dihedral (P A B C D : Point3) (base : Square A B C D)
    (post : line P A ⟂ plane A B C) (tall : dist P A = √3 * dist A B) :
    dihedral P C D B = answer(60°) := by
  have h1 : line P A ⟂ line C D := by geo
  have h2 : line C D ⟂ plane P A D := by geo [line_perpendicular_plane]
  have h3 : line P D ⟂ line C D := by geo
  have flat : dihedral P C D B = ∠ P D A := by geo
  have right : ∠ P A D = 90° := by geo
  have slope : tan (∠ P D A) = √3 := by geo
  geo
