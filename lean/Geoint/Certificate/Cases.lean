import Geoint.Rules.Segments

/-! # Cases and contradiction, as theorems that a certificate can cite. `0 < 0` stands for falsity. -/

namespace Geoint.Cases
variable {S : Type} [Space S]

/-- What follows in both cases holds. -/
theorem both {p q r : Prop} (h : p ∨ q) (f : p → r) (g : q → r) : r := h.elim f g

/-- Anything follows from a contradiction. -/
theorem absurd {p : Prop} (h : (0 : ℝ) < 0) : p := by grind only

/-- The alternative to an impossible case holds. -/
theorem other {p q : Prop} (h : p ∨ q) (f : q → (0 : ℝ) < 0) : p := h.elim id (absurd ∘ f)

/-- A claim and its denial contradict each other. -/
theorem clash {p : Prop} (h : p) (denial : ¬ p) : (0 : ℝ) < 0 := (denial h).elim

/-- The second of two facts. It puts the first before the kernel too. -/
theorem after {p q : Prop} (_ : p) (h : q) : q := h

theorem or_not {p : Prop} : p ∨ ¬ p := Classical.em p
theorem not_or {p : Prop} : ¬ p ∨ p := (Classical.em p).symm
theorem lt_or_le {x y : ℝ} : x < y ∨ y ≤ x := by grind only
theorem le_or_lt {x y : ℝ} : x ≤ y ∨ y < x := by grind only

/-- One factor of a product that is zero is zero. -/
theorem roots {x a y b : ℝ} (h : (x - a) * (y - b) = 0) : x = a ∨ y = b :=
  (Real.mul_eq_zero.1 h).imp (by grobner) (by grobner)

/-- Where a product is zero, the smaller factor is not positive and the larger is not negative. -/
theorem factor_signs {x y : ℝ} (h : x * y = 0) (order : x ≤ y) : x ≤ 0 ∧ 0 ≤ y := by
  have := Real.mul_eq_zero.1 h
  clear h; grind only

private theorem behind {O M N : S} {t : ℝ} (on : O ≠ N) (e : vec O M = t • vec O N) (ht : t < 0) :
    Between M O N := by
  have hd : 0 < 1 - t := by grind only
  have whole : vec M N = (1 - t) • vec O N := by vec_ring [e]
  have k := Real.div_mul_cancel (-t) (Real.ne_of_gt hd)
  refine ⟨fun h => ?_, -t / (1 - t), Real.div_pos (by grind only) hd,
    (Real.div_lt_one hd).2 (by grind only), ?_⟩
  · exact Vec.smul_ne_zero (Real.ne_of_gt hd) (vec_ne_zero on) (whole ▸ vec_eq_zero.2 h)
  · generalize -t / (1 - t) = s at k
    rw [whole]; vec_ring [e]

/-- Of two points on a line through `O`, the nearer is between `O` and the other, or beyond `O`. -/
theorem nearer {O M N : S} (h : Collinear O N M) (om : 0 < dist O M) (near : dist O M < dist O N) :
    Between O M N ∨ Between M O N := by
  have on : O ≠ N := fun e => by have := dist_eq_zero.2 e; grind only
  have ⟨t, (e : vec O M = t • vec O N)⟩ := Flat.multiple_of_collinear on h
  by_cases ht : t < 0
  · exact .inr (behind on e ht)
  · rw [dist_of_vec_eq_smul (by grind only) e] at om near
    have positive := dist_pos on
    exact .inl ⟨on, t, (Real.mul_pos_iff_of_pos_right positive).1 om,
      (Real.mul_lt_mul_right positive).1 (by grind only), e⟩

/-- One of three different points on a line is between the others. -/
theorem orders {A B C : S} (h : Collinear A C B) (ab : A ≠ B) (ac : A ≠ C) (bc : B ≠ C) :
    Between A B C ∨ Between B A C ∨ Between A C B := by
  have ⟨t, (e : vec A B = t • vec A C)⟩ := Flat.multiple_of_collinear ac h
  rcases Real.trichotomy t 0 with ht | rfl | ht
  · exact .inr (.inl (behind ac e ht))
  · exact (ab (vec_eq_zero.1 (by vec_ring [e]))).elim
  rcases Real.trichotomy t 1 with h1 | rfl | h1
  · exact .inl ⟨ac, t, ht, h1, e⟩
  · exact (bc (vec_eq_zero.1 (by vec_ring [e]))).elim
  · have k := Real.div_mul_cancel 1 (Real.ne_of_gt ht)
    refine .inr (.inr ⟨ab, 1 / t, Real.div_pos (by grind only) ht, (Real.div_lt_one ht).2 h1, ?_⟩)
    generalize 1 / t = s at k
    rw [e]; vec_ring

end Geoint.Cases
