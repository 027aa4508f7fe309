import Geoint.Lemmas.Flat
import Geoint.Space.Angle

/-! # What follows at once from a construction or a definition -/

namespace Geoint.Unfold
open Flat Relabel
variable {S : Type} [Space S] {A B C D E F G H M O P Q X : S} {d : ℝ}

/-! ## Constructions -/

theorem construction.of_midpoint (h : M = midpoint A B) : Midpoint M A B := by
  rw [h, Midpoint, midpoint]; vec_ring

theorem construction.of_reflect (h : Q = reflect P O) : Midpoint O P Q := by
  rw [h, Midpoint, reflect, vec_shift_self, Vec.one_smul]

private theorem translate_vec (h : Q = translate P A B) : vec P Q = vec A B := by
  rw [h, translate, vec_shift_self, Vec.one_smul]

theorem construction.translate_length (h : Q = translate P A B) : dist P Q = dist A B :=
  dist_of_vec (translate_vec h)

theorem construction.translate_width (h : Q = translate P A B) : dist A P = dist B Q :=
  dist_of_vec (other_sides (translate_vec h).symm).symm

theorem construction.translate_parallel (h : Q = translate P A B) (ab : A ≠ B) :
    line P Q ∥ line A B :=
  have e := translate_vec h
  ⟨ne_of_vec_ne_zero (A := P) (B := Q) (e ▸ vec_ne_zero ab), ab,
    (congrArg (· ⨯ _) e).trans (Vec.cross_self _)⟩

theorem construction.translate_parallelogram (h : Q = translate P A B) (pab : Triangle P A B) :
    Parallelogram P A B Q := ⟨pab, (other_sides (translate_vec h)).symm⟩

theorem construction.along_line (h : X = along A B d) : Collinear A B X :=
  h ▸ collinear_of_multiple (vec_shift_self ..)

theorem construction.along_length (h : X = along A B d) (ab : A ≠ B) (hd : 0 ≤ d) :
    dist A X = d := by
  rw [h, along, dist_of_vec_eq_smul (Real.div_nonneg hd (Vec.norm_nonneg _)) (vec_shift_self ..)]
  exact Real.div_mul_cancel d (dist_ne_zero ab)

theorem construction.foot_on_line (h : H = foot P (line A B)) : Collinear A B H :=
  h ▸ collinear_of_multiple (vec_shift_self ..)

theorem construction.foot_perpendicular (h : H = foot P (line A B)) (abp : Triangle A B P) :
    line P H ⟂ line A B := by
  have ab := ne_of_triangle abp
  refine ⟨fun (e : P = H) => abp (e ▸ construction.foot_on_line h), ab, ?_⟩
  simp only [h, Line.foot, line, Line.direction, vec_shift, vec_rev P A, Vec.add_dot, Vec.neg_dot,
    Vec.smul_dot, Real.div_mul_cancel _ (Vec.dot_self_ne_zero (vec_ne_zero ab))]
  grobner

theorem construction.foot_normal (h : H = foot P (plane A B C)) (off : ¬ Coplanar A B C P) :
    line P H ⟂ plane A B C := by
  have abc : Triangle A B C := fun flat => off (by rw [Coplanar, flat, Vec.dot_zero])
  have on : Coplanar A B C H := h ▸ foot_coplanar P A B C
  exact ⟨fun (e : P = H) => off (e ▸ on), abc, h ▸ Flat.foot_normal P abc⟩

theorem construction.inter_first (h : X = inter (line A B) (line C D)) : Collinear A B X :=
  h ▸ collinear_of_multiple (vec_shift_self ..)

theorem construction.inter_second (h : X = inter (line A B) (line C D)) (ab : A ≠ B)
    (flat : Coplanar A B C D) (crossing : ¬ line A B ∥ line C D) : Collinear C D X := by
  by_cases cd : C = D
  · rw [Collinear, cd, vec_self, Vec.zero_cross]
  have n : vec A B ⨯ vec C D ≠ 0 := fun e => crossing ⟨ab, cd, e⟩
  have ⟨s, t, e⟩ := Vec.exists_combination (w := vec A C) n (by
    rw [vec_from A C D, Vec.cross_sub, Vec.dot_sub, Vec.dot_cross_right,
      Symmetry.coplanar.last flat]
    grobner)
  have k : vec A C ⨯ vec C D = s • (vec A B ⨯ vec C D) := by
    rw [e, Vec.add_cross, Vec.smul_cross, Vec.smul_cross, Vec.cross_self, Vec.smul_zero,
      Vec.add_zero]
  have x : vec A X = s • vec A B := by
    simp only [h, Line.inter, line, Line.direction, vec_shift_self, k, Vec.smul_dot,
      (Real.div_eq_iff (Vec.dot_self_ne_zero n)).2 rfl]
  refine collinear_of_multiple (t := -t) ?_
  rw [vec_from A C X, x, e]; vec_ring

theorem construction.inter_plane (h : X = inter (line P Q) (plane A B C)) : Collinear P Q X :=
  h ▸ collinear_of_multiple (vec_shift_self ..)

