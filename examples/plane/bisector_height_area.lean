-- expect: proved
import Geoint
open Geoint

/-- Triangle ABC has a right angle at C. The bisector of ∠A meets BC at D, CD = 4 and AB = 15.
Find the area of triangle ABD. -/
theorem bisector_height_area (A B C D : Point) (right : ∠ A C B = 90°) (hD : Between C D B)
    (bis : ∠ C A D = ∠ B A D) (cd : dist C D = 4) (ab : dist A B = 15) :
    area A B D = answer(30) := by
  construct E := foot D (line A B)
  connect D E
  have equal : dist D E = dist D C := by geo
  have base : area A B D = dist A B * dist D E / 2 := by geo
  geo
