import Geoint.Real.Basic

/-!
# Linear combinations written as the digits of one number

The combination `c₀ a₀ + c₁ a₁ + …` of a basis of reals is written `c₀ + c₁ B + c₂ B² + …`. Sums and
multiples of combinations are then sums and multiples of numbers, which the kernel computes in one
step. The number determines the combination only while every coefficient is smaller than `B`.
-/

namespace Geoint.Linear
open Lean.Grind
attribute [local instance] Ring.intCast

/-- `x` is a combination of the basis with whole coefficients of size at most `N`, and these are the
lowest digits of `z` in base `B`. -/
def Digits (B N : Nat) : List ℝ → ℝ → Int → Prop
  | [], x, _ => x = 0
  | a :: basis, x, z =>
    ∃ (c : Int) (y : ℝ) (w : Int),
      c.natAbs ≤ N ∧ Digits B N basis y w ∧ x = c * a + y ∧ z = c + B * w

namespace Digits
variable {B N M : Nat} {basis : List ℝ} {x y : ℝ} {z w : Int}

theorem zero (t : Int) : Digits B N basis 0 (B ^ basis.length * t) := by
  induction basis with
  | nil => rfl
  | cons a basis ih =>
    refine ⟨0, 0, _, Nat.zero_le _, ih, ?_, ?_⟩
    · rw [Ring.intCast_zero]; grobner
    · rw [List.length_cons, Int.pow_succ]; grobner

theorem add (hx : Digits B N basis x z) (hy : Digits B M basis y w) :
    Digits B (N + M) basis (x + y) (z + w) := by
  induction basis generalizing x y z w with
  | nil => cases hx; cases hy; exact Semiring.add_zero 0
  | cons a basis ih =>
    obtain ⟨c, x, z, hc, hx, rfl, rfl⟩ := hx
    obtain ⟨e, y, w, he, hy, rfl, rfl⟩ := hy
    refine ⟨c + e, _, _, by omega, ih hx hy, ?_, by grobner⟩
    rw [Ring.intCast_add]; grobner

theorem mul (k : Int) (hx : Digits B N basis x z) :
    Digits B (k.natAbs * N) basis (k * x) (k * z) := by
  induction basis generalizing x z with
  | nil => cases hx; exact Semiring.mul_zero _
  | cons a basis ih =>
    obtain ⟨c, x, z, hc, hx, rfl, rfl⟩ := hx
    refine ⟨k * c, _, _, Int.natAbs_mul .. ▸ Nat.mul_le_mul_left _ hc, ih hx, ?_, by grobner⟩
    rw [Ring.intCast_mul]; grobner

/-- Digits above the basis do not matter. -/
theorem carry (t : Int) (hx : Digits B N basis x z) :
    Digits B N basis x (z + B ^ basis.length * t) :=
  Semiring.add_zero x ▸ hx.add (zero (N := 0) t)

theorem single {i : Nat} {rest : List ℝ} (h : basis.drop i = x :: rest) :
    Digits B 1 basis x (B ^ i) := by
  induction basis generalizing i with
  | nil => simp at h
  | cons a basis ih =>
    cases i with
    | zero =>
      cases h
      refine ⟨1, 0, _, Nat.le_refl 1, zero 0, ?_, by simp⟩
      rw [Ring.intCast_one]; grobner
    | succ i =>
      refine ⟨0, x, _, Nat.zero_le 1, ih h, ?_, by rw [Int.pow_succ]; grobner⟩
      rw [Ring.intCast_zero]; grobner

/-- Small coefficients whose digits are all 0 are all 0. -/
theorem eq_zero {t : Int} (small : N < B) (hx : Digits B N basis x (B ^ basis.length * t)) :
    x = 0 := by
  induction basis generalizing x with
  | nil => exact hx
  | cons a basis ih =>
    obtain ⟨c, y, w, hc, hy, rfl, hz⟩ := hx
    rw [List.length_cons, Int.pow_succ] at hz
    obtain rfl : c = 0 := Int.eq_zero_of_dvd_of_natAbs_lt_natAbs (d := B)
      ⟨B ^ basis.length * t - w, by grobner⟩ (by omega)
    obtain rfl : w = B ^ basis.length * t :=
      Int.eq_of_mul_eq_mul_left (a := B) (by omega) (by grobner)
    rw [ih hy, Ring.intCast_zero]; grobner

end Digits
end Geoint.Linear
