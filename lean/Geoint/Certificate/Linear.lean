import Geoint.Certificate.Packing
import Geoint.Real.Order

/-!
# The checker for linear arithmetic

Nothing in a certificate is trusted. It follows each side of an equation or inequality with one
theorem for each operation, which finds the number that stands for it (`Form`). It adds up multiples
of the premises (`Sum`), and the kernel computes that what is left of the claim `vanishes`.

The theorems mention `x + y` just as a statement does, so the kernel compares terms without unfolding
any. Applying one costs it time for every binder between a variable and its last use, which is why
variables and premises alternate. `engine/src/certificate` depends on their order.

A theorem that multiplies a form's denominator is elaborated without its expected type. Otherwise,
in an exported proof, Lean compares the product with another before it knows both factors, and does
so by counting in unary.
-/

namespace Geoint.Linear
open Lean.Grind

/-- From place `i` on, the list `all` is `rest`. -/
structure From (all : List ℝ) (i : Nat) (rest : List ℝ) : Prop where
  drop : all.drop i = rest
  le : i ≤ all.length

theorem From.length {all : List ℝ} {n : Nat} (h : From all n []) : all.length = n :=
  Nat.le_antisymm (List.drop_eq_nil_iff.1 h.drop) h.le

/-- The start of a list. -/
theorem first (all : List ℝ) : From all (nat_lit 0) all := ⟨rfl, Nat.zero_le _⟩

/-- The next place in a list. -/
theorem next {all : List ℝ} {i : Nat} {x : ℝ} {rest : List ℝ} (h : From all i (x :: rest)) :
    From all (Nat.succ i) rest :=
  ⟨by rw [← List.tail_drop, h.drop]; rfl,
    Nat.lt_of_not_le fun le => by simpa [List.drop_eq_nil_iff.2 le] using h.drop⟩

theorem numeral_mul (a b : Nat) : (OfNat.ofNat (Nat.mul a b) : ℝ) = OfNat.ofNat a * OfNat.ofNat b :=
  Semiring.ofNat_mul a b

theorem numeral_nonneg (a : Nat) : 0 ≤ (OfNat.ofNat a : ℝ) := OrderedRing.ofNat_nonneg a

theorem numeral_pos {a : Nat} (h : 0 < a) : 0 < (OfNat.ofNat a : ℝ) := by
  obtain _ | a := a
  · contradiction
  · have := numeral_nonneg a
    rw [Semiring.ofNat_succ]; generalize (OfNat.ofNat a : ℝ) = r at *; grind only

theorem numeral_cancel {a : Nat} (h : 0 < a) (x : ℝ) : x / OfNat.ofNat a * OfNat.ofNat a = x :=
  Real.div_mul_cancel x (Real.ne_of_gt (numeral_pos h))

/-- `k` is the fraction `a / b`. -/
structure Ratio (k : ℝ) (a b : Nat) : Prop where
  pos : 0 < b
  eq : k * OfNat.ofNat b = OfNat.ofNat a

/-- A numeral is a fraction. -/
theorem whole (a : Nat) : Ratio (OfNat.ofNat a) a (nat_lit 1) := ⟨Nat.one_pos, Semiring.mul_one _⟩

/-- A quotient of numerals is a fraction. -/
theorem fraction (a b : Nat) (h : Nat.ble (nat_lit 1) b = true) :
    Ratio (OfNat.ofNat a / OfNat.ofNat b) a b :=
  ⟨Nat.le_of_ble_eq_true h, numeral_cancel (Nat.le_of_ble_eq_true h) _⟩

/-- `p` stands for `d * x`, where `d` is a positive number that clears the denominators of `x`. -/
structure Form (B n : Nat) (basis : List ℝ) (d : Nat) (x : ℝ) (p : Nat) : Prop where
  pos : 0 < d
  packed : Packed B n basis (OfNat.ofNat d * x) p

/-- A member of the basis. -/
theorem atom (B n : Nat) {basis : List ℝ} {i : Nat} {x : ℝ} {rest : List ℝ}
    (h : From basis i (x :: rest)) : Form B n basis (nat_lit 1) x (unit B n i) :=
  ⟨Nat.one_pos, (Packed.unit h.drop).congr (Semiring.one_mul x).symm⟩

section
variable {B n : Nat} {basis : List ℝ} {d : Nat}

/-- A numeral, as a multiple of 1. -/
theorem numeral {p : Nat} (one : Form B n basis d 1 p) (a : Nat) :
    Form B n basis d (OfNat.ofNat a) (Nat.mul a p) :=
  ⟨one.pos, (one.packed.mul a).congr (by rw [Semiring.mul_one, Real.mul_comm])⟩

