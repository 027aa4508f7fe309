-- expect: refuted at bad
import Geoint
open Geoint

/-- Two lines perpendicular to a third are parallel in the plane, but not in space. -/
theorem common_perpendicular_in_space (A B C D : Point3) (first : line A B ⟂ line B C)
    (second : line C D ⟂ line B C) :
    Coplanar A B C D := by
  have bad : line A B ∥ line C D := by geo
  geo
