import Geoint.Real.Construction.Sequences

/-!
# The ordered field of Cauchy sequences

`R` is the type of Cauchy sequences of rationals, two being equal when they have the same limit.
-/

noncomputable section
namespace Geoint.Construction
open Lean.Grind

/-- A Cauchy sequence of rationals. -/
structure Cauchy where
  term : Nat → Rat
  near : Near term term

instance Cauchy.setoid : Setoid Cauchy :=
  ⟨fun f g => Near f.term g.term, Cauchy.near, Near.symm, Near.trans⟩

/-- The real numbers. -/
def R := Quotient Cauchy.setoid

namespace R

/-- The limit of a Cauchy sequence. -/
def lim (f : Cauchy) : R := Quotient.mk _ f

/-- A rational as a real number. -/
def ofRat (q : Rat) : R := lim ⟨fun _ => q, .const q⟩

private theorem lim_congr {f g : Cauchy} (h : ∀ n, f.term n = g.term n) : lim f = lim g :=
  Quotient.sound (show Near f.term g.term from funext h ▸ g.near)

local instance : Add R :=
  ⟨Quotient.lift₂ (fun f g : Cauchy => lim ⟨_, f.near.add g.near⟩)
    fun _ _ _ _ h k => Quotient.sound (Near.add h k)⟩

local instance : Mul R :=
  ⟨Quotient.lift₂ (fun f g : Cauchy => lim ⟨_, f.near.mul g.near⟩)
    fun _ _ _ _ h k => Quotient.sound (Near.mul h k)⟩

local instance : Neg R :=
  ⟨Quotient.lift (fun f : Cauchy => lim ⟨_, f.near.neg⟩) fun _ _ h => Quotient.sound (Near.neg h)⟩

instance : CommRing R where
  sub x y := x + -y
  natCast := ⟨fun n => ofRat n⟩
  intCast := ⟨fun n => ofRat n⟩
  ofNat n := ⟨ofRat n⟩
  nsmul := ⟨fun n x => ofRat n * x⟩
  zsmul := ⟨fun n x => ofRat n * x⟩
  npow := ⟨fun x n => n.repeat (· * x) (ofRat 1)⟩
  add_zero := by rintro ⟨_⟩; exact lim_congr fun _ => Rat.add_zero _
  add_comm := by rintro ⟨_⟩ ⟨_⟩; exact lim_congr fun _ => Rat.add_comm ..
  add_assoc := by rintro ⟨_⟩ ⟨_⟩ ⟨_⟩; exact lim_congr fun _ => Rat.add_assoc ..
  mul_comm := by rintro ⟨_⟩ ⟨_⟩; exact lim_congr fun _ => Rat.mul_comm ..
  mul_assoc := by rintro ⟨_⟩ ⟨_⟩ ⟨_⟩; exact lim_congr fun _ => Rat.mul_assoc ..
  mul_one := by rintro ⟨_⟩; exact lim_congr fun _ => Rat.mul_one _
  one_mul := by rintro ⟨_⟩; exact lim_congr fun _ => Rat.one_mul _
  left_distrib := by rintro ⟨_⟩ ⟨_⟩ ⟨_⟩; exact lim_congr fun _ => Rat.mul_add ..
  right_distrib := by rintro ⟨_⟩ ⟨_⟩ ⟨_⟩; exact lim_congr fun _ => Rat.add_mul ..
  zero_mul := by rintro ⟨_⟩; exact lim_congr fun _ => Rat.zero_mul _
  mul_zero := by rintro ⟨_⟩; exact lim_congr fun _ => Rat.mul_zero _
  neg_add_cancel := by rintro ⟨_⟩; exact lim_congr fun _ => Rat.neg_add_cancel _
  neg_zsmul := by
    rintro i ⟨f⟩
    exact lim_congr fun n => show (-i : Int) * f.term n = -(i * f.term n) by grind
  pow_zero _ := rfl
  pow_succ _ _ := rfl
  sub_eq_add_neg _ _ := rfl
  ofNat_succ _ := lim_congr fun _ => Rat.natCast_add ..

