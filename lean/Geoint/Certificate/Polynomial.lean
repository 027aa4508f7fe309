import Geoint.Certificate.Monomial

/-!
# The checker for polynomial arithmetic

A polynomial is multiplied out into a combination of monomials, which the linear checker then treats
as its basis. No list of terms is ever built, sorted or merged: a polynomial is an `Action` on packed
combinations, a product is one action after another, and like terms meet in the same digit.

Nothing in a certificate is trusted. `engine/src/certificate` depends on the order of the arguments.
-/

namespace Geoint.Polynomial
open Lean.Grind Linear

/-- Multiplication by a polynomial. From a function that packs `y` times any monomial, it makes one
that packs the polynomial times `y` times any monomial. -/
def Action := (Nat → Nat) → Nat → Nat

namespace Action

/-- The atom at place `i`. The recursor makes the kernel reduce the new monomial to a literal, so that
its cache recognises one that it has met before. -/
noncomputable def atom (E a i : Nat) : Action := fun k m =>
  Nat.rec (k (nat_lit 0)) (fun m _ => k (Nat.succ m)) (Nat.add m (unit E a i))

/-- A constant. -/
def numeral (c : Nat) : Action := fun k m => Nat.mul c (k m)

/-- A sum. -/
def add (f g : Action) : Action := fun k m => Nat.add (f k m) (g k m)

/-- A negative. -/
def neg (B n : Nat) (f : Action) : Action := fun k m => negate B n (f k m)

/-- A product. -/
def mul (f g : Action) : Action := fun k => f (g k)

/-- A power. -/
noncomputable def pow (f : Action) (e : Nat) : Action := fun k => Nat.rec k (fun _ k => f k) e

/-- The polynomial itself, over the monomials of a table. -/
noncomputable def run (B n E a width table seeds : Nat) (f : Action) : Nat :=
  f (lookup B n E a width table seeds) (nat_lit 0)

end Action

/-- The sizes of a computation: `n` monomials in base `B`, of `a` atoms in base `E`. -/
structure Acts (B n E a : Nat) (atoms : List ℝ) (x : ℝ) (f : Action) : Prop where
  packed {basis : List ℝ} {k : Nat → Nat} {y : ℝ} :
    (∀ {z m}, Monomial E a atoms z m → Packed B n basis (y * z) (k m)) →
    ∀ {z m}, Monomial E a atoms z m → Packed B n basis (x * y * z) (f k m)

/-- `f` multiplies by `d * x`, where `d` is a positive number that clears the denominators of `x`. -/
structure Form (B n E a : Nat) (atoms : List ℝ) (d : Nat) (x : ℝ) (f : Action) : Prop where
  pos : 0 < d
  acts : Acts B n E a atoms (OfNat.ofNat d * x) f

section
variable {B n E a : Nat} {atoms : List ℝ} {x y : ℝ} {f g : Action}

private theorem Acts.congr (hx : Acts B n E a atoms x f) (h : x = y) : Acts B n E a atoms y f :=
  h ▸ hx

private theorem Acts.numeral (c : Nat) : Acts B n E a atoms (OfNat.ofNat c) (.numeral c) :=
  ⟨fun hk _ _ hm => ((hk hm).mul c).congr (Semiring.mul_assoc ..).symm⟩

private theorem Acts.mul (hx : Acts B n E a atoms x f) (hy : Acts B n E a atoms y g) :
    Acts B n E a atoms (x * y) (.mul f g) :=
  ⟨fun hk _ _ hm => (hx.packed (hy.packed hk) hm).congr (by grobner)⟩

private theorem Acts.pow (hx : Acts B n E a atoms x f) (e : Nat) :
    Acts B n E a atoms (x ^ e) (.pow f e) := by
  induction e with
  | zero => exact ⟨fun hk _ _ hm => (hk hm).congr (by grobner)⟩
  | succ e ih => exact (hx.mul ih).congr (by rw [Semiring.pow_succ, Real.mul_comm])

end

/-- An atom. -/
theorem atom (B n E a : Nat) {atoms : List ℝ} {i : Nat} {x : ℝ} {rest : List ℝ}
    (h : From atoms i (x :: rest)) : Form B n E a atoms (nat_lit 1) x (.atom E a i) := by
  refine ⟨Nat.one_pos, ⟨fun {_ k _} hk z m ⟨g, e, hz, hm⟩ => ?_⟩⟩
  have next : Action.atom E a i k m = k (m + (E ^ a + E ^ i)) := by
    show Nat.rec (motive := fun _ => Nat) _ _ (m + (E ^ a + E ^ i)) = _
    cases m + (E ^ a + E ^ i) <;> rfl
  rw [next]
  exact (hk ⟨_, _, hz.mul_atom h.drop, by rw [Nat.mul_succ]; omega⟩).congr (by grobner)

/-- A numeral. -/
theorem numeral (B n E a : Nat) (atoms : List ℝ) (c : Nat) :
    Form B n E a atoms (nat_lit 1) (OfNat.ofNat c) (.numeral c) :=
  ⟨Nat.one_pos, (Acts.numeral c).congr (Semiring.one_mul _).symm⟩

