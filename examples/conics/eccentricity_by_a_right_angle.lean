-- expect: proved
import Geoint
open Geoint

/-- P is on the hyperbola x²/a² − y²/b² = 1, PF₁ = 3 PF₂ and the angle F₁PF₂ is right. Find e. -/
theorem eccentricity_by_a_right_angle (F₁ F₂ P : Point) (a b : ℝ) (ha : 0 < a) (hb : 0 < b)
    (left : LeftFocus F₁ (hyperbola (a ^ 2) (b ^ 2))) (right : RightFocus F₂ (hyperbola (a ^ 2) (b ^ 2)))
    (on : OnRightBranch P (hyperbola (a ^ 2) (b ^ 2))) (ratio : dist P F₁ = 3 * dist P F₂)
    (corner : ∠ F₁ P F₂ = 90°) :
    eccentricity (hyperbola (a ^ 2) (b ^ 2)) = answer(√10 / 2) := by
  have gap : dist P F₁ - dist P F₂ = 2 * a := by geo [hyperbola_foci]
  have near : dist P F₂ = a := by geo
  have span : dist F₁ F₂ = √10 * a := by geo [pythagoras]
  geo
