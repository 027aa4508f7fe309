-- expect: proved
import Geoint
open Geoint

/-- The diagonals of rectangle WXYZ meet at O, ∠WOX = 60° and WX = 4. Find XY. -/
theorem rectangle_diagonals_sixty (W X Y Z O : Point) (rect : Rectangle W X Y Z)
    (o1 : O ∈ line W Y) (o2 : O ∈ line X Z) (given : ∠ W O X = 60°) (wx : dist W X = 4) :
    dist X Y = answer(4 * √3) := by
  have mid : Midpoint O W Y := by geo
  have equal : dist O W = dist O X := by geo
  have ow : dist O W = 4 := by geo
  have wy : dist W Y = 8 := by geo
  geo [pythagoras]
