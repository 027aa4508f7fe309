import Geoint.Lemmas.Frames
import Geoint.Lemmas.Growth

/-! # From coordinates to parallels, perpendiculars and normals -/

namespace Geoint
open Frames Normals
open Vec (Aligned)
variable {S : Type} [Space S] {O X Y Z A B C D E F M P Q : S} {u v w m n : Vec}

namespace Symmetry

theorem perpendicular_vectors (h : u ⟂ v) : v ⟂ u := ⟨h.2.1, h.1, (Vec.dot_comm ..).trans h.2.2⟩

theorem normal_swap (h : n ⟂ plane A B C) : n ⟂ plane A C B :=
  ⟨h.1, Vec.cross_ne_zero_symm h.2.1, h.2.2.2, h.2.2.1⟩

theorem normal_turn (h : n ⟂ plane A B C) : n ⟂ plane B C A := by
  have ⟨nonzero, triangle, (b : n ⬝ vec A B = 0), (c : n ⬝ vec A C = 0)⟩ := h
  refine ⟨nonzero, fun (flat : vec B C ⨯ vec B A = 0) => triangle ?_,
    show n ⬝ vec B C = 0 by vec_ring [b, c], show n ⬝ vec B A = 0 by vec_ring [b]⟩
  show vec A B ⨯ vec A C = 0
  rw [← flat]; vec_ring

end Symmetry

namespace Unfold

/-- A normal vector is at right angles to each direction of its line or plane.
Also named `normal`. -/
theorem normal_vector.triangle (h : n ⟂ plane A B C) : Triangle A B C := h.2.1
theorem normal_vector.length (h : n ⟂ plane A B C) : 0 < ‖n‖ := Vec.norm_pos h.1
theorem normal_vector.dot (h : u ⟂ v) : u ⬝ v = 0 := h.2.2

theorem normal_vector.line (h : n ⟂ line A B) (hu : u = vec A B) : n ⬝ u = 0 := hu ▸ h.2.2

end Unfold

theorem Routine.normal_vector.edge (h : n ⟂ plane A B C) (hu : u = vec A B) : n ⬝ u = 0 :=
  hu ▸ h.2.2.1

namespace Intro

theorem normal.components (f : Orthogonal (frame O X Y Z))
    (b : component O X n * Δ[O, X | A, B] + component O Y n * Δ[O, Y | A, B] +
      component O Z n * Δ[O, Z | A, B] = 0)
    (c : component O X n * Δ[O, X | A, C] + component O Y n * Δ[O, Y | A, C] +
      component O Z n * Δ[O, Z | A, C] = 0)
    (nonzero : 0 < ⟪O, X, Y, Z | n, n⟫) (triangle : Triangle A B C) : n ⟂ plane A B C := by
  simp only [coordinate_sub, ← Frames.dot f] at b c
  exact ⟨ne_zero nonzero, triangle, b, c⟩

theorem normal.arrow (hn : n = vec P Q) (h : line P Q ⟂ plane A B C) : n ⟂ plane A B C :=
  hn ▸ ⟨vec_ne_zero h.1, h.2⟩

theorem normal.of_line (f : Orthogonal (frame O X Y Z)) (hu : u = vec A B)
    (h : ⟪O, X, Y, Z | n, u⟫ = 0) (nonzero : 0 < ⟪O, X, Y, Z | n, n⟫) (ab : A ≠ B) :
    n ⟂ line A B :=
  ⟨ne_zero nonzero, vec_ne_zero ab, by subst hu; exact (Frames.dot f ..).trans h⟩

theorem normal.of_vector (f : Orthogonal (frame O X Y Z)) (h : ⟪O, X, Y, Z | u, v⟫ = 0)
    (hu : 0 < ⟪O, X, Y, Z | u, u⟫) (hv : 0 < ⟪O, X, Y, Z | v, v⟫) : u ⟂ v :=
  ⟨ne_zero hu, ne_zero hv, (Frames.dot f ..).trans h⟩

theorem normal.of_arrows (hu : u = vec A B) (hv : v = vec C D) (h : line A B ⟂ line C D) : u ⟂ v :=
  hu ▸ hv ▸ ⟨vec_ne_zero h.1, vec_ne_zero h.2.1, h.2.2⟩

