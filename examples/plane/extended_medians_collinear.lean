-- expect: proved
import Geoint
open Geoint

/-- The medians BD and CE of triangle ABC are extended by their own lengths to F and G.
Prove that G, A and F are collinear. -/
theorem extended_medians_collinear (A B C D E F G : Point) (abc : Triangle A B C)
    (hD : Midpoint D A C) (hE : Midpoint E A B) (hF : Midpoint D B F) (hG : Midpoint E C G) :
    Collinear G A F := by
  connect A F
  connect A G
  have first : Parallelogram A B C F := by geo
  have second : Parallelogram A C B G := by geo
  have af : line A F ∥ line B C := by geo
  have ag : line A G ∥ line B C := by geo
  geo
