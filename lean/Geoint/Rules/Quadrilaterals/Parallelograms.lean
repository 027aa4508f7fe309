import Geoint.Lemmas.Trapezoid

/-! # Parallelograms, rectangles and rhombuses -/

namespace Geoint.Theorem
open Trilateral
variable {S : Type} [Space S] {A B C D O : S}

private theorem other_sides (h : Parallelogram A B C D) : vec A D = vec B C := by vec_ring [h.2]

private theorem second_diagonal (h : Parallelogram A B C D) : vec B D = vec B C - vec A B := by
  vec_ring [h.2]

/-- The diagonals of a parallelogram bisect each other. Also named `diagonals_bisect`. -/
theorem parallelogram_diagonals (h : Parallelogram A B C D) (ac : Collinear A O C)
    (bd : Collinear B O D) : Midpoint O A C := by
  obtain ⟨t, o⟩ := collinear_smul ac (ne₁₃ h.1)
  have key : (2 * t - 1) • (vec A B ⨯ vec A C) = vec B O ⨯ vec B D := by
    rw [second_diagonal h, vec_from A B O, vec_from A B C, o]
    generalize vec A B = u, vec A C = v; vec_ring
  have := (Vec.smul_eq_zero.1 (key.trans bd)).resolve_right h.1
  exact midpoint_of_smul o (by grobner)

theorem parallelogram_diagonals.other (h : Parallelogram A B C D) (o : Midpoint O A C) :
    Midpoint O B D :=
  midpoint_iff.2 (by vec_ring [h.2, midpoint_iff.1 o])

/-- A quadrilateral whose diagonals bisect each other is a parallelogram.
Also named `parallelogram_diagonals_converse`. -/
theorem parallelogram_of_diagonals (ac : Midpoint O A C) (bd : Midpoint O B D)
    (h : Triangle A B C) : Parallelogram A B C D :=
  ⟨h, by vec_ring [midpoint_iff.1 ac, midpoint_iff.1 bd]⟩

/-- A quadrilateral with one pair of sides parallel and equal is a parallelogram. -/
theorem parallelogram_of_parallel_equal (p : line A B ∥ line D C) (equal : dist A B = dist D C)
    (side : SameSide B C (line A D)) : Parallelogram A B C D := by
  obtain ⟨h, t, t0, e⟩ := Trapezoid.of_same_side p side
  rw [dist_of_vec_eq_smul (Real.le_of_lt t0) e] at equal
  obtain rfl : t = 1 := Real.mul_right_cancel (dist_ne_zero (ne₁₂ h)) (by grobner)
  rw [Vec.one_smul] at e
  refine ⟨?_, e.symm⟩
  show vec A B ⨯ vec A C ≠ 0
  rwa [← vec_add A D C, e, Vec.cross_add, Vec.cross_self, Vec.add_zero]

/-- A quadrilateral with both pairs of opposite sides equal is a parallelogram. -/
theorem parallelogram_of_sides (ab : dist A B = dist D C) (ad : dist A D = dist B C)
    (side : OppositeSides B D (line A C)) : Parallelogram A B C D := by
  obtain ⟨h, s, t, t0, e⟩ : Triangle A C B ∧ ∃ s t : ℝ, t < 0 ∧
    vec A D = s • vec A C + t • vec A B := side
  rw [dist_eq_iff] at ab ad
  have shadow : vec A C ⬝ vec A D = vec A C ⬝ vec A C - vec A C ⬝ vec A B := by
    gram at ab ad ⊢; grobner
  -- The triangles on `AC` have equal areas, so `t` is `-1`.
  have areas : (vec A C ⨯ vec A D) ⬝ (vec A C ⨯ vec A D) =
      (vec A C ⨯ vec A B) ⬝ (vec A C ⨯ vec A B) := by
    rw [Vec.lagrange, Vec.lagrange, shadow, ad, vec_from A B C]
    clear ab ad shadow; dot_expand; grobner
  clear ab ad
  rw [e, Vec.cross_add, Vec.cross_smul, Vec.cross_smul, Vec.cross_self, Vec.smul_zero, Vec.zero_add,
    Vec.smul_dot, Vec.dot_smul] at areas
  obtain rfl : t = -1 := Real.mul_left_cancel (c := t - 1) (by clear areas shadow; grind only) <|
    Real.mul_right_cancel (Vec.dot_self_ne_zero h) (by clear shadow; grobner)
  clear areas
  rw [e, Vec.dot_add, Vec.dot_smul, Vec.dot_smul] at shadow
  obtain rfl : s = 1 :=
    Real.mul_right_cancel (Vec.dot_self_ne_zero (vec_ne_zero (ne₁₂ h))) (by grobner)
  exact ⟨Trilateral.flip h, by clear shadow; rw [vec_from A D C, e]; vec_ring⟩

/-! ## Rectangles -/

private theorem equal_diagonals_iff (h : Parallelogram A B C D) :
    dist A C = dist B D ↔ vec B A ⬝ vec B C = 0 := by
  rw [dist_eq_iff, second_diagonal h, ← vec_add A B C, vec_rev B A]
  dot_expand; constructor <;> intro <;> grobner

/-- The diagonals of a rectangle are equal. -/
theorem rectangle_diagonals (h : Rectangle A B C D) : dist A C = dist B D :=
  (equal_diagonals_iff h.1).2 h.2

/-- A parallelogram with equal diagonals is a rectangle.
Also named `rectangle_diagonals_converse`. -/
theorem rectangle_of_diagonals (h : Parallelogram A B C D) (e : dist A C = dist B D) :
    Rectangle A B C D :=
  ⟨h, (equal_diagonals_iff h).1 e⟩

/-! ## Rhombuses -/

private theorem equal_sides_iff (h : Parallelogram A B C D) :
    dist A B = dist B C ↔ vec A C ⬝ vec B D = 0 := by
  rw [dist_eq_iff, second_diagonal h, ← vec_add A B C]
  dot_expand; constructor <;> intro <;> grobner

/-- The diagonals of a rhombus are perpendicular, and bisect its angles.
Also named `square_diagonals`. -/
theorem rhombus_diagonals (h : Rhombus A B C D) : line A C ⟂ line B D := by
  refine ⟨ne₁₃ h.1.1, fun (e : B = D) => h.1.1 ?_, (equal_sides_iff h.1).1 h.2⟩
  rw [Collinear, ← vec_add A B C, ← other_sides h.1, e, Vec.cross_add, Vec.cross_self, Vec.add_zero]

theorem rhombus_diagonals.bisect (h : Rhombus A B C D) : ∠ B A C = ∠ C A D := by
  have right := (equal_sides_iff h.1).1 h.2
  rw [vec_from A B D, Vec.dot_sub] at right
  rw [angle_rev B A C]
  exact angle_eq_of_dot rfl (h.2.trans (congrArg Vec.norm (other_sides h.1).symm)) (by grobner)

/-- A parallelogram with perpendicular diagonals is a rhombus.
Also named `rhombus_diagonals_converse`. -/
theorem rhombus_of_diagonals (h : Parallelogram A B C D) (p : line A C ⟂ line B D) :
    Rhombus A B C D :=
  ⟨h, (equal_sides_iff h).2 p.2.2⟩

end Geoint.Theorem
