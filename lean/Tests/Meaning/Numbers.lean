import Tests.Meaning.Calculation

/-! # Numbers -/

namespace Meaning
open Geoint

theorem Pi_holds : 3.14 < π ∧ π < 3.15 := ⟨pi_gt, pi_lt⟩

theorem Pi_fails : π ≠ 3 := by
  have : 314 / 100 < π := pi_gt
  grind

theorem Degrees_holds : 60° = π / 3 := by grind [degrees]
theorem Degrees_fails : 180° ≠ 2 * π := by grind [degrees, Real.pi_pos]

theorem Sqrt_holds : √9 = 3 := Real.sqrt_eq (by grind) (by grind)
theorem Sqrt_fails : √9 ≠ -3 := by grind [Sqrt_holds]

theorem Abs_holds : |2 - 5| = 3 ∧ |5 - 2| = 3 := by grind [abs]
theorem Abs_fails : |2 - 5| ≠ -3 := by grind [abs]

theorem Sin_holds : sin 30° = 1 / 2 := by
  rw [show 30° = π / 6 by grind [degrees], Real.sin_pi_div_six]

theorem Sin_fails : sin (-30°) ≠ 1 / 2 := by
  rw [Real.sin_neg, Sin_holds]; grind

theorem Cos_holds : cos 120° = -1 / 2 := by
  rw [show 120° = π - π / 3 by grind [degrees], Real.cos_pi_sub, Real.cos_pi_div_three]; grind

theorem Cos_fails : cos 120° ≠ 1 / 2 := by grind [Cos_holds]

theorem Tan_holds : tan 60° = √3 := by
  rw [tan, Degrees_holds, Real.sin_pi_div_three, Real.cos_pi_div_three]; grind

theorem Tan_fails : tan 60° ≠ 1 / √3 := by
  have : √3 * √3 = 3 := Real.sqrt_mul_sqrt (by grind)
  rw [Tan_holds]; grind

end Meaning
