-- expect: proved
import Geoint
open Geoint

/-- XM is a median of triangle XYZ. Prove XY + XZ > 2 XM. -/
theorem median_inequality (X Y Z M : Point) (tri : Triangle X Y Z) (hM : Midpoint M Y Z) :
    dist X Y + dist X Z > 2 * dist X M := by
  construct W := reflect X M
  connect M W
  connect Y W
  have same : △ X M Z ≅ △ W M Y := by geo [sas]
  have moved : dist Y W = dist X Z := by geo
  have sides : dist X Y + dist Y W > dist X W := by geo
  geo
