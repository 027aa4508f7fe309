-- expect: proved
import Geoint
open Geoint

/-- PT touches a circle with centre O and radius r at T. Segment PO meets the circle at Q, PT = 12
and PQ = 8. Find r. -/
theorem radius_from_tangent (O T P Q : Point) (r : ℝ) (radius : dist O Q = r)
    (hT : T ∈ circle O Q) (touch : Tangent (line P T) (circle O Q)) (hQ : Between P Q O)
    (pt : dist P T = 12) (pq : dist P Q = 8) :
    r = answer(5) := by
  connect O T
  have right : line O T ⟂ line P T := by geo
  have po : dist P O = r + 8 := by geo
  have equation : r ^ 2 + 12 ^ 2 = (r + 8) ^ 2 := by geo [pythagoras]
  geo
