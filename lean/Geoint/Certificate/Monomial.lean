import Geoint.Certificate.Sum

/-!
# Monomials written as the digits of one number

Over `a` atoms, the lowest `a` digits in base `E` are the exponents and what stands above them is the
degree. Monomials multiply as their numbers add, and a degree below `E` shows that no digit has
overflowed. A table of such numbers is a basis for the linear checker.
-/

namespace Geoint.Polynomial
open Lean.Grind Linear

/-- `x` is a product of powers of the atoms, of degree `g`, whose exponents add up to `m` as digits. -/
def Powers (E : Nat) : List ℝ → ℝ → Nat → Nat → Prop
  | [], x, g, m => x = 1 ∧ g = 0 ∧ m = 0
  | a :: atoms, x, g, m =>
    ∃ (e : Nat) (y : ℝ) (h k : Nat), Powers E atoms y h k ∧ x = a ^ e * y ∧ g = e + h ∧ m = e + E * k

/-- The product of powers of the atoms whose exponents are the lowest digits of `m`. -/
noncomputable def value (E : Nat) : List ℝ → Nat → ℝ
  | [], _ => 1
  | a :: atoms, m => a ^ (m % E) * value E atoms (m / E)

namespace Powers
variable {E g h m k : Nat} {atoms : List ℝ} {x y : ℝ}

theorem one : Powers E atoms 1 0 0 := by
  induction atoms with
  | nil => exact ⟨rfl, rfl, rfl⟩
  | cons a atoms ih => exact ⟨0, 1, 0, 0, ih, by rw [Semiring.pow_zero, Semiring.mul_one], rfl, rfl⟩

theorem mul_atom {i : Nat} {rest : List ℝ} (hy : atoms.drop i = y :: rest)
    (hx : Powers E atoms x g m) : Powers E atoms (y * x) (g + 1) (m + E ^ i) := by
  induction atoms generalizing i x g m with
  | nil => simp at hy
  | cons a atoms ih =>
    obtain ⟨e, x, g, m, hx, rfl, rfl, rfl⟩ := hx
    cases i with
    | zero =>
      cases hy
      refine ⟨e + 1, x, g, m, hx, ?_, by omega, by rw [Nat.pow_zero]; omega⟩
      rw [Semiring.pow_succ, ← Semiring.mul_assoc, Real.mul_comm y]
    | succ i =>
      refine ⟨e, _, _, _, ih hy hx, ?_, by omega, by rw [Nat.pow_succ', Nat.mul_add]; omega⟩
      rw [← Semiring.mul_assoc, ← Semiring.mul_assoc, Real.mul_comm y]

theorem value_eq (t : Nat) (small : g < E) (hx : Powers E atoms x g m) :
    value E atoms (m + E ^ atoms.length * t) = x := by
  induction atoms generalizing x g m with
  | nil => exact hx.1.symm
  | cons a atoms ih =>
    obtain ⟨e, x, g, m, hx, rfl, rfl, rfl⟩ := hx
    have digit : e < E := by omega
    rw [value, List.length_cons, Nat.pow_succ', Nat.mul_assoc, Nat.add_assoc, ← Nat.mul_add,
      Nat.add_mul_mod_self_left, Nat.add_mul_div_left _ _ (by omega), Nat.mod_eq_of_lt digit,
      Nat.div_eq_of_lt digit, Nat.zero_add, ih (by omega) hx]

end Powers

/-- The number `m` stands for the monomial `x`. -/
def Monomial (E a : Nat) (atoms : List ℝ) (x : ℝ) (m : Nat) : Prop :=
  ∃ g k, Powers E atoms x g k ∧ m = k + E ^ a * g

/-- The monomial at place `s` of a table whose entries are `width` bits apart. -/
def entry (E a width table s : Nat) : Nat :=
  Nat.mod (Nat.shiftRight table (Nat.mul width s)) (Nat.mul (Nat.pow E a) E)

/-- The values of the first `n` entries of a table. -/
noncomputable def basis (n E a width table : Nat) (atoms : List ℝ) : List ℝ :=
  (List.range n).map fun s => value E atoms (entry E a width table s)

/-- Where to look for `m` among `n` places: a perfect hash, with one 32-bit seed for each residue of
`m`. Soundness does not depend on it. -/
def place (n seeds m : Nat) : Nat :=
  Nat.mod (Nat.mod (Nat.mul (Nat.succ m) (Nat.mod (Nat.shiftRight seeds
    (Nat.mul (nat_lit 32) (Nat.mod m n))) (nat_lit 4294967296))) (nat_lit 1000000007)) n

/-- The monomial `m` as a member of the basis, or an overflow if it is not at its place. -/
noncomputable def lookup (B n E a width table seeds m : Nat) : Nat :=
  Bool.rec (Nat.mul B (Nat.pow B n)) (unit B n (place n seeds m))
    (Nat.beq (entry E a width table (place n seeds m)) m)

/-- Soundness of `lookup`. -/
theorem Monomial.packed {B n E a width table seeds m : Nat} {atoms : List ℝ} {x : ℝ}
    (hx : Monomial E a atoms x m) (hl : Layout E a atoms) (hn : 0 < n) :
    Packed B n (basis n E a width table atoms) x (lookup B n E a width table seeds m) := by
  unfold lookup
  cases found : Nat.beq (entry E a width table (place n seeds m)) m with
  | false => exact Packed.overflow
  | true =>
    have found := Nat.eq_of_beq_eq_true found
    have inside : place n seeds m < n := Nat.mod_lt _ hn
    have small : m < E ^ a * E := found ▸ Nat.mod_lt _ (Nat.mul_pos (Nat.pow_pos hl.base) hl.base)
    generalize place n seeds m = s at found inside
    obtain ⟨g, k, hx, rfl⟩ := hx
    have degree : g < E := Nat.lt_of_mul_lt_mul_left (a := E ^ a) (by omega)
    refine (Packed.unit (List.drop_eq_getElem_cons (by simpa [basis] using inside))).congr ?_
    simp only [basis, List.getElem_map, List.getElem_range, found]
    exact hl.length ▸ hx.value_eq g degree

end Geoint.Polynomial
