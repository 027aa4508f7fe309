import Geoint.Lemmas.Relabel

/-! # Symmetries of incidence, order, parallels and perpendiculars -/

namespace Geoint.Symmetry
open Relabel
variable {S : Type} [Space S] {A B C D E F M P Q X : S}

/-! ## Incidence and order -/

section
-- Every rule takes the same instance argument, even where its proof has no use for it.
set_option linter.unusedSectionVars false
theorem same_point (h : A = B) : B = A := h.symm
theorem distinct (h : A ≠ B) : B ≠ A := h.symm
end

theorem collinear.swap (h : Collinear A B C) : Collinear B A C :=
  (normal_swap A B C).trans (Vec.neg_eq_zero.2 h)

theorem collinear.turn (h : Collinear A B C) : Collinear B C A := (normal_turn A B C).trans h
theorem triangle.swap (h : Triangle A B C) : Triangle B A C := mt collinear.swap h

theorem triangle.turn (h : Triangle A B C) : Triangle B C A :=
  fun k => h (collinear.turn (collinear.turn k))

theorem coplanar.swap (h : Coplanar A B C D) : Coplanar B A C D := by
  unfold Coplanar at *; rw [height_swap]; grobner

theorem coplanar.middle (h : Coplanar A B C D) : Coplanar A C B D := by
  unfold Coplanar at *; rw [Vec.cross_anticomm, Vec.dot_neg]; grobner

theorem coplanar.last (h : Coplanar A B C D) : Coplanar A B D C :=
  (Vec.triple_rotate ..).symm.trans (coplanar.middle h)

theorem coplanar.turn (h : Coplanar A B C D) : Coplanar B C D A :=
  coplanar.last (coplanar.middle (coplanar.swap h))

theorem solid.swap (h : ¬ Coplanar A B C D) : ¬ Coplanar B A C D := mt coplanar.swap h
theorem solid.middle (h : ¬ Coplanar A B C D) : ¬ Coplanar A C B D := mt coplanar.middle h
theorem solid.last (h : ¬ Coplanar A B C D) : ¬ Coplanar A B D C := mt coplanar.last h

theorem solid.turn (h : ¬ Coplanar A B C D) : ¬ Coplanar B C D A :=
  solid.last (solid.middle (solid.swap h))

theorem between (h : Between A M B) : Between B M A := by
  have ⟨ab, t, h0, h1, e⟩ := h
  refine ⟨ab.symm, 1 - t, by grind only, by grind only, ?_⟩
  rw [vec_from A B M, e]; vec_ring

theorem middle (h : Midpoint M A B) : Midpoint M B A := (reverse h).symm
theorem on_line (h : X ∈ line A B) : X ∈ line B A := ⟨h.1.symm, collinear.swap h.2⟩

/-! ## Sides -/

theorem same_side.points (h : SameSide P Q (line A B)) : SameSide Q P (line A B) := by
  have ⟨abp, _, t, ht, e⟩ := h
  have ⟨abq, e⟩ := exchange abp (Real.ne_of_gt ht) e
  exact ⟨abq, _, _, Real.div_pos (by grind only) ht, e⟩

theorem same_side.ends (h : SameSide P Q (line A B)) : SameSide P Q (line B A) :=
  have ⟨abp, _, t, ht, e⟩ := h
  ⟨triangle.swap abp, _, t, ht, from_other_end e⟩

theorem opposite_sides.points (h : OppositeSides P Q (line A B)) :
    OppositeSides Q P (line A B) := by
  have ⟨abp, _, t, ht, e⟩ := h
  have ⟨abq, e⟩ := exchange abp (Real.ne_of_lt ht) e
  exact ⟨abq, _, _, Real.div_neg_of_pos_of_neg (by grind only) ht, e⟩

theorem opposite_sides.ends (h : OppositeSides P Q (line A B)) : OppositeSides P Q (line B A) :=
  have ⟨abp, _, t, ht, e⟩ := h
  ⟨triangle.swap abp, _, t, ht, from_other_end e⟩

private theorem heights_swap (A B C P Q : S) :
    (vec B P ⬝ (plane B A C).normal) * (vec B Q ⬝ (plane B A C).normal) =
      (vec A P ⬝ (plane A B C).normal) * (vec A Q ⬝ (plane A B C).normal) := by
  simp only [plane, Plane.normal, height_swap A B C]; grobner

private theorem heights_turn (A B C P Q : S) :
    (vec B P ⬝ (plane B C A).normal) * (vec B Q ⬝ (plane B C A).normal) =
      (vec A P ⬝ (plane A B C).normal) * (vec A Q ⬝ (plane A B C).normal) := by
  simp only [plane, Plane.normal, height_turn A B C]

