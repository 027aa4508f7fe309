-- expect: proved
import Geoint
open Geoint

/-- The angle at A is 80°. Find the angle that BC subtends at the incentre. -/
theorem angle_at_incentre (A B C I : Point) (abc : Triangle A B C) (hI : I = incentre A B C)
    (a : ∠ B A C = 80°) :
    ∠ B I C = answer(130°) := by
  geo
