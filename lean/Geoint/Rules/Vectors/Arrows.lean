import Geoint.Lemmas.Trilateral
import Geoint.Rules.Vectors.Products
import Geoint.Words.Exam

/-!
# Equations of vectors with no frame

The engine proves `u = v` from `u ⬝ p = v ⬝ p`, where `p` is `u - v`. The lemmas of `Vectors` make
that an equation of numbers, whose unknowns are the products of `p` with the vectors from one point.
-/

namespace Geoint
variable {S : Type} [Space S]

namespace Vectors

theorem same {u v : Vec} (h : u ⬝ (u - v) = v ⬝ (u - v)) : u = v :=
  Vec.sub_eq_zero.1 (Vec.dot_self_eq_zero.1 (by rw [Vec.sub_dot]; grobner))

theorem sum {u v p : Vec} : (u + v) ⬝ p = u ⬝ p + v ⬝ p := Vec.add_dot ..
theorem difference {u v p : Vec} : (u - v) ⬝ p = u ⬝ p - v ⬝ p := Vec.sub_dot ..
theorem opposite {u p : Vec} : (-u) ⬝ p = -(u ⬝ p) := Vec.neg_dot ..
theorem multiple {t : ℝ} {u p : Vec} : (t • u) ⬝ p = t * (u ⬝ p) := Vec.smul_dot ..

theorem arrow {O A B : S} {p : Vec} : vec A B ⬝ p = vec O B ⬝ p - vec O A ⬝ p := by
  rw [vec_from O A B, Vec.sub_dot]

theorem equal {u v p : Vec} (h : u = v) : u ⬝ p = v ⬝ p := h ▸ rfl

theorem halves {M A B : S} {p : Vec} (h : Midpoint M A B) : vec A M ⬝ p = vec M B ⬝ p := equal h

theorem midpoint {M A B : S} (h : vec A M = vec M B) : Midpoint M A B := h

theorem opposite_sides {A B C D : S} {p : Vec} (h : Parallelogram A B C D) :
    vec A B ⬝ p = vec D C ⬝ p := equal h.2

theorem on_segment {M A B : S} {p : Vec} (h : M ∈ segment A B) :
    dist A B * (vec A M ⬝ p) = dist A M * (vec A B ⬝ p) := by
  have ⟨_, t, low, _, (e : vec A M = t • vec A B)⟩ := h
  rw [dist_of_vec_eq_smul low e, e, Vec.smul_dot]; grobner

theorem divided {A M B : S} {p : Vec} (h : Between A M B) :
    dist A B * (vec A M ⬝ p) = dist A M * (vec A B ⬝ p) := by
  have ⟨_, t, low, _, e⟩ := h
  rw [dist_of_vec_eq_smul (Real.le_of_lt low) e, e, Vec.smul_dot]; grobner

/-- Two sides of a triangle are independent. -/
theorem coefficients {A B C : S} {s t : ℝ} (abc : Triangle A B C)
    (h : s • vec A B + t • vec A C = vec A A) : s = 0 ∧ t = 0 :=
  Vec.coefficients_unique abc (by rw [h]; vec_ring)

/-- The engine finds `s` and `t` in the figure. -/
theorem coplanar {A B C D : S} {s t : ℝ} (h : vec A D = s • vec A B + t • vec A C) :
    Coplanar A B C D := Flat.coplanar_of_combination h

end Vectors

namespace Unfold
variable {A B : S} {u v w : Vec} {t : ℝ}

theorem vectors.sum_length (h : w = u + v) (hw : w = vec A B) :
    dist A B ^ 2 = ‖u‖ ^ 2 + 2 * (u ⬝ v) + ‖v‖ ^ 2 := by
  rw [← Routine.vectors.norm_sum h, hw]; rfl

theorem vectors.difference_length (h : w = u - v) (hw : w = vec A B) :
    dist A B ^ 2 = ‖u‖ ^ 2 - 2 * (u ⬝ v) + ‖v‖ ^ 2 := by
  rw [← Routine.vectors.norm_difference h, hw]; rfl

theorem vectors.scaled_sum_length {s : Vec} (h : w = t • s) (_ : s = u + v) (hw : w = vec A B) :
    dist A B = |t| * ‖s‖ := by
  rw [← Vec.norm_smul, ← h, hw]; rfl

end Unfold

theorem Intro.same_vector.bases {A B C D : S} {u w : Vec} {t : ℝ} (hw : w = vec A B)
    (hu : u = vec D C) (h : line A B ∥ line D C) (side : SameSide B C (line A D))
    (ratio : dist A B = t * dist D C) : w = t • u := by
  have ⟨k, e⟩ := Trilateral.parallel_smul h
  have ⟨(adb : Triangle A D B), s, r, r0, (c : vec A C = s • vec A D + r • vec A B)⟩ := side
  have ⟨_, same⟩ := Vec.coefficients_unique (s := s) (t := r) (s' := 1) (t' := k) adb
    (by rw [← c, ← e, Vec.one_smul, vec_add])
  subst same hw hu
  rw [dist_of_vec_eq_smul (Real.le_of_lt r0) e] at ratio
  have : t * r = 1 := Real.mul_left_cancel (dist_ne_zero (Trilateral.ne₁₃ adb)) (by grobner)
  rw [e, Vec.smul_smul, this, Vec.one_smul]

end Geoint
