-- expect: proved
import Geoint
open Geoint

/-- A string AB of length 40 rises at 52°. Find the height BC to the nearest hundredth. -/
theorem kite_string (A B C : Point) (right : ∠ A C B = 90°) (rise : ∠ B A C = 52°)
    (ab : dist A B = 40) :
    dist B C ≈[0.01] answer(31.52) := by
  have height : dist B C = 40 * sin 52° := by geo
  geo