/-- `x` is the limit of a positive sequence. -/
def Pos : R → Prop :=
  Quotient.lift (fun f : Cauchy => Positive f.term)
    fun _ _ h => propext ⟨Near.positive h, Near.positive (Near.symm h)⟩

theorem pos_ofRat {q : Rat} : Pos (ofRat q) ↔ 0 < q :=
  ⟨fun ⟨_, h, N, k⟩ => Std.lt_of_lt_of_le h (k N (Nat.le_refl N)),
    fun h => ⟨q, h, 0, fun _ _ => Rat.le_refl⟩⟩

theorem not_pos_zero : ¬Pos 0 := fun h => Rat.lt_irrefl (pos_ofRat.1 h)

theorem pos_one : Pos 1 := pos_ofRat.2 (by decide)

theorem Pos.add : ∀ {x y : R}, Pos x → Pos y → Pos (x + y) := by
  rintro ⟨f⟩ ⟨g⟩ ⟨δ, _, M, h⟩ ⟨ε, _, N, k⟩
  exact ⟨δ + ε, by grind, M + N, fun n _ =>
    OrderedAdd.add_le_add (h n (by omega)) (k n (by omega))⟩

theorem Pos.mul : ∀ {x y : R}, Pos x → Pos y → Pos (x * y) := by
  rintro ⟨f⟩ ⟨g⟩ ⟨δ, hδ, M, h⟩ ⟨ε, hε, N, k⟩
  refine ⟨δ * ε, Rat.mul_pos hδ hε, M + N, fun n _ => ?_⟩
  replace h := h n (by omega)
  exact Rat.le_trans (Rat.mul_le_mul_of_nonneg_right h (Rat.le_of_lt hε))
    (Rat.mul_le_mul_of_nonneg_left (k n (by omega)) (Rat.le_trans (Rat.le_of_lt hδ) h))

theorem eq_zero_of_not_pos : ∀ {x : R}, ¬Pos x → ¬Pos (-x) → x = 0 := by
  rintro ⟨f⟩ h k
  refine Quotient.sound fun ε hε => ?_
  obtain ⟨M, h⟩ := f.near.le_of_not_positive h hε
  obtain ⟨N, k⟩ := f.near.neg.le_of_not_positive k hε
  refine ⟨M + N, fun m _ _ _ => show f.term m - 0 ≤ ε ∧ 0 - f.term m ≤ ε from ?_⟩
  replace h := h m (by omega)
  replace k := k m (by omega)
  grind

theorem Pos.exists_inv : ∀ {x : R}, Pos x → ∃ y, x * y = 1 := by
  rintro ⟨f⟩ p
  refine ⟨lim ⟨_, f.near.inv p⟩, Quotient.sound fun ε hε => ?_⟩
  obtain ⟨δ, hδ, N, p⟩ := p
  refine ⟨N, fun m _ hm _ => ?_⟩
  show f.term m * (f.term m)⁻¹ - 1 ≤ ε ∧ 1 - f.term m * (f.term m)⁻¹ ≤ ε
  rw [Rat.mul_inv_cancel _ (Rat.ne_of_gt (Std.lt_of_lt_of_le hδ (p m hm)))]
  grind

theorem exists_inv (x : R) : ∃ y, (x = 0 → y = 0) ∧ (x ≠ 0 → x * y = 1) := by
  by_cases zero : x = 0
  · exact ⟨0, fun _ => rfl, (absurd zero ·)⟩
  by_cases pos : Pos x
  · exact pos.exists_inv.imp fun _ h => ⟨(absurd · zero), fun _ => h⟩
  obtain ⟨y, h⟩ := (Classical.not_not.1 (mt (eq_zero_of_not_pos pos) zero)).exists_inv
  exact ⟨-y, (absurd · zero), fun _ => by grind⟩

