-- expect: proved
import Geoint
open Geoint

/-- In triangle ABC, ∠B = 45°, ∠C = 30° and AB = 2√2. Find BC. -/
theorem two_set_squares (A B C : Point) (hB : ∠ A B C = 45°) (hC : ∠ B C A = 30°)
    (ab : dist A B = 2 * √2) :
    dist B C = answer(2 + 2 * √3) := by
  construct D := foot A (line B C)
  connect A D
  have ad : dist A D = 2 := by geo
  have bd : dist B D = 2 := by geo
  have ac : dist A C = 4 := by geo
  have dc : dist D C = 2 * √3 := by geo
  geo
