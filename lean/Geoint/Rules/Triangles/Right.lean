import Geoint.Lemmas.Trilateral
import Geoint.Real.SpecialAngles

/-! # Right triangles -/

namespace Geoint.Theorem
open Trilateral
variable {S : Type} [Space S] {A B C H M O P : S}

/-- Pythagoras' theorem. Also named `pythagorean`, `pythagorean_theorem`. -/
theorem pythagoras (h : line C A ⟂ line C B) : dist A B ^ 2 = dist C A ^ 2 + dist C B ^ 2 := by
  have := two_mul_dot C A B
  rw [perp_dot h] at this; grobner

/-- The converse of Pythagoras' theorem. Also named `converse_pythagoras`. -/
theorem pythagoras_converse (h : dist A B ^ 2 = dist C A ^ 2 + dist C B ^ 2) (ca : C ≠ A)
    (cb : C ≠ B) : line C A ⟂ line C B := by
  have := two_mul_dot C A B
  exact ⟨ca, cb, show vec C A ⬝ vec C B = 0 by grobner⟩

/-- The median to the hypotenuse is half of it.
Also named `median_to_hypotenuse`, `right_triangle_median`, `median_hypotenuse`. -/
theorem hypotenuse_median (h : line C A ⟂ line C B) (m : Midpoint M A B) :
    dist A B = 2 * dist C M := by
  have diagonal : vec C A + vec C B = (2 : ℝ) • vec C M := by vec_ring [midpoint_iff.1 m]
  have right := perp_dot h
  rw [dist_eq_norm C M, ← Vec.norm_smul_of_nonneg (by grind only), ← diagonal, dist_eq_norm,
    vec_from C A B, Vec.norm_eq_iff]
  dot_expand at right ⊢; grobner

/-! ## Special angles -/

private theorem opposite_leg (h : line C A ⟂ line C B) : dist B C = dist A B * sin (∠ B A C) := by
  have right : ∠ A C B = π / 2 :=
    (Vec.angle_eq_pi_div_two_iff (vec_ne_zero h.1) (vec_ne_zero h.2.1)).2 h.2.2
  rw [dist_comm A B, sines (ne₁₃ (of_right h)), right, Real.sin_pi_div_two, dist_comm]; grobner

private theorem adjacent_leg (h : line C A ⟂ line C B) : dist A C = dist A B * cos (∠ B A C) := by
  have law := cosines B A C
  have squares := pythagoras h
  rw [dist_comm B A] at law
  rw [dist_comm C A] at squares
  exact Real.mul_left_cancel (dist_ne_zero (ne₁₃ (of_right h))) (by grobner)

private theorem thirty : 30° = π / 6 := by unfold degrees; grind only

/-- The side that faces 30° is half the hypotenuse. Also named `thirty_sixty_ninety`. -/
theorem thirty_degrees (h : line C A ⟂ line C B) (a : ∠ B A C = 30°) : dist A B = 2 * dist B C := by
  rw [opposite_leg h, a, thirty, Real.sin_pi_div_six]; grind only

theorem thirty_degrees.long_leg (h : line C A ⟂ line C B) (a : ∠ B A C = 30°) :
    dist A C = √3 * dist B C := by
  rw [opposite_leg h, adjacent_leg h, a, thirty, Real.sin_pi_div_six, Real.cos_pi_div_six]
  grind only

/-- A side that is half the hypotenuse faces 30°. -/
theorem thirty_degrees_converse (h : line C A ⟂ line C B) (half : dist A B = 2 * dist B C) :
    ∠ B A C = 30° := by
  have abc := of_right h
  have acute : ∠ B A C < π / 2 := by
    refine (Real.cos_pos_iff (Vec.angle_nonneg ..) (Vec.angle_le_pi ..)).1 ?_
    exact (Real.mul_pos_iff_of_pos_left (dist_pos (ne₁₂ abc))).1
      (show 0 < dist A B * cos (∠ B A C) from adjacent_leg h ▸ dist_pos (ne₁₃ abc))
  have sine : sin (∠ B A C) = sin (π / 6) := by
    apply Real.mul_left_cancel (dist_ne_zero (ne₁₂ abc))
    rw [← opposite_leg h, half, Real.sin_pi_div_six]; grind only
  have := Real.pi_pos
  rw [thirty]
  exact Real.eq_of_sin_eq (Vec.angle_nonneg ..) (Real.le_of_lt acute) (by grind only)
    (by grind only) sine

