-- expect: proved
import Geoint
open Geoint

/-- Triangle ABC has area 16. D, E and F are the midpoints of BC, AD and CE. Find the area of
triangle BEF. -/
theorem nested_midpoint_areas (A B C D E F : Point) (whole : area A B C = 16)
    (hD : Midpoint D B C) (hE : Midpoint E A D) (hF : Midpoint F C E) :
    area B E F = answer(4) := by
  have halves : area A B D = 8 ∧ area A C D = 8 := by geo
  have left : area B D E = 4 := by geo
  have right : area C D E = 4 := by geo
  have both : area B C E = 8 := by geo
  geo
