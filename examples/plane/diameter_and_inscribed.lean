-- expect: proved
import Geoint
open Geoint

/-- AB is a diameter, C and D are on the circle on opposite sides of AB, and ∠BAC = 35°.
Find ∠ADC. -/
theorem diameter_and_inscribed (O A B C D : Point) (hO : Midpoint O A B) (hC : C ∈ circle O A)
    (hD : D ∈ circle O A) (sides : OppositeSides C D (line A B)) (given : ∠ B A C = 35°) :
    ∠ A D C = answer(55°) := by
  connect B C
  have right : ∠ A C B = 90° := by geo
  have hB : ∠ A B C = 55° := by geo
  have arc : ∠ A D C = ∠ A B C := by geo
  geo
