import Geoint.Rules.Areas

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

end Geoint.Theorem
