-- expect: proved
import Geoint
open Geoint

/-- Triangle XYZ is equilateral of side 2, SX ⟂ its plane and SX = 1. Find the angle between
planes SYZ and XYZ. -/
theorem angle_of_two_planes (S X Y Z : Point3) (xy : dist X Y = 2) (yz : dist Y Z = 2)
    (zx : dist Z X = 2) (post : line S X ⟂ plane X Y Z) (sx : dist S X = 1) :
    angle (plane S Y Z) (plane X Y Z) = answer(30°) := by
  construct N := midpoint Y Z
  connect X N
  connect S N
  have median : line X N ⟂ line Y Z := by geo
  have upright : line S X ⟂ line Y Z := by geo
  have normal : line Y Z ⟂ plane S X N := by geo [line_perpendicular_plane]
  have slant : line S N ⟂ line Y Z := by geo
  have xn : dist X N = √3 := by geo [pythagoras]
  have right : ∠ S X N = 90° := by geo
  have slope : tan (∠ S N X) = √3 / 3 := by geo
  have flat : ∠ S N X = 30° := by geo
  geo
