import Tests.Meaning.Calculation

/-! # Coordinates, rounding, segments, rays, sets of answers and extreme values -/

namespace Meaning
open Geoint

theorem Abscissa_holds : Point.x (pt 2 3) = 2 := rfl
theorem Abscissa_fails : Point.x (pt 2 3) ≠ 3 := by calculate
theorem Ordinate_holds : Point.y (pt 2 3) = 3 := rfl
theorem Ordinate_fails : Point.y (pt 2 3) ≠ 2 := by calculate

theorem Rounds_holds : 2 / 3 ≈[1 / 10] 7 / 10 := by unfold Rounds; grind
theorem Rounds_fails : ¬ 2 / 3 ≈[1 / 10] 6 / 10 := by unfold Rounds; grind
theorem half_rounds_either_way : 1 / 2 ≈[1] 0 ∧ 1 / 2 ≈[1] 1 := by unfold Rounds; grind

theorem OnSegment_holds : pt 1 0 ∈ segment (pt 0 0) (pt 1 0) :=
  show OnSegment _ (pt 0 0) (pt 1 0) from ⟨by calculate, 1, by grind, by grind, by calculate⟩

theorem OnSegment_fails : ¬ pt 2 0 ∈ segment (pt 0 0) (pt 1 0) :=
  fun ⟨_, t, _, _, (h : vec (pt 0 0) (pt 2 0) = t • vec (pt 0 0) (pt 1 0))⟩ => by spell at h; grind

theorem OnRay_holds : pt 2 0 ∈ ray (pt 0 0) (pt 1 0) :=
  show OnRay _ (pt 0 0) (pt 1 0) from ⟨by calculate, 2, by grind, by calculate⟩

theorem OnRay_fails : ¬ pt (-1) 0 ∈ ray (pt 0 0) (pt 1 0) :=
  fun ⟨_, t, _, (h : vec (pt 0 0) (pt (-1) 0) = t • vec (pt 0 0) (pt 1 0))⟩ => by spell at h; grind

theorem set_of_answers (x : ℝ) : x ∈ answer({1, 2, 3}) ↔ x = 1 ∨ x = 2 ∨ x = 3 := Iff.rfl

theorem least_value (s : Segment Point) (f : Point → ℝ) :
    (least P ∈ s, f P = answer(5)) ↔ (∀ P, P ∈ s → 5 ≤ f P) ∧ ∃ P, P ∈ s ∧ f P = 5 := Iff.rfl

theorem greatest_value (s : Segment Point) (f : Point → ℝ) :
    (greatest P ∈ s, f P = answer(5)) ↔ (∀ P, P ∈ s → f P ≤ 5) ∧ ∃ P, P ∈ s ∧ f P = 5 := Iff.rfl

end Meaning
