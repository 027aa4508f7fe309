import Geoint.Rules.Conics

/-!
# A chord through a point inside a conic, such as a focus, has that point between its ends

At `P + t (E − P)`, where `P` and `E` are on the curve, the two sides of its equation differ by
`t (1 − t)` times a number that does not depend on `t`.
-/

namespace Geoint
variable {P E F : Point} {p q k x y u v : ℝ}

private theorem between (on : Collinear P E F) (apart : P ≠ E) (gap w : ℝ) (inside : 0 < gap)
    (size : 0 ≤ w) (key : ∀ t, F.x - P.x = t * (E.x - P.x) → F.y - P.y = t * (E.y - P.y) →
      gap = t * (1 - t) * w) : Between P F E := by
  have ⟨t, e⟩ := Flat.multiple_of_collinear apart on
  rw [key t (congrArg Vec.x e) (congrArg Vec.y e)] at inside
  clear key
  have within : 0 < t * (1 - t) := Classical.byContradiction fun _ => by
    have := Real.mul_nonneg (show 0 ≤ -(t * (1 - t)) by grind only) size; grind only
  have := Real.mul_self_nonneg t
  have := Real.mul_self_nonneg (1 - t)
  exact ⟨apart, t, by grind only, by grind only, e⟩

/-- A chord of one branch of a hyperbola is steeper than the asymptotes. -/
private theorem steep (hp : 0 < p) (hq : 0 < q) (first : q * (x * x) - p * (y * y) = p * q)
    (second : q * (u * u) - p * (v * v) = p * q) (side : 0 < x * u) :
    0 ≤ p * ((v - y) * (v - y)) - q * ((u - x) * (u - x)) := by
  have size : p * ((v - y) * (v - y)) - q * ((u - x) * (u - x)) =
      2 * (q * (x * u) - (p * q + p * (y * v))) := by clear hp hq side; grobner
  have key : (q * (x * u)) * (q * (x * u)) - (p * q + p * (y * v)) * (p * q + p * (y * v)) =
      p * p * q * ((v - y) * (v - y)) := by clear hp hq side size; grobner
  have more := Real.mul_nonneg (Real.le_of_lt (Real.mul_pos (Real.mul_pos hp hp) hq))
    (Real.mul_self_nonneg (v - y))
  have positive := Real.mul_pos hq side
  rw [← key] at more
  rw [size]
  clear key size first second side hp hq
  generalize q * (x * u) = a at more positive
  generalize p * q + p * (y * v) = b at more
  refine Classical.byContradiction fun _ => ?_
  have := Real.mul_pos (show 0 < b - a by grind only) (show 0 < b + a by grind only)
  grind only

namespace Theorem

theorem ellipse_foci.chord (h : P.x ^ 2 / p + P.y ^ 2 / q = 1) (other : E.x ^ 2 / p + E.y ^ 2 / q = 1)
    (on : Collinear P E F) (inside : q * F.x ^ 2 + p * F.y ^ 2 < p * q) (hp : 0 < p) (hq : 0 < q)
    (apart : P ≠ E) : Between P F E := by
  have across := Real.mul_nonneg (Real.le_of_lt hq) (Real.mul_self_nonneg (E.x - P.x))
  have up := Real.mul_nonneg (Real.le_of_lt hp) (Real.mul_self_nonneg (E.y - P.y))
  have := Real.ne_of_gt hp
  have := Real.ne_of_gt hq
  have first : q * (P.x * P.x) + p * (P.y * P.y) = p * q := by clear other inside across up; grind only
  have second : q * (E.x * E.x) + p * (E.y * E.y) = p * q := by clear h first inside across up; grind only
  clear h other
  exact between on apart (p * q - (q * F.x ^ 2 + p * F.y ^ 2))
    (q * ((E.x - P.x) * (E.x - P.x)) + p * ((E.y - P.y) * (E.y - P.y)))
    (by clear first second; grind only) (by clear first second inside; grind only)
    fun _ _ _ => by clear inside hp hq across up; grobner

theorem hyperbola_foci.chord (h : P.x ^ 2 / p - P.y ^ 2 / q = 1)
    (other : E.x ^ 2 / p - E.y ^ 2 / q = 1) (on : Collinear P E F)
    (inside : p * q < q * F.x ^ 2 - p * F.y ^ 2) (hp : 0 < p) (hq : 0 < q) (side : 0 < P.x * E.x)
    (apart : P ≠ E) : Between P F E := by
  have := Real.ne_of_gt hp
  have := Real.ne_of_gt hq
  have first : q * (P.x * P.x) - p * (P.y * P.y) = p * q := by clear other inside side; grind only
  have second : q * (E.x * E.x) - p * (E.y * E.y) = p * q := by clear h first inside side; grind only
  clear h other
  exact between on apart (q * F.x ^ 2 - p * F.y ^ 2 - p * q) _ (by clear first second; grind only)
    (steep hp hq first second side) fun _ _ _ => by clear inside hp hq side; grobner

theorem parabola_focus.chord (h : P.y ^ 2 = k * P.x) (other : E.y ^ 2 = k * E.x)
    (on : Collinear P E F) (inside : F.y ^ 2 < k * F.x) (apart : P ≠ E) : Between P F E :=
  between on apart (k * F.x - F.y ^ 2) _ (by clear h other; grind only)
    (Real.mul_self_nonneg (E.y - P.y)) fun _ _ _ => by clear inside; grobner

theorem parabola_focus.upright_chord (h : P.x ^ 2 = k * P.y) (other : E.x ^ 2 = k * E.y)
    (on : Collinear P E F) (inside : F.x ^ 2 < k * F.y) (apart : P ≠ E) : Between P F E :=
  between on apart (k * F.y - F.x ^ 2) _ (by clear h other; grind only)
    (Real.mul_self_nonneg (E.x - P.x)) fun _ _ _ => by clear inside; grobner

end Theorem
end Geoint
