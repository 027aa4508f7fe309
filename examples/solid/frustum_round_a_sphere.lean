-- expect: proved
import Geoint
open Geoint

/-- A sphere touches both ends and the curved surface of a frustum whose radii are 2 and 8. Find the
volume of the frustum. -/
theorem frustum_round_a_sphere (P O Q : Point3) (k : ℝ)
    (within : Inscribed (sphere Q k) (frustum P O 2 8)) :
    volume (frustum P O 2 8) = answer(224 * π) := by
  have generator : slant_height (frustum P O 2 8) = 10 := by geo
  have height : dist P O = 8 := by geo
  geo
