import Geoint.Rules.Nondegeneracy.Solid

/-! # When a line is not parallel to a line or to a plane -/

namespace Geoint.Side
open Flat
variable {S : Type} [Space S] {A B C D E F P Q : S}

theorem crossing.of_triangle (h : Triangle A B C) : ¬ line A B ∥ line A C := fun k => h k.2.2

theorem crossing.of_perpendicular (h : line A B ⟂ line C D) : ¬ line A B ∥ line C D :=
  fun k => Vec.cross_ne_zero_of_dot_eq_zero (vec_ne_zero h.1) (vec_ne_zero h.2.1) h.2.2 k.2.2

theorem crossing.across (h : OppositeSides C D (line A B)) : ¬ line A B ∥ line C D := by
  intro ⟨_, _, (k : vec A B ⨯ vec C D = 0)⟩
  have ⟨(abc : Triangle A B C), s, t, ht, (e : vec A D = s • vec A B + t • vec A C)⟩ := h
  rw [vec_from A C D, Vec.cross_sub, normal_of_combination e, Vec.sub_eq_zero] at k
  have := Vec.smul_right_cancel abc (k.trans (Vec.one_smul _).symm)
  grind only

theorem crossing.of_solid (h : ¬ Coplanar A B C D) : ¬ line A B ∥ line C D :=
  fun k => h (coplanar.of_parallel k)

theorem crossing.carried (h : line C D ∥ line E F) (crossing : ¬ line A B ∥ line E F) :
    ¬ line A B ∥ line C D :=
  fun k => crossing ⟨k.1, h.2.1, Vec.cross_eq_zero_trans (vec_ne_zero h.1) k.2.2 h.2.2⟩

private theorem interior_angles (side : Line.SameSide B D (line A C))
    (h : Line.Parallel (line A B) (line C D)) : ∠ B A C + ∠ A C D = 180° := by
  have ⟨(acb : Triangle A C B), s, t, ht, (d : vec A D = s • vec A C + t • vec A B)⟩ := side
  have ⟨k, _, e⟩ := multiple_of_parallel h
  have d' : vec A D = (1 : ℝ) • vec A C + k • vec A B := by rw [Vec.one_smul, ← e, vec_add]
  obtain ⟨_, rfl⟩ := Vec.coefficients_unique acb (d.symm.trans d')
  rw [angleAt, angleAt, e, Vec.angle_smul_right ht, vec_rev C A, Vec.angle_comm (vec A B),
    Vec.angle_neg_left (Vec.left_ne_zero_of_cross acb) (Vec.right_ne_zero_of_cross acb), degrees]
  grobner

theorem crossing.of_angles (side : SameSide B D (line A C)) (h : ∠ B A C + ∠ A C D < 180°) :
    ¬ line A B ∥ line C D := fun k => Real.ne_of_lt h (interior_angles side k)

theorem crossing.of_wide_angles (side : SameSide B D (line A C)) (h : 180° < ∠ B A C + ∠ A C D) :
    ¬ line A B ∥ line C D := fun k => Real.ne_of_gt h (interior_angles side k)

theorem piercing.across (h : OppositeSides P Q (plane A B C)) : ¬ line P Q ∥ plane A B C := by
  intro ⟨_, _, (level : vec P Q ⬝ (plane A B C).normal = 0)⟩
  have h : (vec A P ⬝ (plane A B C).normal) * (vec A Q ⬝ (plane A B C).normal) < 0 := h
  rw [← vec_add A P Q, Vec.add_dot, level] at h
  have := Real.mul_self_nonneg (vec A P ⬝ (plane A B C).normal)
  grind only

theorem piercing.of_normal (h : line P Q ⟂ plane A B C) : ¬ line P Q ∥ plane A B C :=
  fun k => vec_ne_zero h.1 (Vec.eq_zero_of_dot_eq_zero h.2.1 k.2.2 h.2.2.1 h.2.2.2)

end Geoint.Side
