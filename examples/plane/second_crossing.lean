-- expect: conditional
import Geoint
open Geoint

/-- A line through a point A of a circle meets it again at X. Then OAX is isosceles. -/
theorem second_crossing (O A B X : Point) (off : Triangle A B O)
    (again : X = second_inter (line A B) (circle O A)) :
    X ∈ circle O A := by
  geo [perpendicular_bisector]
