-- expect: unproved at goal
import Geoint
open Geoint

/-- The second case is left out. -/
theorem either_side_one_case (A B C : Point) (row : Collinear A B C) (ab : dist A B = 3)
    (ac : dist A C = 8) :
    dist B C ∈ answer({5, 11}) := by
  have order : Between A B C ∨ Between B A C := by geo
  cases order with
  | inl inside =>
    have near : dist B C = 5 := by geo
    geo
