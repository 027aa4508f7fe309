-- expect: unproved at goal
import Geoint
open Geoint

/-- The goal is true, but both congruences are left out. -/
theorem half_angle_skipped (A B C D E F : Point) (sq : Square A B C D) (hE : Between B E C)
    (hF : Between C F D) (half : ∠ E A F = 45°) :
    dist E F = dist B E + dist D F := by
  construct G := along C B (dist C B + dist D F)
  connect A G
  geo
