import Geoint.Real.Construction.Winding

/-!
# Sine, cosine and π

Cosine and sine are the coordinates of `wind`, and `π` is twice the first positive zero of the
cosine. The inequalities come from the formulas for a double angle, by induction on halvings.
-/

noncomputable section
namespace Geoint.Construction
open Lean.Grind OrderedRing

/-- The cosine of an angle in radians. -/
def cos (x : R) : R := (wind x).re

/-- The sine of an angle in radians. -/
def sin (x : R) : R := (wind x).im

theorem on_circle (x : R) : cos x * cos x + sin x * sin x = 1 := (wind x).unit

theorem cos_add (x y : R) : cos (x + y) = cos x * cos y - sin x * sin y :=
  congrArg Circle.re (wind_add x y)

theorem sin_add (x y : R) : sin (x + y) = sin x * cos y + cos x * sin y :=
  congrArg Circle.im (wind_add x y)

private theorem cos_bound (x : R) : cos x ≤ 1 ∧ -cos x ≤ 1 := (wind x).re_bound

private theorem sin_bound (x : R) : sin x ≤ 1 ∧ -sin x ≤ 1 := (wind x).im_bound

private theorem sin_near (x : R) : x - 2 * (x * x) ≤ sin x ∧ sin x ≤ x + 2 * (x * x) :=
  wind_im_near x

private theorem half_add_half (x : R) : x / 2 + x / 2 = x := by grobner

private theorem sin_eq_half (x : R) : sin x = 2 * (sin (x / 2) * cos (x / 2)) := by
  have := sin_add (x / 2) (x / 2)
  rw [half_add_half] at this
  grobner

private theorem cos_eq_half (x : R) :
    cos x = cos (x / 2) * cos (x / 2) - sin (x / 2) * sin (x / 2) := by
  rw [← cos_add, half_add_half]

private theorem cos_zero : cos 0 = 1 := by
  have : sin 0 = 0 := by have := sin_near 0; grind only
  have h := cos_add 0 0
  rw [Semiring.add_zero] at h
  have := on_circle 0
  grobner

private theorem cos_slope {x y : R} (h : x ≤ y) : cos x - cos y ≤ 3 * (y - x) := by
  obtain ⟨t, rfl⟩ : ∃ t, y = x + t + t := ⟨(y - x) / 2, by grobner⟩
  have t₀ : 0 ≤ t := by grind only
  have small : sin t ≤ 3 * t ∧ -sin t ≤ 3 * t := by
    by_cases t₁ : t ≤ 1
    · have := sin_near t
      have := mul_le_mul_of_nonneg_left t₁ t₀
      grind only
    · have := sin_bound t
      grind only
  rw [show cos x - cos (x + t + t) = 2 * (sin (x + t) * sin t) by
    have := on_circle t
    simp only [cos_add, sin_add]
    grobner]
  have := (mul_bound (sin_bound (x + t)) small).1
  grind only

private theorem exists_first_cos {b c : R} (hb : 0 ≤ b) (hc : c ≤ 1) (h : cos b ≤ c) :
    ∃ l, 0 ≤ l ∧ l ≤ b ∧ cos l = c ∧ ∀ x, 0 ≤ x → x < l → c < cos x :=
  exists_first (k := 3) hb (by grind only) (cos_zero ▸ hc) h fun _ _ _ h _ => cos_slope h

/-- While the cosine is positive, doubling the angle at least doubles its distance from `1`. -/
private theorem exists_cos_nonpos : ∃ b, 0 ≤ b ∧ cos b ≤ 0 := by
  refine Classical.byContradiction fun none => ?_
  have flat (n) : ∀ x, 0 ≤ x → 1 - cos x ≤ 1 * halves n := by
    induction n with intro x h
    | zero =>
      replace none : 0 < cos x := Std.not_le.1 fun k => none ⟨x, h, k⟩
      rw [halves]
      grind only
    | succ n ih =>
      replace none : 0 < cos x := Std.not_le.1 fun k => none ⟨x, h, k⟩
      replace ih := ih (x + x) (by clear ih; grind only)
      rw [show cos (x + x) = 2 * (cos x * cos x) - 1 by
        have := on_circle x
        rw [cos_add]
        grobner] at ih
      have := mul_le_mul_of_nonneg_left (cos_bound x).1 (Std.le_of_lt none)
      rw [halves]
      grind only
  have := nonpos_of_le_halves fun n => flat n (1 / 4) (by clear flat none; grind only)
  clear flat none
  have one : cos (1 / 4) = 1 := by have := cos_bound (1 / 4); grind only
  have pos : 0 < sin (1 / 4) := by clear one this; have := (sin_near (1 / 4)).1; grind only
  exact Std.ne_of_lt (mul_pos pos pos) (by have := on_circle (1 / 4); grobner)

