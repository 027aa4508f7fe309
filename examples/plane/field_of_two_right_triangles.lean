-- expect: proved
import Geoint
open Geoint

/-- A convex field PQRS has ∠Q = 90°, PQ = 6, QR = 8, RS = 24 and SP = 26. Find its area. -/
theorem field_of_two_right_triangles (P Q R S : Point) (quad : Convex P Q R S)
    (right : ∠ P Q R = 90°) (pq : dist P Q = 6) (qr : dist Q R = 8) (rs : dist R S = 24)
    (sp : dist S P = 26) :
    area P Q R S = answer(144) := by
  connect P R
  have pr : dist P R = 10 := by geo [pythagoras]
  have corner : ∠ P R S = 90° := by geo [pythagoras_converse]
  have small : area P Q R = 24 := by geo
  have large : area P R S = 120 := by geo
  geo
