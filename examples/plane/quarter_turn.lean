-- expect: proved
import Geoint
open Geoint

/-- P is 3 from O, and a quarter turn about O takes it to Q. Find PQ. -/
theorem quarter_turn (O P Q : Point) (arm : dist O P = 3) (turned : Q = rotate P O 90°) :
    dist P Q = answer(3 * √2) := by
  geo [pythagoras]
