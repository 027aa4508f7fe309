-- expect: refuted at bad
import Geoint
open Geoint

/-- The foot of the altitude can be on the extension of BC, and then BC = 4. -/
theorem foot_on_the_extension (A B C H : Point) (abc : Triangle A B C) (hH : H ∈ line B C)
    (alt : line A H ⟂ line B C) (ab : dist A B = 15) (ac : dist A C = 13) (ah : dist A H = 12) :
    dist B C = answer(14) := by
  have bh : dist B H = 9 := by geo [pythagoras]
  have ch : dist C H = 5 := by geo [pythagoras]
  have bad : dist B C = dist B H + dist H C := by geo
  geo
