-- expect: proved
import Geoint
open Geoint

/-- A right triangle has legs 12 and 5. Find its smallest angle to a tenth of a degree. -/
theorem elevation (A B C : Point) (right : ∠ A C B = 90°) (ac : dist A C = 12)
    (bc : dist B C = 5) :
    ∠ B A C ≈[0.1°] answer(22.6°) := by
  have ratio : tan (∠ B A C) = 5 / 12 := by geo
  geo
