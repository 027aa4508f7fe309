import Geoint.Lemmas.Trilateral

/-! # The laws of sines and cosines, and inequalities in a triangle -/

namespace Geoint.Theorem
open Trilateral
variable {S : Type} [Space S] {A B C M : S}

/-- The length of a median. Also named `apollonius`. -/
theorem median_length (m : Midpoint M B C) :
    2 * dist A B ^ 2 + 2 * dist A C ^ 2 = 4 * dist A M ^ 2 + dist B C ^ 2 := by
  rw [dist_sq, dist_sq, dist_sq, dist_sq, ← vec_add A B C, ← vec_add A B M, midpoint_iff.1 m]
  dot_expand; grobner

/-- The law of cosines. Also named `cosine_rule`. -/
theorem law_of_cosines :
    2 * dist A B * dist A C * cos (∠ B A C) = dist A B ^ 2 + dist A C ^ 2 - dist B C ^ 2 := by
  have := two_mul_dot A B C
  rw [← cos_dot] at this; grobner

/-- The law of sines. Also named `sine_rule`. -/
theorem law_of_sines (h : Triangle A B C) :
    dist A C * sin (∠ B A C) = dist B C * sin (∠ A B C) := by
  rw [dist_comm A C, angle_rev B A C, sines (ne₁₂ h)]

/-- The triangle inequality. -/
theorem triangle_inequality (h : Triangle A B C) : dist A C < dist A B + dist B C := by
  rw [dist_eq_norm, ← vec_add A B C]
  apply Vec.norm_add_lt
  rwa [vec_from A B C, Vec.cross_sub, Vec.cross_self, Ne, Vec.sub_eq_zero]

theorem triangle_inequality.weak : dist A C ≤ dist A B + dist B C := by
  rw [dist_eq_norm, ← vec_add A B C]; exact Vec.norm_add_le ..

private theorem angle_lt_iff (h : Triangle A B C) : ∠ A C B < ∠ A B C ↔ dist A B < dist A C := by
  have gap : 0 < (dist A B + dist A C) * (dist A B + dist A C) - dist B C * dist B C := by
    have := Real.mul_self_lt_mul_self (dist_nonneg ..) (triangle_inequality (swap h))
    rw [dist_comm B A] at this; grind only
  have sides :=
    Real.mul_pos (Real.mul_pos (dist_pos (ne₁₂ h)) (dist_pos (ne₁₃ h))) (dist_pos (ne₂₃ h))
  have key : 2 * (cos (∠ A C B) - cos (∠ A B C)) * (dist A B * dist A C * dist B C) =
      (dist A C - dist A B) *
        ((dist A B + dist A C) * (dist A B + dist A C) - dist B C * dist B C) := by
    have b := cosines A B C
    have c := cosines A C B
    rw [dist_comm C A] at b
    rw [dist_comm B A, dist_comm C B] at c
    grobner
  have sign := Real.mul_pos_iff_of_pos_right (a := dist A C - dist A B) gap
  rw [← key, Real.mul_pos_iff_of_pos_right sides] at sign
  have order : cos (∠ A B C) < cos (∠ A C B) ↔ ∠ A C B < ∠ A B C := Real.cos_lt_cos_iff
    (Vec.angle_nonneg ..) (Vec.angle_le_pi ..) (Vec.angle_nonneg ..) (Vec.angle_le_pi ..)
  clear key gap sides; grind only

/-- The greater angle faces the greater side, and conversely. Also named `greater_angle`. -/
theorem greater_side (lt : ∠ A C B < ∠ A B C) (h : Triangle A B C) : dist A B < dist A C :=
  (angle_lt_iff h).1 lt

theorem greater_side.converse (lt : dist A B < dist A C) (h : Triangle A B C) : ∠ A C B < ∠ A B C :=
  (angle_lt_iff h).2 lt

theorem greater_side.hypotenuse (h : line C A ⟂ line C B) : dist A C < dist A B := by
  have leg : 0 < vec C B ⬝ vec C B := Vec.dot_self_pos (vec_ne_zero h.2.1)
  have right := perp_dot h
  rw [dist_comm A C, dist_lt_iff, vec_from C A B]
  dot_expand at right ⊢; grind only

end Geoint.Theorem
