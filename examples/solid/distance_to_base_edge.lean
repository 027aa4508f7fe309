-- expect: proved
import Geoint
open Geoint

/-- In triangle ABC, AB = AC = 5 and BC = 6. PA ⟂ plane ABC and PA = 8. Find the distance from P
to line BC. -/
theorem distance_to_base_edge (A B C P : Point3) (ab : dist A B = 5) (ac : dist A C = 5)
    (bc : dist B C = 6) (post : line A P ⟂ plane A B C) (pa : dist P A = 8) :
    dist P (line B C) = answer(4 * √5) := by
  construct D := midpoint B C
  connect A D
  connect P D
  have median : line A D ⟂ line B C := by geo
  have upright : line P A ⟂ line B C := by geo
  have normal : line B C ⟂ plane P A D := by geo
  have slant : line P D ⟂ line B C := by geo
  have ad : dist A D = 4 := by geo [pythagoras]
  have right : line P A ⟂ line A D := by geo
  have pd : dist P D = 4 * √5 := by geo [pythagoras]
  geo
