-- expect: no_figure
import Geoint
open Geoint

/-- The altitude to a hypotenuse of 10 is at most 5. -/
theorem altitude_too_long (A B C H : Point) (right : ∠ A C B = 90°) (ab : dist A B = 10)
    (hH : Between A H B) (alt : line C H ⟂ line A B) (ch : dist C H = 6) :
    area A B C = answer(30) := by
  geo
