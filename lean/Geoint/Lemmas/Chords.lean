import Geoint.Lemmas.Trilateral
import Geoint.Rules.Nondegeneracy.Triangle

/-!
# Chords of a circle

A point `D` with `AD = s AB + t AC` lies on the circle through `A`, `B` and `C` just when
`DA ⬝ DB = t (CA ⬝ CB)`. The cross products are always in that ratio, so this compares the
cotangents of the angles at `C` and `D`.
-/

namespace Geoint

namespace Vec
variable {u v w p : Vec} {k : ℝ}

private theorem cross_ne_zero_of_norm (h : u ⨯ v ≠ 0) (hk : 0 < k)
    (sines : norm (w ⨯ p) = k * norm (u ⨯ v)) : w ⨯ p ≠ 0 :=
  fun zero => Real.mul_ne_zero (Real.ne_of_gt hk) (norm_ne_zero h)
    (by rw [← sines, zero, norm_zero])

/-- Angles are equal just when their cotangents are. -/
theorem angle_eq_iff_cotangents (h : u ⨯ v ≠ 0) (hk : 0 < k)
    (sines : norm (w ⨯ p) = k * norm (u ⨯ v)) : angle u v = angle w p ↔ w ⬝ p = k * (u ⬝ v) := by
  refine ⟨fun e => Real.mul_left_cancel (norm_ne_zero h) ?_, fun e => ?_⟩
  · rw [← cos_angle w p, ← cos_angle u v]
    rw [← sin_angle w p, ← sin_angle u v, e] at sines
    rw [← sin_angle u v, e]; grobner
  · have h' := cross_ne_zero_of_norm h hk sines
    have lengths : norm w * norm p = k * (norm u * norm v) := by
      apply Real.eq_of_mul_self_eq (Real.mul_nonneg (norm_nonneg w) (norm_nonneg p))
        (Real.mul_nonneg (Real.le_of_lt hk) (Real.mul_nonneg (norm_nonneg u) (norm_nonneg v)))
      have := lagrange_norm u v
      rw [← lagrange_norm, e, sines]; grobner
    rw [angle_eq_angle_iff (left_ne_zero_of_cross h) (right_ne_zero_of_cross h)
      (left_ne_zero_of_cross h') (right_ne_zero_of_cross h'), lengths, e]
    grobner

/-- Angles are supplementary just when their cotangents are opposite. -/
theorem supplementary_iff_cotangents (h : u ⨯ v ≠ 0) (hk : 0 < k)
    (sines : norm (w ⨯ p) = k * norm (u ⨯ v)) :
    angle u v + angle w p = π ↔ w ⬝ p = -k * (u ⬝ v) := by
  have h' := cross_ne_zero_of_norm h hk sines
  have same := angle_eq_iff_cotangents (w := w) (p := -p) h hk (by rwa [cross_neg, norm_neg])
  rw [angle_neg_right (left_ne_zero_of_cross h') (right_ne_zero_of_cross h'), dot_neg] at same
  exact ⟨fun e => by have := same.1 (by grobner); grobner,
    fun e => by have := same.2 (by grobner); grobner⟩

end Vec

namespace Chords
open Trilateral
open Space (shift)
variable {S : Type} [Space S] {A B C D O P : S} {s t : ℝ}

/-- The centre projects onto the midpoint of a chord. -/
theorem equidistant : dist O A = dist O B ↔ vec A B ⬝ vec A B = 2 * (vec A O ⬝ vec A B) := by
  rw [dist_comm O A, dist_eq_iff, vec_from A O B]
  dot_expand; constructor <;> intro <;> grobner

/-- Every triangle has a circumcentre. -/
theorem exists_centre (h : Triangle A B C) : ∃ O, dist O A = dist O B ∧ dist O A = dist O C := by
  have det := Vec.dot_self_ne_zero h
  rw [Vec.lagrange] at det
  have ⟨k, hk⟩ : ∃ k : ℝ, k * (2 * ((vec A B ⬝ vec A B) * (vec A C ⬝ vec A C) -
      (vec A B ⬝ vec A C) * (vec A B ⬝ vec A C))) = 1 :=
    ⟨_, Real.div_mul_cancel 1 (Real.mul_ne_zero (by grind only) det)⟩
  clear det
  refine ⟨shift (shift A (k * (vec A C ⬝ vec A C) * (vec A B ⬝ vec A B - vec A B ⬝ vec A C)) A B)
    (k * (vec A B ⬝ vec A B) * (vec A C ⬝ vec A C - vec A B ⬝ vec A C)) A C, ?_, ?_⟩ <;>
    rw [equidistant, vec_shift, vec_shift_self] <;> dot_expand <;> grobner

