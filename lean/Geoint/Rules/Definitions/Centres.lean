import Geoint.Lemmas.Bisector
import Geoint.Words.Turns

/-! # What the circumcentre and the incentre are -/

namespace Geoint.Unfold
open Trilateral Bisector
variable {S : Type} [Space S] {A B C I O : S} {s t k : ℝ}

/-! ## The circumcentre -/

private theorem equidistant (h : 2 * (vec A O ⬝ vec A B) = vec A B ⬝ vec A B) :
    dist O A = dist O B :=
  dist_eq_iff.2 (by gram at h ⊢; grobner)

private theorem projections (h : O = circumcentre A B C) (abc : Triangle A B C) :
    2 * (vec A O ⬝ vec A B) = vec A B ⬝ vec A B ∧ 2 * (vec A O ⬝ vec A C) = vec A C ⬝ vec A C := by
  have n := Vec.dot_self_ne_zero abc
  simp only [h, circumcentre, two_shifts, Vec.add_dot, Vec.smul_dot]
  generalize vec A B = u, vec A C = v at n ⊢
  have square : (u ⨯ v) ⬝ (u ⨯ v) = u ⬝ u * v ⬝ v - u ⬝ v * u ⬝ v := by vec_ring
  have n2 : 2 * (u ⨯ v) ⬝ (u ⨯ v) ≠ 0 := by grind only
  have s := Real.div_mul_cancel (v ⬝ v * (u ⬝ u - u ⬝ v)) n2
  have t := Real.div_mul_cancel (u ⬝ u * (v ⬝ v - u ⬝ v)) n2
  rw [Vec.dot_comm v u]
  generalize v ⬝ v * (u ⬝ u - u ⬝ v) / _ = x, u ⬝ u * (v ⬝ v - u ⬝ v) / _ = y at s t ⊢
  exact ⟨Real.mul_left_cancel n (by clear n n2; grobner),
    Real.mul_left_cancel n (by clear n n2; grobner)⟩

theorem construction.circumcentre_second (h : O = circumcentre A B C) (abc : Triangle A B C) :
    dist O A = dist O B := equidistant (projections h abc).1

theorem construction.circumcentre_third (h : O = circumcentre A B C) (abc : Triangle A B C) :
    dist O A = dist O C := equidistant (projections h abc).2

theorem construction.circumcentre_plane (h : O = circumcentre A B C) : Coplanar A B C O :=
  h ▸ coplanar_of two_shifts

/-! ## The incentre -/

private theorem bisects (h : I = incentre A B C) (abc : Triangle A B C) :
    Bisects A B C I ∧ Bisects B C A I ∧ Bisects C A B I := by
  have p : 0 < dist A B + dist B C + dist A C := by
    have := dist_pos (ne₁₂ abc); have := dist_nonneg B C; have := dist_nonneg A C; grind only
  obtain ⟨k, k0, one, e⟩ : ∃ k : ℝ, 0 < k ∧ k * (dist A B + dist B C + dist A C) = 1 ∧
      vec A I = (k * dist A C) • vec A B + (k * dist A B) • vec A C := by
    refine ⟨1 / _, Real.div_pos (by grind only) p, Real.div_mul_cancel _ (Real.ne_of_gt p), ?_⟩
    simp only [h, incentre, two_shifts]
    congr 2 <;> grind only
  clear h p
  refine ⟨⟨abc, k, k0, e⟩, ⟨turn abc, k, k0, ?_⟩, ⟨turn (turn abc), k, k0, ?_⟩⟩
  · rw [vec_from A B I, e, dist_comm B A]; vec_ring
  · rw [vec_from A C I, e, dist_comm C A, dist_comm C B]; vec_ring

theorem construction.incentre_first (h : I = incentre A B C) (abc : Triangle A B C) :
    2 * ∠ B A I = ∠ B A C := (bisects h abc).1.halves.1

theorem construction.incentre_first_rest (h : I = incentre A B C) (abc : Triangle A B C) :
    2 * ∠ I A C = ∠ B A C := (bisects h abc).1.halves.2

theorem construction.incentre_first_side (h : I = incentre A B C) (abc : Triangle A B C) :
    SameSide C I (line A B) := (bisects h abc).1.side

theorem construction.incentre_second (h : I = incentre A B C) (abc : Triangle A B C) :
    2 * ∠ C B I = ∠ C B A := (bisects h abc).2.1.halves.1

theorem construction.incentre_second_rest (h : I = incentre A B C) (abc : Triangle A B C) :
    2 * ∠ I B A = ∠ C B A := (bisects h abc).2.1.halves.2

theorem construction.incentre_second_side (h : I = incentre A B C) (abc : Triangle A B C) :
    SameSide A I (line B C) := (bisects h abc).2.1.side

theorem construction.incentre_third (h : I = incentre A B C) (abc : Triangle A B C) :
    2 * ∠ A C I = ∠ A C B := (bisects h abc).2.2.halves.1

theorem construction.incentre_third_rest (h : I = incentre A B C) (abc : Triangle A B C) :
    2 * ∠ I C B = ∠ A C B := (bisects h abc).2.2.halves.2

theorem construction.incentre_third_side (h : I = incentre A B C) (abc : Triangle A B C) :
    SameSide B I (line C A) := (bisects h abc).2.2.side

theorem construction.incentre_plane (h : I = incentre A B C) : Coplanar A B C I :=
  h ▸ coplanar_of two_shifts

end Geoint.Unfold
