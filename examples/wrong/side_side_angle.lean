-- expect: refuted at bad
import Geoint
open Geoint

/-- Two sides and an angle that is not between them do not give congruence. -/
theorem side_side_angle (A B C D E F : Point) (abc : Triangle A B C) (tri : Triangle D E F)
    (ab : dist A B = 8) (de : dist D E = 8) (ac : dist A C = 5) (df : dist D F = 5)
    (hB : ∠ A B C = 30°) (hE : ∠ D E F = 30°) :
    dist B C = dist E F := by
  have bad : △ A B C ≅ △ D E F := by geo [sas]
  geo
