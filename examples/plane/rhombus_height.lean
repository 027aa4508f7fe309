-- expect: proved
import Geoint
open Geoint

/-- The diagonals of rhombus ABCD are AC = 16 and BD = 12. Find the distance from D to AB. -/
theorem rhombus_height (A B C D : Point) (rh : Rhombus A B C D) (ac : dist A C = 16)
    (bd : dist B D = 12) :
    dist D (line A B) = answer(48 / 5) := by
  construct O := inter (line A C) (line B D)
  construct H := foot D (line A B)
  connect D H
  have right : line A C ⟂ line B D := by geo
  have oa : dist O A = 8 := by geo
  have ob : dist O B = 6 := by geo
  have ab : dist A B = 10 := by geo [pythagoras]
  have whole : area A B C D = 96 := by geo
  have again : area A B C D = dist A B * dist D H := by geo
  geo
