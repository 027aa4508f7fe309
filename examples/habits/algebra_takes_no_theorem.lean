-- expect: unproved at height
import Geoint
open Geoint

theorem algebra_takes_no_theorem (A B C K : Point) (hK : K ∈ segment B C) (alt : line A K ⟂ line B C)
    (ac : dist A C = 9) (bk : dist B K = √5) (ck : dist C K = 4) :
    dist A B = answer(√70) := by
  have height : dist A K ^ 2 = 65 := by nlinarith [ac, ck]
  have square : dist A B ^ 2 = 70 := by geo [pythagoras]
  geo
