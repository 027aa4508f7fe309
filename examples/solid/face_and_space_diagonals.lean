-- expect: proved
import Geoint
open Geoint

/-- In cube ABCD-A'B'C'D', prove AC ⟂ BD'. -/
theorem face_and_space_diagonals (A B C D A' B' C' D' : Point3)
    (cube : Cube A B C D A' B' C' D') :
    line A C ⟂ line B D' := by
  connect B D
  have diagonals : line A C ⟂ line B D := by geo
  have edge : line D D' ⟂ plane A B C := by geo
  have upright : line D D' ⟂ line A C := by geo
  have normal : line A C ⟂ plane B D D' := by geo
  geo
