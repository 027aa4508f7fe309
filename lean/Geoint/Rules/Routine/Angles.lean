import Geoint.Lemmas.Orientation.Position
import Geoint.Lemmas.Orientation.Rays

/-! # Angle chasing: rays, sums of angles, and angles between parallels -/

namespace Geoint.Routine
open Orientation
variable {S : Type} [Space S] {A B C D O X : S} {d : ℝ}

/-! ## Angles at one point -/

/-- Perpendicular lines make a right angle. -/
theorem right_angle : line B A ⟂ line B C → ∠ A B C = 90°
  | ⟨a, c, h⟩ => right_degrees ▸ (Vec.angle_eq_pi_div_two_iff (vec_ne_zero a) (vec_ne_zero c)).2 h

theorem right_angle.converse : ∠ A B C = 90° → line B A ⟂ line B C := fun h =>
  have ⟨a, c, e⟩ := Vec.of_angle_eq_pi_div_two (h.trans right_degrees)
  ⟨ne_of_vec_ne_zero a, ne_of_vec_ne_zero c, e⟩

/-- An angle does not depend on the point that names its arm. -/
theorem same_ray : Between O A B → ∠ X O A = ∠ X O B
  | ⟨_, _, ht, _, e⟩ => by rw [angleAt, e, Vec.angle_smul_right ht, angleAt]

theorem same_ray.laid_off : A = along O B d → 0 < d → ∠ X O A = ∠ X O B := by
  intro h hd
  have ⟨t, ht, e⟩ := along_direction h hd
  rw [angleAt, e, Vec.angle_smul_right ht, angleAt]

theorem same_ray.no_angle : Between O A B → ∠ A O B = 0 :=
  fun h => (same_ray h).symm.trans (Vec.angle_self _)

/-- Angles on a straight line add up to 180°. Also named `vertical_angles`, `straight_angle`. -/
theorem linear_pair : Between A O B → O ≠ X → ∠ A O X + ∠ X O B = 180° := by
  intro h x
  have ⟨a, t, ht, e⟩ := between_iff_opposite.1 h
  rw [angleAt, angleAt, e, Vec.angle_smul_right_of_neg ht (vec_ne_zero x) (vec_ne_zero a),
    Vec.angle_comm, straight_degrees]
  grobner

theorem linear_pair.straight : Between A O B → ∠ A O B = 180° := by
  intro h
  have ⟨a, e⟩ := between_iff_opposite.1 h
  exact straight_degrees ▸ Vec.angle_eq_pi_iff.2 ⟨vec_ne_zero a, e⟩

/-- The parts of an angle add up to the whole. -/
theorem angle_addition : SameSide X B (line O A) → SameSide X A (line O B) →
    ∠ A O X + ∠ X O B = ∠ A O B := by
  intro h k
  have ⟨n, a, b, hb, (e : vec O X = a • vec O A + b • vec O B)⟩ := same_side_symm h
  have ha : 0 < a := (same_side_iff.1 k).symm.pos (by rw [turn, e, cross_combination_swap])
  exact Vec.angle_add n ha hb e

/-- Angles around a point add up to 360°. -/
theorem full_turn : OppositeSides B C (line O A) → OppositeSides A C (line O B) →
    ∠ A O B + ∠ B O C + ∠ C O A = 360° := by
  intro ⟨(n : vec O A ⨯ vec O B ≠ 0), a, b, hb, (e : vec O C = a • vec O A + b • vec O B)⟩ k
  have ha : 0 < -a := (opposite_sides_iff.1 k).pos
    (by rw [turn_flip O B C, turn, e, cross_combination_swap, Vec.neg_smul])
  have c := ne_zero_of_coefficient n (Real.ne_of_lt hb) e
  -- The ray opposite to `OC` divides angle `AOB`.
  have sum := Vec.angle_add (b := -b) (w := -vec O C) n ha (by grind only) (by rw [e]; vec_ring)
  rw [Vec.angle_neg_right (Vec.left_ne_zero_of_cross n) c,
    Vec.angle_neg_left c (Vec.right_ne_zero_of_cross n)] at sum
  rw [angleAt, angleAt, angleAt, Vec.angle_comm (vec O B), Vec.angle_comm (vec O C) (vec O A),
    full_degrees]
  grobner

/-! ## Polygons -/

/-- The angles of a triangle add up to 180°. Also named `triangle_angle_sum`, `exterior_angle`. -/
theorem angle_sum : Triangle A B C → ∠ C A B + ∠ A B C + ∠ B C A = 180° := by
  intro h
  have sum := Vec.angle_sum (Vec.left_ne_zero_of_cross h) (Vec.right_ne_zero_of_cross h)
    (Vec.left_ne_zero_of_cross (triangle_rotate h)) (vec_from A B C)
  rw [← Vec.angle_neg_neg (vec A C), neg_vec, neg_vec, neg_vec, Vec.angle_comm (vec A B),
    Vec.angle_comm (vec C A)] at sum
  exact sum.trans straight_degrees.symm

private theorem diagonal_divides : Convex A B C D → ∠ D A C + ∠ C A B = ∠ D A B
  | ⟨ab, _, _, da⟩ => angle_addition (same_side_symm (same_side_reverse da)) ab

/-- The angles of a convex quadrilateral add up to 360°. -/
theorem quadrilateral_angle_sum : Convex A B C D →
    ∠ D A B + ∠ A B C + ∠ B C D + ∠ C D A = 360° := by
  intro h
  have a := diagonal_divides h
  have c := diagonal_divides (convex_rotate (convex_rotate h))
  have abc := angle_sum (A := A) (B := B) (C := C) h.1.1
  have cda := angle_sum (A := C) (B := D) (C := A) h.2.2.1.1
  rw [straight_degrees] at abc cda
  rw [full_degrees]; grobner

