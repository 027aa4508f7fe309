import Geoint.Rules.Vectors.Measures

/-! # Normals with unknowns in them, and the distances and sides that follow in a frame -/

namespace Geoint
open Frames Normals
variable {S : Type} [Space S] {O X Y Z A B C D E F H P Q : S} {u n : Vec}

/-- A plane at right angles to another holds the direction of the other's normal. -/
theorem Routine.frame.holds_normal (_ : Orthogonal (frame O X Y Z)) (hn : n ⟂ plane D E F)
    (h : plane A B C ⟂ plane D E F) (hu : u = vec A B) :
    component O X n * (component O Y u * Δ[O, Z | A, C] - component O Z u * Δ[O, Y | A, C]) +
    component O Y n * (component O Z u * Δ[O, X | A, C] - component O X u * Δ[O, Z | A, C]) +
    component O Z n * (component O X u * Δ[O, Y | A, C] - component O Y u * Δ[O, X | A, C]) = 0 := by
  have flat : n ⬝ (u ⨯ vec A C) = 0 := by
    rw [Vec.dot_comm, hu]; exact (aligned hn).dot_right.2 h.2.2
  simp only [coordinate_sub, component]
  rw [← triple_mul, flat]; grobner

/-- The cross product of two sides of a triangle is a normal, whatever unknowns it has. The frame
may be left-handed, so it is known only up to its sign. -/
theorem Intro.normal.components_crossed (f : Orthogonal (frame O X Y Z))
    (x : component O X n = Δ[O, Y | A, B] * Δ[O, Z | A, C] - Δ[O, Z | A, B] * Δ[O, Y | A, C])
    (y : component O Y n = Δ[O, Z | A, B] * Δ[O, X | A, C] - Δ[O, X | A, B] * Δ[O, Z | A, C])
    (z : component O Z n = Δ[O, X | A, B] * Δ[O, Y | A, C] - Δ[O, Y | A, B] * Δ[O, X | A, C])
    (triangle : Triangle A B C) : n ⟂ plane A B C := by
  simp only [coordinate_sub] at x y z
  have size : n ⬝ n = (vec A B ⨯ vec A C) ⬝ (vec A B ⨯ vec A C) := by
    rw [Vec.lagrange, dot f n, dot f (vec A B), dot f (vec A B), dot f (vec A C), x, y, z]
    clear x y z; grobner
  refine ⟨fun e => Vec.dot_self_ne_zero triangle ?_, triangle, ?_, ?_⟩
  · rw [← size, e, Vec.dot_zero]
  all_goals rw [dot f, x, y, z]; clear x y z size; simp only [plane]; grobner

/-- A vector at right angles to two lines is a normal of the plane through one of them that is
parallel to the other. Their distance is measured to that plane. -/
theorem Routine.normal_vector.of_two_lines {v : Vec} (h : P = translate C A B) (hu : u = vec A B)
    (hv : v = vec C D) (first : n ⬝ u = 0) (second : n ⬝ v = 0) (nonzero : 0 < ‖n‖)
    (triangle : Triangle C D P) : n ⟂ plane C D P := by
  refine ⟨fun e => ?_, triangle, hv ▸ second, ?_⟩
  · rw [e, Vec.norm_zero] at nonzero; grind only
  · rw [← first, hu, h]; simp only [plane, translate]; clear first second nonzero; vec_ring

/-- The distance to a line, where no length or dot product of vectors is written. -/
theorem Routine.vectors.offset_in_frame {v : Vec} (f : Orthogonal (frame O X Y Z))
    (h : H = foot P (line A B)) (hu : u = vec A P) (hv : v = vec A B) (ab : A ≠ B) :
    dist P H ^ 2 * ⟪O, X, Y, Z | v, v⟫ =
      ⟪O, X, Y, Z | u, u⟫ * ⟪O, X, Y, Z | v, v⟫ - ⟪O, X, Y, Z | u, v⟫ ^ 2 := by
  rw [← dot f, ← dot f, ← dot f]
  simpa only [Real.pow_two, Vec.norm_mul_self] using Routine.vectors.offset h hu hv ab

