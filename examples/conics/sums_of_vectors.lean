-- expect: proved
import Geoint
open Geoint

/-- A and B are on y² = 8x, and FA + 2 FB = (6, 0) for its focus F. Find OA + 2 OB. -/
theorem sums_of_vectors (O F A B : Point) (hO : O = origin) (hF : F = focus (parabola 8))
    (hA : A ∈ parabola 8) (hB : B ∈ parabola 8) (sum : vec F A + 2 • vec F B = Vec.of 6 0) :
    (vec O A + 2 • vec O B) ⬝ Vec.of 1 0 = answer(12) ∧ ‖vec O A + 2 • vec O B‖ = answer(12) := by
  have across : A.x + 2 * B.x = 12 := by geo
  have up : A.y = -2 * B.y := by geo
  have whole : vec O A - Vec.of 12 0 = -(2 • vec O B) := by geo
  geo
