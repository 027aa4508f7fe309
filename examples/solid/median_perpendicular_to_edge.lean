-- expect: proved
import Geoint
open Geoint

/-- Pyramid P-ABCD stands on a rectangle, PA ⟂ the base and PA = AD. E is the midpoint of PD.
Prove AE ⟂ PC. -/
theorem median_perpendicular_to_edge (P A B C D E : Point3) (post : line P A ⟂ plane A B D)
    (base : Rectangle A B C D) (equal : dist P A = dist A D) (hE : Midpoint E P D) :
    line A E ⟂ line P C := by
  have h1 : line C D ⟂ line P A := by geo
  have h2 : line C D ⟂ plane P A D := by geo [line_perpendicular_plane]
  have h3 : line C D ⟂ line A E := by geo
  have h4 : line A E ⟂ line P D := by geo
  have h5 : line A E ⟂ plane P C D := by geo [line_perpendicular_plane, h3, h4]
  geo
