-- expect: proved
import Geoint
open Geoint

/-- A square of side 4 has a roof whose area is 6. Find the area of the pentagon. -/
theorem house_area (A B C D E : Point) (house : Convex A B C D E) (walls : Square A B C D)
    (side : dist A B = 4) (roof : area A D E = 6) :
    area A B C D E = answer(22) := by
  have front : area A B C D = 16 := by geo [rectangle_area]
  geo
