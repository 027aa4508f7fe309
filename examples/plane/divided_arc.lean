-- expect: proved
import Geoint
open Geoint

/-- P divides an arc of 200°, and the first part is 50°. Find the second. -/
theorem divided_arc (O A B P : Point) (on : B ∈ circle O A) (within : P ∈ arc O A B)
    (whole : measure (arc O A B) = 200°) (first : measure (arc O A P) = 50°) :
    measure (arc O P B) = answer(150°) := by
  geo
