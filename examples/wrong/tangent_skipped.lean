-- expect: unproved at goal
import Geoint
open Geoint

/-- True, but it takes base angles, then a parallel, and then the test for a tangent. -/
theorem tangent_skipped (O A B C D : Point) (hO : Midpoint O A B) (hC : C ∈ circle O A)
    (sides : OppositeSides D B (line A C)) (bis : ∠ D A C = ∠ C A B)
    (right : line A D ⟂ line D C) :
    Tangent (line C D) (circle O A) := by
  connect O C
  geo
