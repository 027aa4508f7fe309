-- expect: proved
import Geoint
open Geoint

/-- A transversal meets parallels AB and CD at E and F. The bisector of ∠BEF meets FD at G, and
∠EFD = 50°. Find ∠EGF. -/
theorem transversal_bisector (A B C D E F G : Point) (hE : Between A E B) (hF : Between C F D)
    (par : line A B ∥ line C D) (dir : SameSide B D (line E F)) (hG : Between F G D)
    (bis : ∠ B E G = ∠ F E G) (given : ∠ E F D = 50°) :
    ∠ E G F = answer(65°) := by
  have interior : ∠ B E F = 130° := by geo
  have half : ∠ B E G = 65° := by geo
  geo
