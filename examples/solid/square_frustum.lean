-- expect: proved
import Geoint
open Geoint

/-- A regular frustum has squares of sides 10 and 4 for its ends, and its other edges are √34. Find
its volume. -/
theorem square_frustum (A B C D A₁ B₁ C₁ D₁ : Point3) (solid : RegularFrustum A B C D A₁ B₁ C₁ D₁)
    (below : dist A B = 10) (above : dist A₁ B₁ = 4) (edge : dist A A₁ = √34) :
    volume (frustum A B C D A₁ B₁ C₁ D₁) = answer(208) := by
  construct H := foot A₁ (plane A B C)
  have ah : dist A H = 3 * √2 := by geo [regular_frustum]
  have height : dist A₁ H = 4 := by geo [pythagoras]
  have ends : area A B C D = 100 ∧ area A₁ B₁ C₁ D₁ = 16 := by geo [rectangle_area]
  geo
