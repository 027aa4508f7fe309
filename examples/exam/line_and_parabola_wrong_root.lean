-- expect: refuted at xa
import Geoint
open Geoint

/-- A is the point on the left. -/
theorem line_and_parabola_wrong_root (A B : Point) (pa : A.y = A.x ^ 2) (pb : B.y = B.x ^ 2)
    (la : A.y = A.x + 2) (lb : B.y = B.x + 2) (left : A.x < B.x) :
    dist A B = answer(3 * √2) := by
  have xa : A.x = 2 := by geo
  have xb : B.x = 2 := by geo
  geo
