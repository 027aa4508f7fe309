import Geoint.Rules.Areas
import Geoint.Rules.Nondegeneracy
import Geoint.Rules.Solids.Parallel

/-! # The side faces of a right prism, all in one step -/

namespace Geoint.Theorem
variable {S : Type} [Space S] {A B C D E F G H : S}

private theorem face (h : Rectangle A B F E) :
    area A B F E = dist A B * dist A E ∧ dist B F = dist A E := by
  have edge : dist B F = dist A E := congrArg Vec.norm (by
    rw [vec_from A B F, ← vec_add A E F, ← h.1.2]
    clear h; generalize vec A B = u, vec A E = v; vec_ring)
  exact ⟨edge ▸ rectangle_area h, edge⟩

theorem rectangle_area.three_faces (ab : Rectangle A B E D) (bc : Rectangle B C F E)
    (ca : Rectangle C A D F) :
    area A B E D + area B C F E + area C A D F = (dist A B + dist B C + dist C A) * dist A D := by
  rw [(face ab).1, (face bc).1, (face ca).1, (face bc).2, (face ab).2]; grobner

theorem rectangle_area.four_faces (ab : Rectangle A B F E) (bc : Rectangle B C G F)
    (cd : Rectangle C D H G) (da : Rectangle D A E H) :
    area A B F E + area B C G F + area C D H G + area D A E H =
      (dist A B + dist B C + dist C D + dist D A) * dist A E := by
  rw [(face ab).1, (face bc).1, (face cd).1, (face da).1, (face cd).2, (face bc).2, (face ab).2]
  grobner

/-- The surface of a cuboid. -/
theorem rectangle_area.six_faces (h : Cuboid A B C D E F G H) :
    2 * area A B C D + (area A B F E + area B C G F + area C D H G + area D A E H) =
      2 * (dist A B * dist B C) + (dist A B + dist B C + dist C D + dist D A) * dist A E := by
  have wall {A B C D E F G H : S} (h : Cuboid A B C D E F G H) : Rectangle A B F E :=
    (Symmetry.cuboid.roll h).1
  have turned := Symmetry.cuboid.turn h
  have twice := Symmetry.cuboid.turn turned
  rw [rectangle_area.four_faces (wall h) (wall turned) (wall twice)
    (wall (Symmetry.cuboid.turn twice)), rectangle_area h.1]

/-- A plane cuts opposite faces of a cuboid in parallel lines. -/
theorem parallel_sections.cuboid {P Q X Y : S} (h : Cuboid A B C D E F G H) (p : Coplanar A B C P)
    (q : Coplanar A B C Q) (x : Coplanar E F G X) (y : Coplanar E F G Y) (flat : Coplanar P Q X Y)
    (pq : P ≠ Q) (xy : X ≠ Y) : line P Q ∥ line X Y := by
  have ⟨_, up, f, g, _⟩ := h
  have normals : vec E F ⨯ vec E G = vec A B ⨯ vec A C := by vec_ring [f, g]
  refine parallel_sections ⟨up.2.1, fun (e : vec E A ⬝ (vec E F ⨯ vec E G) = 0) => ?_, ?_⟩
    p q x y flat pq xy
  · rw [normals, vec_rev E A, Vec.neg_dot] at e
    exact Side.solid.of_normal (Symmetry.perpendicular_plane.ends up)
      (show vec A E ⬝ _ = 0 by grobner)
  · show (vec A B ⨯ vec A C) ⨯ (vec E F ⨯ vec E G) = 0
    rw [normals, Vec.cross_self]

end Geoint.Theorem
