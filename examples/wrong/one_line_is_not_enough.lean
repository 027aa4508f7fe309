-- expect: refuted at bad
import Geoint
open Geoint

/-- AC is perpendicular to one line of plane PBD only. PA ⟂ the base, so AC is not normal to it. -/
theorem one_line_is_not_enough (P A B C D : Point3) (base : Square A B C D)
    (post : line P A ⟂ plane A B C) :
    plane P A C ⟂ plane P B D := by
  have diagonals : line A C ⟂ line B D := by geo
  have bad : line A C ⟂ plane P B D := by geo [line_perpendicular_plane]
  geo
