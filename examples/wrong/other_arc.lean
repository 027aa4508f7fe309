-- expect: refuted at goal
import Geoint
open Geoint

/-- On the minor arc, C sees the chord under 130°. -/
theorem other_arc (O A B C : Point) (hB : B ∈ circle O A) (hC : C ∈ circle O A)
    (abc : Triangle A B C) (centre : ∠ A O B = 100°) :
    ∠ A C B = answer(50°) := by
  geo [inscribed_angle]
