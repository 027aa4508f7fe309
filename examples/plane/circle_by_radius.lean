-- expect: proved
import Geoint
open Geoint

/-- A tangent of length 4 is drawn from P to a circle of radius 3. Measure the circle on the
radius OP. -/
theorem circle_by_radius (O P T : Point) (on : T ∈ circle O 3) (touch : Tangent (line P T) (circle O T))
    (length : dist P T = 4) :
    circumference (circle O P) = answer(10 * π) ∧ area (circle O P) = answer(25 * π) := by
  have right : line O T ⟂ line P T := by geo [tangent_radius]
  have far : radius (circle O P) = 5 := by geo [pythagoras]
  geo
