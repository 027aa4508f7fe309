import Geoint.Lemmas.Normals

/-! # Lines and planes that are perpendicular to a plane -/

namespace Geoint
open Normals
open Vec (Aligned)
variable {S : Type} [Space S] {A B C D E F G H P Q X Y : S}

namespace Routine

/-- A perpendicular to a plane is perpendicular to each of its lines.
Also named `perpendicular_plane_line`. -/
theorem normal_line (h : line P Q ⟂ plane A B C) (x : Coplanar A B C X) (y : Coplanar A B C Y)
    (xy : X ≠ Y) : line P Q ⟂ line X Y :=
  ⟨h.1, xy, (Vec.dot_comm ..).trans (normal_chord h x y)⟩

theorem normal_line.parallel (h : line P Q ⟂ plane A B C) (p : line X Y ∥ plane A B C) :
    line P Q ⟂ line X Y :=
  ⟨h.1, p.1, (Vec.dot_comm ..).trans ((of_normal h).dot_right.2 p.2.2)⟩

end Routine

namespace Theorem

/-- A line perpendicular to two crossing lines of a plane is perpendicular to the plane. -/
theorem line_perpendicular_plane (b : line P Q ⟂ line A B) (c : line P Q ⟂ line A C)
    (abc : Triangle A B C) : line P Q ⟂ plane A B C :=
  ⟨b.1, abc, b.2.2, c.2.2⟩

theorem line_perpendicular_plane.any_lines (h : line P Q ⟂ line D E) (k : line P Q ⟂ line X Y)
    (d : Coplanar A B C D) (e : Coplanar A B C E) (x : Coplanar A B C X) (y : Coplanar A B C Y)
    (crossing : ¬ line D E ∥ line X Y) (abc : Triangle A B C) : line P Q ⟂ plane A B C :=
  have span : vec D E ⨯ vec X Y ≠ 0 := fun zero => crossing ⟨h.2.1, k.2.1, zero⟩
  to_normal h.1 abc <|
    (Aligned.of_cross (vec_ne_zero h.1) span (Vec.cross_cross_eq_zero h.2.2 k.2.2)).trans
      (Aligned.of_dots abc span (chord d e) (chord x y)).symm

theorem line_perpendicular_plane.third_line (b : line P Q ⟂ line A B) (c : line P Q ⟂ line A C)
    (abc : Triangle A B C) (x : Coplanar A B C X) (y : Coplanar A B C Y) (xy : X ≠ Y) :
    line P Q ⟂ line X Y :=
  Routine.normal_line (line_perpendicular_plane b c abc) x y xy

/-- Perpendiculars to one plane are parallel. Also named `line_perpendicular_plane_property`. -/
theorem parallel_normals (h : line P Q ⟂ plane A B C) (k : line X Y ⟂ plane A B C) :
    line P Q ∥ line X Y :=
  ⟨h.1, k.1, ((of_normal h).trans (of_normal k).symm).cross⟩

/-- A plane through a perpendicular to another plane is perpendicular to it.
Also named `perpendicular_planes`, `planes_perpendicular`. -/
theorem plane_perpendicular_plane (h : line P Q ⟂ plane D E F) (p : Coplanar A B C P)
    (q : Coplanar A B C Q) (abc : Triangle A B C) : plane A B C ⟂ plane D E F :=
  ⟨abc, h.2.1, (of_normal h).dot_right.1 ((Vec.dot_comm ..).trans (chord p q))⟩

/-- In one of two perpendicular planes, a perpendicular to their common line is perpendicular to the
other.
Also named `plane_perpendicular_plane_property`, `plane_perpendicular_plane_converse`. -/
theorem perpendicular_planes_property (h : plane A B C ⟂ plane D E F) (k : line P Q ⟂ line X Y)
    (p : Coplanar A B C P) (q : Coplanar A B C Q) (x : Coplanar A B C X) (y : Coplanar A B C Y)
    (x' : Coplanar D E F X) (y' : Coplanar D E F Y) : line P Q ⟂ plane D E F :=
  have span := Vec.cross_ne_zero_of_dot_eq_zero (vec_ne_zero k.2.1) h.1 (chord x y)
  to_normal k.1 h.2.1 <|
    (Aligned.of_cross (vec_ne_zero k.1) span (Vec.cross_cross_eq_zero k.2.2 (chord p q))).trans
      (Aligned.of_dots h.2.1 span (chord x' y') h.2.2).symm

/-- A line of a plane is perpendicular to a slanting line just when it is perpendicular to its
projection.
Also named `three_perpendicular`. -/
theorem three_perpendiculars (h : line P H ⟂ line X Y) (k : line H Q ⟂ line X Y) (pq : P ≠ Q) :
    line P Q ⟂ line X Y := by
  have upright : vec P H ⬝ vec X Y = 0 := h.2.2
  have projection : vec H Q ⬝ vec X Y = 0 := k.2.2
  refine ⟨pq, h.2.1, show vec P Q ⬝ vec X Y = 0 from ?_⟩
  rw [← vec_add P H Q, Vec.add_dot]; grobner

/-- The diagonal of a cuboid. -/
theorem cuboid_diagonal (h : Cuboid A B C D E F G H) :
    dist A G ^ 2 = dist A B ^ 2 + dist A D ^ 2 + dist A E ^ 2 := by
  have ⟨⟨⟨_, side⟩, corner⟩, up, _, edge, _⟩ := h
  have b : vec A E ⬝ vec A B = 0 := up.2.2.1
  have c : vec A E ⬝ vec A C = 0 := up.2.2.2
  simp only [Real.pow_two, dist_mul_self]
  rw [← vec_add A C G, edge, ← Relabel.other_sides side, ← vec_add A B C]
  rw [← vec_add A B C] at c
  rw [vec_rev B A] at corner
  dot_expand at b c corner ⊢; grobner

end Theorem
end Geoint