private theorem exists_pi : ∃ p, 0 < p ∧ cos p = -1 ∧ ∀ x, 0 ≤ x → 2 * x < p → 0 < cos x := by
  obtain ⟨b, hb, h⟩ := exists_cos_nonpos
  obtain ⟨l, l₀, -, zero, first⟩ := exists_first_cos hb zero_le_one h
  refine ⟨l + l, ?_, ?_, fun x h₀ h => first x h₀ ?_⟩ <;> clear first
  · have := cos_zero
    grind only
  · have := on_circle l
    rw [cos_add]
    grobner
  · grind only

/-- Half the length of the unit circle. -/
def pi : R := exists_pi.choose

theorem pi_pos : 0 < pi := exists_pi.choose_spec.1

theorem cos_pi : cos pi = -1 := exists_pi.choose_spec.2.1

private theorem cos_half_pos {x : R} (h₀ : 0 < x) (h : x < pi) : 0 < cos (x / 2) :=
  exists_pi.choose_spec.2.2 _ (by grind only) (show 2 * (x / 2) < pi by grind only)

theorem exists_arccos (c : R) (lo : -1 ≤ c) (hi : c ≤ 1) : ∃ x, 0 ≤ x ∧ x ≤ pi ∧ cos x = c :=
  let ⟨l, l₀, l₁, e, _⟩ := exists_first_cos (Std.le_of_lt pi_pos) hi (cos_pi ▸ lo)
  ⟨l, l₀, l₁, e⟩

/-- Induction from half an angle to the angle, for angles between `0` and `π`. -/
private theorem halving {P : R → R → Prop} (base : ∀ x, 0 < x → P x 1)
    (step : ∀ x h, 0 < x → x < pi → 0 < h → P (x / 2) h → P x (h / 2)) (n : Nat) :
    ∀ x, 0 < x → x < pi → P x (halves n) := by
  induction n with intro x h₀ h
  | zero => exact base x h₀
  | succ n ih =>
    refine step x _ h₀ h (halves_pos n) (ih _ ?_ ?_) <;> clear base step ih <;> grind only

theorem sin_pos (x : R) (h₀ : 0 < x) (h : x < pi) : 0 < sin x := by
  refine Classical.byContradiction fun no => ?_
  have all := halving (P := fun x h => ¬0 < sin x → 1 / 2 ≤ x * h)
    (fun x h₀ no => Std.not_lt.1 fun small => by
      have := mul_lt_mul_of_pos_left small h₀
      have := (sin_near x).1
      grind only)
    fun x h h₀ h₁ _ ih no => by
      have := ih fun pos => no <| by
        have := mul_pos pos (cos_half_pos h₀ h₁)
        rw [sin_eq_half]
        clear ih no
        grind only
      exact Std.le_trans this (Std.le_of_eq (by clear ih no; grobner))
  replace all := nonpos_of_le_halves fun n => all n x h₀ h no
  grind only

/-- An excess of second order that at most doubles with the angle is no excess. -/
private theorem nonpos_of_doubling {g : R → R} (base : ∀ x, 0 < x → g x ≤ 2 * (x * x))
    (step : ∀ x, 0 < x → x < pi → g x ≤ 2 * (g (x / 2) * cos (x / 2)))
    {x : R} (h₀ : 0 < x) (h : x < pi) : g x ≤ 0 := by
  refine nonpos_of_le_halves fun n => halving (P := fun x h => g x ≤ 2 * (x * x) * h)
    (fun x h => (Semiring.mul_one (2 * (x * x))).symm ▸ base x h)
    (fun x h h₀ h₁ pos ih => ?_) n x h₀ h
  replace step := step x h₀ h₁
  clear base
  have := mul_le_mul_of_nonneg_right ih (Std.le_of_lt (cos_half_pos h₀ h₁))
  have := mul_le_mul_of_nonneg_left (cos_bound (x / 2)).1
    (Std.le_of_lt (mul_pos (mul_pos h₀ h₀) pos))
  generalize g (x / 2) = a, cos (x / 2) = c at *
  grind only

/-- An arc is longer than its half chord and shorter than its tangent. -/
theorem radian (x : R) (h₀ : 0 < x) (h : 2 * x < pi) : sin x ≤ x ∧ x * cos x ≤ sin x := by
  have chord : sin x - x ≤ 0 := nonpos_of_doubling (g := fun x => sin x - x)
    (fun x _ => by have := (sin_near x).2; grind only)
    (fun x h₀ _ => by
      have := mul_le_mul_of_nonneg_left (cos_bound (x / 2)).1 (Std.le_of_lt h₀)
      rw [sin_eq_half x]
      grind only)
    h₀ (by grind only)
  have tangent : x * cos x - sin x ≤ 0 := nonpos_of_doubling (g := fun x => x * cos x - sin x)
    (fun x h₀ => by
      have := mul_le_mul_of_nonneg_left (cos_bound x).1 (Std.le_of_lt h₀)
      have := (sin_near x).1
      grind only)
    (fun x h₀ _ => by
      have := mul_nonneg (Std.le_of_lt h₀) (mul_self_nonneg (sin (x / 2)))
      rw [sin_eq_half x, cos_eq_half x]
      grind only)
    h₀ (by grind only)
  grind only

end Geoint.Construction
