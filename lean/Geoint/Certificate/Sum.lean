import Geoint.Certificate.Linear

/-!
# Adding up equations and inequalities

The *gap* of `x = y`, `x ≤ y` or `x < y` is `y − x`. A claim follows when a positive multiple of its
gap is a sum of multiples of the premises' gaps, and that sum has the sign which the claim needs.
-/

namespace Geoint.Linear
open Lean.Grind

/-- `s + c (q − p)`. -/
def addGap (B n p q c s : Nat) : Nat := Nat.add s (Nat.mul c (Nat.add q (negate B n p)))

/-- `s` stands for a number that is 0. -/
structure Null (B n : Nat) (basis : List ℝ) (s : Nat) : Prop where
  packed : Packed B n basis 0 s

/-- `s` stands for a number that is not negative. -/
structure Nonneg (B n : Nat) (basis : List ℝ) (s : Nat) : Prop where
  packed : ∃ g, 0 ≤ g ∧ Packed B n basis g s

/-- `s` stands for a positive number. -/
structure Pos (B n : Nat) (basis : List ℝ) (s : Nat) : Prop where
  packed : ∃ g, 0 < g ∧ Packed B n basis g s

/-- The basis has `n` members, and `B` can serve as a base. -/
structure Layout (B n : Nat) (basis : List ℝ) : Prop where
  length : basis.length = n
  base : 0 < B

/-- A basis that has been walked to its end. -/
theorem layout (B n : Nat) {basis : List ℝ} (h : From basis n [])
    (base : Nat.ble (nat_lit 1) B = true) : Layout B n basis :=
  ⟨h.length, Nat.le_of_ble_eq_true base⟩

/-- The premise whose multiples are the positive constants. -/
theorem slack : (0 : ℝ) < 1 := OrderedRing.zero_lt_one

/-- A strict premise where a weak one will do. -/
theorem relax {x y : ℝ} (h : x < y) : x ≤ y := Real.le_of_lt h

variable {B n : Nat} {basis : List ℝ}

/-- The empty sum. -/
theorem start (_ : Layout B n basis) : Null B n basis (nat_lit 0) := ⟨Packed.zero⟩

/-- Inequalities may follow the equations. -/
theorem weaken {s : Nat} (hs : Null B n basis s) : Nonneg B n basis s :=
  ⟨0, Std.le_refl _, hs.packed⟩

variable {d : Nat}

private theorem gap {x y g : ℝ} {p q s : Nat} (hx : Form B n basis d x p)
    (hy : Form B n basis d y q) (c : Nat) (hs : Packed B n basis g s) :
    Packed B n basis (g + OfNat.ofNat (Nat.mul c d) * (y - x)) (addGap B n p q c s) := by
  rw [numeral_mul, Semiring.mul_assoc]
  exact hs.add ((sub hy hx).packed.mul c)

/-- Adds a multiple of an equation. -/
theorem plus_eq {x y : ℝ} (h : x = y) {p : Nat} (hx : Form B n basis d x p) {q : Nat}
    (hy : Form B n basis d y q) (c : Nat) {s : Nat} (hs : Null B n basis s) :
    Null B n basis (addGap B n p q c s) :=
  ⟨(gap hx hy c hs.packed).congr (by generalize (OfNat.ofNat (Nat.mul c d) : ℝ) = r; grobner)⟩

/-- Takes away a multiple of an equation. -/
theorem minus_eq {x y : ℝ} (h : x = y) {p : Nat} (hx : Form B n basis d x p) {q : Nat}
    (hy : Form B n basis d y q) (c : Nat) {s : Nat} (hs : Null B n basis s) :
    Null B n basis (addGap B n q p c s) :=
  plus_eq h.symm hy hx c hs

/-- Adds a multiple of a weak inequality. -/
theorem plus_le {x y : ℝ} (h : x ≤ y) {p : Nat} (hx : Form B n basis d x p) {q : Nat}
    (hy : Form B n basis d y q) (c : Nat) {s : Nat} (hs : Nonneg B n basis s) :
    Nonneg B n basis (addGap B n p q c s) := by
  obtain ⟨g, hg, hs⟩ := hs
  have := Real.mul_nonneg (numeral_nonneg (Nat.mul c d)) (OrderedAdd.sub_nonneg_iff.2 h)
  refine ⟨_, ?_, gap hx hy c hs⟩
  generalize (OfNat.ofNat (Nat.mul c d) : ℝ) * (y - x) = r at *; grind only