private theorem across_axis (axis : Axis O X) (triangle : Triangle A B C)
    (b : coordinate O X B = coordinate O X A) (c : coordinate O X C = coordinate O X A) :
    towards O X ⟂ plane A B C ∧ ‖towards O X‖ = 1 := by
  have unit := towards_self axis
  have level {P : S} (p : coordinate O X P = coordinate O X A) : towards O X ⬝ vec A P = 0 := by
    rw [Vec.dot_comm, ← component, ← coordinate_sub, p]; grobner
  refine ⟨⟨fun e => ?_, triangle, level b, level c⟩, Vec.norm_eq (by grind only) (by grobner)⟩
  rw [e, Vec.dot_zero] at unit; grind only

private theorem same_sign (hn : n ⟂ plane A B C) (hu : u = vec A P)
    (side : SameSide P Q (plane A B C)) : 0 < (u ⬝ n) * (vec A Q ⬝ n) := by
  have ⟨t, ht, e⟩ := aligned hn
  have := Real.mul_pos (Real.mul_self_pos ht) (show 0 < _ from side)
  rw [hu, e, Vec.dot_smul, Vec.dot_smul]
  simp only [Plane.normal, plane] at this; grind only

/-- On the side that the normal points to, a distance needs no absolute value. -/
theorem Unfold.frame.height_above (side : SameSide P Q (plane A B C))
    (f : Orthogonal (frame O X Y Z)) (hn : n ⟂ plane A B C) (h : H = foot P (plane A B C))
    (hu : u = vec A P)
    (above : 0 < Δ[O, X | A, Q] * component O X n + Δ[O, Y | A, Q] * component O Y n +
      Δ[O, Z | A, Q] * component O Z n) : dist P H * ‖n‖ = ⟪O, X, Y, Z | u, n⟫ := by
  simp only [coordinate_sub] at above
  rw [← dot f] at above ⊢
  have both := same_sign hn hu side
  rw [Routine.vectors.height hn h hu first,
    Real.abs_of_nonneg (by have := (Real.mul_pos_iff_of_pos_right above).1 both; grind only)]

/-- The same on the other side. -/
theorem Unfold.frame.height_below (side : SameSide P Q (plane A B C))
    (f : Orthogonal (frame O X Y Z)) (hn : n ⟂ plane A B C) (h : H = foot P (plane A B C))
    (hu : u = vec A P)
    (below : Δ[O, X | A, Q] * component O X n + Δ[O, Y | A, Q] * component O Y n +
      Δ[O, Z | A, Q] * component O Z n < 0) : dist P H * ‖n‖ = -⟪O, X, Y, Z | u, n⟫ := by
  simp only [coordinate_sub] at below
  rw [← dot f] at below ⊢
  have both := same_sign hn hu side
  rw [Routine.vectors.height hn h hu first, ← Real.abs_neg,
    Real.abs_of_nonneg (by have := Real.mul_pos_iff.1 both; grind only)]

/-- A plane at right angles to an axis needs no normal to be written. -/
theorem Unfold.frame.level_above (side : SameSide P Q (plane A B C)) (axis : Axis O X)
    (h : H = foot P (plane A B C)) (triangle : Triangle A B C)
    (b : coordinate O X B = coordinate O X A) (c : coordinate O X C = coordinate O X A)
    (above : coordinate O X A < coordinate O X Q) : dist P H = Δ[O, X | A, P] := by
  have ⟨hn, unit⟩ := across_axis axis triangle b c
  have both := Real.mul_pos_iff.1 (same_sign hn rfl side)
  have size := Routine.vectors.height hn h rfl first
  simp only [unit, ← component.eq_1, ← coordinate_sub] at both size
  rw [Real.abs_of_nonneg (by grind only)] at size; grobner

theorem Unfold.frame.level_below (side : SameSide P Q (plane A B C)) (axis : Axis O X)
    (h : H = foot P (plane A B C)) (triangle : Triangle A B C)
    (b : coordinate O X B = coordinate O X A) (c : coordinate O X C = coordinate O X A)
    (below : coordinate O X Q < coordinate O X A) : dist P H = Δ[O, X | P, A] := by
  have ⟨hn, unit⟩ := across_axis axis triangle b c
  have both := Real.mul_pos_iff.1 (same_sign hn rfl side)
  have size := Routine.vectors.height hn h rfl first
  simp only [unit, ← component.eq_1, ← coordinate_sub] at both size
  rw [Real.abs_of_nonpos (by grind only)] at size; grobner

end Geoint
