-- expect: proved
import Geoint
open Geoint

/-- An isosceles triangle has AB = 4 and BC = 9. Find AC. -/
theorem impossible_case (A B C : Point) (shape : Triangle A B C) (ab : dist A B = 4)
    (bc : dist B C = 9) (equal : dist A C = dist A B ∨ dist A C = dist B C) :
    dist A C = answer(9) := by
  have sides : dist B C < dist B A + dist A C := by geo [triangle_inequality]
  cases equal with
  | inl short => geo
  | inr long => geo
