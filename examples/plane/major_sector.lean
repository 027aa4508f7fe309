-- expect: proved
import Geoint
open Geoint

/-- An arc of 240° has a radius of 3. Find its length, the area of its sector, and the angle between
its radii. -/
theorem major_sector (O A B : Point) (on : B ∈ circle O A) (size : dist O A = 3)
    (turn : measure (arc O A B) = 240°) :
    length (arc O A B) = answer(4 * π) ∧ area (sector O A B) = answer(6 * π) ∧
      ∠ A O B = answer(120°) := by
  geo
