import Geoint.Rules.Definitions
import Geoint.Words.Exam

/-! # Points of segments and rays -/

namespace Geoint
variable {S : Type} [Space S] {A B M X : S}

namespace Unfold

/-- A point of a ray lies on its line. -/
theorem on_ray (h : X ∈ ray A B) : X ∈ line A B :=
  have ⟨ab, t, _, (e : vec A X = t • vec A B)⟩ := h
  ⟨ab, show vec A B ⨯ vec A X = 0 by rw [e]; vec_ring⟩

/-- A point of a segment lies on its line, and cuts its length in two. -/
theorem on_segment (h : X ∈ segment A B) : X ∈ line A B :=
  have ⟨ab, t, ht, _, e⟩ := h
  on_ray ⟨ab, t, ht, e⟩

theorem on_segment.lengths (h : X ∈ segment A B) : dist A X + dist X B = dist A B := by
  have ⟨_, t, h0, h1, (e : vec A X = t • vec A B)⟩ := h
  have rest : vec B X = (1 - t) • vec B A := by vec_ring [e]
  rw [dist_of_vec_eq_smul h0 e, dist_comm X B, dist_of_vec_eq_smul (by grind only) rest,
    dist_comm B A]
  grobner

end Unfold

namespace Intro

theorem on_segment.first (ab : A ≠ B) : A ∈ segment A B :=
  ⟨ab, 0, by grind only, by grind only, show vec A A = (0 : ℝ) • vec A B by vec_ring⟩

theorem on_segment.second (ab : A ≠ B) : B ∈ segment A B :=
  ⟨ab, 1, by grind only, by grind only, show vec A B = (1 : ℝ) • vec A B by vec_ring⟩

theorem on_segment.inside (h : Between A X B) : X ∈ segment A B :=
  have ⟨ab, t, h0, h1, e⟩ := h
  ⟨ab, t, Real.le_of_lt h0, Real.le_of_lt h1, e⟩

theorem on_ray.of_segment (h : X ∈ segment A B) : X ∈ ray A B :=
  have ⟨ab, t, ht, _, e⟩ := h
  ⟨ab, t, ht, e⟩

theorem on_ray.first (ab : A ≠ B) : A ∈ ray A B := on_ray.of_segment (on_segment.first ab)
theorem on_ray.second (ab : A ≠ B) : B ∈ ray A B := on_ray.of_segment (on_segment.second ab)
theorem on_ray.inside (h : Between A X B) : X ∈ ray A B := on_ray.of_segment (on_segment.inside h)

theorem on_ray.beyond (h : Between A B X) : X ∈ ray A B := by
  have ⟨ax, t, h0, _, e⟩ := h
  have k := Real.div_mul_cancel 1 (Real.ne_of_gt h0)
  refine ⟨fun (ab : A = B) => Vec.smul_ne_zero (Real.ne_of_gt h0) (vec_ne_zero ax)
    (e ▸ vec_eq_zero.2 ab), 1 / t, Real.div_nonneg (by grind only) (Real.le_of_lt h0), ?_⟩
  generalize 1 / t = s at k
  show vec A X = s • vec A B
  rw [e]; vec_ring

end Intro

namespace Side

theorem inside_segment (h : X ∈ segment A B) (ax : A ≠ X) (xb : X ≠ B) : Between A X B := by
  have ⟨ab, t, h0, h1, (e : vec A X = t • vec A B)⟩ := h
  have : t ≠ 0 := fun ht => ax (vec_eq_zero.1 (by vec_ring [e]))
  have : t ≠ 1 := fun ht => xb (vec_eq_zero.1 (by vec_ring [e]))
  exact ⟨ab, t, by grind only, by grind only, e⟩

end Side

theorem Symmetry.on_segment (h : X ∈ segment A B) : X ∈ segment B A :=
  have ⟨ab, t, _, _, (e : vec A X = t • vec A B)⟩ := h
  ⟨Ne.symm ab, 1 - t, by grind only, by grind only,
    show vec B X = (1 - t) • vec B A by vec_ring [e]⟩

end Geoint
