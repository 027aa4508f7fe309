import Geoint.Space.Algebra
import Geoint.Words.Notation

/-! # The order of points on a line, from their positions along it -/

namespace Geoint.Orientation
variable {S : Type} [Space S] {A B M O X : S} {a b m d t : ℝ} {u : Vec}

/-- A point is between two others of its line when its position is between theirs. -/
theorem between_of_positions (hu : u ≠ 0) (hA : vec O A = a • u) (hM : vec O M = m • u)
    (hB : vec O B = b • u) (h : a < m) (k : m < b) : Between A M B := by
  have gap : 0 < b - a := by grind only
  have am : vec A M = (m - a) • u := by rw [vec_from O, hA, hM]; vec_ring
  have ab : vec A B = (b - a) • u := by rw [vec_from O, hA, hB]; vec_ring
  exact ⟨ne_of_vec_ne_zero (ab ▸ Vec.smul_ne_zero (Real.ne_of_gt gap) hu), (m - a) / (b - a),
    Real.div_pos (by grind only) gap, (Real.div_lt_one gap).2 (by grind only),
    by rw [am, ab, Vec.smul_smul, Real.div_mul_cancel _ (Real.ne_of_gt gap)]⟩

theorem position_start (A : S) (u : Vec) : vec A A = (0 : ℝ) • u := by rw [vec_self, Vec.zero_smul]
theorem position_end (A B : S) : vec A B = (1 : ℝ) • vec A B := (Vec.one_smul _).symm

theorem position_from_end (e : vec A M = t • vec A B) : vec B M = (1 - t) • vec B A := by
  rw [vec_from A B M, e]; clear e; vec_ring

theorem between_symm : Between A M B → Between B M A
  | ⟨h, t, _, _, e⟩ => ⟨h.symm, 1 - t, by grind only, by grind only, position_from_end e⟩

/-- Seen from one end, the other end is beyond the point between them. -/
theorem between_iff_beyond : Between A M B ↔ A ≠ M ∧ ∃ t : ℝ, 1 < t ∧ vec A B = t • vec A M := by
  constructor
  · intro ⟨h, t, t0, t1, e⟩
    exact ⟨ne_of_vec_ne_zero (e ▸ Vec.smul_ne_zero (Real.ne_of_gt t0) (vec_ne_zero h)), 1 / t,
      (Real.one_lt_div t0).2 t1, Vec.eq_smul_of_smul_eq (Real.ne_of_gt t0) e.symm⟩
  · intro ⟨h, t, ht, e⟩
    exact between_of_positions (vec_ne_zero h) (position_start A _) (position_end A M) e
      (by grind only) ht

/-- Seen from a point between them, the ends lie in opposite directions. -/
theorem between_iff_opposite :
    Between A M B ↔ M ≠ A ∧ ∃ t : ℝ, t < 0 ∧ vec M B = t • vec M A := by
  constructor
  · intro h
    have ⟨h, t, ht, e⟩ := between_iff_beyond.1 h
    exact ⟨h.symm, 1 - t, by grind only, position_from_end e⟩
  · intro ⟨h, t, ht, e⟩
    exact between_iff_beyond.2 ⟨h.symm, 1 - t, by grind only, position_from_end e⟩

/-- A point laid off along a ray lies in its direction, even if the ray has none. -/
theorem along_direction (h : X = along A B d) (hd : 0 < d) :
    ∃ t : ℝ, 0 < t ∧ vec A X = t • vec A B := by
  have e : vec A X = (d / Points.dist A B) • vec A B := h ▸ vec_shift_self ..
  by_cases k : A = B
  · exact ⟨d, hd, by rw [e, k, vec_self, Vec.smul_zero, Vec.smul_zero]⟩
  · exact ⟨_, Real.div_pos hd (dist_pos k), e⟩

end Geoint.Orientation
