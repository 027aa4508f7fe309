/-!
# Sequences of rationals

`Near f g` compares every late term of `f` with every late term of `g`. So `Near f f` says that `f`
is a Cauchy sequence, and one lemma for each operation shows both that it keeps sequences Cauchy
and that it respects their equivalence.
-/

namespace Geoint.Construction
open Lean.Grind

/-- `f` and `g` are Cauchy sequences with the same limit. -/
def Near (f g : Nat → Rat) : Prop :=
  ∀ ε, 0 < ε → ∃ N, ∀ m n, N ≤ m → N ≤ n → f m - g n ≤ ε ∧ g n - f m ≤ ε

/-- The late terms of `f` stay above some positive rational. -/
def Positive (f : Nat → Rat) : Prop := ∃ δ, 0 < δ ∧ ∃ N, ∀ n, N ≤ n → δ ≤ f n

/-- Enough steps of a positive length pass any rational. -/
theorem exists_steps (q : Rat) {ε : Rat} (h : 0 < ε) : ∃ n : Nat, q ≤ n * ε := by
  refine ⟨(q / ε).ceil.toNat, ?_⟩
  have : q / ε ≤ ((q / ε).ceil.toNat : Nat) :=
    Rat.le_trans Rat.le_ceil (Rat.intCast_le_intCast.2 (Int.self_le_toNat _))
  have := OrderedRing.mul_le_mul_of_nonneg_right this (Rat.le_of_lt h)
  rwa [Rat.div_mul_cancel (Rat.ne_of_gt h)] at this

/-- Bounds on absolute values multiply. -/
theorem mul_bound {K : Type} [CommRing K] [LE K] [LT K] [Std.IsLinearOrder K] [Std.LawfulOrderLT K]
    [OrderedRing K] {a b A B : K} (ha : a ≤ A ∧ -a ≤ A) (hb : b ≤ B ∧ -b ≤ B) :
    a * b ≤ A * B ∧ -(a * b) ≤ A * B := by
  have := OrderedRing.mul_nonneg (a := A - a) (b := B - b) (by grind) (by grind)
  have := OrderedRing.mul_nonneg (a := A + a) (b := B + b) (by grind) (by grind)
  have := OrderedRing.mul_nonneg (a := A - a) (b := B + b) (by grind) (by grind)
  have := OrderedRing.mul_nonneg (a := A + a) (b := B - b) (by grind) (by grind)
  grind

namespace Near
variable {f g f' g' : Nat → Rat}

theorem const (q : Rat) : Near (fun _ => q) (fun _ => q) := fun _ _ => ⟨0, by grind⟩

theorem symm (h : Near f g) : Near g f := fun ε hε =>
  let ⟨N, h⟩ := h ε hε
  ⟨N, fun m n hm hn => (h n m hn hm).symm⟩

