-- expect: proved
import Geoint
open Geoint

/-- Quadrilateral JKLM is inscribed in a circle, ∠J = (2x + 20)° and ∠L = (3x + 10)°. KL is
extended to N. Find ∠MLN. -/
theorem cyclic_exterior_unknown (J K L M N : Point) (x : ℝ) (cyc : Concyclic J K L M)
    (quad : Convex J K L M) (hJ : ∠ M J K = (2 * x + 20)°) (hL : ∠ K L M = (3 * x + 10)°)
    (hN : Between K L N) :
    ∠ M L N = answer(80°) := by
  have opposite : ∠ M J K + ∠ K L M = 180° := by geo
  have hx : x = 30 := by geo
  geo
