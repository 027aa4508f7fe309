import Geoint.Certificate.Cases

/-! # The steps of a refutation by algebra and logic. `0 < 0` stands for falsity. -/

namespace Geoint.Refutation
variable {S : Type} [Space S]

/-- Both cases are absurd. -/
theorem split {p q : Prop} (h : p ∨ q) (f : p → (0 : ℝ) < 0) (g : q → (0 : ℝ) < 0) : (0 : ℝ) < 0 :=
  h.elim f g

theorem clash {p : Prop} (h : p) (denial : ¬ p) : (0 : ℝ) < 0 := (denial h).elim
theorem zero (h : (0 : ℝ) ≠ 0) : (0 : ℝ) < 0 := (h rfl).elim

theorem not_and {p q : Prop} (h : ¬ (p ∧ q)) : ¬ p ∨ ¬ q := Classical.not_and_iff_not_or_not.1 h
theorem not_left {p q : Prop} (h : ¬ (p ∨ q)) : ¬ p := (h <| .inl ·)
theorem not_right {p q : Prop} (h : ¬ (p ∨ q)) : ¬ q := (h <| .inr ·)
theorem not_not {p : Prop} (h : ¬ ¬ p) : p := Classical.not_not.1 h
theorem not_lt {x y : ℝ} (h : ¬ x < y) : y ≤ x := by grind only
theorem not_le {x y : ℝ} (h : ¬ x ≤ y) : y < x := by grind only

theorem factors {x y : ℝ} (h : x * y = 0) : x = 0 ∨ y = 0 := Real.mul_eq_zero.1 h
theorem signs {x : ℝ} (h : x ≠ 0) : x < 0 ∨ 0 < x := by grind only
theorem square_pos {x : ℝ} (h : x ≠ 0) : 0 < x * x := Real.mul_self_pos h

/-- A quotient by 0 is 0. -/
theorem quotient {x y : ℝ} : y = 0 ∧ x / y = 0 ∨ y ≠ 0 ∧ x / y * y = x := by grind only

/-- The root of a negative number is 0. -/
theorem root {x : ℝ} : x < 0 ∧ √x = 0 ∨ 0 ≤ x ∧ √x * √x = x :=
  (Classical.em (0 ≤ x)).elim (fun h => .inr ⟨h, Real.sqrt_mul_sqrt h⟩)
    fun h => .inl ⟨not_le h, dif_neg h⟩

/-- Two points of the plane differ in some coordinate. -/
theorem apart {A B : Point} (h : A ≠ B) : A.x ≠ B.x ∨ A.y ≠ B.y :=
  not_and fun ⟨x, y⟩ => h (Point.ext x y)

/-- What holds of a point holds under its other name. -/
theorem rename {T : Type} [Space T] {A B : T} (p : T → Prop) (h : A = B) (holds : p A) : p B := h ▸ holds

/-- The second of two alternatives, where the first is an inequality that fails. -/
theorem resolve {x y : ℝ} {q : Prop} (h : x < y ∨ q) (fails : y ≤ x) : q :=
  h.resolve_left (by grind only)

end Geoint.Refutation
