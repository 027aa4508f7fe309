import Geoint.Lemmas.Trilateral
import Geoint.Rules.Routine.Angles
import Geoint.Rules.Routine.Shapes
import Geoint.Rules.Symmetry.Relations

/-! # The area, diagonals and angles of a parallelogram -/

namespace Geoint.Theorem
open Trilateral
variable {S : Type} [Space S] {A B C D : S}

theorem parallelogram_area.by_sine (h : Parallelogram A B C D) :
    area A B C D = dist A B * dist A D * sin (∠ B A D) := by
  rw [Routine.congruent_areas.half_parallelogram h, two_area, ← vec_add A B C,
    Relabel.other_sides h.2, Vec.cross_add, Vec.cross_self, Vec.zero_add, ← Vec.sin_angle]
  exact Real.mul_comm ..

/-- The squares of a parallelogram's diagonals add up to those of its sides. -/
theorem parallelogram_law (h : Parallelogram A B C D) :
    dist A C ^ 2 + dist B D ^ 2 = 2 * dist A B ^ 2 + 2 * dist B C ^ 2 := by
  simp only [dist_sq]
  rw [← vec_add A B C, vec_from A B D, Relabel.other_sides h.2]
  dot_expand; grobner

/-- A quadrilateral with both pairs of opposite angles equal is a parallelogram. -/
theorem parallelogram_of_angles (ac : ∠ D A B = ∠ B C D) (bd : ∠ A B C = ∠ C D A)
    (h : Convex A B C D) : Parallelogram A B C D := by
  have sum := Routine.quadrilateral_angle_sum h
  have straight := Orientation.straight_degrees
  rw [Orientation.full_degrees] at sum
  have bases := Routine.interior_angles.converse (by grobner) (Symmetry.same_side.points h.2.1)
  have legs := Routine.interior_angles.converse (by grobner) (Symmetry.same_side.points h.1)
  exact Routine.parallelogram_definition (Symmetry.parallel.second bases)
    (Symmetry.parallel.first legs) h.1.1

end Geoint.Theorem
