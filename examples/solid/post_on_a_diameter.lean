-- expect: proved
import Geoint
open Geoint

/-- AB is a diameter of a circle with centre O, C is another point of the circle, and PA is
perpendicular to its plane. Prove plane PAC ⟂ plane PBC. -/
theorem post_on_a_diameter (P A B C O : Point3) (abc : Triangle A B C) (hO : Midpoint O A B)
    (hC : dist O C = dist O A) (post : line P A ⟂ plane A B C) :
    plane P A C ⟂ plane P B C := by
  have right : line B C ⟂ line A C := by geo
  have upright : line P A ⟂ line B C := by geo
  have normal : line B C ⟂ plane P A C := by geo [line_perpendicular_plane]
  geo
