-- expect: invalid at far
import Geoint
open Geoint

/-- What one case supposes is not known in the other. -/
theorem either_side_leak (A B C : Point) (row : Collinear A B C) (ab : dist A B = 3)
    (ac : dist A C = 8) :
    dist B C ∈ answer({5, 11}) := by
  have order : Between A B C ∨ Between B A C := by geo
  cases order with
  | inl inside =>
    have near : dist B C = 5 := by geo
    geo
  | inr outside =>
    have far : dist B C = 11 := by geo [inside]
    geo
