-- expect: invalid at goal
import Geoint
open Geoint

/-- An answer may have a parameter, but not an unknown. -/
theorem in_terms_of_an_unknown (a : ℝ) (A B C D : Point) (shape : Rectangle A B C D) (ab : dist A B = a)
    (bc : dist B C = 2 * a) :
    dist A C = answer(√5 * a) := by
  let d := dist A C
  have square : d ^ 2 = 5 * a ^ 2 := by geo [pythagoras]
  geo
