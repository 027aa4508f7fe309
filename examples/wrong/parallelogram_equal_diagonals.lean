-- expect: refuted at bad
import Geoint
open Geoint

/-- The goal is true, but the diagonals of a parallelogram need not be equal. -/
theorem parallelogram_equal_diagonals (A B C D O : Point) (para : Parallelogram A B C D)
    (o1 : Between A O C) (o2 : Between B O D) :
    dist A O = dist O C := by
  have bad : dist A C = dist B D := by geo
  geo
