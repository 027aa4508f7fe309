import Geoint.Lemmas.Flat
import Geoint.Lemmas.Frames
import Geoint.Words.Exam

/-! # From the facts of a figure to the coordinates of its points -/

namespace Geoint
open Frames
variable {S : Type} [Space S] {O X Y Z A B C D M P : S} {u v n : Vec} {d : ℝ}

namespace Routine

theorem frame.level (_ : Axis O X) (h : line A B ⟂ line O X) :
    coordinate O X A = coordinate O X B := by
  have := coordinate_sub O X A B
  rw [component_of_perpendicular (v := vec A B) (O := O) (X := X) h.2.2] at this; grobner

private theorem on_face (xz : line O X ⟂ line O Z) (yz : line O Y ⟂ line O Z)
    (xy : line O X ⟂ line O Y) (h : Coplanar O X Y P) : coordinate O Z P = 0 := by
  have ⟨s, t, e⟩ := Vec.exists_combination (u := vec O X) (v := vec O Y)
    (Vec.cross_ne_zero_of_dot_eq_zero (vec_ne_zero xy.1) (vec_ne_zero xy.2.1) xy.2.2) h
  have x : vec O X ⬝ vec O Z = 0 := xz.2.2
  have y : vec O Y ⬝ vec O Z = 0 := yz.2.2
  apply component_of_perpendicular
  rw [e, Vec.add_dot, Vec.smul_dot, Vec.smul_dot]; grobner

private theorem flip (h : line O X ⟂ line O Y) : line O Y ⟂ line O X :=
  ⟨h.2.1, h.1, (Vec.dot_comm ..).trans h.2.2⟩

theorem frame.floor (f : Orthogonal (frame O X Y Z)) (h : Coplanar O X Y P) :
    coordinate O Z P = 0 := on_face (flip f.2.2) f.2.1 f.1 h

theorem frame.back (f : Orthogonal (frame O X Y Z)) (h : Coplanar O Y Z P) :
    coordinate O X P = 0 := on_face (flip f.1) f.2.2 f.2.1 h

theorem frame.side (f : Orthogonal (frame O X Y Z)) (h : Coplanar O Z X P) :
    coordinate O Y P = 0 := on_face (flip f.2.1) f.1 f.2.2 h

theorem frame.midpoint (_ : Axis O X) (h : Midpoint M A B) :
    2 * coordinate O X M = coordinate O X A + coordinate O X B := by
  have := coordinate_of_smul O X (Flat.whole_of_midpoint h); grobner

theorem frame.parallelogram (_ : Axis O X) (h : Parallelogram A B C D) :
    coordinate O X A + coordinate O X C = coordinate O X B + coordinate O X D := by
  have := coordinate_of_smul O X (h.2.trans (Vec.one_smul _).symm); grobner

theorem frame.translated (_ : Axis O X) (h : M = translate P A B) :
    coordinate O X A + coordinate O X M = coordinate O X B + coordinate O X P := by
  have := coordinate_of_smul O X (show vec P M = (1 : ℝ) • vec A B from h ▸ vec_shift_self ..)
  grobner

theorem frame.same (_ : Axis O X) (h : A = B) : coordinate O X A = coordinate O X B := h ▸ rfl

theorem frame.on_segment (_ : Axis O X) (h : M ∈ segment A B) :
    dist A B * (coordinate O X M - coordinate O X A) =
      dist A M * (coordinate O X B - coordinate O X A) := by
  have ⟨_, t, nonneg, _, (e : vec A M = t • vec A B)⟩ := h
  rw [coordinate_of_smul O X e, dist_of_vec_eq_smul nonneg e]; grobner

theorem frame.divided (_ : Axis O X) (h : Between A M B) :
    dist A B * (coordinate O X M - coordinate O X A) =
      dist A M * (coordinate O X B - coordinate O X A) := by
  have ⟨_, _, positive, _, e⟩ := h
  rw [coordinate_of_smul O X e, dist_of_vec_eq_smul (Real.le_of_lt positive) e]; grobner

theorem frame.bases (_ : Axis O X) (hu : u = vec D C) (h : line A B ∥ line D C)
    (side : SameSide B C (line A D)) :
    dist A B * component O X u = dist D C * (coordinate O X B - coordinate O X A) := by
  have ⟨k, _, e⟩ := Flat.multiple_of_parallel h
  have ⟨triangle, s, t, positive, f⟩ := side
  have ⟨_, same⟩ := Vec.coefficients_unique (u := vec A D) (v := vec A B) (s := 1) (t := k)
    (s' := s) (t' := t)
    triangle (by rw [Vec.one_smul, ← e, vec_add]; exact f)
  rw [hu, coordinate_sub, dist_of_vec_eq_smul (Real.le_of_lt (same ▸ positive)) e, e, component_smul]
  grobner

theorem frame.collinear (_ : Axis O X) (_ : Axis O Y) (hu : u = vec A B) (hv : v = vec A C)
    (h : Collinear A B C) :
    component O X u * component O Y v = component O Y u * component O X v :=
  proportional O X Y (hu ▸ hv ▸ h)

theorem frame.parallel (_ : Axis O X) (_ : Axis O Y) (hu : u = vec A B) (hv : v = vec C D)
    (h : line A B ∥ line C D) :
    component O X u * component O Y v = component O Y u * component O X v :=
  proportional O X Y (hu ▸ hv ▸ h.2.2)

theorem frame.perpendicular (f : Orthogonal (frame O X Y Z)) (hu : u = vec A B) (hv : v = vec C D)
    (h : line A B ⟂ line C D) : ⟪O, X, Y, Z | u, v⟫ = 0 :=
  (Frames.dot f u v).symm.trans (hu ▸ hv ▸ h.2.2)

