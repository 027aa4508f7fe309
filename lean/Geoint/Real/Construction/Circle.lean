import Geoint.Real.Construction.Limits

/-!
# The unit circle

Points of the circle multiply as complex numbers do. The length of the chord is a distance that
multiplication preserves, and for which the circle is complete.
-/

noncomputable section
namespace Geoint.Construction
open Lean.Grind OrderedRing

/-- A complex number of modulus one. -/
@[ext] structure Circle where
  re : R
  im : R
  unit : re * re + im * im = 1

private theorem leg_le {x y d : R} (hd : 0 ≤ d) (h : x * x + y * y = d * d) : x ≤ d ∧ -x ≤ d := by
  have := mul_self_nonneg y
  exact ⟨le_of_mul_self_le hd (by grind), le_of_mul_self_le hd (by grind)⟩

namespace Circle

instance : Mul Circle where
  mul z w := ⟨z.re * w.re - z.im * w.im, z.im * w.re + z.re * w.im, by
    have := z.unit
    have := w.unit
    grobner⟩

theorem mul_re (z w : Circle) : (z * w).re = z.re * w.re - z.im * w.im := rfl

theorem mul_im (z w : Circle) : (z * w).im = z.im * w.re + z.re * w.im := rfl

theorem mul_comm (z w : Circle) : z * w = w * z := by
  ext <;> simp only [mul_re, mul_im] <;> grobner

theorem mul_mul_self (z w : Circle) : z * z * (w * w) = z * w * (z * w) := by
  ext <;> simp only [mul_re, mul_im] <;> grobner

theorem re_bound (z : Circle) : z.re ≤ 1 ∧ -z.re ≤ 1 :=
  leg_le (y := z.im) zero_le_one (by have := z.unit; grobner)

theorem im_bound (z : Circle) : z.im ≤ 1 ∧ -z.im ≤ 1 :=
  leg_le (y := z.re) zero_le_one (by have := z.unit; grobner)

private theorem exists_dist (z w : Circle) :
    ∃ d, 0 ≤ d ∧ d * d = (z.re - w.re) * (z.re - w.re) + (z.im - w.im) * (z.im - w.im) :=
  exists_sqrt _ <| by
    have := mul_self_nonneg (z.re - w.re)
    have := mul_self_nonneg (z.im - w.im)
    grind

/-- The length of the chord from `z` to `w`. -/
@[irreducible] def dist (z w : Circle) : R := (exists_dist z w).choose

theorem dist_nonneg (z w : Circle) : 0 ≤ dist z w := by
  unfold dist
  exact (exists_dist z w).choose_spec.1

theorem dist_sq (z w : Circle) :
    dist z w * dist z w = (z.re - w.re) * (z.re - w.re) + (z.im - w.im) * (z.im - w.im) := by
  unfold dist
  exact (exists_dist z w).choose_spec.2

theorem dist_le {z w : Circle} {r : R} (hr : 0 ≤ r)
    (h : (z.re - w.re) * (z.re - w.re) + (z.im - w.im) * (z.im - w.im) ≤ r * r) : dist z w ≤ r :=
  le_of_mul_self_le hr (dist_sq z w ▸ h)

theorem dist_self (z : Circle) : dist z z ≤ 0 := dist_le (Std.le_refl 0) (by grind)

theorem dist_comm (z w : Circle) : dist z w = dist w z := by
  have le (z w) : dist z w ≤ dist w z :=
    dist_le (dist_nonneg w z) (Std.le_of_eq (by rw [dist_sq]; grobner))
  exact Std.le_antisymm (le z w) (le w z)

theorem re_sub_bound (z w : Circle) : z.re - w.re ≤ dist z w ∧ -(z.re - w.re) ≤ dist z w :=
  leg_le (dist_nonneg z w) (dist_sq z w).symm

theorem im_sub_bound (z w : Circle) : z.im - w.im ≤ dist z w ∧ -(z.im - w.im) ≤ dist z w :=
  leg_le (dist_nonneg z w) ((Semiring.add_comm ..).trans (dist_sq z w).symm)

theorem eq_of_dist_le {z w : Circle} (h : dist z w ≤ 0) : z = w := by
  have := re_sub_bound z w
  have := im_sub_bound z w
  ext <;> grind only

