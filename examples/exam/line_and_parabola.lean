-- expect: proved
import Geoint
open Geoint

/-- The line y = x + 2 meets the parabola y = x² at A and B. Find AB. -/
theorem line_and_parabola (A B : Point) (pa : A.y = A.x ^ 2) (pb : B.y = B.x ^ 2)
    (la : A.y = A.x + 2) (lb : B.y = B.x + 2) (left : A.x < B.x) :
    dist A B = answer(3 * √2) := by
  have xa : A.x = -1 := by geo
  have xb : B.x = 2 := by geo
  geo
