-- expect: refuted at goal
import Geoint
open Geoint

/-- P and Q can be on opposite sides of the plane, and then PQ = √65. -/
theorem other_side_of_plane (A B C P Q : Point3) (hP : line P A ⟂ plane A B C)
    (hQ : line Q B ⟂ plane A B C) (pa : dist P A = 2) (qb : dist Q B = 5) (ab : dist A B = 4) :
    dist P Q = answer(5) := by
  have par : line P A ∥ line Q B := by geo
  geo
