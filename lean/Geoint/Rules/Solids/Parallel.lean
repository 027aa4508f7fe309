import Geoint.Lemmas.Normals

/-! # Lines and planes that are parallel to a plane -/

namespace Geoint
open Normals
open Vec (Aligned)
variable {S : Type} [Space S] {A B C D E F P Q X Y Z : S}

namespace Routine

/-- A plane does not depend on the points that name it. -/
theorem same_plane.normal (h : line P Q ⟂ plane A B C) (x : Coplanar A B C X) (y : Coplanar A B C Y)
    (z : Coplanar A B C Z) (xyz : Triangle X Y Z) : line P Q ⟂ plane X Y Z :=
  to_normal h.1 xyz ((of_normal h).trans (of_same_plane x y z h.2.1 xyz))

theorem same_plane.parallel_line (h : line P Q ∥ plane A B C) (x : Coplanar A B C X)
    (y : Coplanar A B C Y) (z : Coplanar A B C Z) (xyz : Triangle X Y Z) : line P Q ∥ plane X Y Z :=
  have n := of_same_plane x y z (Side.triangle.of_solid h.2.1) xyz
  ⟨h.1, fun p => h.2.1 (carry n.symm first x p), n.dot_right.1 h.2.2⟩

theorem same_plane.parallel (h : plane D E F ∥ plane A B C) (x : Coplanar A B C X)
    (y : Coplanar A B C Y) (z : Coplanar A B C Z) (xyz : Triangle X Y Z) :
    plane D E F ∥ plane X Y Z :=
  have n := of_same_plane x y z (Side.triangle.of_solid h.2.1) xyz
  ⟨h.1, fun d => h.2.1 (carry n.symm first x d), ((of_parallel_planes h).trans n).cross⟩

theorem same_plane.perpendicular (h : plane D E F ⟂ plane A B C) (x : Coplanar A B C X)
    (y : Coplanar A B C Y) (z : Coplanar A B C Z) (xyz : Triangle X Y Z) :
    plane D E F ⟂ plane X Y Z :=
  ⟨h.1, xyz, (of_same_plane x y z h.2.1 xyz).dot_right.1 h.2.2⟩

/-- Relations with a plane carry over to parallel lines and planes. -/
theorem along_parallels.normal (h : line P Q ⟂ plane A B C) (p : line P Q ∥ line X Y) :
    line X Y ⟂ plane A B C :=
  to_normal p.2.1 h.2.1 ((of_parallel p).symm.trans (of_normal h))

theorem along_parallels.other_plane (h : line P Q ⟂ plane A B C) (p : plane A B C ∥ plane D E F) :
    line P Q ⟂ plane D E F :=
  to_normal h.1 (Side.triangle.of_solid p.2.1) ((of_normal h).trans (of_parallel_planes p))

theorem along_parallels.parallel_line (h : line P Q ∥ plane A B C) (p : line P Q ∥ line X Y)
    (off : ¬ Coplanar A B C X) : line X Y ∥ plane A B C :=
  ⟨p.2.1, off, (of_parallel p).dot_left.1 h.2.2⟩

theorem along_parallels.line_within (h : plane A B C ∥ plane D E F) (x : Coplanar A B C X)
    (y : Coplanar A B C Y) (xy : X ≠ Y) : line X Y ∥ plane D E F :=
  ⟨xy, apart h x, (of_parallel_planes h).dot_right.1 (chord x y)⟩

theorem along_parallels.planes (h : plane A B C ∥ plane D E F) (k : plane D E F ∥ plane X Y Z)
    (off : ¬ Coplanar X Y Z A) : plane A B C ∥ plane X Y Z :=
  ⟨h.1, off, ((of_parallel_planes h).trans (of_parallel_planes k)).cross⟩

end Routine

namespace Theorem

/-- A line parallel to a line of a plane, and not in it, is parallel to the plane. -/
theorem line_parallel_plane (h : line P Q ∥ line X Y) (x : Coplanar A B C X) (y : Coplanar A B C Y)
    (off : ¬ Coplanar A B C P) : line P Q ∥ plane A B C :=
  ⟨h.1, off, (of_parallel h).dot_left.2 (chord x y)⟩

/-- A plane through a line parallel to another plane cuts it in a parallel line.
Also named `line_parallel_plane_property`, `line_parallel_plane_converse`. -/
theorem parallel_intersection (h : line P Q ∥ plane A B C) (x : Coplanar A B C X)
    (y : Coplanar A B C Y) (flat : Coplanar P Q X Y) (xy : X ≠ Y) : line P Q ∥ line X Y := by
  refine ⟨h.1, xy, Classical.byContradiction fun crossing => h.2.1 (step x ?_)⟩
  refine (Aligned.of_dots (u := vec P Q) (Side.triangle.of_solid h.2.1) crossing h.2.2
    (chord x y)).dot_right.2 (Eq.trans ?_ flat)
  show vec X P ⬝ (vec P Q ⨯ vec X Y) = _
  rw [vec_from P X Y, vec_rev X P]
  generalize vec P Q = q, vec P X = u, vec P Y = v
  vec_ring

/-- A plane with two crossing lines parallel to another plane is parallel to it.
Also named `parallel_planes`, `planes_parallel`. -/
theorem plane_parallel_plane (h : line P Q ∥ plane D E F) (k : line X Y ∥ plane D E F)
    (p : Coplanar A B C P) (q : Coplanar A B C Q) (x : Coplanar A B C X) (y : Coplanar A B C Y)
    (crossing : ¬ line P Q ∥ line X Y) (abc : Triangle A B C) : plane A B C ∥ plane D E F :=
  have span : vec P Q ⨯ vec X Y ≠ 0 := fun zero => crossing ⟨h.1, k.1, zero⟩
  have n := (Aligned.of_dots abc span (chord p q) (chord x y)).trans
    (Aligned.of_dots (Side.triangle.of_solid h.2.1) span h.2.2 k.2.2).symm
  ⟨abc, fun a => h.2.1 (carry n first a p), n.cross⟩

theorem plane_parallel_plane.of_lines (b : line A B ∥ line P Q) (c : line A C ∥ line X Y)
    (p : Coplanar D E F P) (q : Coplanar D E F Q) (x : Coplanar D E F X) (y : Coplanar D E F Y)
    (abc : Triangle A B C) (off : ¬ Coplanar D E F A) : plane A B C ∥ plane D E F :=
  ⟨abc, off, (Aligned.of_dots (Side.triangle.of_solid off) abc
    ((of_parallel b).dot_left.2 (chord p q)) ((of_parallel c).dot_left.2 (chord x y))).symm.cross⟩

theorem plane_parallel_plane.common_normal (h : line P Q ⟂ plane A B C) (k : line P Q ⟂ plane D E F)
    (off : ¬ Coplanar D E F A) : plane A B C ∥ plane D E F :=
  ⟨h.2.1, off, ((of_normal h).symm.trans (of_normal k)).cross⟩

/-- A plane cuts two parallel planes in parallel lines.
Also named `plane_parallel_plane_property`, `plane_parallel_plane_converse`. -/
theorem parallel_sections (h : plane A B C ∥ plane D E F) (p : Coplanar A B C P)
    (q : Coplanar A B C Q) (x : Coplanar D E F X) (y : Coplanar D E F Y) (flat : Coplanar P Q X Y)
    (pq : P ≠ Q) (xy : X ≠ Y) : line P Q ∥ line X Y :=
  parallel_intersection (Routine.along_parallels.line_within h p q pq) x y flat xy

end Theorem
end Geoint
