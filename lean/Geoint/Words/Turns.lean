import Geoint.Words.Notation

/-! # Rotation, directed angles, the inverse functions, and three centres of a triangle -/

namespace Geoint
open Space (shift)
noncomputable section
variable {S : Type} [Space S]

/-- The angle in `[-π/2, π/2]` with this sine. -/
def arcsin (s : ℝ) : ℝ := π / 2 - arccos s

/-- The angle in `(-π/2, π/2)` with this tangent. -/
def arctan (t : ℝ) : ℝ := arcsin (t / √(1 + t * t))

/-- `P` turned counterclockwise about `O` through the angle `x`. -/
def rotate (P O : Point) (x : ℝ) : Point :=
  ⟨O.x + cos x * (P.x - O.x) - sin x * (P.y - O.y), O.y + sin x * (P.x - O.x) + cos x * (P.y - O.y)⟩

open Classical in
/-- The angle in `[0, 2π)` through which ray `OA` turns counterclockwise to reach ray `OB`. -/
def sweep (O A B : Point) : ℝ :=
  if 0 ≤ (vec O A ⨯ vec O B).z then ∠ A O B else 2 * π - ∠ A O B

/-- The centre of the circle through the vertices. -/
def circumcentre (A B C : S) : S :=
  let u := vec A B
  let v := vec A C
  let n := 2 * ((u ⨯ v) ⬝ (u ⨯ v))
  shift (shift A (v ⬝ v * (u ⬝ u - u ⬝ v) / n) A B) (u ⬝ u * (v ⬝ v - u ⬝ v) / n) A C

/-- Where the bisectors meet: the mean of the vertices, each weighted by the opposite side. -/
def incentre (A B C : S) : S :=
  let sides := dist A B + dist B C + dist A C
  shift (shift A (dist A C / sides) A B) (dist A B / sides) A C

/-- The centre of the circle that touches `BC` and the other two sides produced: the mean of the
vertices, each weighted by the opposite side, with the weight of `A` negative. -/
def excentre (A B C : S) : S :=
  let sides := dist A B - dist B C + dist A C
  shift (shift A (dist A C / sides) A B) (dist A B / sides) A C

end
end Geoint