theorem trans (h : Near f g) (k : Near g f') : Near f f' := fun ε hε => by
  obtain ⟨M, h⟩ := h (ε / 2) (by grind)
  obtain ⟨N, k⟩ := k (ε / 2) (by grind)
  refine ⟨M + N, fun m n _ _ => ?_⟩
  replace h := h m n (by omega) (by omega)
  replace k := k n n (by omega) (by omega)
  grind

theorem neg (h : Near f g) : Near (fun n => -f n) (fun n => -g n) := fun ε hε =>
  let ⟨N, h⟩ := h ε hε
  ⟨N, fun m n hm hn => by replace h := h m n hm hn; grind⟩

theorem add (h : Near f f') (k : Near g g') :
    Near (fun n => f n + g n) (fun n => f' n + g' n) := fun ε hε => by
  obtain ⟨M, h⟩ := h (ε / 2) (by grind)
  obtain ⟨N, k⟩ := k (ε / 2) (by grind)
  refine ⟨M + N, fun m n _ _ => ?_⟩
  replace h := h m n (by omega) (by omega)
  replace k := k m n (by omega) (by omega)
  grind

theorem bounded (h : Near f g) : ∃ B, 0 < B ∧ ∃ N, ∀ n, N ≤ n → f n ≤ B ∧ -f n ≤ B := by
  obtain ⟨N, h⟩ := h 1 (by decide)
  obtain ⟨B, hB⟩ : ∃ B, g N ≤ B ∧ -g N ≤ B :=
    (Rat.le_total (a := 0) (b := g N)).elim (fun _ => ⟨g N, by grind⟩) fun _ => ⟨-g N, by grind⟩
  exact ⟨B + 1, by grind, N, fun n hn => by replace h := h n N hn (Nat.le_refl N); grind⟩

theorem mul (h : Near f f') (k : Near g g') :
    Near (fun n => f n * g n) (fun n => f' n * g' n) := fun ε hε => by
  obtain ⟨A, hA, N₁, a⟩ := h.bounded
  obtain ⟨B, hB, N₂, b⟩ := k.symm.bounded
  obtain ⟨δ, hδ, e⟩ : ∃ δ, 0 < δ ∧ δ * (A + B) = ε :=
    ⟨ε / (A + B), Rat.mul_pos hε (Rat.inv_pos.2 (by grind)), Rat.div_mul_cancel (by grind)⟩
  obtain ⟨N₃, h⟩ := h δ hδ
  obtain ⟨N₄, k⟩ := k δ hδ
  refine ⟨N₁ + N₂ + N₃ + N₄, fun m n _ _ => ?_⟩
  replace h := h m n (by omega) (by omega)
  replace k := k m n (by omega) (by omega)
  rw [← Rat.neg_sub (f m)] at h
  rw [← Rat.neg_sub (g m)] at k
  replace a := mul_bound (a m (by omega)) k
  replace b := mul_bound (b n (by omega)) h
  subst e
  grind

theorem inv (h : Near f f) (p : Positive f) :
    Near (fun n => (f n)⁻¹) (fun n => (f n)⁻¹) := fun ε hε => by
  obtain ⟨δ, hδ, M, p⟩ := p
  obtain ⟨N, h⟩ := h (ε * δ * δ) (Rat.mul_pos (Rat.mul_pos hε hδ) hδ)
  have small {a : Rat} (ha : δ ≤ a) : a⁻¹ ≤ δ⁻¹ ∧ -a⁻¹ ≤ δ⁻¹ := by
    have a₀ : 0 < a⁻¹ := Rat.inv_pos.2 (by grind)
    have δ₀ := Rat.inv_pos.2 hδ
    have := Rat.mul_nonneg (a := a - δ) (by grind) (Rat.le_of_lt (Rat.mul_pos a₀ δ₀))
    rw [show (a - δ) * (a⁻¹ * δ⁻¹) = δ⁻¹ - a⁻¹ by grind] at this
    grind
  refine ⟨M + N, fun m n _ _ => ?_⟩
  replace h := h m n (by omega) (by omega)
  rw [← Rat.neg_sub (f m)] at h
  have hm := p m (by omega)
  have hn := p n (by omega)
  replace h := mul_bound (mul_bound h (small hm)) (small hn)
  clear p small
  rw [show ε * δ * δ * δ⁻¹ * δ⁻¹ = ε by clear h; grind,
    show (f m - f n) * (f m)⁻¹ * (f n)⁻¹ = (f n)⁻¹ - (f m)⁻¹ by clear h; grind, Rat.neg_sub] at h
  exact h.symm

theorem positive (h : Near f g) : Positive f → Positive g := fun ⟨δ, hδ, M, p⟩ => by
  obtain ⟨N, h⟩ := h (δ / 2) (by grind)
  refine ⟨δ / 2, by grind, M + N, fun n _ => ?_⟩
  replace h := h n n (by omega) (by omega)
  replace p := p n (by omega)
  grind

/-- The late terms of a Cauchy sequence that is not positive are below any positive rational. -/
theorem le_of_not_positive (h : Near f f) (p : ¬Positive f) {ε : Rat} (hε : 0 < ε) :
    ∃ N, ∀ n, N ≤ n → f n ≤ ε := by
  obtain ⟨N, h⟩ := h (ε / 2) (by grind)
  refine ⟨N, fun n hn => Rat.not_lt.1 fun _ => p ⟨ε / 2, by grind, N, fun m hm => ?_⟩⟩
  replace h := h m n hm hn
  grind

end Near
end Geoint.Construction
