-- expect: invalid at again
import Geoint
open Geoint

theorem nested_name_ends (A B C K : Point) (hK : K ∈ segment B C) (alt : line A K ⟂ line B C)
    (ac : dist A C = 9) (bk : dist B K = √5) (ck : dist C K = 4) :
    dist A B = answer(√70) := by
  have square : dist A B ^ 2 = 70 := by
    have height : dist A K ^ 2 = 65 := by geo [pythagoras]
    geo [pythagoras]
  have again : dist A K ^ 2 = 65 := height
  geo
