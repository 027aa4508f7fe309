import Geoint.Space.Algebra
import Geoint.Words.Notation

/-! # How normals, heights and coordinates change when points are named in another order -/

namespace Geoint.Relabel
variable {S : Type} [Space S] {A B C D E F P Q : S} {k s t : ℝ}

theorem normal_swap (A B C : S) : vec B A ⨯ vec B C = -(vec A B ⨯ vec A C) := by vec_ring
theorem normal_turn (A B C : S) : vec B C ⨯ vec B A = vec A B ⨯ vec A C := by vec_ring

/-- The height of `P` over a plane may be measured from any point of the plane. -/
theorem height_from (A B C P : S) :
    vec B P ⬝ (vec A B ⨯ vec A C) = vec A P ⬝ (vec A B ⨯ vec A C) := by
  rw [← vec_add A B P, Vec.add_dot, Vec.dot_cross_left]; grobner

theorem height_swap (A B C P : S) :
    vec B P ⬝ (vec B A ⨯ vec B C) = -(vec A P ⬝ (vec A B ⨯ vec A C)) := by
  rw [normal_swap, Vec.dot_neg, height_from]

theorem height_turn (A B C P : S) :
    vec B P ⬝ (vec B C ⨯ vec B A) = vec A P ⬝ (vec A B ⨯ vec A C) := by
  rw [normal_turn, height_from]

theorem height_apex (A B C P : S) :
    vec P A ⬝ (vec P B ⨯ vec P C) = -(vec A P ⬝ (vec A B ⨯ vec A C)) := by
  rw [vec_rev P A, vec_from A P B, vec_from A P C]
  generalize vec A P = p, vec A B = u, vec A C = v
  vec_ring

/-- Coordinates over `AB` and `AP`, seen from `B`. -/
theorem from_other_end (e : vec A Q = s • vec A B + t • vec A P) :
    vec B Q = (1 - s - t) • vec B A + t • vec B P := by
  rw [vec_from A B Q, vec_from A B P, vec_rev B A, e]
  generalize vec A B = u, vec A P = v
  vec_ring

/-- If `Q` is off the line `AB` in the plane `ABP`, then `P` is off it in the plane `ABQ`. -/
theorem exchange (h : Triangle A B P) (ht : t ≠ 0) (e : vec A Q = s • vec A B + t • vec A P) :
    Triangle A B Q ∧ vec A P = (1 / t * -s) • vec A B + (1 / t) • vec A Q := by
  constructor
  · show vec A B ⨯ vec A Q ≠ 0
    rw [e, Vec.cross_add, Vec.cross_smul, Vec.cross_self, Vec.smul_zero, Vec.zero_add, Vec.cross_smul]
    exact Vec.smul_ne_zero ht h
  · rw [← Vec.smul_smul, ← Vec.smul_add]
    refine Vec.eq_smul_of_smul_eq ht ?_
    rw [e]; clear ht; vec_ring

/-- Scaling the sides of a triangle by `k` scales its dot products by `k²`. -/
theorem scaled_dots (ab : Points.dist D E = k * Points.dist A B)
    (bc : Points.dist E F = k * Points.dist B C) (ca : Points.dist F D = k * Points.dist C A) :
    vec D E ⬝ vec D E = k * k * (vec A B ⬝ vec A B) ∧
      vec D F ⬝ vec D F = k * k * (vec A C ⬝ vec A C) ∧
      vec D E ⬝ vec D F = k * k * (vec A B ⬝ vec A C) := by
  rw [dist_comm F, dist_comm C] at ca
  have := two_mul_dot A B C
  have := two_mul_dot D E F
  simp only [← dist_mul_self]
  and_intros <;> grobner

/-- Three points whose distances are a multiple of a triangle's sides form a triangle. -/
theorem scaled_triangle (h : Similar A B C D E F) : Triangle D E F := by
  have ⟨abc, k, hk, ab, bc, ca⟩ := h
  have ⟨a, b, c⟩ := scaled_dots ab bc ca
  have kk := Real.ne_of_gt (Real.mul_pos hk hk)
  refine fun flat => Real.mul_ne_zero (Real.mul_ne_zero kk kk) (Vec.dot_self_ne_zero abc) ?_
  rw [← Vec.dot_self_eq_zero.2 flat, Vec.lagrange, Vec.lagrange, a, b, c]
  clear a b c ab bc ca kk; grobner

/-- Congruent triangles are similar. -/
theorem similar_of_congruent (h : Congruent A B C D E F) : Similar A B C D E F := by
  have ⟨abc, _, _, _⟩ := h
  exact ⟨abc, 1, by grind only, by grobner, by grobner, by grobner⟩

/-- The other two sides of a parallelogram are equal vectors too. -/
theorem other_sides (h : vec A B = vec D C) : vec B C = vec A D := by
  rw [vec_from A B C, h, ← vec_add A D C]; vec_ring

theorem reverse (h : vec A B = vec C D) : vec B A = vec D C := by rw [vec_rev, h, neg_vec]

theorem dist_of_vec (h : vec A B = vec C D) : Points.dist A B = Points.dist C D :=
  congrArg Vec.norm h

end Geoint.Relabel