/-- A premise times a multiplier. -/
theorem times (k : ℝ) {x y : ℝ} (h : x = y) : k * x = k * y := h ▸ rfl

/-- A table of monomials is a basis. -/
theorem layout (B n E a width table : Nat) (atoms : List ℝ) (base : Nat.ble (nat_lit 1) B = true) :
    Layout B n (basis n E a width table atoms) :=
  ⟨by simp [basis], Nat.le_of_ble_eq_true base⟩

variable {B n E a : Nat} {atoms : List ℝ} {d : Nat}

/-- A sum. -/
theorem add {x : ℝ} {f : Action} (hx : Form B n E a atoms d x f) {y : ℝ} {g : Action}
    (hy : Form B n E a atoms d y g) : Form B n E a atoms d (x + y) (.add f g) :=
  ⟨hx.pos, ⟨fun hk _ _ hm => ((hx.acts.packed hk hm).add (hy.acts.packed hk hm)).congr (by
    generalize (OfNat.ofNat d : ℝ) = r; grobner)⟩⟩

/-- A negative. -/
theorem neg {x : ℝ} {f : Action} (hx : Form B n E a atoms d x f) :
    Form B n E a atoms d (-x) (.neg B n f) :=
  ⟨hx.pos, ⟨fun hk _ _ hm => (hx.acts.packed hk hm).neg.congr (by
    generalize (OfNat.ofNat d : ℝ) = r; grobner)⟩⟩

/-- A difference. -/
theorem sub {x : ℝ} {f : Action} (hx : Form B n E a atoms d x f) {y : ℝ} {g : Action}
    (hy : Form B n E a atoms d y g) : Form B n E a atoms d (x - y) (.add f (.neg B n g)) :=
  Ring.sub_eq_add_neg x y ▸ add hx (neg hy)

/-- A product. -/
@[elab_without_expected_type]
theorem mul {e : Nat} {x : ℝ} {f : Action} (hx : Form B n E a atoms d x f) {y : ℝ} {g : Action}
    (hy : Form B n E a atoms e y g) : Form B n E a atoms (Nat.mul d e) (x * y) (.mul f g) :=
  ⟨Nat.mul_pos hx.pos hy.pos, (hx.acts.mul hy.acts).congr (by
    rw [numeral_mul]; generalize (OfNat.ofNat d : ℝ) = r, (OfNat.ofNat e : ℝ) = s; grobner)⟩

/-- A power. -/
@[elab_without_expected_type]
theorem pow (e : Nat) {x : ℝ} {f : Action} (hx : Form B n E a atoms d x f) :
    Form B n E a atoms (Nat.pow d e) (x ^ (OfNat.ofNat e : Nat)) (.pow f e) := by
  refine ⟨Nat.pow_pos hx.pos, (hx.acts.pow e).congr ?_⟩
  rw [CommSemiring.mul_pow, Semiring.ofNat_eq_natCast, ← Semiring.natCast_pow,
    ← Semiring.ofNat_eq_natCast]
  rfl

/-- A quotient by a numeral. -/
@[elab_without_expected_type]
theorem div (b : Nat) (h : Nat.ble (nat_lit 1) b = true) {x : ℝ} {f : Action}
    (hx : Form B n E a atoms d x f) : Form B n E a atoms (Nat.mul d b) (x / OfNat.ofNat b) f :=
  have pos := Nat.le_of_ble_eq_true h
  ⟨Nat.mul_pos hx.pos pos, hx.acts.congr (by
    rw [numeral_mul, Semiring.mul_assoc, Real.mul_comm _ (x / _), numeral_cancel pos])⟩

/-- An angle in degrees. -/
theorem angle {x : ℝ} {f : Action} (hx : Form B n E a atoms d (x * π / 180) f) :
    Form B n E a atoms d x° f := hx

/-- The same number over a larger denominator. -/
@[elab_without_expected_type]
theorem scale (b : Nat) (h : Nat.ble (nat_lit 1) b = true) {x : ℝ} {f : Action}
    (hx : Form B n E a atoms d x f) : Form B n E a atoms (Nat.mul d b) x (.mul (.numeral b) f) :=
  ⟨Nat.mul_pos hx.pos (Nat.le_of_ble_eq_true h), ((Acts.numeral b).mul hx.acts).congr (by
    rw [numeral_mul, ← Semiring.mul_assoc, Real.mul_comm (OfNat.ofNat b)])⟩

/-- Soundness: a polynomial is the combination of monomials that its action computes. -/
theorem expand (width table seeds : Nat) (hl : Layout E a atoms) (hn : Nat.ble (nat_lit 1) n = true)
    {x : ℝ} {f : Action} (hx : Form B n E a atoms d x f) :
    Linear.Form B n (basis n E a width table atoms) d x (f.run B n E a width table seeds) := by
  refine ⟨hx.pos, (hx.acts.packed (y := 1) (fun hm => ?_) ⟨0, 0, .one, rfl⟩).congr ?_⟩
  · exact (hm.packed hl (Nat.le_of_ble_eq_true hn)).congr (Semiring.one_mul _).symm
  · rw [Semiring.mul_one, Semiring.mul_one]

end Geoint.Polynomial
