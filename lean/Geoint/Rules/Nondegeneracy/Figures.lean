import Geoint.Lemmas.Trapezoid
import Geoint.Rules.Nondegeneracy.Crossing
import Geoint.Rules.Order.Sides

/-! # Points that differ and lines that cross, in triangles and quadrilaterals -/

namespace Geoint.Side
variable {S : Type} [Space S] {A B C D M N P X : S}

theorem distinct.off_line : Collinear A B X → Triangle A B C → C ≠ X :=
  fun on n same => n (same ▸ on)

theorem distinct.off_plane : ¬ Coplanar A B C P → Coplanar A B C X → P ≠ X :=
  fun off on same => off (same ▸ on)

theorem distinct.midpoints : Midpoint M A B → Midpoint N A C → B ≠ C → M ≠ N :=
  fun m n bc same => bc <| eq_of_vec_eq (A := A) <| by
    rw [Flat.whole_of_midpoint m, Flat.whole_of_midpoint n, same]

theorem crossing.diagonals : Convex A B C D → ¬ line A C ∥ line B D :=
  fun h => crossing.across (opposite_sides.diagonal h)

theorem crossing.parallelogram : Parallelogram A B C D → ¬ line A C ∥ line B D :=
  fun h => crossing.diagonals (convex.of_parallelogram h)

theorem crossing.meeting : Collinear A B D → Triangle A B C → ¬ line A B ∥ line C D :=
  fun on n p => triangle.along_parallel p n on

theorem crossing.unequal_bases : line A B ∥ line D C → Triangle A B C → dist D C < dist A B →
    ¬ line A D ∥ line B C := by
  intro bases n shorter legs
  have ⟨t, e⟩ := Trilateral.parallel_smul bases
  have cross := Trilateral.parallel_cross legs
  rw [Trapezoid.leg e, Vec.cross_add, Vec.cross_self, Vec.zero_add, Vec.cross_smul] at cross
  have := (Vec.smul_eq_zero.1 cross).resolve_right
    (Trilateral.flip (triangle.along_parallel (Symmetry.parallel.second bases) n))
  rw [show t = 1 by grobner, Vec.one_smul] at e
  exact Real.ne_of_lt shorter (congrArg Vec.norm e)

end Geoint.Side
