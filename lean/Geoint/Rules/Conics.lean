import Geoint.Rules.Coordinates

/-!
# The foci of conics

Each curve is recognised by its standard equation, as it is written: `P.x ^ 2 / p + P.y ^ 2 / q = 1`,
the same with a difference, `P.y ^ 2 = k * P.x` or `P.x ^ 2 = k * P.y`.
-/

namespace Geoint
variable {P E F : Point} {p q k x y c d e : ℝ}

private theorem square (P F : Point) :
    dist P F * dist P F = (P.x - F.x) * (P.x - F.x) + (P.y - F.y) * (P.y - F.y) := by
  rw [dist_mul_self]; vec_ring

private theorem cleared (hp : p ≠ 0) (hq : q ≠ 0) (h : x ^ 2 / p + y ^ 2 / q = 1) :
    q * (x * x) + p * (y * y) = p * q := by grind only

/-- On `x²/a² + y²/(a² − c²) = 1`, `a` times the distance to `(c, 0)` is `|a² − cx|`. -/
private theorem radius (a : ℝ) (ha : 0 < a) (hq : q ≠ 0) (focus : c * c = a * a - q)
    (h : x ^ 2 / (a * a) + y ^ 2 / q = 1) (hd : 0 ≤ d) (sq : d * d = (x - c) * (x - c) + y * y) :
    a * d = |a * a - c * x| := by
  have curve := cleared (Real.ne_of_gt (Real.mul_pos ha ha)) hq h
  refine (Real.abs_eq_of_mul_self_eq (Real.mul_nonneg (Real.le_of_lt ha) hd) ?_).symm
  clear hd ha hq h; grobner

/-- `a⁴ − c²x²` is the product of those numbers for the two foci. -/
private theorem product (a : ℝ) (ha : 0 < a) (hq : q ≠ 0) (focus : c * c = a * a - q)
    (h : x ^ 2 / (a * a) + y ^ 2 / q = 1) :
    q * ((a * a - c * x) * (a * a - -c * x)) = a * a * (q * q + (c * y) * (c * y)) := by
  have curve := cleared (Real.ne_of_gt (Real.mul_pos ha ha)) hq h
  clear ha hq h; grobner

private theorem weight (a : ℝ) (ha : 0 < a) (hq : q ≠ 0) : 0 < a * a * (q * q + (c * y) * (c * y)) :=
  Real.mul_pos (Real.mul_pos ha ha) (by
    have := Real.mul_self_pos hq; have := Real.mul_self_nonneg (c * y); grind only)

private theorem radii (hp : 0 < p) (hq : q ≠ 0) (focus : c ^ 2 = p - q)
    (h : x ^ 2 / p + y ^ 2 / q = 1) (hd : 0 ≤ d) (he : 0 ≤ e)
    (near : d * d = (x - c) * (x - c) + y * y) (far : e * e = (x - -c) * (x - -c) + y * y) :
    ∃ u v : ℝ, u + v = √p * (2 * √p) ∧ v - u = 2 * (c * x) ∧ √p * d = |u| ∧ √p * e = |v| ∧
      0 < q * (u * v) := by
  have ha := Real.sqrt_pos hp
  rw [← Real.sqrt_mul_sqrt (Real.le_of_lt hp)] at h focus
  rw [Real.pow_two] at focus
  exact ⟨_, _, by grind only, by grind only, radius _ ha hq focus h hd near,
    radius (c := -c) _ ha hq (by grind only) h he far,
    product _ ha hq focus h ▸ weight _ ha hq⟩

private theorem sum (hq : 0 < q) (focus : c ^ 2 = p - q) (h : x ^ 2 / p + y ^ 2 / q = 1)
    (hd : 0 ≤ d) (he : 0 ≤ e) (near : d * d = (x - c) * (x - c) + y * y)
    (far : e * e = (x - -c) * (x - -c) + y * y) : e + d = 2 * √p := by
  have hp : 0 < p := by have := Real.mul_self_nonneg c; rw [Real.pow_two] at focus; grind only
  have ⟨u, v, total, _, first, second, sign⟩ := radii hp (Real.ne_of_gt hq) focus h hd he near far
  have ha := Real.sqrt_pos hp
  have whole := Real.mul_pos ha (show 0 < 2 * √p by grind only)
  rw [Real.mul_pos_iff_of_pos_left hq, Real.mul_pos_iff] at sign
  clear h near far focus
  rw [Real.abs_of_nonneg (by grind only)] at first second
  exact Real.mul_left_cancel (Real.ne_of_gt ha) (by grind only)

private theorem difference (hp : 0 < p) (hq : 0 < q) (focus : c ^ 2 = p + q)
    (h : x ^ 2 / p - y ^ 2 / q = 1) (hd : 0 ≤ d) (he : 0 ≤ e)
    (near : d * d = (x - c) * (x - c) + y * y) (far : e * e = (x - -c) * (x - -c) + y * y) :
    0 < c * x ∧ e - d = 2 * √p ∨ c * x < 0 ∧ d - e = 2 * √p := by
  have ⟨u, v, total, gap, first, second, sign⟩ := radii (q := -q) hp (by grind only)
    (by clear h near far; grind only) (by rw [← h]; clear h near far focus; grind only) hd he near far
  have ha := Real.ne_of_gt (Real.sqrt_pos hp)
  clear h near far focus
  have opposite : u * v < 0 := (Real.mul_neg_iff_of_pos_left hq).1 (by grind only)
  clear sign
  rcases Real.mul_neg_iff.1 opposite with ⟨hu, hv⟩ | ⟨hu, hv⟩
  · rw [Real.abs_of_nonneg (Real.le_of_lt hu)] at first
    rw [Real.abs_of_nonpos (Real.le_of_lt hv)] at second
    exact .inr ⟨by grind only, Real.mul_left_cancel ha (by grind only)⟩
  · rw [Real.abs_of_nonpos (Real.le_of_lt hu)] at first
    rw [Real.abs_of_nonneg (Real.le_of_lt hv)] at second
    exact .inl ⟨by grind only, Real.mul_left_cancel ha (by grind only)⟩

