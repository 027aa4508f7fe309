-- expect: unproved at bad
import Geoint
open Geoint

/-- The length is right, but it comes from Pythagoras and not from inscribed angles. -/
theorem hypotenuse_by_inscribed_angle (D E F : Point) (right : ∠ D E F = 90°) (de : dist D E = 5)
    (ef : dist E F = 12) :
    dist D E + dist E F + dist F D = answer(30) := by
  have bad : dist F D = 13 := by geo [inscribed_angle]
  geo
