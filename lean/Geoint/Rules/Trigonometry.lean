import Geoint.Real.SpecialAngles

/-! # Rules about sines, cosines and tangents -/

namespace Geoint
variable {x y a c s t : ℝ}

/-- Linear arithmetic on angles, some of which are written in degrees. -/
local macro "in_radians" : tactic =>
  `(tactic| (have := Real.pi_pos; simp only [degrees] at *; grind only))

private theorem of_cos (value : cos a = c) (range : 0 ≤ a ∧ a ≤ 180°) (h : cos x = c)
    (h0 : 0 ≤ x) (h1 : x ≤ 180°) : x = a := by
  rw [Real.degrees_180] at range h1
  exact Real.eq_of_cos_eq h0 h1 range.1 range.2 (h.trans value.symm)

private theorem of_acute_sin (value : sin a = s) (range : 0 ≤ a ∧ a ≤ 90°) (h : sin x = s)
    (h0 : 0 ≤ x) (h1 : x ≤ 90°) : x = a := by
  rw [Real.degrees_90] at range h1
  exact Real.eq_of_sin_eq h0 h1 range.1 range.2 (h.trans value.symm)

private theorem of_obtuse_sin (value : sin a = s) (range : 90° ≤ a ∧ a ≤ 180°) (h : sin x = s)
    (h0 : 90° ≤ x) (h1 : x ≤ 180°) : x = a := by
  have := of_acute_sin ((Real.sin_pi_sub a).trans value) (by in_radians)
    ((Real.sin_pi_sub x).trans h) (by in_radians) (by in_radians)
  grobner

private theorem of_tan (sine : sin a = s) (cosine : cos a = c) (range : 0 < a ∧ a < 90°)
    (value : t * c = s) (h : tan x = t) (h0 : 0 ≤ x) (h1 : x ≤ 180°) : x = a := by
  subst sine cosine
  rw [Real.degrees_90] at range
  have := Real.ne_of_gt (Real.cos_pos (Real.le_of_lt range.1) range.2)
  exact Real.eq_of_tan_eq h0 (Real.degrees_180 ▸ h1) range.1 range.2
    (h.trans ((Real.eq_div_iff this).2 value))

namespace Bound

theorem sin_pos : 0 < x → x < 180° → 0 < sin x := Real.degrees_180 ▸ Real.sin_pos
theorem sin_nonneg : 0 ≤ x → x ≤ 180° → 0 ≤ sin x := Real.degrees_180 ▸ Real.sin_nonneg
theorem cos_pos : 0 ≤ x → x < 90° → 0 < cos x := Real.degrees_90 ▸ Real.cos_pos
theorem cos_nonneg : 0 ≤ x → x ≤ 90° → 0 ≤ cos x := Real.degrees_90 ▸ Real.cos_nonneg

theorem cos_neg : 90° < x → x ≤ 180° → cos x < 0 := by
  rw [Real.degrees_90, Real.degrees_180]
  exact fun h0 h1 => (Real.cos_neg_iff (by grind only) h1).2 h0

theorem sin_le_one : sin x ≤ 1 := (Real.sin_range x).2
theorem cos_le_one : cos x ≤ 1 := (Real.cos_range x).2
theorem cos_ge_neg_one : -1 ≤ cos x := (Real.cos_range x).1

end Bound

namespace Routine

/-- Sines, cosines and tangents of special angles. -/
theorem special_angle.sin_0 : x = 0° → sin x = 0 := fun h => by
  rw [show x = 0 by in_radians, Real.sin_zero]

theorem special_angle.cos_0 : x = 0° → cos x = 1 := fun h => by
  rw [show x = 0 by in_radians, Real.cos_zero]

theorem special_angle.sin_30 : x = 30° → sin x = 1 / 2 := fun h => by
  rw [show x = π / 6 by in_radians, Real.sin_pi_div_six]

theorem special_angle.cos_30 : x = 30° → cos x = √3 / 2 := fun h => by
  rw [show x = π / 6 by in_radians, Real.cos_pi_div_six]

theorem special_angle.sin_45 : x = 45° → sin x = √2 / 2 := fun h => by
  rw [show x = π / 4 by in_radians, Real.sin_pi_div_four]

theorem special_angle.cos_45 : x = 45° → cos x = √2 / 2 := fun h => by
  rw [show x = π / 4 by in_radians, Real.cos_pi_div_four]

theorem special_angle.sin_60 : x = 60° → sin x = √3 / 2 := fun h => by
  rw [show x = π / 3 by in_radians, Real.sin_pi_div_three]

theorem special_angle.cos_60 : x = 60° → cos x = 1 / 2 := fun h => by
  rw [show x = π / 3 by in_radians, Real.cos_pi_div_three]

theorem special_angle.sin_90 : x = 90° → sin x = 1 := fun h => by
  rw [show x = π / 2 by in_radians, Real.sin_pi_div_two]

theorem special_angle.cos_90 : x = 90° → cos x = 0 := fun h => by
  rw [show x = π / 2 by in_radians, Real.cos_pi_div_two]

theorem special_angle.sin_120 : x = 120° → sin x = √3 / 2 := fun h => by
  rw [show x = π - π / 3 by in_radians, Real.sin_pi_sub, Real.sin_pi_div_three]

theorem special_angle.cos_120 : x = 120° → cos x = -1 / 2 := fun h => by
  rw [show x = π - π / 3 by in_radians, Real.cos_pi_sub, Real.cos_pi_div_three]
  grind only

theorem special_angle.sin_135 : x = 135° → sin x = √2 / 2 := fun h => by
  rw [show x = π - π / 4 by in_radians, Real.sin_pi_sub, Real.sin_pi_div_four]

theorem special_angle.cos_135 : x = 135° → cos x = -√2 / 2 := fun h => by
  rw [show x = π - π / 4 by in_radians, Real.cos_pi_sub, Real.cos_pi_div_four]
  grind only

theorem special_angle.sin_150 : x = 150° → sin x = 1 / 2 := fun h => by
  rw [show x = π - π / 6 by in_radians, Real.sin_pi_sub, Real.sin_pi_div_six]

theorem special_angle.cos_150 : x = 150° → cos x = -√3 / 2 := fun h => by
  rw [show x = π - π / 6 by in_radians, Real.cos_pi_sub, Real.cos_pi_div_six]
  grind only

theorem special_angle.sin_180 : x = 180° → sin x = 0 := fun h => by
  rw [show x = π by in_radians, Real.sin_pi]

theorem special_angle.cos_180 : x = 180° → cos x = -1 := fun h => by
  rw [show x = π by in_radians, Real.cos_pi]

theorem special_angle.of_cos_0 : cos x = 1 → 0 ≤ x → x ≤ 180° → x = 0° :=
  of_cos (cos_0 rfl) (by in_radians)

theorem special_angle.of_cos_30 : cos x = √3 / 2 → 0 ≤ x → x ≤ 180° → x = 30° :=
  of_cos (cos_30 rfl) (by in_radians)

theorem special_angle.of_cos_45 : cos x = √2 / 2 → 0 ≤ x → x ≤ 180° → x = 45° :=
  of_cos (cos_45 rfl) (by in_radians)

theorem special_angle.of_cos_60 : cos x = 1 / 2 → 0 ≤ x → x ≤ 180° → x = 60° :=
  of_cos (cos_60 rfl) (by in_radians)

theorem special_angle.of_cos_90 : cos x = 0 → 0 ≤ x → x ≤ 180° → x = 90° :=
  of_cos (cos_90 rfl) (by in_radians)

theorem special_angle.of_cos_120 : cos x = -1 / 2 → 0 ≤ x → x ≤ 180° → x = 120° :=
  of_cos (cos_120 rfl) (by in_radians)

theorem special_angle.of_cos_135 : cos x = -√2 / 2 → 0 ≤ x → x ≤ 180° → x = 135° :=
  of_cos (cos_135 rfl) (by in_radians)

theorem special_angle.of_cos_150 : cos x = -√3 / 2 → 0 ≤ x → x ≤ 180° → x = 150° :=
  of_cos (cos_150 rfl) (by in_radians)

theorem special_angle.of_cos_180 : cos x = -1 → 0 ≤ x → x ≤ 180° → x = 180° :=
  of_cos (cos_180 rfl) (by in_radians)

theorem special_angle.of_sin_30 : sin x = 1 / 2 → 0 ≤ x → x ≤ 90° → x = 30° :=
  of_acute_sin (sin_30 rfl) (by in_radians)

theorem special_angle.of_sin_45 : sin x = √2 / 2 → 0 ≤ x → x ≤ 90° → x = 45° :=
  of_acute_sin (sin_45 rfl) (by in_radians)

theorem special_angle.of_sin_60 : sin x = √3 / 2 → 0 ≤ x → x ≤ 90° → x = 60° :=
  of_acute_sin (sin_60 rfl) (by in_radians)

theorem special_angle.of_sin_120 : sin x = √3 / 2 → 90° ≤ x → x ≤ 180° → x = 120° :=
  of_obtuse_sin (sin_120 rfl) (by in_radians)

theorem special_angle.of_sin_135 : sin x = √2 / 2 → 90° ≤ x → x ≤ 180° → x = 135° :=
  of_obtuse_sin (sin_135 rfl) (by in_radians)

theorem special_angle.of_sin_150 : sin x = 1 / 2 → 90° ≤ x → x ≤ 180° → x = 150° :=
  of_obtuse_sin (sin_150 rfl) (by in_radians)

theorem special_angle.of_sin_90 : sin x = 1 → 0 ≤ x → x ≤ 180° → x = 90° := fun h => by
  have := Real.on_circle x
  exact of_cos_90 (Real.mul_self_eq_zero.1 (by grobner))

theorem special_angle.of_tan_30 : tan x = √3 / 3 → 0 ≤ x → x ≤ 180° → x = 30° :=
  of_tan (sin_30 rfl) (cos_30 rfl) (by in_radians)
    (by have := @Real.sqrt_mul_sqrt 3 (by grind only); grind only)

theorem special_angle.of_tan_45 : tan x = 1 → 0 ≤ x → x ≤ 180° → x = 45° :=
  of_tan (sin_45 rfl) (cos_45 rfl) (by in_radians) (by grind only)

theorem special_angle.of_tan_60 : tan x = √3 → 0 ≤ x → x ≤ 180° → x = 60° :=
  of_tan (sin_60 rfl) (cos_60 rfl) (by in_radians) (by grind only)

/-- Equal angles have equal sines, cosines and tangents. -/
theorem equal_angles.sines : x = y → sin x = sin y := congrArg sin
theorem equal_angles.cosines : x = y → cos x = cos y := congrArg cos
theorem equal_angles.tangents : x = y → tan x = tan y := congrArg tan

theorem equal_angles.of_cos : cos x = cos y → 0 ≤ x → x ≤ 180° → 0 ≤ y → y ≤ 180° → x = y :=
  Real.degrees_180 ▸ fun h x0 x1 y0 y1 => Real.eq_of_cos_eq x0 x1 y0 y1 h

/-- Supplementary angles. -/
theorem supplementary.sines : x + y = 180° → sin x = sin y := fun h => by
  rw [show x = π - y by in_radians, Real.sin_pi_sub]

theorem supplementary.cosines : x + y = 180° → cos x = -cos y := fun h => by
  rw [show x = π - y by in_radians, Real.cos_pi_sub]

/-- Complementary angles. -/
theorem complementary : x + y = 90° → sin x = cos y := fun h => by
  rw [show x = π / 2 - y by in_radians, Real.sin_pi_div_two_sub]

/-- The Pythagorean identity. -/
theorem pythagorean_identity : sin x ^ 2 + cos x ^ 2 = 1 := by
  have := Real.on_circle x
  grobner

/-- The tangent is the sine over the cosine. -/
theorem tangent_ratio : tan x = sin x / cos x := rfl

end Routine

end Geoint
