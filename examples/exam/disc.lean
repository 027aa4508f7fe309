-- expect: proved
import Geoint
open Geoint

/-- A square has side 3. Find its diagonal, and the area of the disc around it to six places. -/
theorem disc (A B C D : Point) (sq : Square A B C D) (side : dist A B = 3) :
    dist A C = answer(3 * √2) ∧ π * (dist A C / 2) ^ 2 ≈[0.000001] answer(14.137167) := by
  have diagonal : dist A C = 3 * √2 := by geo [pythagoras]
  geo
