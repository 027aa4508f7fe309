import Geoint.Lemmas.Trilateral

/-! # Parallels to a side of a triangle -/

namespace Geoint.Theorem
open Trilateral
variable {S : Type} [Space S] {A B C D E F M N : S} {t : ℝ}

private theorem third_side (d : vec A D = t • vec A B) (e : vec A E = t • vec A C) :
    vec D E = t • vec B C := by
  rw [vec_from A D E, d, e]; vec_ring

/-- A parallel to `BC` is its image under a dilation about `A`. -/
private theorem dilation (p : line D E ∥ line B C) (d : Collinear A D B) (e : Collinear A E C)
    (h : Triangle A B C) : ∃ t : ℝ, vec A D = t • vec A B ∧ vec A E = t • vec A C := by
  obtain ⟨s, d⟩ := collinear_smul d (ne₁₂ h)
  obtain ⟨t, e⟩ := collinear_smul e (ne₁₃ h)
  have key : (t - s) • (vec A B ⨯ vec A C) = vec D E ⨯ vec B C := by
    rw [vec_from A D E, vec_from A B C, d, e]
    generalize vec A B = u, vec A C = v; vec_ring
  have := (Vec.smul_eq_zero.1 (key.trans (parallel_cross p))).resolve_right h
  obtain rfl : s = t := by grobner
  exact ⟨s, d, e⟩

/-- A parallel to a side cuts off a similar triangle.
Also cited as `intercept`.
Also named `similar_of_parallel`. -/
theorem parallel_similar (p : line D E ∥ line B C) (d : Collinear A D B) (e : Collinear A E C)
    (h : Triangle A B C) : △ A D E ∼ △ A B C := by
  obtain ⟨t, d, e⟩ := dilation p d e h
  have de := third_side d e
  have t0 : t ≠ 0 := fun z => vec_ne_zero (A := D) (B := E) p.1 (by rw [de, z, Vec.zero_smul])
  have pos := Real.abs_pos.2 t0
  have undo (x : ℝ) : x = 1 / |t| * (|t| * x) := by
    have := Real.div_mul_cancel 1 (Real.ne_of_gt pos)
    generalize 1 / |t| = k at this; grobner
  refine ⟨?_, 1 / |t|, Real.div_pos (by grind only) pos, ?_, ?_, ?_⟩
  · show vec A D ⨯ vec A E ≠ 0
    rw [d, e, Vec.smul_cross, Vec.cross_smul]
    exact Vec.smul_ne_zero t0 (Vec.smul_ne_zero t0 h)
  · rw [dist_smul d, ← undo]
  · rw [dist_smul de, ← undo]
  · rw [dist_comm E A, dist_smul e, ← undo, dist_comm]

/-- The intercept theorem: parallels cut lines in one ratio.
Also cited as `parallel_similar`, `trapezoid_midline`.
Also named `intercept_theorem`, `basic_proportionality`, `parallel_proportional`. -/
theorem intercept (p : line D E ∥ line B C) (d : Collinear A D B) (e : Collinear A E C)
    (h : Triangle A B C) : dist A D * dist E C = dist D B * dist A E := by
  obtain ⟨t, d, e⟩ := dilation p d e h
  rw [dist_smul d, dist_smul e, dist_smul (rest_smul d), dist_smul (rest_smul e)]; grobner

theorem intercept.whole (p : line D E ∥ line B C) (d : Collinear A D B) (e : Collinear A E C)
    (h : Triangle A B C) : dist A D * dist A C = dist A B * dist A E := by
  obtain ⟨t, d, e⟩ := dilation p d e h
  rw [dist_smul d, dist_smul e]; grobner

theorem intercept.bases (p : line D E ∥ line B C) (d : Collinear A D B) (e : Collinear A E C)
    (h : Triangle A B C) : dist A D * dist B C = dist A B * dist D E := by
  obtain ⟨t, d, e⟩ := dilation p d e h
  rw [dist_smul d, dist_smul (third_side d e)]; grobner

