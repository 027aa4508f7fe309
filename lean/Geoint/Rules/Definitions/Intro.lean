import Geoint.Rules.Definitions.Unfold

/-! # Recognising a word or a construction from its definition -/

namespace Geoint.Intro
open Flat Relabel
variable {S : Type} [Space S] {A B C D E F G H M N O P Q X Y : S}

/-! ## Incidence -/

theorem collinear.first : Collinear A A B := by rw [Collinear, vec_self, Vec.zero_cross]
theorem collinear.second : Collinear A B A := by rw [Collinear, vec_self, Vec.cross_zero]
theorem collinear.third : Collinear B A A := Vec.cross_self _
theorem on_line.first (ab : A ≠ B) : A ∈ line A B := ⟨ab, collinear.second⟩
theorem on_line.second (ab : A ≠ B) : B ∈ line A B := ⟨ab, collinear.third⟩
theorem on_line.other (h : Collinear A B X) (ab : A ≠ B) : X ∈ line A B := ⟨ab, h⟩
theorem on_plane (abc : Triangle A B C) (h : Coplanar A B C X) : X ∈ plane A B C := ⟨abc, h⟩
theorem off_line (h : Triangle A B X) : X ∉ line A B := fun on => h on.2
theorem off_plane (h : ¬ Coplanar A B C X) : X ∉ plane A B C := fun on => h on.2
theorem not_triangle (h : Collinear A B C) : ¬ Triangle A B C := fun abc => abc h
theorem same_line (ab : A ≠ B) : line A B ∥ line A B := ⟨ab, ab, Vec.cross_self _⟩

theorem same_line.reversed (ab : A ≠ B) : line A B ∥ line B A :=
  Symmetry.parallel.second (same_line ab)

/-! ## Points that coincide -/

-- Every rule takes the same instance argument, even where its proof has no use for it.
set_option linter.unusedSectionVars false in
theorem same_point.itself : A = A := rfl

theorem same_point.no_distance (h : dist A B = 0) : A = B := dist_eq_zero.1 h

theorem same_point.midpoints (m : Midpoint M A B) (n : Midpoint N A B) : M = N :=
  eq_of_vec_eq (Vec.smul_left_cancel (t := 2) (by grind only)
    ((whole_of_midpoint m).symm.trans (whole_of_midpoint n)))

theorem same_point.crossing (abx : Collinear A B X) (aby : Collinear A B Y) (cdx : X ∈ line C D)
    (cdy : Y ∈ line C D) (ab : A ≠ B) (crossing : ¬ line A B ∥ line C D) : X = Y :=
  Classical.byContradiction fun xy => crossing ⟨ab, cdx.1, Vec.cross_eq_zero_trans (vec_ne_zero xy)
    (chord_parallel abx aby) (Vec.cross_eq_zero_comm.1 (chord_parallel cdx.2 cdy.2))⟩

theorem same_point.on_segment (hx : Between A X B) (hy : Between A Y B) (h : dist A X = dist A Y) :
    X = Y := by
  have ⟨ab, s, hs, _, x⟩ := hx
  have ⟨_, t, ht, _, y⟩ := hy
  rw [dist_of_vec_eq_smul (Real.le_of_lt hs) x, dist_of_vec_eq_smul (Real.le_of_lt ht) y] at h
  exact eq_of_vec_eq (A := A) (by rw [x, y, Real.mul_right_cancel (dist_ne_zero ab) h])

/-! ## Constructions -/

theorem construction.is_midpoint (h : Midpoint M A B) : M = midpoint A B :=
  same_point.midpoints h (Unfold.construction.of_midpoint rfl)

theorem construction.is_reflect (h : Midpoint O P Q) : Q = reflect P O :=
  eq_of_vec_eq (Eq.trans (Eq.symm h) (Unfold.construction.of_reflect rfl))

theorem construction.is_foot (on : H ∈ line A B) (h : line P H ⟂ line A B) :
    H = foot P (line A B) := by
  have ⟨t, (e : vec A H = t • vec A B)⟩ := multiple_of_collinear on.1 on.2
  have right : vec P H ⬝ vec A B = 0 := h.2.2
  rw [vec_from A P H, e, Vec.sub_dot, Vec.smul_dot] at right
  have k : vec A P ⬝ vec A B / vec A B ⬝ vec A B = t :=
    (Real.div_eq_iff (Vec.dot_self_ne_zero (vec_ne_zero (A := A) (B := B) on.1))).2 (by grobner)
  apply eq_of_vec_eq (A := A)
  simp only [Line.foot, line, Line.direction, vec_shift_self, k, e]

theorem construction.is_plane_foot (on : Coplanar A B C H) (h : line P H ⟂ plane A B C) :
    H = foot P (plane A B C) := by
  have ⟨_, (abc : Triangle A B C), (b : vec P H ⬝ vec A B = 0), (c : vec P H ⬝ vec A C = 0)⟩ := h
  have ⟨b', c'⟩ := foot_normal P abc
  refine vec_eq_zero.1 (Vec.eq_zero_of_dot_eq_zero abc ?_ ?_ ?_)
  · rw [vec_from A H, Vec.sub_dot, on, foot_coplanar P A B C]; grobner
  · rw [vec_from P H, Vec.sub_dot, b, b']; grobner
  · rw [vec_from P H, Vec.sub_dot, c, c']; grobner

theorem construction.is_inter (ab : X ∈ line A B) (cd : X ∈ line C D)
    (crossing : ¬ line A B ∥ line C D) : X = inter (line A B) (line C D) :=
  same_point.crossing ab.2 (Unfold.construction.inter_first rfl) cd
    ⟨cd.1, Unfold.construction.inter_second rfl ab.1 (coplanar_of_crossing ab.2 cd.2) crossing⟩
    ab.1 crossing

/-! ## Solids and circles -/

theorem cuboid (base : Rectangle A B C D) (up : line A E ⟂ plane A B C)
    (front : Parallelogram A B F E) (right : Parallelogram B C G F) (left : Parallelogram A D H E) :
    Cuboid A B C D E F G H :=
  ⟨base, up, other_sides front.2, (other_sides right.2).trans (other_sides front.2),
    other_sides left.2⟩

theorem cube (box : Cuboid A B C D E F G H) (side : dist A B = dist B C)
    (height : dist A E = dist A B) : Cube A B C D E F G H := ⟨box, side, height⟩

section Plane
variable {A O X : Point}

theorem on_circle (oa : O ≠ A) (h : dist O X = dist O A) : X ∈ circle O A := ⟨oa, h⟩

end Plane
end Geoint.Intro
