import Geoint.Certificate.Digits

/-!
# Linear combinations that carry their own bound

Over a basis of `n` reals, the lowest `n` digits of a natural number are the coefficients of a
combination, and whatever stands above them bounds their size. No operation lowers that part, so one
comparison at the end shows that no digit has overflowed along the way.

Definitions here are evaluated by the kernel. They name `Nat.add` and its like directly, which the
kernel computes on literals without unfolding an instance.
-/

namespace Geoint.Linear
open Lean.Grind
attribute [local instance] Ring.intCast

/-- The member of the basis at place `i`. -/
def unit (B n i : Nat) : Nat := Nat.add (Nat.pow B n) (Nat.pow B i)

/-- The negative of a combination. -/
def negate (B n p : Nat) : Nat :=
  Nat.sub (Nat.mul (Nat.mul (nat_lit 2) (Nat.pow B n)) (Nat.succ (Nat.div p (Nat.pow B n)))) p

/-- Whether every coefficient is 0 and none has overflowed. -/
def vanishes (B n p : Nat) : Bool :=
  Nat.beq (Nat.mul (Nat.mod (Nat.div p (Nat.pow B n)) B) (Nat.pow B n)) p

/-- `p` stands for `x`, unless it has overflowed. -/
def Packed (B n : Nat) (basis : List ℝ) (x : ℝ) (p : Nat) : Prop :=
  basis.length = n → p < B * B ^ n → ∃ N, N * B ^ n ≤ p ∧ Digits B N basis x p

namespace Packed
variable {B n p q : Nat} {basis : List ℝ} {x y : ℝ}

theorem congr (hx : Packed B n basis x p) (h : x = y) : Packed B n basis y p := h ▸ hx

theorem overflow : Packed B n basis x (B * B ^ n) := fun _ h => absurd h (Nat.lt_irrefl _)

theorem zero : Packed B n basis 0 0 :=
  fun _ _ => ⟨0, by simp, by simpa using Digits.zero (B := B) (N := 0) (basis := basis) 0⟩

theorem unit {i : Nat} {rest : List ℝ} (h : basis.drop i = x :: rest) :
    Packed B n basis x (unit B n i) := by
  rintro rfl -
  refine ⟨1, by simp [Linear.unit], ?_⟩
  simpa [Linear.unit, Int.add_comm] using (Digits.single (B := B) h).carry 1

theorem add (hx : Packed B n basis x p) (hy : Packed B n basis y q) :
    Packed B n basis (x + y) (p + q) := by
  intro length small
  obtain ⟨N, hN, hx⟩ := hx length (by omega)
  obtain ⟨M, hM, hy⟩ := hy length (by omega)
  exact ⟨N + M, by rw [Nat.add_mul]; omega, hx.add hy⟩

theorem mul (k : Nat) (hx : Packed B n basis x p) : Packed B n basis (OfNat.ofNat k * x) (k * p) := by
  induction k with
  | zero => exact (Nat.zero_mul p).symm ▸ zero.congr (Semiring.zero_mul x).symm
  | succ k ih =>
    rw [Nat.succ_mul]
    exact (ih.add hx).congr (by rw [Semiring.ofNat_succ, Semiring.right_distrib, Semiring.one_mul])

theorem neg (hx : Packed B n basis x p) : Packed B n basis (-x) (negate B n p) := by
  rintro rfl small
  have positive : 0 < B ^ basis.length := Nat.pos_of_ne_zero fun h => by simp [h] at small
  have above := Nat.lt_mul_div_succ p positive
  have value : negate B basis.length p = 2 * (B ^ basis.length * (p / B ^ basis.length + 1)) - p := by
    rw [← Nat.mul_assoc]; rfl
  generalize p / B ^ basis.length + 1 = t at above value
  obtain ⟨N, hN, hx⟩ := hx rfl (by omega)
  refine ⟨N, by omega, ?_⟩
  have digits : (negate B basis.length p : Int) = -1 * p + B ^ basis.length * (2 * t) := by
    rw [value, Int.ofNat_sub (by omega)]; push_cast; grobner
  rw [digits, Ring.neg_eq_neg_one_mul, ← Ring.intCast_neg_one]
  simpa using (hx.mul (-1)).carry (2 * t)

/-- Soundness of `vanishes`. -/
theorem eq_zero (hx : Packed B n basis x p) (length : basis.length = n) (base : 0 < B)
    (h : vanishes B n p = true) : x = 0 := by
  have value : p / B ^ n % B * B ^ n = p := Nat.eq_of_beq_eq_true h
  have top := Nat.mod_lt (p / B ^ n) base
  generalize p / B ^ n % B = t at value top
  subst value length
  have positive : 0 < B ^ basis.length := Nat.pow_pos base
  obtain ⟨N, hN, hx⟩ := hx rfl (Nat.mul_lt_mul_of_pos_right top positive)
  have := Nat.le_of_mul_le_mul_right hN positive
  exact Digits.eq_zero (B := B) (N := N) (basis := basis) (t := t) (by omega)
    (by simpa [Int.mul_comm] using hx)

end Packed
end Geoint.Linear
