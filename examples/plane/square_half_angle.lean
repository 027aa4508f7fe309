-- expect: proved
import Geoint
open Geoint

/-- In square ABCD, E is on BC and F on CD with ∠EAF = 45°. Prove EF = BE + DF. -/
theorem square_half_angle (A B C D E F : Point) (sq : Square A B C D) (hE : Between B E C)
    (hF : Between C F D) (half : ∠ E A F = 45°) :
    dist E F = dist B E + dist D F := by
  construct G := along C B (dist C B + dist D F)
  connect B G
  connect A G
  have bg : dist B G = dist D F := by geo
  have turned : △ A B G ≅ △ A D F := by geo [sas]
  have ag : dist A G = dist A F := by geo
  have parts : ∠ B A G = ∠ D A F := by geo
  have corner : ∠ G A E = 45° := by geo
  have mirrored : △ A G E ≅ △ A F E := by geo [sas]
  geo
