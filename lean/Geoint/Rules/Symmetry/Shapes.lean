import Geoint.Rules.Symmetry.Relations

/-! # Symmetries of pairs of triangles, of quadrilaterals and of solids -/

namespace Geoint.Symmetry
open Relabel
variable {S : Type} [Space S] {A B C D E F G H : S}

/-! ## Pairs of triangles -/

theorem congruent.sides (h : △ A B C ≅ △ D E F) : △ D E F ≅ △ A B C :=
  ⟨scaled_triangle (similar_of_congruent h), h.2.1.symm, h.2.2.1.symm, h.2.2.2.symm⟩

theorem congruent.swap (h : △ A B C ≅ △ D E F) : △ B A C ≅ △ E D F := by
  have ⟨abc, ab, bc, ca⟩ := h
  refine ⟨triangle.swap abc, ?_, ?_, ?_⟩ <;> rw [dist_comm] <;> simp only [ab, bc, ca] <;>
    exact dist_comm ..

theorem congruent.turn (h : △ A B C ≅ △ D E F) : △ B C A ≅ △ E F D :=
  ⟨triangle.turn h.1, h.2.2.1, h.2.2.2, h.2.1⟩

theorem similar.sides (h : △ A B C ∼ △ D E F) : △ D E F ∼ △ A B C := by
  have ⟨_, k, hk, ab, bc, ca⟩ := h
  have := Real.div_mul_cancel 1 (Real.ne_of_gt hk)
  refine ⟨scaled_triangle h, 1 / k, Real.div_pos (by grind only) hk, ?_⟩
  generalize 1 / k = r at this
  and_intros <;> grobner

theorem similar.swap (h : △ A B C ∼ △ D E F) : △ B A C ∼ △ E D F := by
  have ⟨abc, k, hk, ab, bc, ca⟩ := h
  refine ⟨triangle.swap abc, k, hk, ?_, ?_, ?_⟩ <;> rw [dist_comm] <;> simp only [ab, bc, ca] <;>
    rw [dist_comm]

theorem similar.turn (h : △ A B C ∼ △ D E F) : △ B C A ∼ △ E F D :=
  have ⟨abc, k, hk, ab, bc, ca⟩ := h
  ⟨triangle.turn abc, k, hk, bc, ca, ab⟩

/-! ## Quadrilaterals -/

theorem convex.turn (h : Convex A B C D) : Convex B C D A := ⟨h.2.1, h.2.2.1, h.2.2.2, h.1⟩

theorem convex.flip (h : Convex A B C D) : Convex D C B A :=
  have mirror {P Q A B : S} (h : Line.SameSide P Q (line A B)) :=
    same_side.ends (same_side.points h)
  ⟨mirror h.2.2.1, mirror h.2.1, mirror h.1, mirror h.2.2.2⟩

theorem parallelogram.turn (h : Parallelogram A B C D) : Parallelogram B C D A := by
  refine ⟨show vec B C ⨯ vec B D ≠ 0 from ?_, other_sides h.2⟩
  rw [← vec_add B C D, Vec.cross_add, Vec.cross_self, Vec.zero_add, ← reverse h.2]
  exact triangle.turn h.1

theorem parallelogram.flip (h : Parallelogram A B C D) : Parallelogram D C B A :=
  ⟨triangle.swap (triangle.turn (parallelogram.turn h).1), h.2.symm⟩

theorem rectangle.turn (h : Rectangle A B C D) : Rectangle B C D A := by
  refine ⟨parallelogram.turn h.1, ?_⟩
  rw [← reverse h.1.2, vec_rev C B, Vec.neg_dot, Vec.dot_comm, h.2]; grobner

theorem rectangle.flip (h : Rectangle A B C D) : Rectangle D C B A :=
  ⟨parallelogram.flip h.1, (Vec.dot_comm ..).trans (rectangle.turn h).2⟩

theorem rhombus.turn (h : Rhombus A B C D) : Rhombus B C D A :=
  ⟨parallelogram.turn h.1, h.2.symm.trans ((dist_of_vec h.1.2).trans (dist_comm D C))⟩

theorem rhombus.flip (h : Rhombus A B C D) : Rhombus D C B A :=
  ⟨parallelogram.flip h.1, (dist_of_vec h.1.2.symm).trans (h.2.trans (dist_comm B C))⟩

