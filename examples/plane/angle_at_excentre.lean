-- expect: proved
import Geoint
open Geoint

/-- The angle at A is 50°. Find the angle that BC subtends at the excentre opposite A. -/
theorem angle_at_excentre (A B C J : Point) (abc : Triangle A B C) (hJ : J = excentre A B C)
    (apex : ∠ B A C = 50°) : ∠ B J C = answer(65°) := by
  have outer : ∠ C B J + ∠ B C J = 115° := by geo
  geo
