-- expect: proved
import Geoint
open Geoint

/-- The circumcentre is as far from B as from C, and a bisector halves its angle. -/
theorem circumcentre_distances (A B C O X : Point) (abc : Triangle A B C)
    (hO : O = circumcentre A B C) (hX : X = inter (bisector A B C) (line A C)) :
    dist O B = dist O C ∧ ∠ A B X = ∠ X B C := by
  geo