theorem square.turn (h : Square A B C D) : Square B C D A :=
  ⟨rectangle.turn h.1, (rhombus.turn ⟨h.1.1, h.2⟩).2⟩

theorem square.flip (h : Square A B C D) : Square D C B A :=
  ⟨rectangle.flip h.1, (rhombus.flip ⟨h.1.1, h.2⟩).2⟩

/-! ## Solids -/

theorem cuboid.turn (h : Cuboid A B C D E F G H) : Cuboid B C D A F G H E := by
  have ⟨base, up, f, g, k⟩ := h
  have ⟨ae, _, bc, ba⟩ := perpendicular_plane.turn up
  refine ⟨rectangle.turn base, ⟨ne_of_vec_ne_zero (A := B) (B := F) (f ▸ vec_ne_zero ae),
    (rectangle.turn base).1.1, ?_⟩, g.trans f.symm, k.trans f.symm, f.symm⟩
  show vec B F ⬝ vec B C = 0 ∧ vec B F ⬝ vec B D = 0
  change vec A E ⬝ vec B C = 0 at bc
  change vec A E ⬝ vec B A = 0 at ba
  rw [f, ← vec_add B C D, ← reverse base.1.2, Vec.dot_add]
  exact ⟨bc, by grobner⟩

theorem cuboid.flip (h : Cuboid A B C D E F G H) : Cuboid D C B A H G F E := by
  have ⟨base, _, f, g, k⟩ := h
  have ⟨_, up, _⟩ := cuboid.turn h
  have ⟨bf, dcb, dc, db⟩ := perpendicular_plane.swap (perpendicular_plane.turn up)
  have e : vec B F = (line D H).direction := f.trans k.symm
  exact ⟨rectangle.flip base,
    ⟨ne_of_vec_ne_zero fun zero => vec_ne_zero bf (e.trans zero), dcb, e ▸ dc, e ▸ db⟩,
    g.trans k.symm, e, k.symm⟩

theorem cuboid.roll (h : Cuboid A B C D E F G H) : Cuboid A B F E D C G H := by
  have ⟨⟨⟨abc, dc⟩, corner⟩, up, f, g, k⟩ := h
  have ⟨ae, _, (eb : vec A E ⬝ vec B A = 0), (ec : vec A E ⬝ vec B C = 0)⟩ :=
    perpendicular_plane.swap up
  have bc := other_sides dc
  have ef := other_sides f.symm
  have ba : vec B A ≠ 0 := Vec.left_ne_zero_of_cross (triangle.swap abc)
  have right : vec B A ⬝ vec B F = 0 := by rw [f, Vec.dot_comm, eb]
  have abf : Triangle A B F :=
    triangle.swap (Vec.cross_ne_zero_of_dot_eq_zero ba (f ▸ vec_ne_zero ae) right)
  have ad : A ≠ D := ne_of_vec_ne_zero (bc ▸ Vec.right_ne_zero_of_cross (triangle.swap abc))
  refine ⟨⟨⟨abf, ef.symm⟩, right⟩, perpendicular_plane.swap ⟨ad, triangle.swap abf, ?_⟩, bc,
    (other_sides (f.trans g.symm)).trans bc, other_sides k.symm⟩
  show vec A D ⬝ vec B A = 0 ∧ vec A D ⬝ vec B F = 0
  rw [← bc, f]
  exact ⟨(Vec.dot_comm ..).trans corner, (Vec.dot_comm ..).trans ec⟩

theorem cube.turn (h : Cube A B C D E F G H) : Cube B C D A F G H E :=
  have ⟨box, side, height⟩ := h
  ⟨cuboid.turn box, (square.turn ⟨box.1, side⟩).2,
    (dist_of_vec box.2.2.1).trans (height.trans side)⟩

theorem cube.flip (h : Cube A B C D E F G H) : Cube D C B A H G F E :=
  have ⟨box, side, height⟩ := h
  ⟨cuboid.flip box, (square.flip ⟨box.1, side⟩).2,
    (dist_of_vec box.2.2.2.2).trans (height.trans (dist_of_vec box.1.1.2))⟩

theorem cube.roll (h : Cube A B C D E F G H) : Cube A B F E D C G H :=
  have ⟨box, side, height⟩ := h
  ⟨cuboid.roll box, ((dist_of_vec box.2.2.1).trans height).symm,
    (side.trans (dist_of_vec (other_sides box.1.1.2))).symm⟩

end Geoint.Symmetry
