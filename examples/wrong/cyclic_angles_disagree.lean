-- expect: no_figure
import Geoint
open Geoint

/-- Opposite angles of a cyclic quadrilateral add up to 180°, and these add up to 170°. -/
theorem cyclic_angles_disagree (A B C D : Point) (quad : Convex A B C D) (cyc : Concyclic A B C D)
    (hA : ∠ D A B = 70°) (hC : ∠ B C D = 100°) (hB : ∠ A B C = 85°) :
    ∠ C D A = answer(105°) := by
  geo