private theorem on_circle_iff (b : dist O A = dist O B) (c : dist O A = dist O C)
    (e : vec A D = s • vec A B + t • vec A C) :
    dist O A = dist O D ↔ vec D A ⬝ vec D B = t * (vec C A ⬝ vec C B) := by
  rw [equidistant] at b c ⊢
  rw [vec_rev D A, vec_from A D B, vec_rev C A, vec_from A C B, e]
  dot_expand at b c ⊢; constructor <;> intro <;> grobner

private theorem heights (e : vec A D = s • vec A B + t • vec A C) :
    (vec D A ⨯ vec D B).norm = |t| * (vec C A ⨯ vec C B).norm := by
  rw [← cross_turn D A B, ← cross_turn C A B,
    Flat.normal_of_combination e, Vec.norm_smul]

/-- On the side of `C`, the circle `ABC` is where `AB` is seen at the same angle as from `C`. -/
theorem same_side (b : dist O A = dist O B) (c : dist O A = dist O C)
    (side : Line.SameSide C D (line A B)) : dist O A = dist O D ↔ ∠ A C B = ∠ A D B := by
  have ⟨(abc : Triangle A B C), s, t, ht, (e : vec A D = s • vec A B + t • vec A C)⟩ := side
  refine (on_circle_iff b c e).trans (Vec.angle_eq_iff_cotangents (turn (turn abc)) ht ?_).symm
  rw [heights e, Real.abs_of_nonneg (Real.le_of_lt ht)]

/-- Across `AB` from `C`, the circle `ABC` is where `AB` is seen at the supplementary angle. -/
theorem opposite_sides (b : dist O A = dist O B) (c : dist O A = dist O C)
    (side : Line.OppositeSides C D (line A B)) : dist O A = dist O D ↔ ∠ A C B + ∠ A D B = π := by
  have ⟨(abc : Triangle A B C), s, t, ht, (e : vec A D = s • vec A B + t • vec A C)⟩ := side
  rw [on_circle_iff b c e, angleAt, angleAt, Vec.supplementary_iff_cotangents (k := -t)
    (turn (turn abc)) (by grind only) (by rw [heights e, Real.abs_of_nonpos (Real.le_of_lt ht)])]
  constructor <;> intro <;> grobner

/-- The power of a point of a secant. -/
theorem power (h : dist O A = dist O B) (on : Collinear P A B) (ab : A ≠ B) :
    dist P A * dist P B = |dist O P * dist O P - dist O A * dist O A| := by
  have ⟨t, e⟩ := Flat.multiple_of_collinear ab (Symmetry.collinear.turn on)
  have signed : dist O P * dist O P - dist O A * dist O A = t * (1 - t) * -(vec A B ⬝ vec A B) := by
    rw [equidistant] at h
    rw [dist_mul_self, dist_mul_self, vec_rev O A, vec_from A O P, e]
    dot_expand at h ⊢; grobner
  rw [signed, dist_comm P A, dist_smul e, dist_smul (rest_smul e), Real.abs_mul, Real.abs_mul,
    Real.abs_neg, Real.abs_of_nonneg (Vec.dot_self_nonneg _), ← dist_mul_self]
  grobner

section Plane
variable {A B C D O : Point}

theorem centre (h : Concyclic A B C D) :
    ∃ O, dist O A = dist O B ∧ dist O A = dist O C ∧ dist O A = dist O D :=
  have ⟨k, a, b, c, d⟩ := h
  ⟨k.centre, a.2.trans b.2.symm, a.2.trans c.2.symm, a.2.trans d.2.symm⟩

theorem concyclic (ab : A ≠ B) (b : dist O A = dist O B) (c : dist O A = dist O C)
    (d : dist O A = dist O D) : Concyclic A B C D :=
  have oa : O ≠ A := fun same => ab (dist_eq_zero.1 (by subst same; rw [← b, dist_self]))
  ⟨circle O A, ⟨oa, rfl⟩, ⟨oa, b.symm⟩, ⟨oa, c.symm⟩, ⟨oa, d.symm⟩⟩

end Plane
end Chords
end Geoint
