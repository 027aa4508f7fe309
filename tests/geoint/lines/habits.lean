-- Lean's habits. Each theorem is proved.
import Geoint
open Geoint

theorem with_calc (A B C K : Point) (hK : K ∈ segment B C) (alt : line A K ⟂ line B C) (ac : dist A C = 9) (bk : dist B K = √5) (ck : dist C K = 4) : dist A B = answer(√70) := by
  have p : dist A K ^ 2 + dist C K ^ 2 = dist A C ^ 2 := by geo [pythagoras]
  have h1 : dist A K ^ 2 = 65 := by
    calc dist A K ^ 2 = 9 ^ 2 - 4 ^ 2 := by geo
      _ = 65 := by geo
  have h2 : dist A B ^ 2 = 70 := by geo [pythagoras]
  geo

theorem with_chained_eq (A B C K : Point) (hK : K ∈ segment B C) (alt : line A K ⟂ line B C) (ac : dist A C = 9) (bk : dist B K = √5) (ck : dist C K = 4) : dist A B = answer(√70) := by
  have r : ∠ A K B = ∠ A K C = 90° := by geo
  have h1 : dist A K ^ 2 = 65 := by geo [pythagoras]
  have h2 : dist A B ^ 2 = 70 := by geo [pythagoras]
  geo

theorem with_linarith (A B C K : Point) (hK : K ∈ segment B C) (alt : line A K ⟂ line B C) (ac : dist A C = 9) (bk : dist B K = √5) (ck : dist C K = 4) : dist A B = answer(√70) := by
  have h1 : dist A K ^ 2 = 65 := by geo [pythagoras]
  have q : dist A K ^ 2 + 5 = 70 := by linarith
  have h2 : dist A B ^ 2 = 70 := by geo [pythagoras]
  geo

theorem with_nested_have (A B C K : Point) (hK : K ∈ segment B C) (alt : line A K ⟂ line B C) (ac : dist A C = 9) (bk : dist B K = √5) (ck : dist C K = 4) : dist A B = answer(√70) := by
  have h2 : dist A B ^ 2 = 70 := by
    have h1 : dist A K ^ 2 = 65 := by geo [pythagoras]
    geo [pythagoras]
  geo

theorem with_nlinarith (A B C K : Point) (hK : K ∈ segment B C) (alt : line A K ⟂ line B C) (ac : dist A C = 9) (bk : dist B K = √5) (ck : dist C K = 4) : dist A B = answer(√70) := by
  have p : dist A K ^ 2 + dist C K ^ 2 = dist A C ^ 2 := by geo [pythagoras]
  have h1 : dist A K ^ 2 = 65 := by nlinarith [p, ac, ck]
  have h2 : dist A B ^ 2 = 70 := by geo [pythagoras]
  geo

theorem with_norm_num (A B C K : Point) (hK : K ∈ segment B C) (alt : line A K ⟂ line B C) (ac : dist A C = 9) (bk : dist B K = √5) (ck : dist C K = 4) : dist A B = answer(√70) := by
  have n : (9 : ℝ) ^ 2 - 4 ^ 2 = 65 := by norm_num
  have h1 : dist A K ^ 2 = 65 := by geo [pythagoras]
  have h2 : dist A B ^ 2 = 70 := by geo [pythagoras]
  geo

theorem with_obtain (A B C K : Point) (hK : K ∈ segment B C) (alt : line A K ⟂ line B C) (ac : dist A C = 9) (bk : dist B K = √5) (ck : dist C K = 4) : dist A B = answer(√70) := by
  have c : dist A K ^ 2 = 65 ∧ dist B K ^ 2 = 5 := by geo
  obtain ⟨h1, h3⟩ := c
  have h2 : dist A B ^ 2 = 70 := by geo [pythagoras]
  geo

theorem with_projection (A B C K : Point) (hK : K ∈ segment B C) (alt : line A K ⟂ line B C) (ac : dist A C = 9) (bk : dist B K = √5) (ck : dist C K = 4) : dist A B = answer(√70) := by
  have c : dist A K ^ 2 = 65 ∧ dist B K ^ 2 = 5 := by geo
  have h2 : dist A B ^ 2 = 70 := by geo [pythagoras, c.1]
  geo

theorem with_ratio_colon (A B C K : Point) (hK : K ∈ segment B C) (alt : line A K ⟂ line B C) (ac : dist A C = 9) (bk : dist B K = √5) (ck : dist C K = 4) : dist A B = answer(√70) := by
  have r : dist C K : dist A C = 4 : 9 := by geo
  have h1 : dist A K ^ 2 = 65 := by geo [pythagoras]
  have h2 : dist A B ^ 2 = 70 := by geo [pythagoras]
  geo

theorem with_ring (A B C K : Point) (hK : K ∈ segment B C) (alt : line A K ⟂ line B C) (ac : dist A C = 9) (bk : dist B K = √5) (ck : dist C K = 4) : dist A B = answer(√70) := by
  have n : (dist A K + 1) ^ 2 = dist A K ^ 2 + 2 * dist A K + 1 := by ring
  have h1 : dist A K ^ 2 = 65 := by geo [pythagoras]
  have h2 : dist A B ^ 2 = 70 := by geo [pythagoras]
  geo

theorem with_set (A B C K : Point) (hK : K ∈ segment B C) (alt : line A K ⟂ line B C) (ac : dist A C = 9) (bk : dist B K = √5) (ck : dist C K = 4) : dist A B = answer(√70) := by
  set x := dist A K with hx
  have h1 : dist A K ^ 2 = 65 := by geo [pythagoras]
  have h2 : dist A B ^ 2 = 70 := by geo [pythagoras]
  geo

theorem with_show (A B C K : Point) (hK : K ∈ segment B C) (alt : line A K ⟂ line B C) (ac : dist A C = 9) (bk : dist B K = √5) (ck : dist C K = 4) : dist A B = answer(√70) := by
  have h1 : dist A K ^ 2 = 65 := by geo [pythagoras]
  have h2 : dist A B ^ 2 = 70 := by geo [pythagoras]
  show dist A B = √70
  geo
