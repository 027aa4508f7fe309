-- expect: refuted at goal
import Geoint
open Geoint

/-- The height is 31.5204…, which is not 31.53 to the nearest hundredth. -/
theorem kite_string_misrounded (A B C : Point) (right : ∠ A C B = 90°) (rise : ∠ B A C = 52°)
    (ab : dist A B = 40) :
    dist B C ≈[0.01] answer(31.53) := by
  have height : dist B C = 40 * sin 52° := by geo
  geo
