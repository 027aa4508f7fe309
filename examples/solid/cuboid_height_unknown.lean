-- expect: proved
import Geoint
open Geoint

/-- Cuboid PQRS-TUVW has PQ = 3, QR = 4, height x and diagonal PV = 13. Find x. -/
theorem cuboid_height_unknown (P Q R S T U V W : Point3) (x : ℝ) (box : Cuboid P Q R S T U V W)
    (pq : dist P Q = 3) (qr : dist Q R = 4) (tall : dist P T = x) (pv : dist P V = 13) :
    x = answer(12) := by
  connect P R
  have pr : dist P R = 5 := by geo [pythagoras]
  have right : line V R ⟂ line P R := by geo
  have equation : 5 ^ 2 + x ^ 2 = 13 ^ 2 := by geo [pythagoras]
  geo
