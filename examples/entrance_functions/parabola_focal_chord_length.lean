-- expect: proved
import Geoint
open Geoint

/-- The parabola y² = 2px passes through M(4, 4), and has focus F. The line through F with slope 2
meets it at two points A and B. Find p and AB. -/
theorem parabola_focal_chord_length (M F A B : Point) (p : ℝ) (hp : 0 < p) (xM : M.x = 4)
    (yM : M.y = 4) (xF : F.x = p / 2) (yF : F.y = 0) (hM : M.y ^ 2 = 2 * p * M.x)
    (hA : A.y ^ 2 = 2 * p * A.x) (hB : B.y ^ 2 = 2 * p * B.x) (lA : A.y = 2 * (A.x - p / 2))
    (lB : B.y = 2 * (B.x - p / 2)) (two : A ≠ B) :
    p = answer(2) ∧ dist A B = answer(5) := by
  have value : p = 2 := by geo
  have qA : A.x ^ 2 - 3 * A.x + 1 = 0 := by geo
  have qB : B.x ^ 2 - 3 * B.x + 1 = 0 := by geo
  have apart : A.x ≠ B.x := by geo
  have sum : A.x + B.x = 3 := by geo
  have af : dist A F = A.x + 1 := by geo
  have bf : dist B F = B.x + 1 := by geo
  have order : Between A F B := by geo
  geo