/-- Adds a positive multiple of a strict inequality. -/
theorem plus_lt {x y : ℝ} (h : x < y) {p : Nat} (hx : Form B n basis d x p) {q : Nat}
    (hy : Form B n basis d y q) (c : Nat) (hc : Nat.ble (nat_lit 1) c = true) {s : Nat}
    (hs : Nonneg B n basis s) : Pos B n basis (addGap B n p q c s) := by
  obtain ⟨g, hg, hs⟩ := hs
  have := Real.mul_pos (numeral_pos (a := Nat.mul c d) (Nat.mul_pos (Nat.le_of_ble_eq_true hc) hx.pos))
    (OrderedAdd.sub_pos_iff.2 h)
  refine ⟨_, ?_, gap hx hy c hs⟩
  generalize (OfNat.ofNat (Nat.mul c d) : ℝ) * (y - x) = r at *; grind only

private theorem balance {x y g : ℝ} {p q s c : Nat} (hl : Layout B n basis)
    (hx : Form B n basis d x p) (hy : Form B n basis d y q) (hc : Nat.ble 1 c = true)
    (hs : Packed B n basis g s) (h : vanishes B n (addGap B n q p c s) = true) :
    ∃ k : ℝ, 0 < k ∧ g = k * (y - x) := by
  refine ⟨OfNat.ofNat (Nat.mul c d), numeral_pos (Nat.mul_pos (Nat.le_of_ble_eq_true hc) hx.pos), ?_⟩
  have := (gap hy hx c hs).eq_zero hl.length hl.base h
  generalize (OfNat.ofNat (Nat.mul c d) : ℝ) = r at *; grobner

/-- Soundness for an equation. -/
theorem eq (hl : Layout B n basis) (c : Nat) (hc : Nat.ble (nat_lit 1) c = true) {s : Nat}
    (hs : Null B n basis s) {x : ℝ} {p : Nat} (hx : Form B n basis d x p) {y : ℝ} {q : Nat}
    (hy : Form B n basis d y q) (h : vanishes B n (addGap B n q p c s) = true) : x = y := by
  obtain ⟨k, hk, h⟩ := balance hl hx hy hc hs.packed h
  exact Real.mul_left_cancel (Real.ne_of_gt hk) (by grobner)

/-- Soundness for a weak inequality. -/
theorem le (hl : Layout B n basis) (c : Nat) (hc : Nat.ble (nat_lit 1) c = true) {s : Nat}
    (hs : Nonneg B n basis s) {x : ℝ} {p : Nat} (hx : Form B n basis d x p) {y : ℝ} {q : Nat}
    (hy : Form B n basis d y q) (h : vanishes B n (addGap B n q p c s) = true) : x ≤ y := by
  obtain ⟨g, hg, hs⟩ := hs
  obtain ⟨k, hk, rfl⟩ := balance hl hx hy hc hs h
  exact OrderedAdd.sub_nonneg_iff.1 ((Real.mul_nonneg_iff_of_pos_left hk).1 hg)

/-- Soundness for a strict inequality. -/
theorem lt (hl : Layout B n basis) (c : Nat) (hc : Nat.ble (nat_lit 1) c = true) {s : Nat}
    (hs : Pos B n basis s) {x : ℝ} {p : Nat} (hx : Form B n basis d x p) {y : ℝ} {q : Nat}
    (hy : Form B n basis d y q) (h : vanishes B n (addGap B n q p c s) = true) : x < y := by
  obtain ⟨g, hg, hs⟩ := hs
  obtain ⟨k, hk, rfl⟩ := balance hl hx hy hc hs h
  exact OrderedAdd.sub_pos_iff.1 ((Real.mul_pos_iff_of_pos_left hk).1 hg)

/-- Soundness for an equation whose sides are the same combination. -/
theorem same (hl : Layout B n basis) {x : ℝ} {p : Nat} (hx : Form B n basis d x p) {y : ℝ} {q : Nat}
    (hy : Form B n basis d y q) (h : vanishes B n (Nat.add p (negate B n q)) = true) : x = y :=
  eq hl 1 rfl (start hl) hx hy (by simpa [addGap] using h)

end Geoint.Linear
