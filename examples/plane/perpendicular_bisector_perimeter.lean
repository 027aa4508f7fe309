-- expect: proved
import Geoint
open Geoint

/-- In triangle ABC, AB = 5 and BC = 9. The perpendicular bisector of AC meets AC at D and BC at
E. Find the perimeter of triangle ABE. -/
theorem perpendicular_bisector_perimeter (A B C D E : Point) (abc : Triangle A B C)
    (ab : dist A B = 5) (bc : dist B C = 9) (hD : Midpoint D A C) (hE : Between B E C)
    (right : line D E ⟂ line A C) :
    dist A B + dist B E + dist E A = answer(14) := by
  have equal : dist E A = dist E C := by geo
  geo
