-- expect: proved
import Geoint
open Geoint

/-- A chord AB of an ellipse passes through one focus. Find the perimeter of its triangle with the other. -/
theorem round_the_foci (E F A B : Point) (foci : Foci E F (ellipse 9 25))
    (chord : Chord A B (ellipse 9 25)) (through : E ∈ line A B) :
    perimeter A B F = answer(20) := by
  have first : dist A E + dist A F = 10 := by geo [ellipse_foci]
  have second : dist B E + dist B F = 10 := by geo [ellipse_foci]
  have inside : Between A E B := by geo [ellipse_foci]
  geo
