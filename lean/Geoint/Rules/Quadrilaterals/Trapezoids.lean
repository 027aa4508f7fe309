import Geoint.Lemmas.Trapezoid

/-! # Trapezoids -/

namespace Geoint.Theorem
open Trilateral
variable {S : Type} [Space S] {A B C D M N : S} {t : ℝ}

private theorem twice_midline (m : Midpoint M A D) (n : Midpoint N B C) :
    (2 : ℝ) • vec M N = vec A B + vec D C := by
  vec_ring [midpoint_iff.1 m, midpoint_iff.1 n]

/-- The midline of a trapezoid is parallel to the bases, and is their mean.
Also named `trapezoid_midsegment`. -/
theorem trapezoid_midline (m : Midpoint M A D) (n : Midpoint N B C) (p : line A B ∥ line D C)
    (h : M ≠ N) : line M N ∥ line A B := by
  refine ⟨h, p.1, Vec.cross_eq_zero_comm.1 <| Vec.smul_left_cancel (t := 2) (by grind only) ?_⟩
  show (2 : ℝ) • (vec A B ⨯ vec M N) = _
  rw [← Vec.cross_smul, twice_midline m n, Vec.cross_add, parallel_cross p, Vec.cross_self,
    Vec.add_zero, Vec.smul_zero]

theorem trapezoid_midline.length (m : Midpoint M A D) (n : Midpoint N B C) (p : line A B ∥ line D C)
    (side : SameSide B C (line A D)) : 2 * dist M N = dist A B + dist D C := by
  obtain ⟨-, t, t0, e⟩ := Trapezoid.of_same_side p side
  have sum : (2 : ℝ) • vec M N = (1 + t) • vec A B := by
    rw [twice_midline m n, e, Vec.add_smul, Vec.one_smul]
  have lengths := congrArg Vec.norm sum
  rw [Vec.norm_smul_of_nonneg (by grind only), Vec.norm_smul_of_nonneg (by grind only),
    ← dist_eq_norm, ← dist_eq_norm] at lengths
  rw [dist_of_vec_eq_smul (Real.le_of_lt t0) e]; grobner

/-! ## Isosceles trapezoids -/

/-- Equal legs that are not parallel lean equally on the base. -/
private theorem legs_lean (p : line A B ∥ line D C) (legs : dist A D = dist B C)
    (convex : Convex A B C D) (meet : ¬ line A D ∥ line B C) :
    vec A D ⬝ vec A B = vec B C ⬝ vec B A := by
  obtain ⟨h, t, -, e⟩ := Trapezoid.of_convex p convex
  have leg := Trapezoid.leg e
  have t1 : t - 1 ≠ 0 := fun z => by
    rw [z, Vec.zero_smul, Vec.add_zero] at leg
    exact meet (parallel_of_smul (k := 1) (by grind only) (ne₁₂ convex.2.1.1)
      (by rw [leg, Vec.one_smul]))
  rw [dist_eq_iff, leg] at legs
  rw [leg, vec_rev B A]
  apply Real.mul_left_cancel t1
  clear t1; dot_expand at legs ⊢; grobner

/-- An isosceles trapezoid has equal base angles and equal diagonals. -/
theorem isosceles_trapezoid (p : line A B ∥ line D C) (legs : dist A D = dist B C)
    (convex : Convex A B C D) (meet : ¬ line A D ∥ line B C) : ∠ D A B = ∠ A B C := by
  rw [angle_rev A B C]
  exact angle_eq_of_dot legs (dist_comm A B) (legs_lean p legs convex meet)

theorem isosceles_trapezoid.diagonals (p : line A B ∥ line D C) (legs : dist A D = dist B C)
    (convex : Convex A B C D) (meet : ¬ line A D ∥ line B C) : dist A C = dist B D := by
  have lean := legs_lean p legs convex meet
  rw [dist_eq_iff] at legs ⊢
  gram at lean legs ⊢; grobner

theorem isosceles_trapezoid.converse (p : line A B ∥ line D C) (e : ∠ D A B = ∠ A B C)
    (convex : Convex A B C D) : dist A D = dist B C := by
  have h : Triangle A B C := convex.1.1
  have heights := sin_area D A B
  rw [← area_turn, area_slide (Vec.cross_eq_zero_comm.1 ?_), ← sin_area A B C, e,
    dist_comm D A] at heights
  · exact Real.mul_left_cancel (Real.mul_ne_zero (sin_ne_zero h) (dist_ne_zero (ne₁₂ h)))
      (by grobner)
  · rw [vec_rev C D, Vec.neg_cross, ← Vec.cross_anticomm]; exact p.2.2

end Geoint.Theorem