theorem same_side_of_plane.points (h : SameSide P Q (plane A B C)) : SameSide Q P (plane A B C) :=
  (congrArg (0 < ·) (Real.mul_comm ..)).mpr h

theorem same_side_of_plane.swap (h : SameSide P Q (plane A B C)) : SameSide P Q (plane B A C) :=
  (congrArg (0 < ·) (heights_swap A B C P Q)).mpr h

theorem same_side_of_plane.turn (h : SameSide P Q (plane A B C)) : SameSide P Q (plane B C A) :=
  (congrArg (0 < ·) (heights_turn A B C P Q)).mpr h

theorem opposite_sides_of_plane.points (h : OppositeSides P Q (plane A B C)) :
    OppositeSides Q P (plane A B C) := (congrArg (· < 0) (Real.mul_comm ..)).mpr h

theorem opposite_sides_of_plane.swap (h : OppositeSides P Q (plane A B C)) :
    OppositeSides P Q (plane B A C) := (congrArg (· < 0) (heights_swap A B C P Q)).mpr h

theorem opposite_sides_of_plane.turn (h : OppositeSides P Q (plane A B C)) :
    OppositeSides P Q (plane B C A) := (congrArg (· < 0) (heights_turn A B C P Q)).mpr h

/-! ## Two lines -/

private theorem dot_reversed {v : Vec} (h : vec A B ⬝ v = 0) : vec B A ⬝ v = 0 := by
  rw [vec_rev, Vec.neg_dot]; grobner

theorem parallel.sides (h : line A B ∥ line C D) : line C D ∥ line A B :=
  ⟨h.2.1, h.1, Vec.cross_eq_zero_comm.1 h.2.2⟩

theorem parallel.first (h : line A B ∥ line C D) : line B A ∥ line C D := by
  refine ⟨h.1.symm, h.2.1, show vec B A ⨯ _ = 0 from ?_⟩
  rw [vec_rev, Vec.neg_cross]; exact Vec.neg_eq_zero.2 h.2.2

theorem parallel.second (h : line A B ∥ line C D) : line A B ∥ line D C :=
  parallel.sides (parallel.first (parallel.sides h))

theorem not_parallel.sides (h : ¬ line A B ∥ line C D) : ¬ line C D ∥ line A B :=
  mt parallel.sides h

theorem not_parallel.first (h : ¬ line A B ∥ line C D) : ¬ line B A ∥ line C D :=
  mt parallel.first h

theorem perpendicular.sides (h : line A B ⟂ line C D) : line C D ⟂ line A B :=
  ⟨h.2.1, h.1, (Vec.dot_comm ..).trans h.2.2⟩

theorem perpendicular.first (h : line A B ⟂ line C D) : line B A ⟂ line C D :=
  ⟨h.1.symm, h.2.1, dot_reversed h.2.2⟩

theorem perpendicular.second (h : line A B ⟂ line C D) : line A B ⟂ line D C :=
  perpendicular.sides (perpendicular.first (perpendicular.sides h))

/-! ## A line and a plane -/

private theorem dot_normal_swap {v : Vec} (h : v ⬝ (vec A B ⨯ vec A C) = 0) :
    v ⬝ (vec B A ⨯ vec B C) = 0 := by
  rw [normal_swap, Vec.dot_neg]; grobner

private theorem dot_from_second {v : Vec} (ab : v ⬝ vec A B = 0) (ac : v ⬝ vec A C = 0) :
    v ⬝ vec B A = 0 ∧ v ⬝ vec B C = 0 := by
  rw [vec_rev B A, vec_from A B C, Vec.dot_neg, Vec.dot_sub]; constructor <;> grobner

theorem parallel_plane.ends (h : line P Q ∥ plane A B C) : line Q P ∥ plane A B C := by
  have ⟨pq, off, (e : vec P Q ⬝ (vec A B ⨯ vec A C) = 0)⟩ := h
  refine ⟨pq.symm, fun (on : vec A Q ⬝ (vec A B ⨯ vec A C) = 0) => off ?_, dot_reversed e⟩
  rw [← vec_add A P Q, Vec.add_dot] at on
  show vec A P ⬝ (vec A B ⨯ vec A C) = 0
  grobner

theorem parallel_plane.swap (h : line P Q ∥ plane A B C) : line P Q ∥ plane B A C :=
  ⟨h.1, solid.swap h.2.1, dot_normal_swap h.2.2⟩

