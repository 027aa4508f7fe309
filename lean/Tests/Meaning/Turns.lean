import Tests.Meaning.Numbers

/-! # The inverse functions, rotation, sweeps and centres -/

namespace Meaning
open Geoint

local macro "in_radians" : tactic => `(tactic| grind [degrees, Real.pi_pos])

theorem Arccos_holds : arccos (-1 / 2) = 120° :=
  Routine.inverse_function.of_cos Cos_holds (by in_radians) (by in_radians)

theorem Arccos_fails : arccos (-1 / 2) ≠ 240° := by rw [Arccos_holds]; in_radians

theorem Arcsin_holds : arcsin (1 / 2) = 30° :=
  Routine.inverse_function.of_sin Sin_holds (by in_radians) (by in_radians)

theorem Arcsin_fails : arcsin (1 / 2) ≠ 150° := by rw [Arcsin_holds]; in_radians

theorem Arctan_holds : arctan √3 = 60° :=
  Routine.inverse_function.of_tan Tan_holds (by in_radians) (by in_radians)

theorem Arctan_fails : arctan √3 ≠ 30° := by rw [Arctan_holds]; in_radians

theorem Rotate_holds : rotate (pt 3 1) (pt 1 1) 90° = pt 1 3 := by
  simp only [rotate, Real.degrees_90, Real.cos_pi_div_two, Real.sin_pi_div_two, pt]; grind

/-- It turns counterclockwise. -/
theorem Rotate_fails : rotate (pt 3 1) (pt 1 1) 90° ≠ pt 1 (-1) := by rw [Rotate_holds]; calculate

theorem Sweep_holds : sweep (pt 0 0) (pt 0 1) (pt 1 0) = 270° := by
  have right : ∠ (pt 0 1) (pt 0 0) (pt 1 0) = π / 2 :=
    (Vec.angle_eq_pi_div_two_iff (by calculate) (by calculate)).2 (by calculate)
  rw [sweep, if_neg (by calculate), right]; in_radians

/-- It goes the long way round when that is counterclockwise. -/
theorem Sweep_fails : sweep (pt 0 0) (pt 0 1) (pt 1 0) ≠ 90° := by rw [Sweep_holds]; in_radians

theorem PointAt_holds : (Point.mk 3 4).y = 4 := rfl
theorem PointAt_fails : Point.mk 3 4 ≠ pt 4 3 := by calculate

theorem PointInSpace_holds : (Point3.mk 3 4 5).z = 5 := rfl
theorem PointInSpace_fails : (Point3.mk 3 4 5).z ≠ 4 := by dsimp only; grind only

theorem VectorOf_holds : vec (pt 1 1) (pt 4 5) = Vec.of 3 4 := by simp only [Vec.of]; calculate
theorem VectorOf_fails : vec (pt 4 5) (pt 1 1) ≠ Vec.of 3 4 := by simp only [Vec.of]; calculate

theorem InterCircles_holds :
    inter (circle (pt 0 0) (pt 5 0)) (circle (pt 8 0) (pt 3 0)) = pt 4 3 := by
  have root (x : ℝ) (h : x = 3 / 8 * (3 / 8)) : √x = 3 / 8 := h ▸ Real.sqrt_mul_self (by grind only)
  simp only [Circle.inter, circle.eq_1]
  rw [root _ (by calculate)]; calculate

/-- That is the place to the right. -/
theorem InterCircles_fails :
    inter (circle (pt 0 0) (pt 5 0)) (circle (pt 8 0) (pt 3 0)) ≠ pt 4 (-3) := by
  rw [InterCircles_holds]; calculate

theorem Circumcentre_holds : circumcentre (pt 0 0) (pt 4 0) (pt 1 3) = pt 2 1 := by
  simp only [circumcentre]; calculate

theorem Circumcentre_fails : circumcentre (pt 0 0) (pt 4 0) (pt 1 3) ≠ pt 1 1 := by
  rw [Circumcentre_holds]; calculate

theorem Incentre_holds : incentre (pt 0 0) (pt 4 0) (pt 0 3) = pt 1 1 := by
  have ab : dist (pt 0 0) (pt 4 0) = 4 := by calculate
  have bc : dist (pt 4 0) (pt 0 3) = 5 := by calculate
  have ac : dist (pt 0 0) (pt 0 3) = 3 := by calculate
  simp only [incentre, ab, bc, ac]; clear ab bc ac; calculate

theorem Incentre_fails : incentre (pt 0 0) (pt 4 0) (pt 0 3) ≠ pt (4 / 3) 1 := by
  rw [Incentre_holds]; calculate

theorem Excentre_holds : excentre (pt 0 0) (pt 4 0) (pt 0 3) = pt 6 6 := by
  have ab : dist (pt 0 0) (pt 4 0) = 4 := by calculate
  have bc : dist (pt 4 0) (pt 0 3) = 5 := by calculate
  have ac : dist (pt 0 0) (pt 0 3) = 3 := by calculate
  simp only [excentre, ab, bc, ac]; clear ab bc ac; calculate

/-- That is the excentre opposite the second vertex. -/
theorem Excentre_fails : excentre (pt 0 0) (pt 4 0) (pt 0 3) ≠ pt (-2) 2 := by
  rw [Excentre_holds]; calculate

end Meaning
