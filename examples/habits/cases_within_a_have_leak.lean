-- expect: refuted at far
import Geoint
open Geoint

theorem cases_within_a_have_leak (A B C : Point) (ab : dist A B = 3) (ac : dist A C = 8)
    (order : Between A B C ∨ Between B A C) :
    4 < dist B C := by
  have long : 4 < dist B C := by
    cases order with
    | inl a => geo
    | inr b => geo
  have far : dist B C = 11 := by geo
  exact long
