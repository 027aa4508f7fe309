-- expect: proved
import Geoint
open Geoint

/-- In prism ABC-A₁B₁C₁, D is the midpoint of AB. Prove AC₁ ∥ plane CDB₁. -/
theorem prism_diagonal_parallel (A B C A₁ B₁ C₁ D : Point3) (solid : ¬ Coplanar A B C A₁)
    (front : Parallelogram A B B₁ A₁) (side : Parallelogram B C C₁ B₁) (hD : Midpoint D A B) :
    line A C₁ ∥ plane C D B₁ := by
  construct E := inter (line B C₁) (line C B₁)
  connect D E
  have hE : Midpoint E B C₁ := by geo
  have mid : line A C₁ ∥ line D E := by geo
  geo