theorem frame.in_plane (f : Orthogonal (frame O X Y Z)) (h : n ⟂ plane A B C) (hu : u = vec A P)
    (p : Coplanar A B C P) : ⟪O, X, Y, Z | u, n⟫ = 0 :=
  (Frames.dot f u n).symm.trans ((aligned h).dot_right.2 (hu ▸ p))

theorem frame.foot {W : S} (f : Orthogonal (frame O X Y Z)) (_ : Axis O W) (h : n ⟂ plane A B C)
    (m : M = Plane.foot P (plane A B C)) (hu : u = vec P A) :
    ⟪O, X, Y, Z | n, n⟫ * (coordinate O W M - coordinate O W P) =
      ⟪O, X, Y, Z | u, n⟫ * component O W n := by
  have ⟨b, c⟩ := Flat.foot_normal (A := A) (B := B) (C := C) P h.2.1
  have flat : vec A M ⬝ n = 0 := (aligned h).dot_right.2 (m ▸ Flat.foot_coplanar P A B C)
  rw [← show M = Plane.foot P (plane A B C) from m] at b c
  have ⟨t, e⟩ := Vec.exists_smul_of_cross_eq_zero (v := vec P M) h.1
    (Vec.cross_eq_zero_trans h.2.1 (aligned h).cross
      (Vec.cross_eq_zero_comm.1 (Vec.cross_cross_eq_zero b c)))
  rw [← Frames.dot f, ← Frames.dot f, coordinate_sub, hu, ← vec_add P M A, Vec.add_dot, vec_rev M A,
    Vec.neg_dot, flat, e, component_smul, Vec.smul_dot]
  clear b c flat; grobner

theorem frame.along_plane (f : Orthogonal (frame O X Y Z)) (h : n ⟂ plane A B C) (hu : u = vec P M)
    (p : line P M ∥ plane A B C) : ⟪O, X, Y, Z | u, n⟫ = 0 :=
  (Frames.dot f u n).symm.trans ((aligned h).dot_right.2 (hu ▸ p.2.2))

theorem frame.upright_planes (f : Orthogonal (frame O X Y Z)) (hu : u ⟂ plane A B C)
    (hv : v ⟂ plane D M P) (h : plane A B C ⟂ plane D M P) : ⟪O, X, Y, Z | u, v⟫ = 0 :=
  (Frames.dot f u v).symm.trans ((aligned hu).dot_left.2 ((aligned hv).dot_right.2 h.2.2))

end Routine

namespace Bound

private theorem across (f : line O Y ⟂ line O X) {s t : ℝ}
    (e : vec O P = s • vec O Y + t • vec O X) : coordinate O X P = t * dist O X := by
  have y := component_of_perpendicular (v := vec O Y) (O := O) (X := X) f.2.2
  have x := component_axis (O := O) (X := X) f.2.1
  rw [coordinate, e]; unfold component at *
  rw [Vec.add_dot, Vec.smul_dot, Vec.smul_dot]; grobner

theorem coordinate_pos (f : line O Y ⟂ line O X) (h : SameSide X P (line O Y)) :
    0 < coordinate O X P :=
  have ⟨_, _, _, sign, e⟩ := h
  across f e ▸ Real.mul_pos sign (dist_pos f.2.1)

theorem coordinate_neg (f : line O Y ⟂ line O X) (h : OppositeSides X P (line O Y)) :
    coordinate O X P < 0 :=
  have ⟨_, _, _, sign, e⟩ := h
  across f e ▸ Real.mul_neg_of_neg_of_pos sign (dist_pos f.2.1)

private theorem heights (y : line O Y ⟂ line O X) (z : line O Z ⟂ line O X)
    (yz : line O Y ⟂ line O Z) : ∃ k : ℝ, 0 < k ∧
    (vec O X ⬝ (vec O Y ⨯ vec O Z)) * (vec O P ⬝ (vec O Y ⨯ vec O Z)) = k * coordinate O X P := by
  have ⟨t, ht, e⟩ := Vec.Aligned.symm <| .of_dots (w := towards O X) (u := vec O Y) (v := vec O Z)
    (fun zero => by have := towards_self (O := O) (X := X) y.2.1
                    rw [zero, Vec.zero_dot] at this; grind only)
    (Vec.cross_ne_zero_of_dot_eq_zero (vec_ne_zero yz.1) (vec_ne_zero yz.2.1) yz.2.2)
    (component_of_perpendicular y.2.2) (component_of_perpendicular z.2.2)
  have x := component_axis (O := O) (X := X) y.2.1
  refine ⟨t * t * dist O X, Real.mul_pos (Real.mul_self_pos ht) (dist_pos y.2.1), ?_⟩
  rw [e, Vec.dot_smul, Vec.dot_smul]; unfold coordinate component at *; grobner

theorem coordinate_above (y : line O Y ⟂ line O X) (z : line O Z ⟂ line O X)
    (yz : line O Y ⟂ line O Z) (h : SameSide X P (plane O Y Z)) : 0 < coordinate O X P :=
  have ⟨_, positive, e⟩ := heights (P := P) y z yz
  (Real.mul_pos_iff_of_pos_left positive).1 (e ▸ h)

theorem coordinate_below (y : line O Y ⟂ line O X) (z : line O Z ⟂ line O X)
    (yz : line O Y ⟂ line O Z) (h : OppositeSides X P (plane O Y Z)) : coordinate O X P < 0 :=
  have ⟨_, positive, e⟩ := heights (P := P) y z yz
  (Real.mul_neg_iff_of_pos_left positive).1 (e ▸ h)

end Bound
end Geoint
