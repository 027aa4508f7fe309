-- expect: proved
import Geoint
open Geoint

/-- What a case supposes ends with the `have` that it is in. -/
theorem cases_within_a_have (A B C : Point) (ab : dist A B = 3) (ac : dist A C = 8)
    (order : Between A B C ∨ Between B A C) :
    4 < dist B C := by
  have two : dist B C = 5 ∨ dist B C = 11 := by
    rcases order with near | far
    · left
      geo
    · right
      have sum : dist B C = dist B A + dist A C := by geo
      linarith
  have not_short : ¬ dist B C < 5 := by
    intro short
    obtain h | h := two
    . linarith
    . linarith
  calc (4 : ℝ) < 5 := by norm_num
    _ ≤ dist B C := by rcases two with h | h <;> linarith
