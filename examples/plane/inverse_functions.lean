-- expect: proved
import Geoint
open Geoint

/-- Give an acute angle of the triangle with sides 3, 4 and 5 by its cosine, its sine and its
tangent. -/
theorem inverse_functions (A B C : Point) (right : ∠ A C B = 90°)
    (a : dist B C = 3) (b : dist A C = 4) (c : dist A B = 5) :
    ∠ B A C = arccos (4 / 5) ∧ ∠ B A C = arcsin (3 / 5) ∧ ∠ B A C = arctan (3 / 4) := by
  have cosine : cos (∠ B A C) = 4 / 5 := by geo
  have sine : sin (∠ B A C) = 3 / 5 := by geo
  have tangent : tan (∠ B A C) = 3 / 4 := by geo
  have acute : ∠ B A C < 90° := by geo
  geo
