import Geoint.Lemmas.Bisector
import Geoint.Rules.Directed.Routine
import Geoint.Rules.Triangles.Sides
import Geoint.Rules.Symmetry
import Geoint.Words.Turns

/-! # What the excentre is: where one inner bisector meets two outer ones -/

namespace Geoint
open Trilateral Bisector
variable {S : Type} [Space S] {A B C I : S} {k : ℝ}

private theorem excess (abc : Triangle A B C) : 0 < dist A B - dist B C + dist A C := by
  have := Theorem.triangle_inequality (Symmetry.triangle.swap abc)
  rw [dist_comm B A] at this; grind only

private theorem weights (h : I = excentre A B C) (abc : Triangle A B C) :
    ∃ k : ℝ, 0 < k ∧ k * (dist A B - dist B C + dist A C) = 1 ∧
      vec A I = (k * dist A C) • vec A B + (k * dist A B) • vec A C := by
  have p := excess abc
  refine ⟨1 / _, Real.div_pos (by grind only) p, Real.div_mul_cancel _ (Real.ne_of_gt p), ?_⟩
  simp only [h, excentre, two_shifts]
  congr 2 <;> grind only

private theorem inner (h : I = excentre A B C) (abc : Triangle A B C) : Bisects A B C I :=
  have ⟨k, k0, _, e⟩ := weights h abc
  ⟨abc, k, k0, e⟩

private theorem outward (h : I = excentre A B C) (abc : Triangle A B C) :
    ∃ k : ℝ, 0 < k ∧ vec B I = (k * dist A B) • vec B C + (k * dist B C) • vec A B := by
  have ⟨k, k0, one, e⟩ := weights h abc
  clear h
  exact ⟨k, k0, by rw [vec_from A B I, e, vec_from A B C]; vec_ring⟩

theorem Symmetry.naming.excentre_flip (abc : Triangle A B C) : excentre A B C = excentre A C B := by
  have ⟨k, _, one, e⟩ := weights rfl abc
  have ⟨m, _, one', e'⟩ := weights rfl (Symmetry.triangle.turn (Symmetry.triangle.swap abc))
  rw [dist_comm C B] at one'
  have same : k = m := by clear e e'; grobner
  apply eq_of_vec_eq (A := A)
  rw [e, e', same]; clear e e' one one'; vec_ring

namespace Unfold

theorem construction.excentre_inner (h : I = excentre A B C) (abc : Triangle A B C) :
    2 * ∠ B A I = ∠ B A C := (inner h abc).halves.1

theorem construction.excentre_inner_rest (h : I = excentre A B C) (abc : Triangle A B C) :
    2 * ∠ I A C = ∠ B A C := (inner h abc).halves.2

theorem construction.excentre_second (h : I = excentre A B C) (abc : Triangle A B C) :
    2 * ∠ C B I + ∠ A B C = 180° := by
  have ⟨k, k0, e⟩ := outward h abc
  -- `BI` bisects the angle between `BC` and `AB` produced to `D`.
  obtain ⟨D, d⟩ : ∃ D, vec B D = vec A B :=
    ⟨Space.shift B 1 A B, by rw [vec_shift_self]; vec_ring⟩
  have bcd : Triangle B C D := fun z => abc (by
    rw [Collinear, d, vec_from A B C] at z; clear h e d; rw [Collinear]
    generalize vec A B = u, vec A C = v at z ⊢; vec_ring [z])
  have half := (Bisects.halves (I := I) ⟨bcd, k, k0, by rw [dist_eq_norm B D, d]; exact e⟩).1
  have straight : ∠ C B D = π - ∠ A B C := by
    rw [angleAt, angleAt, d, vec_rev A B, Vec.angle_comm (vec B A),
      Vec.angle_neg_right (vec_ne_zero (ne₂₃ abc)) (vec_ne_zero (ne₁₂ abc).symm)]
  rw [half, straight, degrees]; clear h e d half straight; grind only

theorem construction.excentre_third (h : I = excentre A B C) (abc : Triangle A B C) :
    2 * ∠ B C I + ∠ A C B = 180° :=
  construction.excentre_second (h.trans (Symmetry.naming.excentre_flip abc))
    (Symmetry.triangle.turn (Symmetry.triangle.swap abc))

theorem construction.excentre_second_side (h : I = excentre A B C) (abc : Triangle A B C) :
    SameSide C I (line A B) := (inner h abc).side

theorem construction.excentre_third_side (h : I = excentre A B C) (abc : Triangle A B C) :
    SameSide B I (line A C) :=
  construction.excentre_second_side (h.trans (Symmetry.naming.excentre_flip abc))
    (Symmetry.triangle.turn (Symmetry.triangle.swap abc))

theorem construction.excentre_beyond (h : I = excentre A B C) (abc : Triangle A B C) :
    OppositeSides A I (line B C) := by
  have ⟨k, k0, e⟩ := outward h abc
  have := Real.mul_pos k0 (dist_pos (ne₂₃ abc))
  refine ⟨turn abc, k * dist A B, -(k * dist B C), by clear h e; grind only, ?_⟩
  show vec B I = _ • vec B C + _ • vec B A
  rw [e]; clear h e; vec_ring

theorem construction.excentre_plane (h : I = excentre A B C) : Coplanar A B C I :=
  h ▸ coplanar_of two_shifts

end Unfold

namespace Directed
open Planar
variable {A B C X : Point}

private theorem exradius (h : X = excentre A B C) (abc : Triangle A B C) :
    Triangle A B X ∧ ∃ r : ℝ, spread A B X = r * dist A B ∧ spread B C X = -r * dist B C ∧
      spread C A X = r * dist C A := by
  refine ⟨(Symmetry.same_side.points (Unfold.construction.excentre_second_side h abc)).1,
    spread A B C / (dist A B - dist B C + dist A C), ?_⟩
  have sides := Real.ne_of_gt (excess abc)
  simp only [h, excentre, spread_shifts, dist_comm C A]
  and_intros <;> grobner

/-- Pattern: `stated`. -/
theorem chase.excentre_first : X = excentre A B C → Triangle A B C → ∡ B A X ≡ ∡ X A C := by
  intro h abc
  have ⟨abx, r, c, _, b⟩ := exradius h abc
  rw [bisects_iff abc (ne₁₃ abx).symm, b, c, ← dist_mul_self, ← dist_mul_self]; grobner

/-- Pattern: `stated`. -/
theorem chase.excentre_second : X = excentre A B C → Triangle A B C → ∡ C B X ≡ ∡ X B A := by
  intro h abc
  have ⟨abx, r, c, a, _⟩ := exradius h abc
  rw [bisects_iff (turn abc) (ne₂₃ abx).symm, a, c, ← dist_mul_self, ← dist_mul_self]; grobner

end Directed
end Geoint
