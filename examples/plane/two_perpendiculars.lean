-- expect: proved
import Geoint
open Geoint

/-- The perpendicular to AB at A is parallel to the perpendicular bisector of AB. -/
theorem two_perpendiculars (A B : Point) (ab : A ≠ B) :
    perp A (line A B) ∥ perp_bisector A B := by
  geo
