-- expect: proved
import Geoint
open Geoint

/-- BD and CE are altitudes of triangle ABC, with their feet on the sides. M and N are the
midpoints of BC and DE. Prove MN ⟂ DE. -/
theorem altitude_feet_midpoints (A B C D E M N : Point) (abc : Triangle A B C)
    (hD : Between A D C) (hE : Between A E B) (bd : line B D ⟂ line A C)
    (ce : line C E ⟂ line A B) (hM : Midpoint M B C) (hN : Midpoint N D E) :
    line M N ⟂ line D E := by
  connect M D
  connect M E
  have md : dist M D = dist B C / 2 := by geo
  have me : dist M E = dist B C / 2 := by geo
  have equal : dist M D = dist M E := by geo
  geo
