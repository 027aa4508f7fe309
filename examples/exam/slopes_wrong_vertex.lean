-- expect: refuted at goal
import Geoint
open Geoint

/-- The right angle is not at B. -/
theorem slopes_wrong_vertex (A B C : Point) (hA : A.x = 1 ∧ A.y = 1) (hB : B.x = 4 ∧ B.y = 2)
    (hC : C.x = 0 ∧ C.y = 4) :
    line A B ⟂ line B C ∧ area A B C = answer(5) := by
  geo