private theorem directrix (hk : k = 4 * c) (h : y ^ 2 = k * x) (hc : 0 < c) (hd : 0 ≤ d)
    (sq : d * d = (x - c) * (x - c) + y * y) : d = x + c := by
  rw [Real.pow_two] at h
  have : 0 ≤ x := (Real.mul_nonneg_iff_of_pos_left (c := k) (by grind only)).1
    (h ▸ Real.mul_self_nonneg y)
  exact Real.eq_of_mul_self_eq hd (by grind only) (by grobner)

/-- The squared distance from `P` to `F`, in a form that the facts about `F` give. -/
local macro "focal" P:term:max F:term:max : term => `(by rw [square $P $F]; grobner)

namespace Theorem

/-- The distances from a point of an ellipse to its foci add up to the major axis.
Also named `ellipse_definition`. -/
theorem ellipse_foci (h : P.x ^ 2 / p + P.y ^ 2 / q = 1) (focus : F.x ^ 2 = p - q) (fy : F.y = 0)
    (ex : E.x = -F.x) (ey : E.y = 0) (hq : 0 < q) : dist P E + dist P F = 2 * √p :=
  sum hq focus h (dist_nonneg ..) (dist_nonneg ..) (focal P F) (focal P E)

theorem ellipse_foci.upright (h : P.x ^ 2 / q + P.y ^ 2 / p = 1) (focus : F.y ^ 2 = p - q)
    (fx : F.x = 0) (ey : E.y = -F.y) (ex : E.x = 0) (hq : 0 < q) : dist P E + dist P F = 2 * √p :=
  sum (x := P.y) (y := P.x) hq focus (by grobner) (dist_nonneg ..) (dist_nonneg ..) (focal P F)
    (focal P E)

/-- The distances from a point of a hyperbola to its foci differ by the transverse axis.
Also named `hyperbola_definition`. -/
theorem hyperbola_foci (h : P.x ^ 2 / p - P.y ^ 2 / q = 1) (focus : F.x ^ 2 = p + q) (fy : F.y = 0)
    (ex : E.x = -F.x) (ey : E.y = 0) (hp : 0 < p) (hq : 0 < q) :
    |dist P E - dist P F| = 2 * √p := by
  have := difference hp hq focus h (dist_nonneg P F) (dist_nonneg P E) (focal P F) (focal P E)
  have := Real.sqrt_pos hp
  have := Real.abs_cases (dist P E - dist P F)
  clear h focus; grind only

theorem hyperbola_foci.branch (h : P.x ^ 2 / p - P.y ^ 2 / q = 1) (focus : F.x ^ 2 = p + q)
    (fy : F.y = 0) (ex : E.x = -F.x) (ey : E.y = 0) (hp : 0 < p) (hq : 0 < q)
    (side : 0 < F.x * P.x) : dist P E - dist P F = 2 * √p := by
  have := difference hp hq focus h (dist_nonneg P F) (dist_nonneg P E) (focal P F) (focal P E)
  clear h focus; grind only

theorem hyperbola_foci.upright (h : P.y ^ 2 / p - P.x ^ 2 / q = 1) (focus : F.y ^ 2 = p + q)
    (fx : F.x = 0) (ey : E.y = -F.y) (ex : E.x = 0) (hp : 0 < p) (hq : 0 < q) :
    |dist P E - dist P F| = 2 * √p := by
  have := difference hp hq focus h (dist_nonneg P F) (dist_nonneg P E) (focal P F) (focal P E)
  have := Real.sqrt_pos hp
  have := Real.abs_cases (dist P E - dist P F)
  clear h focus; grind only

/-- A point of a parabola is as far from the focus as from the directrix.
Also named `parabola_definition`. -/
theorem parabola_focus (h : P.y ^ 2 = k * P.x) (focus : k = 4 * F.x) (fy : F.y = 0)
    (opens : 0 < F.x) : dist P F = P.x + F.x :=
  directrix focus h opens (dist_nonneg ..) (focal P F)

theorem parabola_focus.upright (h : P.x ^ 2 = k * P.y) (focus : k = 4 * F.y) (fx : F.x = 0)
    (opens : 0 < F.y) : dist P F = P.y + F.y :=
  directrix focus h opens (dist_nonneg ..) (focal P F)

theorem parabola_focus.left (h : P.y ^ 2 = k * P.x) (focus : k = 4 * F.x) (fy : F.y = 0)
    (opens : F.x < 0) : dist P F = -P.x + -F.x :=
  directrix (k := -k) (y := P.y) (by grobner) (by grobner) (by grind only) (dist_nonneg ..)
    (focal P F)

theorem parabola_focus.down (h : P.x ^ 2 = k * P.y) (focus : k = 4 * F.y) (fx : F.x = 0)
    (opens : F.y < 0) : dist P F = -P.y + -F.y :=
  directrix (k := -k) (y := P.x) (by grobner) (by grobner) (by grind only) (dist_nonneg ..)
    (focal P F)

end Theorem
end Geoint
