-- expect: proved
import Geoint
open Geoint

/-- A rectangle has sides a and 2a. Find its diagonal. -/
theorem in_terms_of_a {a : ℝ} (A B C D : Point) (shape : Rectangle A B C D) (ab : dist A B = a)
    (bc : dist B C = 2 * a) :
    dist A C = answer(√5 * a) := by
  let d := dist A C
  have square : d ^ 2 = 5 * a ^ 2 := by geo [pythagoras]
  geo
