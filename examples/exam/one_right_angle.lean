-- expect: proved
import Geoint
open Geoint

/-- A triangle with a right angle at A has none at B. -/
theorem one_right_angle (A B C : Point) (shape : Triangle A B C) (hA : ∠ B A C = 90°) :
    ∠ A B C ≠ 90° := by
  have third : 0 < ∠ A C B := by geo
  by_contra hB
  have none : ∠ A C B = 0 := by geo
  geo