/-- The sides of a right triangle with an angle of 45°. -/
theorem isosceles_right (h : line C A ⟂ line C B) (a : ∠ B A C = 45°) :
    dist A B = √2 * dist A C := by
  rw [adjacent_leg h, a, show 45° = π / 4 by unfold degrees; grind only, Real.cos_pi_div_four]
  have := @Real.sqrt_mul_sqrt 2 (by grind only)
  grind only

/-! ## The altitude to the hypotenuse -/

/-- Parallel vectors whose dot product is a square have it as the product of their lengths. -/
private theorem sq_eq_lengths {u v w : Vec} (h : u ⨯ v = 0) (e : w ⬝ w = u ⬝ v) :
    w.norm ^ 2 = u.norm * v.norm := by
  rw [Real.pow_two, Vec.norm_mul_self]
  apply Real.eq_of_mul_self_eq (Vec.dot_self_nonneg w)
    (Real.mul_nonneg (Vec.norm_nonneg u) (Vec.norm_nonneg v))
  rw [← Vec.lagrange_norm, h, Vec.norm_zero, e]; grobner

/-- The altitude to the hypotenuse, and each leg, is a geometric mean. -/
theorem geometric_mean (h : line C A ⟂ line C B) (p : line C H ⟂ line A B) (on : Collinear A H B) :
    dist C H ^ 2 = dist A H * dist H B := by
  obtain ⟨t, on⟩ := collinear_smul on p.2.1
  apply sq_eq_lengths
  · rw [rest_smul on, on]; simp only [Vec.smul_cross, Vec.cross_smul, Vec.cross_self, Vec.smul_zero]
  · have right := perp_dot h
    have foot : vec C H ⬝ vec A H = 0 := by rw [on, Vec.dot_smul, perp_dot p]; grobner
    have altitude := perp_dot p
    gram at right foot altitude ⊢; grobner

theorem geometric_mean.leg (h : line C A ⟂ line C B) (p : line C H ⟂ line A B)
    (on : Collinear A H B) : dist C A ^ 2 = dist A H * dist A B := by
  apply sq_eq_lengths on
  have right := perp_dot h
  have altitude := perp_dot p
  gram at right altitude ⊢; grobner

theorem geometric_mean.product (h : line C A ⟂ line C B) (p : line C H ⟂ line A B)
    (on : Collinear A H B) : dist C H * dist A B = dist C A * dist C B := by
  rw [Real.mul_comm, ← base_height (perp_dot p) (Vec.cross_eq_zero_comm.1 on), area_turn C A B,
    two_area]
  exact norm_cross_of_dot (perp_dot h)

/-! ## Two right triangles on one hypotenuse -/

/-- A point of a bisector is equally far from the arms.
Also cited as `incentre`.
Also named `bisector_equidistant`. -/
theorem bisector_distances (a : line A O ⟂ line A P) (b : line B O ⟂ line B P)
    (e : ∠ A O P = ∠ P O B) : dist P A = dist P B := by
  rw [opposite_leg a, opposite_leg b, angle_rev P O A, e]

/-- A point equally far from the arms lies on the bisector. -/
theorem bisector_distances_converse (a : line A O ⟂ line A P) (b : line B O ⟂ line B P)
    (e : dist P A = dist P B) : ∠ A O P = ∠ P O B := by
  have squares := (pythagoras a).symm.trans (pythagoras b)
  rw [dist_comm A P, dist_comm B P, e] at squares
  have legs : dist A O = dist B O :=
    Real.eq_of_mul_self_eq (dist_nonneg ..) (dist_nonneg ..) (by grobner)
  rw [angle_rev P O B]
  exact angle_eq_of_ratio (k := 1) (by grind only) (by grobner) (by grobner) (by grobner)

end Geoint.Theorem
