-- expect: conditional
import Geoint
open Geoint

/-- AB ∥ CD, and E lies beyond AB as seen from CD, with ∠EAB = 70° and ∠ECD = 40°. Find ∠AEC. -/
theorem point_outside_parallels (A B C D E : Point) (par : line C D ∥ line A B)
    (dir : SameSide D B (line C A)) (beyond : OppositeSides E C (line A B))
    (hA : ∠ E A B = 70°) (hC : ∠ E C D = 40°) :
    ∠ A E C = answer(30°) := by
  construct F := inter (line E C) (line A B)
  connect A F
  have corresponding : ∠ E F B = 40° := by geo
  have straight : ∠ E A F = 110° := by geo
  geo
