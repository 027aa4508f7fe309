-- expect: proved
import Geoint
open Geoint

/-- A regular pentagon has a side of 2. Find its perimeter, and the angle between a side and the
diagonal next to it. -/
theorem regular_pentagon (A B C D E : Point) (shape : Regular A B C D E) (side : dist A B = 2) :
    perimeter A B C D E = answer(10) ∧ ∠ B A C = answer(36°) := by
  geo [isosceles_base_angles]