/-- Half a turn, as a multiple of one degree. -/
theorem halfTurn {p : Nat} (one : Form B n basis d 1° p) :
    Form B n basis d π (Nat.mul (nat_lit 180) p) :=
  ⟨one.pos, (one.packed.mul 180).congr (by
    unfold degrees; generalize (OfNat.ofNat d : ℝ) = r; grind only)⟩

/-- A constant angle, as a multiple of one degree. -/
@[elab_without_expected_type]
theorem angle {p : Nat} (one : Form B n basis d 1° p) {k : ℝ} {a b : Nat} (hk : Ratio k a b) :
    Form B n basis (Nat.mul d b) k° (Nat.mul a p) :=
  ⟨Nat.mul_pos one.pos hk.pos, (one.packed.mul a).congr (by
    rw [numeral_mul, ← hk.eq]; unfold degrees
    generalize (OfNat.ofNat d : ℝ) = r, (OfNat.ofNat b : ℝ) = s; grind only)⟩

/-- A sum. -/
theorem add {x : ℝ} {p : Nat} (hx : Form B n basis d x p) {y : ℝ} {q : Nat}
    (hy : Form B n basis d y q) : Form B n basis d (x + y) (Nat.add p q) :=
  ⟨hx.pos, (hx.packed.add hy.packed).congr (Semiring.left_distrib ..).symm⟩

/-- A negative. -/
theorem neg {x : ℝ} {p : Nat} (hx : Form B n basis d x p) : Form B n basis d (-x) (negate B n p) :=
  ⟨hx.pos, hx.packed.neg.congr (Ring.mul_neg ..).symm⟩

/-- A difference. -/
theorem sub {x : ℝ} {p : Nat} (hx : Form B n basis d x p) {y : ℝ} {q : Nat}
    (hy : Form B n basis d y q) : Form B n basis d (x - y) (Nat.add p (negate B n q)) :=
  Ring.sub_eq_add_neg x y ▸ add hx (neg hy)

/-- A constant times a number. -/
@[elab_without_expected_type]
theorem mul {k : ℝ} {a b : Nat} (hk : Ratio k a b) {x : ℝ} {p : Nat} (hx : Form B n basis d x p) :
    Form B n basis (Nat.mul d b) (k * x) (Nat.mul a p) :=
  ⟨Nat.mul_pos hx.pos hk.pos, (hx.packed.mul a).congr (by
    rw [numeral_mul, ← hk.eq]
    generalize (OfNat.ofNat d : ℝ) = r, (OfNat.ofNat b : ℝ) = s; grobner)⟩

/-- A number times a constant. -/
@[elab_without_expected_type]
theorem mul' {k : ℝ} {a b : Nat} (hk : Ratio k a b) {x : ℝ} {p : Nat} (hx : Form B n basis d x p) :
    Form B n basis (Nat.mul d b) (x * k) (Nat.mul a p) :=
  Real.mul_comm k x ▸ mul hk hx

/-- A quotient by a numeral. -/
@[elab_without_expected_type]
theorem div (b : Nat) (h : Nat.ble (nat_lit 1) b = true) {x : ℝ} {p : Nat}
    (hx : Form B n basis d x p) : Form B n basis (Nat.mul d b) (x / OfNat.ofNat b) p :=
  have pos := Nat.le_of_ble_eq_true h
  ⟨Nat.mul_pos hx.pos pos, hx.packed.congr (by
    rw [numeral_mul, Semiring.mul_assoc, Real.mul_comm _ (x / _), numeral_cancel pos])⟩

/-- The same number over a larger denominator. -/
@[elab_without_expected_type]
theorem scale (b : Nat) (h : Nat.ble (nat_lit 1) b = true) {x : ℝ} {p : Nat}
    (hx : Form B n basis d x p) : Form B n basis (Nat.mul d b) x (Nat.mul b p) :=
  Semiring.one_mul x ▸ mul ⟨Nat.le_of_ble_eq_true h, Semiring.one_mul _⟩ hx

/-- The right side of an equation, in terms of the left. -/
theorem right {x y : ℝ} (h : x = y) {p : Nat} (hx : Form B n basis d x p) : Form B n basis d y p :=
  h ▸ hx

/-- The left side of an equation, in terms of the right. -/
theorem left {x y : ℝ} (h : x = y) {p : Nat} (hy : Form B n basis d y p) : Form B n basis d x p :=
  h ▸ hy

end
end Geoint.Linear
