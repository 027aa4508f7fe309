-- expect: proved
import Geoint
open Geoint

/-- In triangle ABC, AB = 5, AC = 8 and ∠A = 60°. Find cos B. -/
theorem cosine_rule_twice (A B C : Point) (ab : dist A B = 5) (ac : dist A C = 8)
    (hA : ∠ C A B = 60°) :
    cos (∠ A B C) = answer(1 / 7) := by
  have bc : dist B C = 7 := by geo [law_of_cosines]
  geo [law_of_cosines]
