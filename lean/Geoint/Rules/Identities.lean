import Geoint.Rules.Trigonometry
import Geoint.Lemmas.Trilateral

/-! # Sums, doubles and the order of sines and cosines -/

namespace Geoint
variable {S : Type} [Space S] {A B C : S} {x y z : ℝ}

/-- Lean gives a right angle the tangent 0, so any other tangent has a cosine to divide by. -/
private theorem tangent (h : 0 < tan x ^ 2) : cos x ≠ 0 ∧ tan x * cos x = sin x := by
  have : cos x ≠ 0 := fun zero => by
    rw [show tan x = 0 by rw [tan, zero]; grind only] at h; grind only
  exact ⟨this, Real.div_mul_cancel _ this⟩

private theorem third (A B C : S) (h : Triangle A B C) : ∠ B C A = π - (∠ C A B + ∠ A B C) := by
  have := Trilateral.angles_sum h; grobner

namespace Theorem

/-- The sine, cosine and tangent of a sum or a difference, and of a triangle's third angle.
Also named `sin_add`, `cos_add`, `tan_add`, `sin_sub`, `cos_sub`, `tan_sub`, `compound_angle`. -/
theorem addition_formula (h : z = x + y) : sin z = sin x * cos y + cos x * sin y :=
  h ▸ Real.sin_add x y

theorem addition_formula.cosine (h : z = x + y) : cos z = cos x * cos y - sin x * sin y :=
  h ▸ Real.cos_add x y

theorem addition_formula.sine_of_difference (h : z = x - y) :
    sin z = sin x * cos y - cos x * sin y := h ▸ Real.sin_sub x y

theorem addition_formula.cosine_of_difference (h : z = x - y) :
    cos z = cos x * cos y + sin x * sin y := h ▸ Real.cos_sub x y

theorem addition_formula.tangent (h : z = x + y) (hx : 0 < tan x ^ 2) (hy : 0 < tan y ^ 2)
    (finite : 0 < (1 - tan x * tan y) ^ 2) : tan z * (1 - tan x * tan y) = tan x + tan y := by
  have ⟨cx, sx⟩ := Geoint.tangent hx
  have ⟨cy, sy⟩ := Geoint.tangent hy
  have below : cos z = cos x * cos y * (1 - tan x * tan y) := by
    rw [h, Real.cos_add]; clear hx hy finite cx cy; grobner
  have above : sin z = cos x * cos y * (tan x + tan y) := by
    rw [h, Real.sin_add]; clear hx hy finite cx cy below; grobner
  have both := Real.mul_ne_zero cx cy
  have whole : tan z * cos z = sin z := Real.div_mul_cancel _
    (below ▸ Real.mul_ne_zero both fun zero => by rw [zero] at finite; grind only)
  apply Real.mul_right_cancel both
  clear hx hy finite cx cy both sx sy h; grobner

theorem addition_formula.third_sine (h : Triangle A B C) :
    sin (∠ B C A) = sin (∠ C A B) * cos (∠ A B C) + cos (∠ C A B) * sin (∠ A B C) := by
  rw [third A B C h, Real.sin_pi_sub, Real.sin_add]

theorem addition_formula.third_cosine (h : Triangle A B C) :
    cos (∠ B C A) = sin (∠ C A B) * sin (∠ A B C) - cos (∠ C A B) * cos (∠ A B C) := by
  rw [third A B C h, Real.cos_pi_sub, Real.cos_add]; grobner

/-- The sine, cosine and tangent of twice an angle, and so those of half an angle.
Also named `half_angle`, `sin_two_mul`, `cos_two_mul`. -/
theorem double_angle (h : y = 2 * x) : sin y = 2 * sin x * cos x := by
  rw [h, Real.sin_two_mul]; grobner

theorem double_angle.from_cosine (h : y = 2 * x) : sin y = 2 * cos x * sin x := by
  rw [double_angle h]; grobner

theorem double_angle.cosine (h : y = 2 * x) : cos y = 2 * cos x ^ 2 - 1 := by
  rw [h, Real.cos_two_mul]; grobner

theorem double_angle.cosine_by_sine (h : y = 2 * x) : cos y = 1 - 2 * sin x ^ 2 := by
  have := Real.on_circle x
  rw [double_angle.cosine h]; grobner

theorem double_angle.tangent (h : y = 2 * x) (hx : 0 < tan x ^ 2)
    (finite : 0 < (1 - tan x ^ 2) ^ 2) : tan y * (1 - tan x ^ 2) = 2 * tan x := by
  rw [Real.pow_two (tan x)] at finite ⊢
  rw [addition_formula.tangent (z := y) (by grobner) hx hx finite]; grobner

/-- The cosine falls from 0° to 180°, and the sine rises from 0° to 90°.
Also named `cos_decreasing`, `sin_increasing`, `monotone`. -/
theorem monotonicity (h : x < y) (low : 0 ≤ x) (high : y ≤ 180°) : cos y < cos x :=
  Real.cos_lt_cos low h (Real.degrees_180 ▸ high)

theorem monotonicity.weak (h : x ≤ y) (low : 0 ≤ x) (high : y ≤ 180°) : cos y ≤ cos x := by
  have := @monotonicity x y
  rcases Real.trichotomy x y with _ | rfl | _ <;> grind only

theorem monotonicity.sine (h : x < y) (low : 0 ≤ x) (high : y ≤ 90°) : sin x < sin y :=
  Real.sin_lt_sin low h (Real.degrees_90 ▸ high)

theorem monotonicity.weak_sine (h : x ≤ y) (low : 0 ≤ x) (high : y ≤ 90°) : sin x ≤ sin y := by
  have := @monotonicity.sine x y
  rcases Real.trichotomy x y with _ | rfl | _ <;> grind only

theorem monotonicity.of_cosines (h : cos y < cos x) (low : 0 ≤ y) (high : x ≤ 180°) : x < y := by
  have := @monotonicity.weak y x; grind only

theorem monotonicity.of_weak_cosines (h : cos y ≤ cos x) (low : 0 ≤ y) (high : x ≤ 180°) :
    x ≤ y := by
  have := @monotonicity y x; grind only

theorem monotonicity.of_sines (h : sin x < sin y) (low : 0 ≤ y) (high : x ≤ 90°) : x < y := by
  have := @monotonicity.weak_sine y x; grind only

theorem monotonicity.of_weak_sines (h : sin x ≤ sin y) (low : 0 ≤ y) (high : x ≤ 90°) :
    x ≤ y := by
  have := @monotonicity.sine y x; grind only

/-- Angles of a triangle that have equal sines are equal or supplementary. -/
theorem equal_sines (h : sin x = sin y) (x0 : 0 ≤ x) (x1 : x ≤ 180°) (y0 : 0 ≤ y) (y1 : y ≤ 180°) :
    (x - y) * (x + y - 180°) = 0 := by
  rw [Real.degrees_180] at *
  rcases Real.eq_or_supplement_of_sin_eq x0 x1 y0 y1 h with e | e <;> clear h <;> grobner

end Theorem
end Geoint
