import Geoint.Rules.Areas
import Geoint.Rules.Nondegeneracy
import Geoint.Rules.Segments
import Geoint.Rules.Triangles.Centres

/-! # Areas with a vertex anywhere on a line, and their ratios -/

namespace Geoint
open Trilateral
variable {S : Type} [Space S] {A B C D E H M P Q : S}

private theorem slide (on : Collinear P Q A) (h : line P Q ∥ line B C) :
    area A B C = area P B C := by
  have ⟨t, e⟩ := Flat.multiple_of_collinear (Side.distinct.of_parallel h) on
  rw [← area_turn A B C, ← area_turn P B C]
  refine area_slide ?_
  rw [e, Vec.cross_smul, Vec.cross_eq_zero_comm.1 (parallel_cross h), Vec.smul_zero]

private theorem scaled {t : ℝ} (e : vec B D = t • vec B C) : area A B D = |t| * area A B C := by
  rw [← area_turn A B D, ← area_turn A B C, triangleArea, triangleArea, e, Vec.smul_cross,
    Vec.norm_smul]
  grobner

theorem Routine.area_addition.on_segment (h : D ∈ segment B C) :
    area A B C = area A B D + area A D C := by
  have ⟨_, t, low, high, (e : vec B D = t • vec B C)⟩ := h
  have rest : vec C D = (1 - t) • vec C B := by vec_ring [e]
  rw [scaled e, ← area_flip A D C, scaled rest, area_flip A B C, Real.abs_of_nonneg low,
    Real.abs_of_nonneg (by grind only)]
  grobner

namespace Theorem

theorem triangle_area.on_parallel (right : line P H ⟂ line B C) (h : line P Q ∥ line B C)
    (on : A ∈ segment P Q) (foot : H ∈ line B C) : 2 * area A B C = dist B C * dist P H := by
  rw [slide (P := P) (Q := Q) (Unfold.on_segment on).2 h, triangle_area right foot]

theorem area_ratio.on_parallel (h : line P Q ∥ line B C) (on : A ∈ segment P Q) :
    area A B C = area P B C := slide (Unfold.on_segment on).2 h

theorem area_ratio.half_parallelogram (h : Parallelogram A B C D) (on : Collinear C D E) :
    area A B C D = 2 * area E A B := by
  have side : line C D ∥ line A B := parallel_of_smul (k := -1) (by grind only) (ne₁₂ h.1)
    (by vec_ring [h.2])
  have double : vec A C ⨯ vec B D = (2 : ℝ) • (vec A B ⨯ vec A C) := by
    rw [show vec B D = vec A C - (2 : ℝ) • vec A B by vec_ring [h.2]]
    generalize vec A B = b, vec A C = c
    vec_ring
  rw [slide on side, ← area_turn C A B, quadrilateralArea, triangleArea, double,
    Vec.norm_smul_of_nonneg (by grind only)]
  grobner

theorem area_ratio.common_angle (d : Collinear A D B) (e : Collinear A E C) (h : Triangle A B C) :
    area A D E * (dist A B * dist A C) = area A B C * (dist A D * dist A E) := by
  have ⟨s, d⟩ := collinear_smul d (ne₁₂ h)
  have ⟨t, e⟩ := collinear_smul e (ne₁₃ h)
  rw [dist_smul d, dist_smul e, triangleArea, triangleArea, d, e, Vec.smul_cross, Vec.cross_smul,
    Vec.norm_smul, Vec.norm_smul]
  grobner

theorem area_ratio.common_side (m : Collinear A B M) (on : Collinear M P Q) (mp : M ≠ P) :
    area A B P * dist M Q = area A B Q * dist M P := by
  have ⟨t, e⟩ := Flat.multiple_of_collinear mp on
  rw [dist_smul e, triangleArea, triangleArea, ← vec_add A M P, ← vec_add A M Q, e, Vec.cross_add,
    Vec.cross_add, show vec A B ⨯ vec A M = 0 from m, Vec.zero_add, Vec.zero_add, Vec.cross_smul,
    Vec.norm_smul]
  grobner

theorem angle_bisector.external (d : Between B C D) (e : ∠ B A D + ∠ C A D = 180°)
    (h : Triangle A B C) : dist B D * dist A C = dist C D * dist A B := by
  have ⟨bd, t, t0, _, k⟩ := d
  have abd : Triangle B A D := fun (flat : vec B A ⨯ vec B D = 0) => swap h <|
    show vec B A ⨯ vec B C = 0 by rw [k, Vec.cross_smul, flat, Vec.smul_zero]
  have rest : vec D C = (1 - t) • vec D B := by vec_ring [k]
  have whole := sin_area B A D
  have part := sin_area C A D
  rw [show ∠ C A D = π - ∠ B A D by rw [degrees] at e; grobner, Real.sin_pi_sub,
    ← area_turn C A D, scaled rest, area_turn B A D] at part
  rw [dist_comm C D, dist_smul rest, dist_comm D B, dist_comm A C, dist_comm A B]
  exact Real.mul_left_cancel (Real.mul_ne_zero (sin_ne_zero abd) (dist_ne_zero (ne₂₃ abd)))
    (by clear e; grobner)

end Theorem
end Geoint
