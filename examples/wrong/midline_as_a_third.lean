-- expect: refuted at bad
import Geoint
open Geoint

/-- A midline is half of the third side, not a third of it. -/
theorem midline_as_a_third (P Q R M N : Point) (tri : Triangle P Q R) (hM : Midpoint M P Q)
    (hN : Midpoint N P R) (qr : dist Q R = 12) :
    dist M N = answer(4) := by
  have bad : dist M N = dist Q R / 3 := by geo [midline]
  geo
