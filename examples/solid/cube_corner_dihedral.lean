-- expect: proved
import Geoint
open Geoint

/-- Cube ABCD-EFGH has edge 2. Find the tangent of the dihedral angle G-BD-C. -/
theorem cube_corner_dihedral (A B C D E F G H : Point3) (cube : Cube A B C D E F G H)
    (edge : dist A B = 2) :
    tan (dihedral G B D C) = answer(√2) := by
  construct O := midpoint B D
  connect O C
  connect O G
  have oc : line C O ⟂ line B D := by geo
  have equal : dist G B = dist G D := by geo
  have og : line G O ⟂ line B D := by geo
  have flat : dihedral G B D C = ∠ G O C := by geo
  have bd : dist B D = 2 * √2 := by geo [pythagoras]
  have half : dist O C = √2 := by geo
  have right : line G C ⟂ line O C := by geo
  geo
