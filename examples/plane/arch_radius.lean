-- expect: proved
import Geoint
open Geoint

/-- An arch is an arc with centre O over a chord AB of length 24. The radius OC meets AB at right
angles at D, and CD = 8. Find the radius. -/
theorem arch_radius (O A B C D : Point) (hA : A ∈ circle O C) (hB : B ∈ circle O C)
    (d1 : Between A D B) (d2 : Between O D C) (right : line O C ⟂ line A B)
    (span : dist A B = 24) (rise : dist C D = 8) :
    dist O C = answer(13) := by
  connect O A
  have ad : dist A D = 12 := by geo
  have od : dist O D = dist O A - 8 := by geo
  have equation : dist O A ^ 2 = 12 ^ 2 + (dist O A - 8) ^ 2 := by geo [pythagoras]
  geo