theorem by_vectors.perpendicular (f : Orthogonal (frame O X Y Z)) (hu : u = vec A B)
    (hv : v = vec C D) (h : ⟪O, X, Y, Z | u, v⟫ = 0) (ab : A ≠ B) (cd : C ≠ D) :
    line A B ⟂ line C D := ⟨ab, cd, by subst hu hv; exact (Frames.dot f ..).trans h⟩

theorem by_vectors.parallel (f : Orthogonal (frame O X Y Z)) (hu : u = vec A B) (hv : v = vec C D)
    (xy : component O X u * component O Y v = component O Y u * component O X v)
    (yz : component O Y u * component O Z v = component O Z u * component O Y v)
    (zx : component O Z u * component O X v = component O X u * component O Z v)
    (ab : A ≠ B) (cd : C ≠ D) : line A B ∥ line C D :=
  ⟨ab, cd, by subst hu hv; exact cross_eq_zero f xy yz zx⟩

theorem by_vectors.collinear (f : Orthogonal (frame O X Y Z)) (hu : u = vec A B) (hv : v = vec A C)
    (xy : component O X u * component O Y v = component O Y u * component O X v)
    (yz : component O Y u * component O Z v = component O Z u * component O Y v)
    (zx : component O Z u * component O X v = component O X u * component O Z v) :
    Collinear A B C := by subst hu hv; exact cross_eq_zero f xy yz zx

theorem by_vectors.midpoint (f : Orthogonal (frame O X Y Z)) (hu : u = vec A M) (hv : v = vec M B)
    (x : component O X u = component O X v) (y : component O Y u = component O Y v)
    (z : component O Z u = component O Z v) : Midpoint M A B := by subst hu hv; exact ext f x y z

theorem by_vectors.line_parallel_plane (f : Orthogonal (frame O X Y Z)) (hn : n ⟂ plane A B C)
    (hu : u = vec P Q) (h : ⟪O, X, Y, Z | u, n⟫ = 0) (pq : P ≠ Q) (off : ¬ Coplanar A B C P) :
    line P Q ∥ plane A B C :=
  ⟨pq, off, by subst hu; exact (aligned hn).dot_right.1 ((Frames.dot f ..).trans h)⟩

theorem by_vectors.line_perpendicular_plane (f : Orthogonal (frame O X Y Z))
    (hn : n ⟂ plane A B C) (hu : u = vec P Q)
    (xy : component O X u * component O Y n = component O Y u * component O X n)
    (yz : component O Y u * component O Z n = component O Z u * component O Y n)
    (zx : component O Z u * component O X n = component O X u * component O Z n) (pq : P ≠ Q) :
    line P Q ⟂ plane A B C := by
  subst hu
  exact to_normal pq hn.2.1
    ((Aligned.of_cross (vec_ne_zero pq) hn.1 (cross_eq_zero f xy yz zx)).trans (aligned hn))

theorem by_vectors.planes_perpendicular (f : Orthogonal (frame O X Y Z)) (hm : m ⟂ plane A B C)
    (hn : n ⟂ plane D E F) (h : ⟪O, X, Y, Z | m, n⟫ = 0) : plane A B C ⟂ plane D E F :=
  ⟨hm.2.1, hn.2.1, (aligned hm).dot_left.1 ((aligned hn).dot_right.1 ((Frames.dot f ..).trans h))⟩

theorem by_vectors.planes_parallel (f : Orthogonal (frame O X Y Z)) (hm : m ⟂ plane A B C)
    (hn : n ⟂ plane D E F)
    (xy : component O X m * component O Y n = component O Y m * component O X n)
    (yz : component O Y m * component O Z n = component O Z m * component O Y n)
    (zx : component O Z m * component O X n = component O X m * component O Z n)
    (off : ¬ Coplanar D E F A) : plane A B C ∥ plane D E F :=
  ⟨hm.2.1, off, ((aligned hm).symm.trans
    ((Aligned.of_cross hm.1 hn.1 (cross_eq_zero f xy yz zx)).trans (aligned hn))).cross⟩

end Intro

namespace Side

