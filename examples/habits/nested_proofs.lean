-- expect: proved
import Geoint
open Geoint

/-- The side of a triangle, from its height, as a user of Mathlib would write it. -/
theorem nested_proofs (A B C K : Point) (hK : K ∈ segment B C) (alt : line A K ⟂ line B C)
    (ac : dist A C = 9) (bk : dist B K = √5) (ck : dist C K = 4) :
    dist A B = answer(√70) := by
  set x := dist A K with hx
  have square : dist A B ^ 2 = 70 := by
    have height : x ^ 2 = 65 := by
      have p : x ^ 2 + dist C K ^ 2 = dist A C ^ 2 := by geo [pythagoras, hx]
      rw [ac, ck] at p
      nlinarith [sq_nonneg (x - 4), p]
    have p : dist A B ^ 2 = x ^ 2 + dist B K ^ 2 := by geo [pythagoras]
    calc dist A B ^ 2 = x ^ 2 + dist B K ^ 2 := p
      _ = 65 + √5 ^ 2 := by rw [height, bk]
      _ = 70 := by
        simp only [Real.sq_sqrt]
        norm_num
  show dist A B = √70
  geo
