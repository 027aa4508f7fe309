-- expect: unproved at goal
import Geoint
open Geoint

/-- Sides of 4, 4 and 9 make no triangle. -/
theorem impossible_case_kept (A B C : Point) (shape : Triangle A B C) (ab : dist A B = 4)
    (bc : dist B C = 9) (equal : dist A C = dist A B ∨ dist A C = dist B C) :
    dist A C ∈ answer({4, 9}) := by
  have sides : dist B C < dist B A + dist A C := by geo [triangle_inequality]
  cases equal with
  | inl short => geo
  | inr long => geo
