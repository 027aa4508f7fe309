-- expect: proved
import Geoint
open Geoint

/-- A is on a sphere of radius 3 about O, and P is 4 from O. Measure the sphere, and the cone and the
cylinder of that radius on the axis PO. -/
theorem round_solids (O A P : Point3) (on : A ∈ sphere O 3) (height : dist P O = 4) :
    volume (sphere O A) = answer(36 * π) ∧ surface (cone P O 3) = answer(24 * π) ∧
      lateral (cylinder P O 3) = answer(24 * π) := by
  geo
