-- expect: refuted at level
import Geoint
open Geoint

/-- The foci of x²/9 + y²/25 = 1 are on the y axis. -/
theorem foci_on_the_wrong_axis (F : Point) (hF : Focus F (ellipse 9 25)) :
    dist origin F = answer(4) := by
  have level : F.y = 0 := by geo
  geo
