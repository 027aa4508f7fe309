import Geoint.Lemmas.Trapezoid

/-! # The line between the midpoints of a parallelogram's opposite sides -/

namespace Geoint.Routine
open Trilateral
variable {S : Type} [Space S] {A B C D M N : S}

theorem parallelogram_definition.half (h : Parallelogram A B C D) (m : Midpoint M B C)
    (n : Midpoint N A D) : Parallelogram A B M N := by
  refine ⟨fun flat => h.1 ?_, by vec_ring [h.2, midpoint_iff.1 m, midpoint_iff.1 n]⟩
  have twice : vec A C = (2 : ℝ) • vec A M + (-1 : ℝ) • vec A B := by vec_ring [midpoint_iff.1 m]
  show vec A B ⨯ vec A C = 0
  rw [twice, Vec.cross_add, Vec.cross_smul, Vec.cross_smul, Vec.cross_self,
    show vec A B ⨯ vec A M = 0 from flat, Vec.smul_zero, Vec.smul_zero, Vec.add_zero]

end Geoint.Routine
