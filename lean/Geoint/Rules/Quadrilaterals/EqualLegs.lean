import Geoint.Rules.Quadrilaterals.Trapezoids

/-! # A quadrilateral with equal legs at equal angles is an isosceles trapezoid -/

namespace Geoint.Theorem
open Trilateral
variable {S : Type} [Space S] {A B C D : S}

theorem isosceles_trapezoid.bases (legs : dist A D = dist B C) (angles : ∠ D A B = ∠ A B C)
    (convex : Convex A B C D) : line A B ∥ line D C := by
  have ⟨(abc : Triangle A B C), s, t, t0, (e : vec A D = s • vec A B + t • vec A C)⟩ := convex.1
  have heights := sin_area D A B
  rw [angles, dist_comm D A, legs, ← area_turn D A B, two_area] at heights
  have cross : vec A B ⨯ vec A D = t • (vec A B ⨯ vec A C) := by
    rw [e]; generalize vec A B = u, vec A C = v; vec_ring
  rw [cross, Vec.norm_smul_of_nonneg (Real.le_of_lt t0)] at heights
  have whole := sin_area A B C
  rw [two_area] at whole
  have one : t = 1 := Real.mul_left_cancel (Real.ne_of_gt (Vec.norm_pos abc))
    (by clear e cross; grobner)
  refine ⟨ne₁₂ abc, (ne₁₂ convex.2.2.1.1).symm, ?_⟩
  show vec A B ⨯ vec D C = 0
  rw [vec_from A D C, e, one]; clear heights whole cross e
  generalize vec A B = u, vec A C = v; vec_ring

end Geoint.Theorem