theorem parallel_plane.turn (h : line P Q ∥ plane A B C) : line P Q ∥ plane B C A :=
  ⟨h.1, solid.middle (solid.swap h.2.1), (congrArg _ (normal_turn A B C)).trans h.2.2⟩

theorem perpendicular_plane.ends (h : line P Q ⟂ plane A B C) : line Q P ⟂ plane A B C :=
  ⟨h.1.symm, h.2.1, dot_reversed h.2.2.1, dot_reversed h.2.2.2⟩

theorem perpendicular_plane.swap (h : line P Q ⟂ plane A B C) : line P Q ⟂ plane B A C :=
  ⟨h.1, triangle.swap h.2.1, dot_from_second h.2.2.1 h.2.2.2⟩

theorem perpendicular_plane.turn (h : line P Q ⟂ plane A B C) : line P Q ⟂ plane B C A :=
  ⟨h.1, triangle.turn h.2.1, (dot_from_second h.2.2.1 h.2.2.2).symm⟩

/-! ## Two planes -/

/-- Of two parallel planes, the second has a normal that is a multiple of the first's. -/
private theorem normal_multiple (h : Plane.Parallel (plane A B C) (plane D E F)) :
    ∃ t : ℝ, vec D E ⨯ vec D F = t • (vec A B ⨯ vec A C) :=
  Vec.exists_smul_of_cross_eq_zero h.1 h.2.2

private theorem second_off_plane (h : Plane.Parallel (plane A B C) (plane D E F)) :
    ¬ Coplanar D E F B := by
  have ⟨t, e⟩ := normal_multiple h
  have off : ¬ Coplanar D E F A := h.2.1
  unfold Coplanar at *
  rw [e, Vec.dot_smul] at off ⊢
  rw [← vec_add D A B, Vec.add_dot, Vec.dot_cross_left]; grobner

theorem parallel_planes.sides (h : plane A B C ∥ plane D E F) : plane D E F ∥ plane A B C := by
  have ⟨t, e⟩ := normal_multiple h
  have off : vec D A ⬝ (vec D E ⨯ vec D F) ≠ 0 := h.2.1
  refine ⟨fun (flat : vec D E ⨯ vec D F = 0) => off ?_, fun (on : Coplanar A B C D) => off ?_,
    Vec.cross_eq_zero_comm.1 h.2.2⟩
  · rw [flat, Vec.dot_zero]
  · rw [e, Vec.dot_smul, dot_reversed on]; grobner

theorem parallel_planes.swap (h : plane A B C ∥ plane D E F) : plane B A C ∥ plane D E F := by
  refine ⟨triangle.swap h.1, second_off_plane h, show (vec B A ⨯ vec B C) ⨯ _ = 0 from ?_⟩
  rw [normal_swap, Vec.neg_cross]; exact Vec.neg_eq_zero.2 h.2.2

theorem parallel_planes.turn (h : plane A B C ∥ plane D E F) : plane B C A ∥ plane D E F :=
  ⟨triangle.turn h.1, second_off_plane h, (congrArg (· ⨯ _) (normal_turn A B C)).trans h.2.2⟩

theorem perpendicular_planes.sides (h : plane A B C ⟂ plane D E F) : plane D E F ⟂ plane A B C :=
  ⟨h.2.1, h.1, (Vec.dot_comm ..).trans h.2.2⟩

theorem perpendicular_planes.swap (h : plane A B C ⟂ plane D E F) : plane B A C ⟂ plane D E F :=
  have ⟨_, abc, e⟩ := perpendicular_planes.sides h
  perpendicular_planes.sides ⟨h.2.1, triangle.swap abc, dot_normal_swap e⟩

theorem perpendicular_planes.turn (h : plane A B C ⟂ plane D E F) : plane B C A ⟂ plane D E F :=
  ⟨triangle.turn h.1, h.2.1, (congrArg (· ⬝ _) (normal_turn A B C)).trans h.2.2⟩

/-! ## Circles -/

section Plane
variable {A B C D O R : Point}

theorem concyclic.swap (h : Concyclic A B C D) : Concyclic B A C D :=
  have ⟨k, a, b, c, d⟩ := h
  ⟨k, b, a, c, d⟩

theorem concyclic.turn (h : Concyclic A B C D) : Concyclic B C D A :=
  have ⟨k, a, b, c, d⟩ := h
  ⟨k, b, c, d, a⟩

theorem tangent (h : Tangent (line A B) (circle O R)) : Tangent (line B A) (circle O R) :=
  have ⟨T, hl, hc, unique⟩ := h
  ⟨T, on_line hl, hc, fun X hX => unique X (on_line hX)⟩

end Plane
end Geoint.Symmetry
