-- expect: unproved at goal
import Geoint
open Geoint

/-- True, but it takes CD ⟂ plane PAD, then AE ⟂ PD, and then a second normal to a plane. -/
theorem normal_to_face_skipped (P A B C D E : Point3) (base : Rectangle A B C D)
    (post : line P A ⟂ plane A B C) (equal : dist P A = dist A D) (hE : Midpoint E P D) :
    line A E ⟂ plane P C D := by
  geo
