-- expect: proved
import Geoint
open Geoint

/-- Circles of radii 2 and r touch from outside, and their centres are 7 apart. Find the diameter of
the second. -/
theorem touching_circles (O Q : Point) (r : ℝ) (size : 0 < r)
    (touch : ExternallyTangent (circle O 2) (circle Q r)) (apart : dist O Q = 7) :
    diameter (circle Q r) = answer(10) ∧ Tangent (circle O 2) (circle Q r) := by
  geo
