import Geoint.Lemmas.Trapezoid

/-! # Pythagoras' theorem in a right trapezoid, as between the tops of two posts -/

namespace Geoint.Theorem
variable {S : Type} [Space S] {A B C D : S}

theorem pythagoras.right_trapezoid (p : line A B ∥ line D C) (right : line A B ⟂ line A D)
    (side : SameSide B C (line A D)) : dist B C ^ 2 = dist A D ^ 2 + (dist A B - dist D C) ^ 2 := by
  obtain ⟨-, t, t0, e⟩ := Trapezoid.of_same_side p side
  have upright : vec A B ⬝ vec A D = 0 := right.2.2
  have across : vec B C = vec A D + (t - 1) • vec A B := by vec_ring [e]
  have square (P Q : S) : dist P Q ^ 2 = vec P Q ⬝ vec P Q := by
    rw [Real.pow_two, Points.dist, Vec.norm_mul_self]
  have post := square A B
  rw [dist_of_vec_eq_smul (Real.le_of_lt t0) e, square B C, square A D, across]
  simp only [Vec.add_dot, Vec.dot_add, Vec.smul_dot, Vec.dot_smul, Vec.dot_comm (vec A D) (vec A B)]
  clear square across e; grobner

end Geoint.Theorem