theorem dist_triangle (z v w : Circle) : dist z w ≤ dist z v + dist v w := by
  have plane {p q r s a b : R} (a₀ : 0 ≤ a) (b₀ : 0 ≤ b) (ha : a * a = p * p + q * q)
      (hb : b * b = r * r + s * s) : (p + r) * (p + r) + (q + s) * (q + s) ≤ (a + b) * (a + b) := by
    have := (leg_le (x := p * r + q * s) (y := p * s - q * r) (mul_nonneg a₀ b₀) (by grobner)).1
    rw [show (a + b) * (a + b) = p * p + q * q + r * r + s * s + 2 * (a * b) by grobner]
    clear ha hb
    grind
  have a₀ := dist_nonneg z v
  have b₀ := dist_nonneg v w
  exact dist_le (by clear plane; grind)
    (Std.le_trans (Std.le_of_eq (by clear plane; grobner))
      (plane a₀ b₀ (dist_sq z v) (dist_sq v w)))

theorem dist_mul (z w z' w' : Circle) : dist (z * w) (z' * w') ≤ dist z z' + dist w w' := by
  have turn (z z' w) : dist (z * w) (z' * w) ≤ dist z z' :=
    dist_le (dist_nonneg z z') <| Std.le_of_eq <| by
      have := w.unit
      simp only [dist_sq, mul_re, mul_im]
      grobner
  refine Std.le_trans (dist_triangle _ (z' * w) _) (OrderedAdd.add_le_add (turn _ _ _) ?_)
  rw [mul_comm z', mul_comm z']
  exact turn _ _ _

/-- A coordinate converges, and its square converges to the square of the limit. -/
private theorem exists_coordinate {a : Nat → R} {c : R} (bound : ∀ n, a n ≤ 1 ∧ -a n ≤ 1)
    (h : ∀ m n, a m - a n ≤ c * halves m + c * halves n) :
    ∃ l k : R, ∀ n, (l - a n) * (l - a n) ≤ c * halves n * (c * halves n) ∧
      l * l - a n * a n ≤ k * halves n ∧ a n * a n - l * l ≤ k * halves n := by
  obtain ⟨l, hl⟩ := exists_common (a := a) (r := fun n => c * halves n) fun m n => by
    replace h := h m n
    clear bound
    grind only
  refine ⟨l, c * (2 + c), fun n => ?_⟩
  have start := hl 0
  have := bound 0
  have := bound n
  replace hl := hl n
  rw [halves] at start
  clear h bound
  have near : l - a n ≤ c * halves n ∧ -(l - a n) ≤ c * halves n := by grind only
  have := mul_bound near (b := l + a n) (B := 2 + c) (by grind only)
  exact ⟨(mul_bound near near).1, by grind only⟩

/-- A sequence whose terms draw together geometrically has a limit. -/
theorem exists_limit {z : Nat → Circle} {c : R} (hc : 0 ≤ c)
    (h : ∀ m n, dist (z m) (z n) ≤ c * halves m + c * halves n) :
    ∃ w, ∀ n, dist w (z n) ≤ 2 * (c * halves n) := by
  obtain ⟨x, j, hx⟩ := exists_coordinate (fun n => (z n).re_bound)
    fun m n => Std.le_trans (re_sub_bound ..).1 (h m n)
  obtain ⟨y, k, hy⟩ := exists_coordinate (fun n => (z n).im_bound)
    fun m n => Std.le_trans (im_sub_bound ..).1 (h m n)
  clear h
  have near (n) : x * x + y * y - 1 ≤ (j + k) * halves n ∧
      1 - (x * x + y * y) ≤ (j + k) * halves n := by
    replace hx := (hx n).2
    replace hy := (hy n).2
    rw [← (z n).unit]
    grind only
  have := nonpos_of_le_halves fun n => (near n).1
  have := nonpos_of_le_halves fun n => (near n).2
  clear near
  refine ⟨⟨x, y, by clear hx hy; grind only⟩, fun n => ?_⟩
  replace hx := (hx n).1
  replace hy := (hy n).1
  have := mul_nonneg hc (Std.le_of_lt (halves_pos n))
  generalize c * halves n = r at *
  have := mul_self_nonneg r
  exact dist_le (by grind only) (by dsimp only; grind only)

end Circle
end Geoint.Construction
