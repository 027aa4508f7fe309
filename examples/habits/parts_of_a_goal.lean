-- expect: proved
import Geoint
open Geoint

theorem parts_of_a_goal (A B C K : Point) (hK : K ∈ segment B C) (alt : line A K ⟂ line B C)
    (ac : dist A C = 9) (bk : dist B K = √5) (ck : dist C K = 4) :
    ∠ A K B = ∠ A K C = 90° ∧ 8 < dist A K < 9 ∧ dist C K : dist A C = 4 : 9 := by
  obtain ⟨height, base⟩ : dist A K ^ 2 = 65 ∧ dist B K ^ 2 = 5 := by
    constructor
    · geo [pythagoras]
    · rw [bk]; norm_num
  refine ⟨⟨?_, ?_⟩, ?_, by linarith⟩
  · geo
  · geo
  · constructor <;> nlinarith [height]
