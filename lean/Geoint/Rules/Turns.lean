import Geoint.Lemmas.Trilateral
import Geoint.Real.SpecialAngles
import Geoint.Words.Turns

/-! # Rules about rotations, and about the angle that a ray sweeps -/

namespace Geoint
variable {A B O P Q X Y : Point} {x y : ℝ}

private theorem rotated_length (h : Q = rotate P O x) (k : Y = rotate X O x) :
    dist Q Y = dist P X := by
  have := Real.on_circle x
  rw [dist_eq_iff, h, k]; coords; simp only [rotate]; grobner

private theorem rotated_radius (h : Q = rotate P O x) : dist O Q = dist O P :=
  rotated_length (Point.ext (by simp only [rotate]; grobner) (by simp only [rotate]; grobner)) h

private theorem rotated_angle (h : Q = rotate P O x) (op : O ≠ P) (c : cos y = cos x) (h0 : 0 ≤ y)
    (h1 : y ≤ 180°) : ∠ P O Q = y := by
  have r := rotated_radius h
  have oq : O ≠ Q := fun e => dist_ne_zero op (r.symm.trans (dist_eq_zero.2 e))
  refine Vec.angle_eq_of_cos (vec_ne_zero op) (vec_ne_zero oq) h0 (Real.degrees_180 ▸ h1) ?_
  rw [← dist_eq_norm, ← dist_eq_norm, r, dist_mul_self, c, h]
  coords; simp only [rotate]; grobner

namespace Unfold

theorem construction.rotate_radius (h : Q = rotate P O x) : dist O Q = dist O P := rotated_radius h

theorem construction.rotate_length (h : Q = rotate P O x) (k : Y = rotate X O x) :
    dist Q Y = dist P X := rotated_length h k

theorem construction.rotate_angle (h : Q = rotate P O x) (op : O ≠ P) (h0 : 0 ≤ x)
    (h1 : x ≤ 180°) : ∠ P O Q = x := rotated_angle h op rfl h0 h1

theorem construction.rotate_back (h : Q = rotate P O x) (op : O ≠ P) (h0 : x ≤ 0)
    (h1 : -180° ≤ x) : ∠ P O Q = -x :=
  rotated_angle h op (Real.cos_neg x) (by grind only) (by grind only)

end Unfold

/-! ## Sweeps -/

private theorem plane_cross : (vec O A ⨯ vec O B).norm = |(vec O A ⨯ vec O B).z| :=
  Vec.norm_eq (Real.abs_nonneg _) (by rw [Real.abs_mul_self]; vec_ring)

private theorem sweep_cases : (0 ≤ (vec O A ⨯ vec O B).z ∧ sweep O A B = ∠ A O B) ∨
    ((vec O A ⨯ vec O B).z < 0 ∧ sweep O A B = 2 * π - ∠ A O B ∧ 0 < ∠ A O B ∧ ∠ A O B < π) := by
  unfold sweep; split
  · exact .inl ⟨‹_›, rfl⟩
  · have z : (vec O A ⨯ vec O B).z < 0 := by grind only
    exact .inr ⟨z, rfl, Vec.cross_ne_zero_iff.1 fun e => Real.ne_of_lt z (congrArg Vec.z e)⟩

private theorem sweep_range (O A B : Point) : 0 ≤ sweep O A B ∧ sweep O A B < 2 * π := by
  have := Real.pi_pos
  have : 0 ≤ ∠ A O B := Vec.angle_nonneg ..
  have : ∠ A O B ≤ π := Vec.angle_le_pi ..
  have := @sweep_cases A B O
  grind only

private theorem sweep_waves (O A B : Point) :
    cos (sweep O A B) * (dist O A * dist O B) = vec O A ⬝ vec O B ∧
    sin (sweep O A B) * (dist O A * dist O B) = (vec O A ⨯ vec O B).z := by
  have s : sin (∠ A O B) * (dist O A * dist O B) = _ := (Vec.sin_angle ..).trans plane_cross
  rcases @sweep_cases A B O with ⟨z, e⟩ | ⟨z, e, _⟩
  · rw [e]; exact ⟨Vec.cos_angle .., s.trans (Real.abs_of_nonneg z)⟩
  · rw [Real.abs_of_nonpos (Real.le_of_lt z)] at s
    rw [e, Real.cos_two_pi_sub, Real.sin_two_pi_sub]; exact ⟨Vec.cos_angle .., by grobner⟩

/-- Within one turn, an angle is fixed by its cosine and its sine. -/
private theorem eq_of_waves (hx : 0 ≤ x ∧ x < 2 * π) (hy : 0 ≤ y ∧ y < 2 * π) (c : cos x = cos y)
    (s : sin x = sin y) : x = y := by
  have := @Real.sin_nonneg x; have := @Real.sin_neg_of_pi_lt x
  have := @Real.sin_nonneg y; have := @Real.sin_neg_of_pi_lt y
  have := @Real.eq_of_cos_eq x y
  have far := @Real.eq_of_cos_eq (2 * π - x) (2 * π - y)
  rw [Real.cos_two_pi_sub, Real.cos_two_pi_sub] at far
  grind only

