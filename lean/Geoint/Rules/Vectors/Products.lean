import Geoint.Lemmas.Flat
import Geoint.Lemmas.Frames

/-! # Dot products and multiples of vectors, which need no frame -/

namespace Geoint
open Frames
variable {S : Type} [Space S] {O X Y Z A B C D M : S} {u v w p : Vec} {t : ℝ}

namespace Routine

theorem vectors.length (h : u = vec A B) : ‖u‖ = dist A B := h ▸ rfl
theorem vectors.square : u ⬝ u = ‖u‖ ^ 2 := by rw [Real.pow_two, Vec.norm_mul_self]
theorem vectors.dot_sum (h : w = u + v) : w ⬝ p = u ⬝ p + v ⬝ p := h ▸ Vec.add_dot ..
theorem vectors.dot_difference (h : w = u - v) : w ⬝ p = u ⬝ p - v ⬝ p := h ▸ Vec.sub_dot ..
theorem vectors.dot_opposite (h : w = -u) : w ⬝ p = -(u ⬝ p) := h ▸ Vec.neg_dot ..
theorem vectors.dot_multiple (h : w = t • u) : w ⬝ p = t * (u ⬝ p) := h ▸ Vec.smul_dot ..
theorem vectors.norm_multiple (h : w = t • u) : ‖w‖ = |t| * ‖u‖ := h ▸ Vec.norm_smul ..

theorem vectors.norm_sum (h : w = u + v) : ‖w‖ ^ 2 = ‖u‖ ^ 2 + 2 * (u ⬝ v) + ‖v‖ ^ 2 := by
  simp only [Real.pow_two, Vec.norm_mul_self, h]; vec_ring

theorem vectors.norm_difference (h : w = u - v) : ‖w‖ ^ 2 = ‖u‖ ^ 2 - 2 * (u ⬝ v) + ‖v‖ ^ 2 := by
  simp only [Real.pow_two, Vec.norm_mul_self, h]; vec_ring

theorem vectors.dot_reversed (hu : u = vec A B) (hv : v = vec B A) : u ⬝ p = -(v ⬝ p) := by
  subst hu hv; vec_ring

theorem vectors.perpendicular (hu : u = vec A B) (hv : v = vec C D) (h : line A B ⟂ line C D) :
    u ⬝ v = 0 := hu ▸ hv ▸ h.2.2

theorem vectors.is_perpendicular (hu : u = vec A B) (hv : v = vec C D) (h : u ⬝ v = 0) (ab : A ≠ B)
    (cd : C ≠ D) : line A B ⟂ line C D := by subst hu hv; exact ⟨ab, cd, h⟩

theorem vectors.in_the_plane {A B C D : Point} (hu : u = vec A B) (hv : v = vec C D) :
    u ⬝ v = (B.x - A.x) * (D.x - C.x) + (B.y - A.y) * (D.y - C.y) := by subst hu hv; vec_ring

end Routine

namespace Unfold

theorem vectors.equal_length (hu : u = vec A B) (hv : u = vec C D) : dist A B = dist C D :=
  congrArg Vec.norm (hu.symm.trans hv)

theorem vectors.translation (hu : u = vec A B) (hv : u = vec D C) (h : Triangle A B C) :
    Parallelogram A B C D := ⟨h, hu.symm.trans hv⟩

theorem vectors.halves (hu : u = vec A M) (hv : u = vec M B) : Midpoint M A B := hu.symm.trans hv

theorem vectors.scaled_length (h : w = t • u) (hw : w = vec A B) (hu : u = vec C D) :
    dist A B = |t| * dist C D := by
  rw [Points.dist, ← hw, h, hu]; exact Vec.norm_smul ..

theorem vectors.scaled_parallel (h : w = t • u) (hw : w = vec A B) (hu : u = vec C D) (ab : A ≠ B)
    (cd : C ≠ D) : line A B ∥ line C D :=
  ⟨ab, cd, show vec A B ⨯ vec C D = 0 by rw [← hw, h, hu]; vec_ring⟩

theorem vectors.part (h : w = t • u) (hw : w = vec A M) (hu : u = vec A B) (low : 0 < t)
    (high : t < 1) (ab : A ≠ B) : Between A M B := ⟨ab, t, low, high, by rw [← hw, h, hu]⟩