theorem intercept.three_parallels (p : line A D ∥ line B E) (q : line B E ∥ line C F)
    (abc : Collinear A B C) (def' : Collinear D E F) (h : Triangle A D B) :
    dist A B * dist E F = dist B C * dist D E := by
  -- The cross product with `AD` does not tell apart the points of one parallel.
  have be := parallel_cross p
  have cf := Vec.cross_eq_zero_trans (vec_ne_zero q.1) be (parallel_cross q)
  have slide {X Y : S} (e : vec A D ⨯ vec X Y = 0) : vec A D ⨯ vec D Y = vec A D ⨯ vec A X := by
    rw [vec_from A D Y, ← vec_add A X Y, Vec.cross_sub, Vec.cross_add, e, Vec.cross_self]
    generalize vec A D ⨯ vec A X = n; vec_ring
  have de : vec D E ≠ 0 := Vec.right_ne_zero_of_cross (u := vec A D) (slide be ▸ h)
  obtain ⟨s, c⟩ := Vec.exists_smul_of_cross_eq_zero (vec_ne_zero (ne₁₃ h)) abc
  obtain ⟨t, f⟩ := Vec.exists_smul_of_cross_eq_zero de def'
  have key := slide (X := C) (Y := F) cf
  rw [c, f, Vec.cross_smul, Vec.cross_smul, slide be] at key
  obtain rfl := Vec.smul_right_cancel h key
  rw [dist_comm E F, dist_comm B C, dist_smul (rest_smul c), dist_smul (rest_smul f)]; grobner

/-- A line that cuts two sides in one ratio is parallel to the third. -/
theorem intercept_converse (d : Between A D B) (e : Between A E C)
    (ratio : dist A D * dist E C = dist D B * dist A E) (h : Triangle A B C) :
    line D E ∥ line B C := by
  obtain ⟨ab, s, s0, s1, d⟩ := d
  obtain ⟨ac, t, t0, t1, e⟩ := e
  rw [dist_of_vec_eq_smul (Real.le_of_lt s0) d, dist_of_vec_eq_smul (Real.le_of_lt t0) e,
    dist_of_vec_eq_smul (by clear ratio; grind only) (rest_smul d),
    dist_of_vec_eq_smul (by clear ratio; grind only) (rest_smul e)] at ratio
  obtain rfl : s = t :=
    Real.mul_right_cancel (Real.mul_ne_zero (dist_ne_zero ab) (dist_ne_zero ac)) (by grobner)
  exact parallel_of_smul (Real.ne_of_gt s0) (ne₂₃ h) (third_side d e)

private theorem beyond (h : Between D A B) : ∃ t : ℝ, t < 0 ∧ vec A D = t • vec A B := by
  obtain ⟨-, s, s0, s1, e⟩ := h
  have pos : 0 < 1 - s := by grind only
  refine ⟨-s / (1 - s), Real.div_neg_of_neg_of_pos (by grind only) pos, ?_⟩
  rw [rest_smul e, Vec.smul_smul, Real.div_mul_cancel _ (Real.ne_of_gt pos), Vec.neg_smul, ← e,
    neg_vec]

theorem intercept_converse.crossed (d : Between D A B) (e : Between E A C)
    (ratio : dist A D * dist A C = dist A B * dist A E) (h : Triangle A B C) :
    line D E ∥ line B C := by
  obtain ⟨s, s0, d⟩ := beyond d
  obtain ⟨t, t0, e⟩ := beyond e
  rw [dist_smul d, dist_smul e, Real.abs_of_nonpos (Real.le_of_lt s0),
    Real.abs_of_nonpos (Real.le_of_lt t0)] at ratio
  obtain rfl : s = t := Real.mul_right_cancel
    (Real.mul_ne_zero (dist_ne_zero (ne₁₂ h)) (dist_ne_zero (ne₁₃ h))) (by grobner)
  exact parallel_of_smul (Real.ne_of_lt s0) (ne₂₃ h) (third_side d e)

/-! ## Midlines -/

/-- The midline of a triangle is parallel to the base, and half as long.
Also named `midsegment`, `midpoint_theorem`. -/
theorem midline (m : Midpoint M A B) (n : Midpoint N A C) (h : B ≠ C) : line M N ∥ line B C :=
  parallel_of_smul (k := 1 / 2) (by grind only) h <| Vec.eq_smul_of_smul_eq (by grind only)
    (third_side (midpoint_iff.1 m) (midpoint_iff.1 n)).symm

theorem midline.length (m : Midpoint M A B) (n : Midpoint N A C) : dist B C = 2 * dist M N :=
  dist_of_vec_eq_smul (by grind only) (third_side (midpoint_iff.1 m) (midpoint_iff.1 n))

/-- The parallel to the base through the midpoint of a side bisects the other side.
Also named `converse_midline`. -/
theorem midline_converse (m : Midpoint M A B) (p : line M N ∥ line B C) (n : Collinear A N C)
    (h : Triangle A B C) : Midpoint N A C := by
  have m := midpoint_iff.1 m
  have on : vec A M ⨯ vec A B = 0 := by rw [m, Vec.cross_smul, Vec.cross_self, Vec.smul_zero]
  obtain ⟨t, d, e⟩ := dilation p on n h
  refine midpoint_of_smul e (Vec.smul_right_cancel (vec_ne_zero (ne₁₂ h)) ?_)
  rw [← Vec.smul_smul, ← d, ← m, Vec.one_smul]

theorem midline_converse.length (m : Midpoint M A B) (p : line M N ∥ line B C) (n : Collinear A N C)
    (h : Triangle A B C) : dist B C = 2 * dist M N :=
  midline.length m (midline_converse m p n h)

end Geoint.Theorem
