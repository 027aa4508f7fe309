import Geoint.Lemmas.Flat
import Geoint.Lemmas.Trapezoid
import Geoint.Rules.Triangles.Congruence

/-! # Angles and triangles whose sides are parallel -/

namespace Geoint.Theorem
open Trilateral
variable {S : Type} [Space S] {A B C D E F : S}

/-- Angles whose arms are parallel and point the same ways are equal.
Also named `parallel_angles`. -/
theorem parallel_arms (b : line A B ∥ line D E) (c : line A C ∥ line D F)
    (e : SameSide B E (line A D)) (f : SameSide C F (line A D)) : ∠ B A C = ∠ E D F := by
  have ⟨_, s, hs, e⟩ := Trapezoid.of_same_side b e
  have ⟨_, t, ht, f⟩ := Trapezoid.of_same_side c f
  rw [angleAt, angleAt, e, f, Vec.angle_smul_left hs, Vec.angle_smul_right ht]

theorem aa.parallel_sides (ab : line A B ∥ line D E) (bc : line B C ∥ line E F)
    (ac : line A C ∥ line D F) (h : Triangle A B C) : △ A B C ∼ △ D E F := by
  have ⟨r, _, e⟩ := Flat.multiple_of_parallel ab
  have ⟨s, _, g⟩ := Flat.multiple_of_parallel bc
  have ⟨t, _, f⟩ := Flat.multiple_of_parallel ac
  have sum : (r - s) • vec A B + s • vec A C = (0 : ℝ) • vec A B + t • vec A C := by
    rw [Vec.zero_smul, ← f, ← vec_add D E F, e, g, vec_from A B C]
    generalize vec A B = u, vec A C = v; vec_ring
  have ⟨same, st⟩ := Vec.coefficients_unique h sum
  obtain rfl : r = s := by grobner
  subst st
  refine sss_similar ?_ ?_ h ab.2.1
  · simp only [dist_eq_norm, e, g, Vec.norm_smul]; grobner
  · rw [dist_comm F D, dist_comm C A]; simp only [dist_eq_norm, e, f, Vec.norm_smul]; grobner

end Geoint.Theorem