/-! ## Parallels and a transversal -/

private theorem from_second_point {s t : ℝ} (e : vec B D = s • vec B C + t • vec B A) :
    vec C D = (s - 1) • vec B C + t • vec B A := by
  rw [vec_from B C D, e]; clear e; vec_ring

private theorem parallel_iff_cross (a : vec B A ≠ 0) (d : vec C D ≠ 0) :
    line A B ∥ line C D ↔ vec B A ⨯ vec C D = 0 := by
  rw [vec_rev B A, Vec.neg_cross, Vec.neg_eq_zero]
  exact ⟨fun h => h.2.2, fun h => ⟨(ne_of_vec_ne_zero a).symm, ne_of_vec_ne_zero d, h⟩⟩

private theorem alternate_iff :
    OppositeSides A D (line B C) → (line A B ∥ line C D ↔ ∠ A B C = ∠ B C D) := by
  intro ⟨(n : vec B C ⨯ vec B A ≠ 0), s, t, ht, (e : vec B D = s • vec B C + t • vec B A)⟩
  have e := from_second_point e
  have d := ne_zero_of_coefficient n (Real.ne_of_lt ht) e
  rw [parallel_iff_cross (Vec.right_ne_zero_of_cross n) d, opposite_sides_parallel_iff n ht e,
    angleAt, angleAt, vec_rev C B, Vec.angle_neg_left (Vec.left_ne_zero_of_cross n) d]
  grind only

private theorem interior_iff :
    SameSide A D (line B C) → (line A B ∥ line C D ↔ ∠ A B C + ∠ B C D = 180°) := by
  intro ⟨(n : vec B C ⨯ vec B A ≠ 0), s, t, ht, (e : vec B D = s • vec B C + t • vec B A)⟩
  have e := from_second_point e
  have d := ne_zero_of_coefficient n (Real.ne_of_gt ht) e
  rw [parallel_iff_cross (Vec.right_ne_zero_of_cross n) d, same_side_parallel_iff n ht e,
    angleAt, angleAt, vec_rev C B, Vec.angle_neg_left (Vec.left_ne_zero_of_cross n) d,
    Vec.angle_comm (vec B A), straight_degrees]
  grind only

/-- Alternate angles between parallels are equal, and conversely. Also named `corresponding_angles`,
`alternate_interior_angles`. -/
theorem alternate_angles : line A B ∥ line C D → OppositeSides A D (line B C) → ∠ A B C = ∠ B C D :=
  fun h sides => (alternate_iff sides).1 h

theorem alternate_angles.converse : ∠ A B C = ∠ B C D → OppositeSides A D (line B C) →
    line A B ∥ line C D :=
  fun h sides => (alternate_iff sides).2 h

/-- Interior angles on one side between parallels add up to 180°, and conversely. Also named
`co_interior_angles`. -/
theorem interior_angles : line A B ∥ line C D → SameSide A D (line B C) →
    ∠ A B C + ∠ B C D = 180° :=
  fun h sides => (interior_iff sides).1 h

theorem interior_angles.converse : ∠ A B C + ∠ B C D = 180° → SameSide A D (line B C) →
    line A B ∥ line C D :=
  fun h sides => (interior_iff sides).2 h

/-! ## Right triangles -/

/-- Sine, cosine and tangent in a right triangle. Also named `sine`, `cosine`. -/
theorem trigonometric_ratios.opposite : line C A ⟂ line C B →
    sin (∠ B A C) * dist A B = dist B C := by
  intro ⟨(a : C ≠ A), _, (h : vec C A ⬝ vec C B = 0)⟩
  have legs : (turn C A B).norm = Points.dist C A * Points.dist C B :=
    Vec.norm_eq (Real.mul_nonneg (dist_nonneg C A) (dist_nonneg C B))
      (by rw [Vec.lagrange, h, ← dist_mul_self, ← dist_mul_self]; grobner)
  rw [turn_rotate, ← Vec.sin_angle, ← dist_eq_norm, ← dist_eq_norm, dist_comm C A,
    dist_comm C B] at legs
  exact Real.mul_right_cancel (dist_ne_zero a.symm) (by rw [angleAt]; grobner)

theorem trigonometric_ratios.adjacent : line C A ⟂ line C B →
    cos (∠ B A C) * dist A B = dist A C := by
  intro ⟨(a : C ≠ A), _, (h : vec C A ⬝ vec C B = 0)⟩
  have e : vec A B ⬝ vec A C = vec A C ⬝ vec A C - vec C A ⬝ vec C B := by clear h; vec_ring
  rw [h, ← dist_mul_self, ← Vec.cos_angle, ← dist_eq_norm, ← dist_eq_norm] at e
  exact Real.mul_right_cancel (dist_ne_zero a.symm) (by rw [angleAt]; grobner)

theorem trigonometric_ratios.slope : line C A ⟂ line C B → tan (∠ B A C) * dist A C = dist B C := by
  intro h
  have c := trigonometric_ratios.adjacent h
  have c0 : cos (∠ B A C) ≠ 0 := fun k =>
    dist_ne_zero (A := A) (B := C) h.1.symm (c ▸ Real.mul_eq_zero.2 (.inl k))
  have := Real.div_mul_cancel (sin (∠ B A C)) c0
  rw [← trigonometric_ratios.opposite h, ← c, tan]
  generalize sin (∠ B A C) / cos (∠ B A C) = slope at this
  grobner

end Geoint.Routine
