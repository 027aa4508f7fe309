import Geoint.Lemmas.Trilateral

/-! # Points of a triangle's plane, and of the bisector of one of its angles -/

namespace Geoint.Bisector
open Trilateral
variable {S : Type} [Space S] {A B C I O : S} {s t k : ℝ}

theorem coplanar_of (e : vec A O = s • vec A B + t • vec A C) : Coplanar A B C O := by
  rw [Coplanar, e]; generalize vec A B = u, vec A C = v; vec_ring

theorem two_shifts : vec A (Space.shift (Space.shift A s A B) t A C) =
    s • vec A B + t • vec A C := by rw [vec_shift, vec_shift_self]

/-- `AI` runs along the diagonal of a rhombus on the arms of the angle at `A`. -/
def Bisects (A B C I : S) : Prop :=
  Triangle A B C ∧ ∃ k : ℝ, 0 < k ∧ vec A I = (k * dist A C) • vec A B + (k * dist A B) • vec A C

theorem Bisects.halves (h : Bisects A B C I) :
    2 * ∠ B A I = ∠ B A C ∧ 2 * ∠ I A C = ∠ B A C := by
  have ⟨abc, k, k0, e⟩ := h
  have b := Real.mul_pos k0 (dist_pos (ne₁₃ abc))
  have sum : ∠ B A I + ∠ I A C = ∠ B A C :=
    Vec.angle_add abc b (Real.mul_pos k0 (dist_pos (ne₁₂ abc))) e
  have i : vec A I ≠ 0 := fun z => Real.ne_of_gt b (Vec.independent abc (e.symm.trans z)).1
  have left : vec A B ⬝ vec A I =
      k * dist A C * (dist A B * dist A B) + k * dist A B * (vec A B ⬝ vec A C) := by
    rw [e, Vec.dot_add, Vec.dot_smul, Vec.dot_smul, dist_mul_self]
  have right : vec A I ⬝ vec A C =
      k * dist A C * (vec A B ⬝ vec A C) + k * dist A B * (dist A C * dist A C) := by
    rw [e, Vec.add_dot, Vec.smul_dot, Vec.smul_dot, dist_mul_self]
  have same : ∠ B A I = ∠ I A C := by
    rw [angleAt, angleAt, Vec.angle_eq_angle_iff (vec_ne_zero (ne₁₂ abc)) i i
      (vec_ne_zero (ne₁₃ abc)), left, right, ← dist_eq_norm A B, ← dist_eq_norm A C]
    clear left right sum; grobner
  clear left right
  exact ⟨by grobner, by grobner⟩

theorem Bisects.side (h : Bisects A B C I) : SameSide C I (line A B) :=
  have ⟨abc, _, k0, e⟩ := h
  ⟨abc, _, _, Real.mul_pos k0 (dist_pos (ne₁₂ abc)), e⟩

end Geoint.Bisector
