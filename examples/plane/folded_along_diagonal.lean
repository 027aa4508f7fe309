-- expect: proved
import Geoint
open Geoint

/-- Rectangle ABCD has AB = 4 and AD = 8. Folded along BD, side BC crosses AD at E. Find the area
of the overlap BED. -/
theorem folded_along_diagonal (A B C D E : Point) (x : ℝ) (rect : Rectangle A B C D)
    (hE : Between A E D) (fold : ∠ E B D = ∠ C B D) (ab : dist A B = 4) (ad : dist A D = 8)
    (de : dist D E = x) :
    area B E D = answer(10) := by
  have alternate : ∠ E D B = ∠ C B D := by geo
  have be : dist B E = x := by geo
  have equation : 4 ^ 2 + (8 - x) ^ 2 = x ^ 2 := by geo [pythagoras]
  have hx : x = 5 := by geo
  geo
