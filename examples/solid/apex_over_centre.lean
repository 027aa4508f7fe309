-- expect: proved
import Geoint
open Geoint

/-- Pyramid P-ABCD stands on a parallelogram whose diagonals meet at O. PA = PC and PB = PD.
Prove PO ⟂ plane ABC. -/
theorem apex_over_centre (P A B C D O : Point3) (base : Parallelogram A B C D)
    (apex : ¬ Coplanar P A B C) (o1 : Between A O C) (o2 : Between B O D)
    (h1 : dist P A = dist P C) (h2 : dist P B = dist P D) :
    line P O ⟂ plane A B C := by
  have centre : Midpoint O A C ∧ Midpoint O B D := by geo
  have ac : line P O ⟂ line A C := by geo
  have bd : line P O ⟂ line B D := by geo
  geo [line_perpendicular_plane]
