-- expect: refuted at goal
import Geoint
open Geoint

/-- The equilateral triangle can stand outside the square, and then ∠ADE = 15°. -/
theorem triangle_outside_square (A B C D E : Point) (sq : Square A B C D)
    (ea : dist E A = dist A B) (eb : dist E B = dist A B) :
    ∠ A D E = answer(75°) := by
  have corner : ∠ E A B = 60° := by geo
  have base : ∠ A D E = ∠ A E D := by geo [isosceles_base_angles]
  geo
