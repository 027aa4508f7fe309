-- expect: proved
import Geoint
open Geoint

/-- D is on side AB of triangle ABC, with ∠ACD = ∠B, AD = 4 and DB = 5. Find AC. -/
theorem shared_angle_similarity (A B C D : Point) (abc : Triangle A B C) (hD : Between A D B)
    (equal : ∠ A C D = ∠ A B C) (ad : dist A D = 4) (db : dist D B = 5) :
    dist A C = answer(6) := by
  have alike : △ A C D ∼ △ A B C := by geo
  have ratio : dist A C / dist A B = dist A D / dist A C := by geo
  have square : dist A C ^ 2 = 36 := by geo
  geo
