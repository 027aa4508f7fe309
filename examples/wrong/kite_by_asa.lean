-- expect: unproved at bad
import Geoint
open Geoint

/-- The triangles are congruent by three sides. No angle is given, so ASA does not apply. -/
theorem kite_by_asa (A B C D : Point) (quad : Convex A B C D) (top : dist A B = dist A D)
    (bottom : dist C B = dist C D) :
    ∠ A B C = ∠ A D C := by
  connect A C
  have bad : △ A B C ≅ △ A D C := by geo [asa]
  geo
