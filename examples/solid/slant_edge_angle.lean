-- expect: proved
import Geoint
open Geoint

/-- TK is perpendicular to the plane of triangle KLM, which has a right angle at L. TK = 5, KL = 3
and LM = 4. Find the angle between TM and plane KLM. -/
theorem slant_edge_angle (T K L M : Point3) (right : ∠ K L M = 90°)
    (post : plane K L M ⟂ line T K) (tk : dist T K = 5) (kl : dist K L = 3) (lm : dist L M = 4) :
    angle (line M T) (plane K L M) = answer(45°) := by
  have km : dist K M = 5 := by geo [pythagoras]
  have upright : ∠ T K M = 90° := by geo
  have flat : angle (line M T) (plane K L M) = ∠ T M K := by geo
  have base : ∠ T M K = 45° := by geo
  geo
