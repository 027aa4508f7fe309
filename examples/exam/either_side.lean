-- expect: proved
import Geoint
open Geoint

/-- A, B and C are on a line, with AB = 3 and AC = 8. Find BC. -/
theorem either_side (A B C : Point) (row : Collinear A B C) (ab : dist A B = 3)
    (ac : dist A C = 8) :
    dist B C ∈ answer({5, 11}) := by
  have order : Between A B C ∨ Between B A C := by geo
  cases order with
  | inl inside =>
    have near : dist B C = 5 := by geo
    geo
  | inr outside =>
    have far : dist B C = 11 := by geo
    geo
