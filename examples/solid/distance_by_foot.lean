-- expect: proved
import Geoint
open Geoint

/-- PA ⟂ plane ABC, AB ⟂ BC, PA = 3 and AB = 4. Find the distance from A to plane PBC. -/
theorem distance_by_foot (P A B C : Point3) (post : line P A ⟂ plane A B C)
    (right : line A B ⟂ line B C) (pa : dist P A = 3) (ab : dist A B = 4) :
    dist A (plane P B C) = answer(12 / 5) := by
  construct H := foot A (line P B)
  connect A H
  have h1 : line B C ⟂ line P A := by geo
  have h2 : line B C ⟂ plane P A B := by geo [line_perpendicular_plane]
  have h3 : line A H ⟂ line B C := by geo
  have h4 : line A H ⟂ plane P B C := by geo [line_perpendicular_plane]
  have corner : ∠ P A B = 90° := by geo
  have pb : dist P B = 5 := by geo [pythagoras]
  have ah : dist A H = 12 / 5 := by geo
  geo
