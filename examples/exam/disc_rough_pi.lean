-- expect: refuted at goal
import Geoint
open Geoint

/-- Taking 3.14 for π is not exact enough. -/
theorem disc_rough_pi (A B C D : Point) (sq : Square A B C D) (side : dist A B = 3) :
    dist A C = answer(3 * √2) ∧ π * (dist A C / 2) ^ 2 ≈[0.000001] answer(14.13) := by
  have diagonal : dist A C = 3 * √2 := by geo [pythagoras]
  geo
