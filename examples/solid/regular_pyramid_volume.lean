-- expect: conditional
import Geoint
open Geoint

/-- Pyramid V-ABCD stands on a square of side 4, and each slant edge is √17. Find its volume. -/
theorem regular_pyramid_volume (V A B C D : Point3) (base : Square A B C D) (side : dist A B = 4)
    (va : dist V A = √17) (vb : dist V B = √17) (vc : dist V C = √17) (vd : dist V D = √17) :
    volume V A B C D = answer(16) := by
  construct O := inter (line A C) (line B D)
  connect V O
  have m1 : Midpoint O A C := by geo
  have m2 : Midpoint O B D := by geo
  have p1 : line V O ⟂ line A C := by geo
  have p2 : line V O ⟂ line B D := by geo
  have height : line V O ⟂ plane A B C := by geo [line_perpendicular_plane]
  have ac : dist A C = 4 * √2 := by geo [pythagoras]
  have vo : dist V O = 3 := by geo [pythagoras]
  have floor : area A B C D = 16 := by geo
  geo
