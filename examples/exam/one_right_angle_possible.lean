-- expect: refuted at goal
import Geoint
open Geoint

/-- With 60° at A, the angle at B can be right. -/
theorem one_right_angle_possible (A B C : Point) (shape : Triangle A B C) (hA : ∠ B A C = 60°) (hC : ∠ A C B = 30°) :
    ∠ A B C ≠ 90° := by
  have third : 0 < ∠ A C B := by geo
  by_contra hB
  have none : ∠ A C B = 0 := by geo
  geo
