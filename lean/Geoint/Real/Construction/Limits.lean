import Geoint.Real.Construction.Complete

/-!
# Consequences of completeness

Repeated halving tends to zero, nested intervals meet, a continuous function takes its intermediate
values, and square roots exist.
-/

noncomputable section
namespace Geoint.Construction
open Lean.Grind OrderedRing

/-- `halves n` is `1 / 2 ^ n`. -/
def halves : Nat → R
  | 0 => 1
  | n + 1 => halves n / 2

theorem halves_pos (n : Nat) : 0 < halves n := by
  induction n <;> grind only [halves]

/-- Archimedes' axiom: what stays below a quantity, however often halved, is not positive. -/
theorem nonpos_of_le_halves {a c : R} (h : ∀ n, a ≤ c * halves n) : a ≤ 0 := by
  obtain ⟨l, upper, least⟩ :=
    complete (fun a => ∀ n, a ≤ c * halves n) ⟨a, h⟩ ⟨_, fun _ h => h 0⟩
  have double := upper (2 * l) fun n => by
    have := least _ fun _ h => h (n + 1)
    rw [halves] at this
    clear h upper least
    grind
  replace h := upper a h
  clear upper least
  grind

theorem mul_self_nonneg (x : R) : 0 ≤ x * x := Semiring.pow_two x ▸ sq_nonneg

theorem le_of_mul_self_le {x y : R} (hy : 0 ≤ y) (h : x * x ≤ y * y) : x ≤ y :=
  Std.not_lt.1 fun _ => by
    have := mul_pos (a := x - y) (b := x + y) (by grind) (by grind)
    grind

/-- Intervals that meet two by two have a common point. -/
theorem exists_common {a r : Nat → R} (h : ∀ m n, a m - r m ≤ a n + r n) :
    ∃ l, ∀ n, a n - r n ≤ l ∧ l ≤ a n + r n :=
  have bound (n) : ∀ x, (∃ m, x = a m - r m) → x ≤ a n + r n := fun _ ⟨m, e⟩ => e ▸ h m n
  let ⟨l, upper, least⟩ := complete _ ⟨_, 0, rfl⟩ ⟨_, bound 0⟩
  ⟨l, fun n => ⟨upper _ ⟨n, rfl⟩, least _ (bound n)⟩⟩

/-- The intermediate value theorem: a function that falls at a bounded rate, starts at or above
`c` and ends at or below `c` has a first point where it equals `c`. -/
theorem exists_first {f : R → R} {b c k : R} (hb : 0 ≤ b) (hk : 0 < k)
    (start : c ≤ f 0) (stop : f b ≤ c)
    (slope : ∀ x y, 0 ≤ x → x ≤ y → y ≤ b → f x - f y ≤ k * (y - x)) :
    ∃ l, 0 ≤ l ∧ l ≤ b ∧ f l = c ∧ ∀ x, 0 ≤ x → x < l → c < f x := by
  obtain ⟨l, upper, least⟩ := complete (fun x => ∀ y, 0 ≤ y → f y ≤ c → x ≤ y)
    ⟨0, fun _ h _ => h⟩ ⟨b, fun _ h => h b hb stop⟩
  have first (y) (h₀ : 0 ≤ y) (h : f y ≤ c) : l ≤ y := least y fun _ k => k y h₀ h
  have l₀ := upper 0 fun _ h _ => h
  have lb := first b hb stop
  refine ⟨l, l₀, lb, ?_, fun x h₀ h => Std.not_le.1 fun k => Std.not_le.2 h (first x h₀ k)⟩
  obtain ⟨d, hd⟩ : ∃ d, k * d = f l - c := ⟨(f l - c) / k, by clear upper least first slope; grind⟩
  have nonpos : l + d ≤ l := upper _ fun y h₀ h => by
    have ly := first y h₀ h
    have drop (z) (lz : l ≤ z) (zb : z ≤ b) (h : f z ≤ c) : d ≤ z - l := by
      have := slope l z l₀ lz zb
      clear upper least first slope
      exact (Field.IsOrdered.mul_le_mul_iff_of_pos_left hk).1 (by grind)
    have := drop y ly
    have := drop b lb (Std.le_refl b) stop
    clear upper least first slope drop hd
    grind
  have nonneg : 0 ≤ d := Std.not_lt.1 fun neg => by
    have below (x) (h₀ : 0 ≤ x) (xl : x ≤ l) (near : l - x ≤ -d) : f x ≤ c := by
      have := slope x l h₀ xl lb
      have := mul_le_mul_of_nonneg_left near (Std.le_of_lt hk)
      clear upper least first slope
      grind
    clear upper least slope
    by_cases h : 0 ≤ l + d
    · have := first _ h (below _ h nonpos (by clear first below; grind))
      clear first below
      grind
    · have := first 0 (Std.le_refl 0) (below 0 (Std.le_refl 0) l₀ (by clear first below; grind))
      obtain rfl := Std.le_antisymm this l₀
      have := mul_neg_of_pos_of_neg hk neg
      clear first below
      grind
  clear upper least first slope
  have : d = 0 := by grind
  grind

/-- A number that is not negative has a square root. -/
theorem exists_sqrt (x : R) (h : 0 ≤ x) : ∃ y, 0 ≤ y ∧ y * y = x := by
  have ⟨y, h₀, _, e, _⟩ := exists_first (f := fun y => x - y * y) (b := x + 1) (c := 0)
    (k := 2 * (x + 1)) (by grind) (by grind) (by grind) (by have := mul_self_nonneg x; grind)
    fun u v _ _ _ => by
      have := mul_nonneg (a := v - u) (b := 2 * (x + 1) - u - v) (by grind) (by grind)
      grind
  exact ⟨y, h₀, by grind⟩

end Geoint.Construction
