import Geoint.Real.Construction.Circle

/-!
# Winding the line round the circle

The Cayley transform `(1 + ix/2) / (1 - ix/2)` lies on the circle and turns sums into products up
to an error of second order. Raising its value at `x / 2 ^ n` to the power `2 ^ n` divides that
error by `2 ^ n`, so the limit, which is `exp (ix)`, turns sums into products exactly.
-/

noncomputable section
namespace Geoint.Construction
open Lean.Grind OrderedRing Circle

/-- The factor `1 / (1 + x² / 4)` of the Cayley transform. -/
private def scale (x : R) : R := (1 + x * x / 4)⁻¹

private theorem scale_eq (x : R) : (1 + x * x / 4) * scale x = 1 :=
  Field.mul_inv_cancel (by have := mul_self_nonneg x; grind)

private theorem scale_pos (x : R) : 0 < scale x :=
  Field.IsOrdered.inv_pos_iff.2 (by have := mul_self_nonneg x; grind)

private def cayley (x : R) : Circle :=
  ⟨2 * scale x - 1, x * scale x, by have := scale_eq x; grobner⟩

private theorem scale_bound (x : R) : scale x ≤ 1 ∧ -scale x ≤ 1 := by
  have := (cayley x).re_bound
  dsimp only [cayley] at this
  grind only

private theorem cayley_add (x y : R) :
    dist (cayley (x + y)) (cayley x * cayley y) ≤ (x * x + y * y) / 2 := by
  have := mul_self_nonneg (x + y)
  have := mul_self_nonneg (x - y)
  have product : x * y ≤ (x * x + y * y) / 2 ∧ -(x * y) ≤ (x * x + y * y) / 2 := by grind only
  have rest : (1 - scale (x + y)) / 4 ≤ 1 ∧ -((1 - scale (x + y)) / 4) ≤ 1 := by
    have := scale_bound (x + y)
    grind only
  have := (mul_bound (mul_bound (mul_bound (mul_bound product product) (scale_bound x))
    (scale_bound y)) rest).1
  simp only [Semiring.mul_one] at this
  refine dist_le (by clear this rest; grind only) (Std.le_trans (Std.le_of_eq ?_) this)
  have := scale_eq x
  have := scale_eq y
  have := scale_eq (x + y)
  simp only [mul_re, mul_im, cayley]
  grobner

/-- The Cayley transform of `x / 2 ^ n`, raised to the power `2 ^ n`. -/
private def approx : Nat → R → Circle
  | 0, x => cayley x
  | n + 1, x => approx n (x / 2) * approx n (x / 2)

private theorem approx_add (n : Nat) (x y : R) :
    dist (approx n (x + y)) (approx n x * approx n y) ≤ (x * x + y * y) / 2 * halves n := by
  induction n generalizing x y with
  | zero => rw [halves, Semiring.mul_one]; exact cayley_add x y
  | succ n ih =>
    replace ih := ih (x / 2) (y / 2)
    rw [approx, approx, approx, halves, mul_mul_self, show (x + y) / 2 = x / 2 + y / 2 by grobner]
    exact Std.le_trans (dist_mul _ _ _ _)
      (Std.le_trans (OrderedAdd.add_le_add ih ih) (Std.le_of_eq (by grobner)))

private theorem approx_later (x : R) (n k : Nat) :
    dist (approx n x) (approx (n + k) x) ≤ x * x / 2 * (halves n - halves (n + k)) := by
  induction k with
  | zero => exact Std.le_trans (dist_self _) (Std.le_of_eq (by rw [Nat.add_zero]; grobner))
  | succ k ih =>
    have step := approx_add (n + k) (x / 2) (x / 2)
    rw [show x / 2 + x / 2 = x by grobner] at step
    rw [← Nat.add_assoc, approx, halves]
    exact Std.le_trans (dist_triangle _ (approx (n + k) x) _)
      (Std.le_trans (OrderedAdd.add_le_add ih step) (Std.le_of_eq (by grobner)))

private theorem exists_wind (x : R) : ∃ w, ∀ n, dist w (approx n x) ≤ x * x * halves n := by
  have hc : 0 ≤ x * x / 2 := by have := mul_self_nonneg x; grind only
  have ordered {m n} (h : m ≤ n) :
      dist (approx m x) (approx n x) ≤ x * x / 2 * halves m + x * x / 2 * halves n := by
    obtain ⟨k, rfl⟩ := Nat.exists_eq_add_of_le h
    have := mul_nonneg hc (Std.le_of_lt (halves_pos (m + k)))
    exact Std.le_trans (approx_later x m k) (by grind only)
  obtain ⟨w, h⟩ := exists_limit (z := (approx · x)) hc fun m n =>
    (Nat.le_total m n).elim ordered fun h => by rw [dist_comm, Semiring.add_comm]; exact ordered h
  exact ⟨w, fun n => Std.le_trans (h n) (Std.le_of_eq (by clear h ordered; grobner))⟩

/-- The point reached by going a length `x` round the circle, anticlockwise from `1`. -/
@[irreducible] def wind (x : R) : Circle := (exists_wind x).choose

private theorem dist_wind (x : R) (n : Nat) : dist (wind x) (approx n x) ≤ x * x * halves n := by
  unfold wind
  exact (exists_wind x).choose_spec n

/-- Winding turns sums into products. -/
theorem wind_add (x y : R) : wind (x + y) = wind x * wind y := by
  refine eq_of_dist_le (nonpos_of_le_halves
    (c := (x + y) * (x + y) + (x * x + y * y) / 2 + (x * x + y * y)) fun n => ?_)
  have first := Std.le_trans (dist_triangle _ _ _)
    (OrderedAdd.add_le_add (dist_wind (x + y) n) (approx_add n x y))
  have second := Std.le_trans (dist_mul _ _ _ _) (OrderedAdd.add_le_add (dist_wind x n) (dist_wind y n))
  rw [dist_comm] at second
  exact Std.le_trans (dist_triangle _ _ _)
    (Std.le_trans (OrderedAdd.add_le_add first second) (Std.le_of_eq (by grobner)))

/-- Winding sets off upwards at unit speed. -/
theorem wind_im_near (x : R) :
    x - 2 * (x * x) ≤ (wind x).im ∧ (wind x).im ≤ x + 2 * (x * x) := by
  have near := dist_wind x 0
  have gap := im_sub_bound (wind x) (approx 0 x)
  have sq := mul_self_nonneg x
  have cubic := mul_bound (a := x * x) (A := x * x) (by grind only) (cayley x).im_bound
  rw [show x * x * (cayley x).im = 4 * (x - (cayley x).im) by
    have := scale_eq x
    dsimp only [cayley]
    grobner] at cubic
  simp only [approx, halves] at near gap
  grind only

end Geoint.Construction