local instance : Inv R := ⟨fun x => (exists_inv x).choose⟩

private theorem inv_zero : (0 : R)⁻¹ = 0 := (exists_inv 0).choose_spec.1 rfl

private theorem mul_inv {x : R} (h : x ≠ 0) : x * x⁻¹ = 1 := (exists_inv x).choose_spec.2 h

private theorem zero_ne_one : (0 : R) ≠ 1 := fun h => not_pos_zero (h ▸ pos_one)

private theorem inv_eq {x y : R} (h : x * y = 1) : x⁻¹ = y := by
  have := zero_ne_one
  have := mul_inv (x := x) (by grind)
  grind

private theorem inv_inv (x : R) : x⁻¹⁻¹ = x := by
  by_cases h : x = 0
  · rw [h, inv_zero, inv_zero]
  · exact inv_eq ((CommSemiring.mul_comm ..).trans (mul_inv h))

instance : Field R where
  div x y := x * y⁻¹
  zpow := ⟨fun | x, .ofNat n => x ^ n | x, .negSucc n => (x ^ (n + 1))⁻¹⟩
  div_eq_mul_inv _ _ := rfl
  zero_ne_one := zero_ne_one
  inv_zero := inv_zero
  mul_inv_cancel := mul_inv
  zpow_zero _ := rfl
  zpow_succ _ _ := rfl
  zpow_neg
    | _, .ofNat 0 => (inv_eq (Semiring.mul_one 1)).symm
    | _, .ofNat (_ + 1) => rfl
    | _, .negSucc _ => (inv_inv _).symm

instance : LT R := ⟨fun x y => Pos (y - x)⟩

instance : LE R := ⟨fun x y => ¬Pos (x - y)⟩

private theorem Pos.of_eq {x y : R} (h : Pos x) (e : x = y := by grind) : Pos y := e ▸ h

private theorem asymm {x y : R} (h : Pos (x - y)) (k : Pos (y - x)) : False :=
  not_pos_zero (h.add k).of_eq

private theorem antisymm {x y : R} (h : ¬Pos (x - y)) (k : ¬Pos (y - x)) : x = y := by
  have := eq_zero_of_not_pos h fun p => k p.of_eq
  grind

instance : Std.IsLinearOrder R where
  le_refl _ h := asymm h h
  le_antisymm _ _ := antisymm
  le_total x y := (Classical.em (Pos (x - y))).elim (fun h => .inr (asymm h)) .inl
  le_trans x y _ h k p := by
    by_cases q : Pos (y - x)
    · exact k (q.add p).of_eq
    · exact k (antisymm h q ▸ p)

instance : Std.LawfulOrderLT R where
  lt_iff _ _ := ⟨fun h => ⟨(asymm · h), (· h)⟩, fun h => Classical.not_not.1 h.2⟩

instance : OrderedRing R where
  add_le_left_iff {x y} z := by
    show ¬Pos (x - y) ↔ ¬Pos (x + z - (y + z))
    rw [show x + z - (y + z) = x - y by grind]
  zero_lt_one := show Pos (1 - 0) from pos_one.of_eq
  mul_lt_mul_of_pos_left h k := Pos.of_eq (Pos.mul h k)
  mul_lt_mul_of_pos_right h k := Pos.of_eq (Pos.mul h k)

theorem lim_lt_lim {f g : Cauchy} : lim f < lim g ↔ Positive fun n => g.term n - f.term n := by
  simp only [Rat.sub_eq_add_neg]
  exact Iff.rfl

theorem ofRat_lt_ofRat {p q : Rat} : ofRat p < ofRat q ↔ p < q :=
  (pos_ofRat (q := q + -p)).trans (by grind)

theorem exists_lim (x : R) : ∃ f, x = lim f := (Quotient.exists_rep x).imp fun _ => Eq.symm

end R

attribute [irreducible] R

end Geoint.Construction