theorem vectors.ratio (h : w = t • u) (hw : w = vec A M) (hu : u = vec M B) (low : 0 < t)
    (ab : A ≠ B) : Between A M B := by
  have whole : 0 < 1 + t := by grind only
  refine ⟨ab, t / (1 + t), Real.div_pos low whole, (Real.div_lt_one whole).2 (by grind only), ?_⟩
  rw [← vec_add A M B, ← hw, ← hu, h]
  have := Real.div_mul_cancel t (Real.ne_of_gt whole)
  generalize t / (1 + t) = share at this; vec_ring

theorem vectors.scaled_x {A B C D : Point} (h : w = t • u) (hw : w = vec A B) (hu : u = vec C D) :
    B.x - A.x = t * (D.x - C.x) := by subst hw hu; exact congrArg Vec.x h

theorem vectors.scaled_y {A B C D : Point} (h : w = t • u) (hw : w = vec A B) (hu : u = vec C D) :
    B.y - A.y = t * (D.y - C.y) := by subst hw hu; exact congrArg Vec.y h

end Unfold

namespace Theorem

/-- A dot product is the product of the lengths and the cosine of the angle. -/
theorem dot_product (hu : u = vec A B) (hv : v = vec A C) :
    u ⬝ v = dist A B * dist A C * cos (∠ B A C) := by
  subst hu hv; exact (Vec.cos_angle ..).symm.trans (Real.mul_comm ..)

theorem dot_product.meeting (hu : u = vec B A) (hv : v = vec C A) :
    u ⬝ v = dist A B * dist A C * cos (∠ B A C) := by
  rw [← dot_product rfl rfl, hu, hv]; vec_ring

theorem dot_product.following (hu : u = vec B A) (hv : v = vec A C) :
    u ⬝ v = -(dist A B * dist A C * cos (∠ B A C)) := by
  rw [← dot_product rfl rfl, hu, hv]; vec_ring

theorem dot_product.vectors : u ⬝ v = ‖u‖ * ‖v‖ * cos (Vec.angle u v) :=
  (Vec.cos_angle ..).symm.trans (Real.mul_comm ..)

theorem dot_product.lines {D : S} (hu : u = vec A B) (hv : v = vec C D) :
    |u ⬝ v| = dist A B * dist C D * cos (angle (line A B) (line C D)) := by
  subst hu hv; exact (Vec.cos_acuteAngle ..).symm.trans (Real.mul_comm ..)

theorem dot_product.between_lines {n : Vec} (hw : w = vec X Y) (x : Collinear A B X)
    (y : Collinear C D Y) (hu : u = vec A B) (hv : v = vec C D) (hp : p = vec A C)
    (first : u ⬝ n = 0) (second : v ⬝ n = 0) (ab : A ≠ B) (cd : C ≠ D) : w ⬝ n = p ⬝ n := by
  have ⟨s, e⟩ := Flat.multiple_of_collinear ab x
  have ⟨t, f⟩ := Flat.multiple_of_collinear cd y
  rw [hw, vec_from A X Y, ← vec_add A C Y, e, f, ← hu, ← hv, ← hp, Vec.sub_dot, Vec.add_dot,
    Vec.smul_dot, Vec.smul_dot, first, second]
  grobner

theorem dot_product.at_most : u ⬝ v ≤ ‖u‖ * ‖v‖ := (Real.abs_le.1 (Vec.abs_dot_le u v)).2
theorem dot_product.at_least : -(u ⬝ v) ≤ ‖u‖ * ‖v‖ := by
  have := (Real.abs_le.1 (Vec.abs_dot_le u v)).1; grind only

theorem dot_product.lengths (hu : u = vec A B) (hv : v = vec A C) :
    2 * (u ⬝ v) = dist A B ^ 2 + dist A C ^ 2 - dist B C ^ 2 := by
  simp only [Real.pow_two, dist_mul_self, hu, hv]; vec_ring

theorem dot_product.components (f : Orthogonal (frame O X Y Z)) (hu : u = vec A B)
    (hv : v = vec A C) : ⟪O, X, Y, Z | u, v⟫ = dist A B * dist A C * cos (∠ B A C) :=
  (Frames.dot f u v).symm.trans (dot_product hu hv)

end Theorem
end Geoint
