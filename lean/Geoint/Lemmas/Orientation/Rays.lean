import Geoint.Lemmas.Orientation.Turn
import Geoint.Space.Angle

/-!
# The order of rays, from their angles

Write `w = s • u + t • v`. The sign of `t` tells the side of `u` on which `w` lies, and the sign of
`s` then compares the angles that `v` and `w` make with `u`.
-/

namespace Geoint.Orientation
variable {s t : ℝ} {u v w : Vec}

theorem straight_degrees : 180° = π := by unfold degrees; grind only
theorem right_degrees : 90° = π / 2 := by unfold degrees; grind only
theorem full_degrees : 360° = 2 * π := by unfold degrees; grind only

theorem parallel_iff_coefficient (h : u ⨯ v ≠ 0) (e : w = s • u + t • v) : v ⨯ w = 0 ↔ s = 0 := by
  rw [e, cross_combination_swap, Vec.smul_eq_zero, or_iff_left (Vec.cross_ne_zero_symm h)]

theorem ne_zero_of_coefficient (h : u ⨯ v ≠ 0) (ht : t ≠ 0) (e : w = s • u + t • v) : w ≠ 0 :=
  fun k => ht (Vec.independent h (e.symm.trans k)).2

/-- The angles of two rays on one side of `u`. -/
theorem compare_same_side (h : u ⨯ v ≠ 0) (ht : 0 < t) (e : w = s • u + t • v) :
    (0 < s → Vec.angle u w < Vec.angle u v) ∧ (s = 0 → Vec.angle u w = Vec.angle u v) ∧
      (s < 0 → Vec.angle u v < Vec.angle u w) := by
  have apart (hs : s ≠ 0) := Vec.angle_pos (mt (parallel_iff_coefficient h e).1 hs)
  refine ⟨fun hs => ?_, fun hs => ?_, fun hs => ?_⟩
  · have sum := Vec.angle_add h hs ht e
    have := apart (Real.ne_of_gt hs)
    rw [Vec.angle_comm w] at sum
    grind only
  · rw [e, hs, Vec.zero_smul, Vec.zero_add, Vec.angle_smul_right ht]
  · have t0 := Real.ne_of_gt ht
    have sum := Vec.angle_add (u := u) (v := w) (w := t • v) (a := -s) (b := 1)
      (by rw [e, cross_combination]; exact Vec.smul_ne_zero t0 h) (by grind only) (by grind only)
      (by rw [e]; vec_ring)
    have := apart (Real.ne_of_lt hs)
    rw [Vec.angle_smul_left ht, Vec.angle_smul_right ht] at sum
    grind only

/-- The angles of two rays on opposite sides of `u`. -/
theorem compare_opposite_sides (h : u ⨯ v ≠ 0) (ht : t < 0) (e : w = s • u + t • v) :
    (0 < s → Vec.angle v u + Vec.angle u w < π) ∧ (s = 0 → Vec.angle v u + Vec.angle u w = π) ∧
      (s < 0 → π < Vec.angle v u + Vec.angle u w) := by
  have k := compare_same_side (w := -w) (s := -s) (t := -t) h (by grind only) (by rw [e]; vec_ring)
  rw [Vec.angle_neg_right (Vec.left_ne_zero_of_cross h)
    (ne_zero_of_coefficient h (Real.ne_of_lt ht) e), Vec.angle_comm u v] at k
  grind only

theorem same_side_parallel_iff (h : u ⨯ v ≠ 0) (ht : 0 < t) (e : w = s • u + t • v) :
    v ⨯ w = 0 ↔ Vec.angle u v = Vec.angle u w := by
  have := compare_same_side h ht e
  rw [parallel_iff_coefficient h e]; grind only

theorem opposite_sides_parallel_iff (h : u ⨯ v ≠ 0) (ht : t < 0) (e : w = s • u + t • v) :
    v ⨯ w = 0 ↔ Vec.angle v u + Vec.angle u w = π := by
  have := compare_opposite_sides h ht e
  rw [parallel_iff_coefficient h e]; grind only

end Geoint.Orientation
