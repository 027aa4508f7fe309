-- expect: refuted at goal
import Geoint
open Geoint

/-- Areas of similar triangles go as the square of the ratio, so the answer is 1 / 9. -/
theorem area_ratio_not_squared (A B C D E : Point) (abc : Triangle A B C) (hD : Between A D B)
    (hE : Between A E C) (par : line D E ∥ line B C) (ad : dist A D = 1) (db : dist D B = 2) :
    area A D E / area A B C = answer(1 / 3) := by
  have alike : △ A D E ∼ △ A B C := by geo
  geo
