-- expect: proved
import Geoint
open Geoint

/-- A square ABCD of side 2 is folded along AC into a right dihedral angle. Find BD. -/
theorem folded_square (A B C D : Point3) (ab : dist A B = 2) (bc : dist B C = 2)
    (cd : dist C D = 2) (da : dist D A = 2) (corner : ∠ A B C = 90°)
    (fold : dihedral B A C D = 90°) :
    dist B D = answer(2) := by
  construct O := midpoint A C
  connect O B
  connect O D
  have ac : dist A C = 2 * √2 := by geo [pythagoras]
  have pb : line B O ⟂ line A C := by geo
  have pd : line D O ⟂ line A C := by geo
  have flat : ∠ B O D = 90° := by geo
  have ob : dist O B = √2 := by geo
  have od : dist O D = √2 := by geo [pythagoras]
  geo [pythagoras]