private theorem sweep_difference (a : O ≠ A) (p : O ≠ P) (b : O ≠ B) :
    cos (sweep O P B) = cos (sweep O A B - sweep O A P) ∧
    sin (sweep O P B) = sin (sweep O A B - sweep O A P) := by
  have ⟨c1, s1⟩ := sweep_waves O A B
  have ⟨c2, s2⟩ := sweep_waves O A P
  have ⟨c3, s3⟩ := sweep_waves O P B
  have n := Real.mul_ne_zero (Real.mul_ne_zero (dist_ne_zero a) (dist_ne_zero a))
    (Real.mul_ne_zero (dist_ne_zero p) (dist_ne_zero b))
  have dots : vec O A ⬝ vec O A * vec O P ⬝ vec O B =
      vec O A ⬝ vec O B * vec O A ⬝ vec O P + (vec O A ⨯ vec O B).z * (vec O A ⨯ vec O P).z := by
    clear c1 c2 c3 s1 s2 s3 n; vec_ring
  have crosses : vec O A ⬝ vec O A * (vec O P ⨯ vec O B).z =
      (vec O A ⨯ vec O B).z * vec O A ⬝ vec O P - vec O A ⬝ vec O B * (vec O A ⨯ vec O P).z := by
    clear c1 c2 c3 s1 s2 s3 n dots; vec_ring
  simp only [← c1, ← c2, ← c3, ← s1, ← s2, ← s3, ← dist_mul_self] at dots crosses
  clear c1 c2 c3 s1 s2 s3
  rw [Real.cos_sub, Real.sin_sub]
  exact ⟨Real.mul_left_cancel n (by clear n crosses; grobner),
    Real.mul_left_cancel n (by clear n dots; grobner)⟩

private theorem degrees_360 : 360° = 2 * π := by rw [degrees]; grind only

namespace Bound

theorem sweep_nonneg : 0 ≤ sweep O A B := (sweep_range O A B).1
theorem sweep_lt : sweep O A B < 360° := degrees_360 ▸ (sweep_range O A B).2

end Bound

namespace Routine

/-- The measure of an arc is its central angle, or the rest of the turn. -/
theorem arc_measure.minor (h : sweep O A B ≤ 180°) : sweep O A B = ∠ A O B := by
  have := @sweep_cases A B O
  rw [Real.degrees_180] at h; grind only

theorem arc_measure.major (h : 180° ≤ sweep O A B) : sweep O A B = 360° - ∠ A O B := by
  have := @sweep_cases A B O
  have : ∠ A O B ≤ π := Vec.angle_le_pi ..
  rw [Real.degrees_180] at h; rw [degrees_360]; grind only

theorem arc_measure.major_sine (h : 180° ≤ sweep O A B) : sin (sweep O A B) = -sin (∠ A O B) := by
  rw [arc_measure.major h, degrees_360, Real.sin_two_pi_sub]

theorem arc_measure.minor_sine (h : sweep O A B ≤ 180°) : sin (sweep O A B) = sin (∠ A O B) :=
  congrArg sin (arc_measure.minor h)

theorem arc_measure.equal {C D : Point} (h : sweep O A B = sweep O C D) : ∠ A O B = ∠ C O D := by
  have := @sweep_cases A B O
  have := @sweep_cases C D O
  have : ∠ A O B ≤ π := Vec.angle_le_pi ..
  have : ∠ C O D ≤ π := Vec.angle_le_pi ..
  grind only

/-- Adjacent arcs add up. -/
theorem arc_addition (h : sweep O A P ≤ sweep O A B) (a : O ≠ A) (p : O ≠ P) (b : O ≠ B) :
    sweep O P B = sweep O A B - sweep O A P :=
  have ⟨c, s⟩ := sweep_difference a p b
  have := sweep_range O A B
  have := sweep_range O A P
  eq_of_waves (sweep_range O P B) (by grind only) c s

theorem arc_addition.sum (h : sweep O A P + sweep O P B < 360°) (a : O ≠ A) (p : O ≠ P)
    (b : O ≠ B) : sweep O A B = sweep O A P + sweep O P B := by
  have ⟨c, s⟩ := sweep_difference a p b
  have := sweep_range O P B
  have := sweep_range O A P
  have split : sweep O A P + (sweep O A B - sweep O A P) = sweep O A B := by grind only
  rw [degrees_360] at h
  refine eq_of_waves (sweep_range O A B) (by grind only) ?_ ?_
  · rw [Real.cos_add, c, s, ← Real.cos_add, split]
  · rw [Real.sin_add, c, s, ← Real.sin_add, split]

theorem arc_addition.whole (h : 0 < sweep O A B) : sweep O B A = 360° - sweep O A B := by
  have same : ∠ B O A = ∠ A O B := Vec.angle_comm ..
  have : ∠ A O B ≤ π := Vec.angle_le_pi ..
  have opposite : (vec O B ⨯ vec O A).z = -(vec O A ⨯ vec O B).z := by vec_ring
  have flat : 0 < ∠ A O B → ∠ A O B < π → (vec O A ⨯ vec O B).z ≠ 0 := fun h0 h1 z =>
    Vec.cross_ne_zero_iff.2 ⟨h0, h1⟩ (Vec.ext (by vec_ring) (by vec_ring) z)
  have := @sweep_cases A B O
  have := @sweep_cases B A O
  rw [degrees_360]; grind only

end Routine
end Geoint
