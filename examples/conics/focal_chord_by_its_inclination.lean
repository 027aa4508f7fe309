-- expect: proved
import Geoint
open Geoint

/-- A line through the focus of y² = 12x has inclination 60°. Find the length of the chord that it cuts. -/
theorem focal_chord_by_its_inclination (F A B : Point) (hF : F = focus (parabola 12))
    (chord : Chord A B (parabola 12)) (through : F ∈ line A B) (steep : inclination (line A B) = 60°) :
    dist A B = answer(16) := by
  have first : A.y = √3 * (A.x - 3) := by geo
  have second : B.y = √3 * (B.x - 3) := by geo
  have sum : A.x + B.x = 10 := by geo
  have near : dist A F = A.x + 3 := by geo [parabola_focus]
  have far : dist B F = B.x + 3 := by geo [parabola_focus]
  have inside : Between A F B := by geo [parabola_focus]
  geo
