-- expect: proved
import Geoint
open Geoint

/-- A kite ABCD has sides of 3 and 5, and ABE is equilateral. Find the perimeters. -/
theorem kite_perimeter (A B C D E : Point) (kite : Kite A B C D) (cap : Equilateral A B E)
    (short : dist A B = 3) (long : dist B C = 5) :
    perimeter A B C D = answer(16) ∧ perimeter A B E = answer(9) := by
  geo
