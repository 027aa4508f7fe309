-- expect: proved
import Geoint
open Geoint

/-- In triangle ABC, AB = 13, BC = 14 and CA = 15. AH is the altitude and BH = x. Find the area. -/
theorem altitude_by_equation (A B C H : Point) (x : ℝ) (ab : dist A B = 13) (bc : dist B C = 14)
    (ca : dist C A = 15) (hH : Between B H C) (alt : line A H ⟂ line B C) (bh : dist B H = x) :
    area A B C = answer(84) := by
  have hc : dist H C = 14 - x := by geo
  have left : dist A H ^ 2 = 13 ^ 2 - x ^ 2 := by geo [pythagoras]
  have right : dist A H ^ 2 = 15 ^ 2 - (14 - x) ^ 2 := by geo [pythagoras]
  have hx : x = 5 := by geo
  have ah : dist A H = 12 := by geo
  geo