/-! ## Points of a line -/

theorem between.collinear (h : Between A M B) : Collinear A M B :=
  have ⟨_, _, _, _, e⟩ := h
  Vec.cross_eq_zero_comm.1 (collinear_of_multiple e)

theorem middle.collinear (h : Midpoint M A B) : Collinear A M B :=
  collinear_of_multiple (whole_of_midpoint h)

theorem middle.halves (h : Midpoint M A B) : dist A M = dist M B := dist_of_vec h

theorem middle.whole (h : Midpoint M A B) : dist A B = 2 * dist A M :=
  dist_of_vec_eq_smul (by grind only) (whole_of_midpoint h)

theorem on_line (h : X ∈ line A B) : Collinear A B X := h.2
theorem not_triangle (h : ¬ Triangle A B C) : Collinear A B C := Classical.not_not.1 h

/-! ## Pairs of triangles -/

private theorem angles_of_similar (h : Similar A B C D E F) : ∠ A B C = ∠ D E F :=
  have ⟨_, _, hk, ba, ac, cb⟩ := Symmetry.similar.swap h
  have ⟨a, c, ac⟩ := scaled_dots ba ac cb
  Vec.angle_eq_angle_of_dots (Real.mul_pos hk hk) a c ac

/-- Corresponding parts of congruent triangles. Also named `cpctc`. -/
theorem corresponding_parts.sides (h : △ A B C ≅ △ D E F) : dist A B = dist D E := h.2.1

theorem corresponding_parts.angles (h : △ A B C ≅ △ D E F) : ∠ A B C = ∠ D E F :=
  angles_of_similar (similar_of_congruent h)

/-- Corresponding parts of similar triangles. -/
theorem similar_parts.angles (h : △ A B C ∼ △ D E F) : ∠ A B C = ∠ D E F := angles_of_similar h

theorem similar_parts.sides (h : △ A B C ∼ △ D E F) :
    dist A B * dist E F = dist B C * dist D E := by
  have ⟨_, _, _, ab, bc, _⟩ := h
  rw [ab, bc]; grobner

/-! ## Quadrilaterals and solids -/

/-- The sides and angles of a parallelogram. Also named `parallelogram_opposite_sides`, `parallelogram_opposite_angles`. -/
theorem parallelogram.parallel (h : Parallelogram A B C D) : line A B ∥ line D C :=
  ⟨ne_of_triangle h.1, ne_of_triangle (Symmetry.parallelogram.flip h).1,
    (congrArg (· ⨯ _) h.2).trans (Vec.cross_self _)⟩

theorem parallelogram.sides (h : Parallelogram A B C D) : dist A B = dist D C := dist_of_vec h.2

theorem parallelogram.angles (h : Parallelogram A B C D) : ∠ A B C + ∠ B C D = 180° := by
  have bac := Symmetry.triangle.swap h.1
  rw [angleAt, angleAt, ← reverse h.2, vec_rev C B, Vec.angle_comm (vec B A),
    Vec.angle_neg_left (Vec.right_ne_zero_of_cross bac) (Vec.left_ne_zero_of_cross bac), degrees]
  grobner

theorem rectangle.is_parallelogram (h : Rectangle A B C D) : Parallelogram A B C D := h.1

theorem rectangle.corner (h : Rectangle A B C D) : line B A ⟂ line B C :=
  ⟨(ne_of_triangle h.1.1).symm, ne_of_triangle (Symmetry.triangle.turn h.1.1), h.2⟩

theorem rhombus.is_parallelogram (h : Rhombus A B C D) : Parallelogram A B C D := h.1
theorem rhombus.sides (h : Rhombus A B C D) : dist A B = dist B C := h.2
theorem square.is_rectangle (h : Square A B C D) : Rectangle A B C D := h.1
theorem square.is_rhombus (h : Square A B C D) : Rhombus A B C D := ⟨h.1.1, h.2⟩
theorem cuboid.face (h : Cuboid A B C D E F G H) : Rectangle A B C D := h.1

theorem cuboid.edge (h : Cuboid A B C D E F G H) : line A E ⟂ plane A B D := by
  have ⟨⟨base, _⟩, up, _⟩ := h
  have dab := (Symmetry.parallelogram.turn (Symmetry.parallelogram.turn
    (Symmetry.parallelogram.turn base))).1
  exact ⟨up.1, Symmetry.triangle.turn dab, up.2.2.1,
    (congrArg _ (other_sides base.2).symm).trans (Symmetry.perpendicular_plane.turn up).2.2.1⟩

theorem cube.is_cuboid (h : Cube A B C D E F G H) : Cuboid A B C D E F G H := h.1
theorem cube.face (h : Cube A B C D E F G H) : Square A B C D := ⟨h.1.1, h.2.1⟩

/-! ## Circles -/

section Plane
variable {A O X : Point}

theorem radii (h : X ∈ circle O A) : dist O X = dist O A := h.2

end Plane
end Geoint.Unfold
