import Geoint.Rules.Vectors.Relations

/-! # The sides of a line, and the points of a level plane, by coordinates in space -/

namespace Geoint.Side
open Frames
variable {S : Type} [Space S] {O X Y Z A B P Q : S}

/-- The dot product of the vectors from `A` to `P` and to `Q`, in coordinates. -/
local notation "⟨⟨" O ", " X ", " Y ", " Z " | " A ", " P ", " Q "⟩⟩" =>
  Δ[O, X | A, P] * Δ[O, X | A, Q] + Δ[O, Y | A, P] * Δ[O, Y | A, Q] + Δ[O, Z | A, P] * Δ[O, Z | A, Q]

/-- Where `Q` is in the plane of the others, its share of `vec A P` has the sign of the product of
the two normals. -/
private theorem share (f : Orthogonal (frame O X Y Z)) (flat : Coplanar A B P Q) {gap : ℝ}
    (h : gap = ⟨⟨O, X, Y, Z | A, B, B⟩⟩ * ⟨⟨O, X, Y, Z | A, P, Q⟩⟩ -
      ⟨⟨O, X, Y, Z | A, B, P⟩⟩ * ⟨⟨O, X, Y, Z | A, B, Q⟩⟩) (apart : gap ≠ 0) :
    Triangle A B P ∧ ∃ s t k : ℝ, 0 < k ∧ gap = k * t ∧ vec A Q = s • vec A B + t • vec A P := by
  simp only [coordinate_sub, ← Frames.dot f] at h
  have normals : gap = (vec A B ⨯ vec A P) ⬝ (vec A B ⨯ vec A Q) := by
    rw [h]; generalize vec A B = u, vec A P = p, vec A Q = q; clear h apart; vec_ring
  have abp : Triangle A B P := fun line => apart (by
    rw [normals, show vec A B ⨯ vec A P = 0 from line, Vec.zero_dot])
  have ⟨s, t, e⟩ := Vec.exists_combination abp flat
  refine ⟨abp, s, t, _, Vec.dot_self_pos abp, ?_, e⟩
  rw [normals, Flat.normal_of_combination e, Vec.dot_smul, Real.mul_comm]

theorem frame.same_side (f : Orthogonal (frame O X Y Z)) (flat : Coplanar A B P Q)
    (h : ⟨⟨O, X, Y, Z | A, B, P⟩⟩ * ⟨⟨O, X, Y, Z | A, B, Q⟩⟩ <
      ⟨⟨O, X, Y, Z | A, B, B⟩⟩ * ⟨⟨O, X, Y, Z | A, P, Q⟩⟩) : SameSide P Q (line A B) := by
  generalize first : ⟨⟨O, X, Y, Z | A, B, P⟩⟩ * ⟨⟨O, X, Y, Z | A, B, Q⟩⟩ = low at h
  generalize second : ⟨⟨O, X, Y, Z | A, B, B⟩⟩ * ⟨⟨O, X, Y, Z | A, P, Q⟩⟩ = high at h
  have pos : 0 < high - low := by clear first second; grind only
  have ⟨abp, s, t, k, k0, gap, e⟩ := share f flat (by rw [first, second]) (Real.ne_of_gt pos)
  exact ⟨abp, s, t, (Real.mul_pos_iff_of_pos_left k0).1 (gap ▸ pos), e⟩

theorem frame.opposite_sides (f : Orthogonal (frame O X Y Z)) (flat : Coplanar A B P Q)
    (h : ⟨⟨O, X, Y, Z | A, B, B⟩⟩ * ⟨⟨O, X, Y, Z | A, P, Q⟩⟩ <
      ⟨⟨O, X, Y, Z | A, B, P⟩⟩ * ⟨⟨O, X, Y, Z | A, B, Q⟩⟩) : OppositeSides P Q (line A B) := by
  generalize first : ⟨⟨O, X, Y, Z | A, B, P⟩⟩ * ⟨⟨O, X, Y, Z | A, B, Q⟩⟩ = high at h
  generalize second : ⟨⟨O, X, Y, Z | A, B, B⟩⟩ * ⟨⟨O, X, Y, Z | A, P, Q⟩⟩ = low at h
  have neg : low - high < 0 := by clear first second; grind only
  have ⟨abp, s, t, k, k0, gap, e⟩ := share f flat (by rw [first, second]) (Real.ne_of_lt neg)
  have : 0 < -t := (Real.mul_pos_iff_of_pos_left k0).1 (by clear first second e; grind only)
  exact ⟨abp, s, t, by clear first second e gap; grind only, e⟩

end Geoint.Side

namespace Geoint.Routine
open Frames
variable {S : Type} [Space S] {O X A B P Q : S}

theorem frame.level_plane (_ : Axis O X) (on : P ∈ plane A B Q)
    (b : coordinate O X B = coordinate O X A) (q : coordinate O X Q = coordinate O X A) :
    coordinate O X P = coordinate O X A := by
  have ⟨s, t, (e : vec A P = s • vec A B + t • vec A Q)⟩ := Vec.exists_combination on.1 on.2
  have sum := coordinate_sub O X A P
  rw [component, e, Vec.add_dot, Vec.smul_dot, Vec.smul_dot, ← component, ← component,
    ← coordinate_sub, ← coordinate_sub, b, q] at sum
  clear e b q; grobner

end Geoint.Routine
