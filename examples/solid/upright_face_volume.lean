-- expect: proved
import Geoint
open Geoint

/-- Plane PAB ⟂ plane ABC, PA = PB = 5, AB = 6, BC = 4 and ∠ABC = 90°. Find the volume of
P-ABC. -/
theorem upright_face_volume (P A B C : Point3) (wall : plane P A B ⟂ plane A B C)
    (pa : dist P A = 5) (pb : dist P B = 5) (ab : dist A B = 6) (bc : dist B C = 4)
    (right : ∠ A B C = 90°) :
    volume P A B C = answer(16) := by
  construct M := midpoint A B
  connect P M
  have median : line P M ⟂ line A B := by geo
  have height : line P M ⟂ plane A B C := by geo
  have pm : dist P M = 4 := by geo [pythagoras]
  have base : area A B C = 12 := by geo
  geo
