import Geoint.Rules.Nondegeneracy.Triangle

/-! # When four points lie in one plane, and when they do not -/

namespace Geoint.Side
open Flat
variable {S : Type} [Space S] {A B C D E F H P Q X Y Z : S}

/-! ## Not in one plane -/

theorem solid.of_normal (h : line P A ⟂ plane A B C) : ¬ Coplanar A B C P :=
  have ⟨ap, abc, b, c⟩ := Symmetry.perpendicular_plane.ends h
  fun flat => vec_ne_zero ap (Vec.eq_zero_of_dot_eq_zero abc flat b c)

theorem solid.of_parallel_plane (h : line P Q ∥ plane A B C) : ¬ Coplanar A B C P := h.2.1

theorem solid.of_parallel_planes (h : plane A B C ∥ plane D E F) : ¬ Coplanar A B C D :=
  (Symmetry.parallel_planes.sides h).2.1

theorem solid.off_plane (h : X ∉ plane A B C) (abc : Triangle A B C) : ¬ Coplanar A B C X :=
  fun flat => h ⟨abc, flat⟩

theorem solid.of_corner (b : line P A ⟂ line P B) (c : line P A ⟂ line P C) (pbc : Triangle P B C) :
    ¬ Coplanar P A B C :=
  fun flat => vec_ne_zero b.1 (Vec.eq_zero_of_dot_eq_zero pbc
    (Symmetry.coplanar.last (Symmetry.coplanar.middle flat)) b.2.2 c.2.2)

theorem solid.along_edge (h : Collinear A B X) (solid : ¬ Coplanar A B C D) (ax : A ≠ X) :
    ¬ Coplanar A X C D := by
  have ⟨t, e⟩ := multiple_of_collinear (ne_of_triangle (triangle.of_solid solid)) h
  rw [Coplanar, e, Vec.smul_cross, Vec.dot_smul]
  exact Real.mul_ne_zero (factor_ne_zero ax e) solid

theorem solid.within_face (solid : ¬ Coplanar A B C D) (h : Coplanar A B C X)
    (abx : Triangle A B X) : ¬ Coplanar A B X D := by
  have ⟨t, e⟩ := normal_of_coplanar (triangle.of_solid solid) h
  rw [Coplanar, e, Vec.dot_smul]
  exact Real.mul_ne_zero (fun zero => abx (by rw [Collinear, e, zero, Vec.zero_smul])) solid

theorem solid.of_perpendicular_planes (h : plane A B C ⟂ plane A B D) : ¬ Coplanar A B C D := by
  intro flat
  have ⟨t, e⟩ := normal_of_coplanar h.1 flat
  refine Vec.cross_ne_zero_of_dot_eq_zero h.1 h.2.1 h.2.2 ((congrArg _ e).trans ?_)
  rw [Vec.cross_smul, Vec.cross_self, Vec.smul_zero]

theorem solid.of_same_side (h : SameSide P Q (plane A B C)) : ¬ Coplanar A B C P :=
  fun flat => Real.ne_of_gt h (Real.mul_eq_zero.2 (.inl flat))

theorem solid.of_opposite_sides (h : OppositeSides P Q (plane A B C)) : ¬ Coplanar A B C P :=
  fun flat => Real.ne_of_lt h (Real.mul_eq_zero.2 (.inl flat))

theorem solid.of_volume (h : 0 < volume A B C D) : ¬ Coplanar A B C D := by
  intro flat
  rw [tetrahedronVolume, Symmetry.coplanar.turn flat, Real.abs_zero] at h
  grind only

/-! ## In one plane -/

theorem coplanar.repeated : Coplanar A A B C := by
  rw [Coplanar, vec_self, Vec.zero_cross, Vec.dot_zero]

theorem coplanar.of_collinear (h : Collinear A B C) : Coplanar A B C D := by
  rw [Coplanar, h, Vec.dot_zero]

private theorem step {v : Vec} (x : vec A X ⬝ v = 0) (h : vec X Y ⬝ v = 0) : vec A Y ⬝ v = 0 := by
  rw [← vec_add A X Y, Vec.add_dot]; grobner

theorem coplanar.along_parallel (h : line X Y ∥ line A B) (x : Coplanar A B C X) :
    Coplanar A B C Y := by
  have ⟨t, _, e⟩ := multiple_of_parallel (Symmetry.parallel.sides h)
  refine step x ?_
  rw [e, Vec.smul_dot, Vec.dot_cross_left]; grobner

theorem coplanar.of_parallel (h : line A B ∥ line C D) : Coplanar A B C D :=
  coplanar.along_parallel (Symmetry.parallel.sides h) (Vec.dot_cross_right ..)

theorem coplanar.of_on_plane (h : X ∈ plane A B C) : Coplanar A B C X := h.2

theorem coplanar.of_crossing (ab : Collinear A B X) (cd : Collinear C D X) : Coplanar A B C D :=
  coplanar_of_crossing ab cd

theorem coplanar.of_foot (h : H = foot P (plane A B C)) : Coplanar A B C H :=
  h ▸ foot_coplanar P A B C

theorem coplanar.of_inter (h : X = inter (line P Q) (plane A B C)) (pq : P ≠ Q)
    (piercing : ¬ line P Q ∥ plane A B C) : Coplanar A B C X := by
  simp only [h, Coplanar, Plane.inter, line, plane, Line.direction, Plane.normal, vec_shift,
    Vec.add_dot, Vec.smul_dot]
  by_cases level : vec P Q ⬝ (vec A B ⨯ vec A C) = 0
  · have on : Coplanar A B C P := Classical.byContradiction fun off => piercing ⟨pq, off, level⟩
    rw [on, level]; grobner
  · rw [Real.div_mul_cancel _ level, vec_rev P A, Vec.neg_dot]; grobner

theorem coplanar.of_same_side (h : SameSide P Q (line A B)) : Coplanar A B P Q :=
  have ⟨_, _, _, _, e⟩ := h
  coplanar_of_combination e

theorem coplanar.of_opposite_sides (h : OppositeSides P Q (line A B)) : Coplanar A B P Q :=
  have ⟨_, _, _, _, e⟩ := h
  coplanar_of_combination e

theorem coplanar.of_convex (h : Convex A B C D) : Coplanar A B C D := coplanar.of_same_side h.1

theorem coplanar.along_line (h : Collinear X Y Z) (x : Coplanar A B C X) (y : Coplanar A B C Y)
    (xy : X ≠ Y) : Coplanar A B C Z := by
  have ⟨t, e⟩ := multiple_of_collinear xy h
  refine step x ?_
  rw [e, Vec.smul_dot, vec_from A X Y, Vec.sub_dot, x, y]; grobner

theorem coplanar.common_normal (b : line P Q ⟂ line A B) (c : line P Q ⟂ line A C)
    (d : line P Q ⟂ line A D) : Coplanar A B C D :=
  Classical.byContradiction fun solid =>
    vec_ne_zero b.1 (Vec.eq_zero_of_dot_eq_zero3 solid b.2.2 c.2.2 d.2.2)

theorem coplanar.exchange (d : Coplanar A B C D) (e : Coplanar A B C E) (abc : Triangle A B C) :
    Coplanar A B D E := by
  have ⟨t, normal⟩ := normal_of_coplanar abc d
  rw [Coplanar, normal, Vec.dot_smul, e]; grobner

section Plane
variable {A B C D : Point}

theorem coplanar.in_plane : Coplanar A B C D := Point.triple_eq_zero ..

end Plane
end Geoint.Side
