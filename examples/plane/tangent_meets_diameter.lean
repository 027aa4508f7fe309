-- expect: proved
import Geoint
open Geoint

/-- Diameter AB is extended to D, and DC touches the circle at C. ∠CAB = 25°. Find ∠D. -/
theorem tangent_meets_diameter (A B C D O : Point) (hO : Midpoint O B A) (hD : Between A B D)
    (hC : C ∈ circle O B) (touch : Tangent (line D C) (circle O B)) (given : ∠ C A B = 25°) :
    ∠ C D A = answer(40°) := by
  connect O C
  have centre : ∠ C O B = 50° := by geo [inscribed_angle]
  have right : ∠ O C D = 90° := by geo
  geo
