-- expect: proved
import Geoint
open Geoint

/-- AB is a diameter and C is on the circle. AC bisects ∠DAB, and AD ⟂ DC. Prove that CD touches
the circle. -/
theorem tangent_from_bisector (O A B C D : Point) (hO : Midpoint O A B) (hC : C ∈ circle O A)
    (sides : OppositeSides D B (line A C)) (bis : ∠ D A C = ∠ C A B)
    (right : line A D ⟂ line D C) :
    Tangent (line C D) (circle O A) := by
  connect O C
  have base : ∠ O C A = ∠ O A C := by geo [isosceles_base_angles]
  have alternate : ∠ O C A = ∠ D A C := by geo
  have par : line O C ∥ line A D := by geo
  have normal : line O C ⟂ line C D := by geo
  geo