theorem frame.apart (_ : Axis O X) (h : coordinate O X A < coordinate O X B) : A ≠ B :=
  fun e => Real.ne_of_lt h (e ▸ rfl)

theorem frame.turning (_ : Axis O X) (_ : Axis O Y)
    (h : Δ[O, Y | A, B] * Δ[O, X | A, C] < Δ[O, X | A, B] * Δ[O, Y | A, C]) : Triangle A B C := by
  simp only [coordinate_sub] at h
  exact fun flat => Real.ne_of_gt h (proportional O X Y flat)

theorem frame.crossing (_ : Axis O X) (_ : Axis O Y)
    (h : Δ[O, Y | A, B] * Δ[O, X | C, D] < Δ[O, X | A, B] * Δ[O, Y | C, D]) :
    ¬ line A B ∥ line C D := by
  simp only [coordinate_sub] at h
  exact fun parallel => Real.ne_of_gt h (proportional O X Y parallel.2.2)

theorem frame.piercing (f : Orthogonal (frame O X Y Z)) (hn : n ⟂ plane A B C) (hu : u = vec P Q)
    (h : 0 < ⟪O, X, Y, Z | u, n⟫) : ¬ line P Q ∥ plane A B C := fun parallel => by
  subst hu
  exact Real.ne_of_gt h ((Frames.dot f ..).symm.trans ((aligned hn).dot_right.2 parallel.2.2))

private theorem determinant (O X Y Z A B C D : S) :
    (vec A D ⬝ (vec A B ⨯ vec A C)) * (towards O Z ⬝ (towards O X ⨯ towards O Y)) =
    Δ[O, X | A, D] * (Δ[O, Y | A, B] * Δ[O, Z | A, C] - Δ[O, Z | A, B] * Δ[O, Y | A, C]) +
    Δ[O, Y | A, D] * (Δ[O, Z | A, B] * Δ[O, X | A, C] - Δ[O, X | A, B] * Δ[O, Z | A, C]) +
    Δ[O, Z | A, D] * (Δ[O, X | A, B] * Δ[O, Y | A, C] - Δ[O, Y | A, B] * Δ[O, X | A, C]) := by
  simp only [coordinate_sub]; exact triple_mul ..

theorem frame.off_plane (_ : Orthogonal (frame O X Y Z)) (h : 0 <
    Δ[O, X | A, D] * (Δ[O, Y | A, B] * Δ[O, Z | A, C] - Δ[O, Z | A, B] * Δ[O, Y | A, C]) +
    Δ[O, Y | A, D] * (Δ[O, Z | A, B] * Δ[O, X | A, C] - Δ[O, X | A, B] * Δ[O, Z | A, C]) +
    Δ[O, Z | A, D] * (Δ[O, X | A, B] * Δ[O, Y | A, C] - Δ[O, Y | A, B] * Δ[O, X | A, C])) :
    ¬ Coplanar A B C D := fun flat => by
  rw [← determinant, show vec A D ⬝ (vec A B ⨯ vec A C) = 0 from flat] at h; grind only

theorem frame.on_plane (f : Orthogonal (frame O X Y Z)) (h :
    Δ[O, X | A, D] * (Δ[O, Y | A, B] * Δ[O, Z | A, C] - Δ[O, Z | A, B] * Δ[O, Y | A, C]) +
    Δ[O, Y | A, D] * (Δ[O, Z | A, B] * Δ[O, X | A, C] - Δ[O, X | A, B] * Δ[O, Z | A, C]) +
    Δ[O, Z | A, D] * (Δ[O, X | A, B] * Δ[O, Y | A, C] - Δ[O, Y | A, B] * Δ[O, X | A, C]) = 0) :
    Coplanar A B C D :=
  (Real.mul_eq_zero.1 ((determinant ..).trans h)).resolve_right (spans f)

theorem frame.between (_ : Axis O X) (h : Collinear A B M)
    (first : coordinate O X A < coordinate O X M) (second : coordinate O X M < coordinate O X B) :
    Between A M B := by
  have := coordinate_sub O X A M
  have := coordinate_sub O X M B
  refine Flat.between_of_growth (towards O X) h ?_ ?_ <;> grind only [component]

end Side
end Geoint
