-- expect: proved
import Geoint
open Geoint

/-- One angle of a trapezoid is 70°. Find the other angle on its leg. -/
theorem trapezoid_angles (A B C D : Point) (shape : Trapezoid A B C D) (a : ∠ D A B = 70°) :
    ∠ A D C = answer(110°) := by
  geo
