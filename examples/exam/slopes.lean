-- expect: proved
import Geoint
open Geoint

/-- Show that the triangle on (1, 1), (4, 2) and (0, 4) has a right angle at A, and find its area. -/
theorem slopes (A B C : Point) (hA : A.x = 1 ∧ A.y = 1) (hB : B.x = 4 ∧ B.y = 2)
    (hC : C.x = 0 ∧ C.y = 4) :
    line A B ⟂ line A C ∧ area A B C = answer(5) := by
  geo
