import Geoint.Lemmas.Normals

/-! # Where planes meet, and what lies in one of two parallel planes -/

namespace Geoint
open Normals
variable {S : Type} [Space S] {A B C D E F P Q X : S}

namespace Intro

-- These run only for a claim that asks for them. In a regular solid many points are coplanar by
-- accident, and a line found from those would spoil each proof that used it.
theorem collinear.two_planes : ¬ Coplanar A B P Q → Coplanar A B P X → Coplanar A B Q X →
    Collinear A B X := by
  intro h p q
  obtain ⟨r, s, t, e⟩ := Vec.exists_combination3 h (vec A X)
  have heights (u v w : Vec) : (r • u + s • v + t • w) ⬝ (u ⨯ v) = t * (w ⬝ (u ⨯ v)) ∧
      (r • u + s • v + t • w) ⬝ (u ⨯ w) = -s * (w ⬝ (u ⨯ v)) := by vec_ring
  rw [Coplanar, e, (heights ..).1, Real.mul_eq_zero] at p
  rw [Coplanar, e, (heights _ (vec A P) _).2, Real.mul_eq_zero] at q
  have s0 : s = 0 := by have := q.resolve_right h; clear p q heights; grobner
  rw [Collinear, e, s0, p.resolve_right h]
  simp only [Vec.zero_smul, Vec.add_zero, Vec.cross_smul, Vec.cross_self, Vec.smul_zero]

theorem on_line.two_planes (h : ¬ Coplanar A B P Q) (p : Coplanar A B P X) (q : Coplanar A B Q X)
    (ab : A ≠ B) : X ∈ line A B := ⟨ab, collinear.two_planes h p q⟩

end Intro

theorem Side.coplanar.parallel_to_plane (h : plane A B C ∥ plane D E F)
    (l : line P Q ∥ plane D E F) (p : Coplanar A B C P) : Coplanar A B C Q :=
  step p ((of_parallel_planes h).dot_right.2 l.2.2)

end Geoint
