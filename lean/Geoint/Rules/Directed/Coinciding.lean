import Geoint.Lemmas.Flat
import Geoint.Rules.Directed.Routine

/-! # Two names for one point -/

namespace Geoint.Directed

/-- Pattern: `twins`. -/
theorem chase.same_length {X Y A : Point} : X = Y → dist A X = dist A Y := fun h => h ▸ rfl

/-- Pattern: `twins`. -/
theorem chase.same_direction {X Y A : Point} : X = Y → A ≠ X → line A X ∥ line A Y :=
  fun h ax => h ▸ ⟨ax, ax, Vec.cross_self _⟩

private theorem on_ray {X Y A : Point} (h : line A X ∥ line A Y) : ∃ t : ℝ, vec A Y = t • vec A X :=
  Vec.exists_smul_of_cross_eq_zero (vec_ne_zero (A := A) (B := X) h.1) h.2.2

private theorem at_one {X Y A : Point} {t : ℝ} (e : vec A Y = t • vec A X) (h : t = 1) : X = Y :=
  (eq_of_vec_eq (by rw [e, h, Vec.one_smul])).symm

/-- Two lines meet once, and a line or a circle meets a circle once more.
Pattern: `twins_and_pair`. -/
theorem points_coincide {X Y A B : Point} : line A X ∥ line A Y → line B X ∥ line B Y →
    Triangle X A B → X = Y := fun a b triangle => by
  have ⟨t, e⟩ := on_ray a
  have flat : (t - 1) • (vec X A ⨯ vec X B) = 0 := by
    rw [← show vec B Y ⨯ vec B X = 0 from Vec.cross_eq_zero_comm.1 b.2.2, ← vec_add B A Y, e]
    vec_ring
  have := (Vec.smul_eq_zero.1 flat).resolve_right triangle
  exact at_one e (by grobner)

/-- Pattern: `twins_and_pair`. -/
theorem points_coincide.circle {X Y A B : Point} : line A X ∥ line A Y → dist B X = dist B A →
    dist B Y = dist B A → X = Y := fun a x y => by
  have ⟨t, e⟩ := on_ray a
  have nonzero := Flat.factor_ne_zero (A := A) (B := Y) a.2.1 e
  have chord := Vec.dot_self_ne_zero (vec_ne_zero (A := A) (B := X) a.1)
  rw [dist_eq_iff, ← vec_add B A X] at x
  rw [dist_eq_iff, ← vec_add B A Y, e] at y
  simp only [Vec.add_dot, Vec.dot_add, Vec.smul_dot, Vec.dot_smul] at x y
  exact at_one e (Real.mul_left_cancel (Real.mul_ne_zero nonzero chord) (by grobner))

/-- Pattern: `twins_and_pair`. -/
theorem points_coincide.circles {X Y A B : Point} : dist A X = dist A Y → dist B X = dist B Y →
    SameTurn A B X A B Y → X = Y := fun a b turn => by
  have ab : vec A B ≠ 0 := fun zero => by
    rw [SameTurn, zero, Vec.zero_cross, Vec.zero_dot] at turn; grind only
  rw [dist_eq_iff] at a
  rw [dist_eq_iff, vec_from A B X, vec_from A B Y] at b
  have along : vec A B ⬝ vec A X = vec A B ⬝ vec A Y := by
    simp only [Vec.sub_dot, Vec.dot_sub, Vec.dot_comm _ (vec A B)] at b; grobner
  have heights : (vec A B ⨯ vec A X).z = (vec A B ⨯ vec A Y).z := by
    have squares := (Vec.lagrange (u := vec A B) (v := vec A X)).trans
      (a ▸ along ▸ (Vec.lagrange (u := vec A B) (v := vec A Y)).symm)
    have flat (P Q : Point) : (vec A B ⨯ vec A P) ⬝ (vec A B ⨯ vec A Q) =
      (vec A B ⨯ vec A P).z * (vec A B ⨯ vec A Q).z := by vec_ring
    rw [flat, flat] at squares
    rw [SameTurn, flat] at turn
    refine (Real.eq_or_eq_neg_of_mul_self_eq squares).resolve_right fun opposite => ?_
    have := Real.mul_self_nonneg (vec A B ⨯ vec A Y).z
    rw [opposite] at turn; clear a b along squares flat; grind only
  refine eq_of_vec_eq (A := A) (Vec.smul_left_cancel (Vec.dot_self_ne_zero ab) ?_)
  clear a b turn ab; vec_ring [along, heights]

end Geoint.Directed
