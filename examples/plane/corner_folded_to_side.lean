-- expect: proved
import Geoint
open Geoint

/-- Rectangle ABCD has AB = 8 and BC = 10. It is folded along AE, with E on CD, so that D lands on
F on BC. Find CE. -/
theorem corner_folded_to_side (A B C D E F : Point) (rect : Rectangle A B C D)
    (ab : dist A B = 8) (bc : dist B C = 10) (hE : Between C E D) (hF : Between B F C)
    (fold1 : dist A F = dist A D) (fold2 : dist E F = dist E D) :
    dist C E = answer(3) := by
  have af : dist A F = 10 := by geo
  have bf : dist B F = 6 := by geo [pythagoras]
  have fc : dist F C = 4 := by geo
  have ef : dist E F = 8 - dist C E := by geo
  have equation : (8 - dist C E) ^ 2 = dist C E ^ 2 + 4 ^ 2 := by geo [pythagoras]
  geo
