import Geoint.Real.Construction.Field

/-!
# Completeness

The least upper bound of a set is the limit of rational upper bounds, the `n`th of which is no
longer an upper bound when lowered by `1 / (n + 1)`.
-/

namespace Geoint.Construction
open R

private theorem exists_rat_around (x : R) : ∃ p q, ofRat p < x ∧ x < ofRat q := by
  obtain ⟨f, rfl⟩ := exists_lim x
  obtain ⟨B, -, N, h⟩ := f.near.bounded
  refine ⟨-B - 1, B + 1, ?_, ?_⟩ <;>
    exact lim_lt_lim.2 ⟨1, by decide, N, fun n hn => by replace h := h n hn; grind⟩

/-- A property that fails somewhere and holds from some point on changes within any one step. -/
private theorem exists_change {P : Rat → Prop} {a b ε : Rat} (ha : ¬P a) (hb : ∀ q, b ≤ q → P q)
    (hε : 0 < ε) : ∃ q, P q ∧ ¬P (q - ε) := Classical.byContradiction fun none => by
  have never (n : Nat) : ¬P (a + n * ε) := by
    induction n with
    | zero => rwa [show a + (0 : Nat) * ε = a by grind]
    | succ n ih =>
      exact fun h => none ⟨_, h, by rwa [show a + (n + 1 : Nat) * ε - ε = a + n * ε by grind]⟩
  obtain ⟨n, h⟩ := exists_steps (b - a) hε
  exact never n (hb _ (by grind))

private theorem exists_vanishing :
    ∃ e : Nat → Rat, (∀ n, 0 < e n) ∧ ∀ ε, 0 < ε → ∃ N, ∀ n, N ≤ n → e n < ε := by
  refine ⟨fun n => 1 / (n + 1 : Nat), fun n => ?_, fun ε hε => ?_⟩
  · exact Rat.mul_pos (by decide) (Rat.inv_pos.2 (Rat.natCast_pos.2 n.succ_pos))
  obtain ⟨N, h⟩ := exists_steps 1 hε
  refine ⟨N, fun n hn => (Rat.div_lt_iff' (Rat.natCast_pos.2 n.succ_pos)).2 ?_⟩
  exact Std.lt_of_le_of_lt h
    (Rat.mul_lt_mul_of_pos_right (Rat.natCast_lt_natCast.2 (Nat.lt_succ_of_le hn)) hε)

/-- A set that has a member and an upper bound has a least upper bound. -/
theorem complete (s : R → Prop) (member : ∃ x, s x) (bound : ∃ b, ∀ x, s x → x ≤ b) :
    ∃ l, (∀ x, s x → x ≤ l) ∧ ∀ b, (∀ x, s x → x ≤ b) → l ≤ b := by
  let Above (q : Rat) := ∀ x, s x → x ≤ ofRat q
  have above {b q} (h : ∀ x, s x → x ≤ b) (k : b < ofRat q) : Above q :=
    fun x hx => Std.le_trans (h x hx) (Std.le_of_lt k)
  have mono {p q} (h : Above p) (k : p < q) : Above q := above h (ofRat_lt_ofRat.2 k)
  obtain ⟨x, hx⟩ := member
  obtain ⟨b, hb⟩ := bound
  obtain ⟨lo, -, hlo, -⟩ := exists_rat_around x
  obtain ⟨-, hi, -, hhi⟩ := exists_rat_around b
  obtain ⟨e, e_pos, e_small⟩ := exists_vanishing
  obtain ⟨q, hq⟩ := Classical.axiomOfChoice fun n =>
    exists_change (P := Above) (b := hi + 1) (fun h => Std.not_le.2 hlo (h x hx))
      (fun _ h => mono (above hb hhi) (Std.lt_of_lt_of_le (by grind) h)) (e_pos n)
  have close (m n) : q m - e m ≤ q n := Rat.not_lt.1 fun h => (hq m).2 (mono (hq n).1 h)
  have near : Near q q := fun ε hε => (e_small ε hε).imp fun N h m n hm hn =>
    have gap {a b c : Rat} (_ : a - c ≤ b) (_ : c < ε) : a - b ≤ ε := by grind only
    ⟨gap (close m n) (h m hm), gap (close n m) (h n hn)⟩
  refine ⟨lim ⟨q, near⟩, fun y hy => Std.not_lt.1 fun h => ?_,
    fun y hy => Std.not_lt.1 fun h => ?_⟩
  all_goals
    obtain ⟨f, rfl⟩ := exists_lim y
    obtain ⟨δ, hδ, M, h⟩ := lim_lt_lim.1 h
    obtain ⟨N, small⟩ := e_small (δ / 3) (Rat.mul_pos hδ (Rat.inv_pos.2 (by decide)))
  · refine Std.not_lt.2 ((hq N).1 _ hy) (lim_lt_lim.2 ⟨δ / 3, ?_, M, fun n hn => ?_⟩)
    · exact Std.lt_trans (e_pos N) (small N (Nat.le_refl N))
    · have : ∀ {a b c d : Rat}, δ ≤ a - b → c - d ≤ b → d < δ / 3 → δ / 3 ≤ a - c := by
        grind only
      exact this (h n hn) (close N n) (small N (Nat.le_refl N))
  · refine (hq N).2 (above hy (lim_lt_lim.2 ⟨δ / 3, ?_, M + N, fun n hn => ?_⟩))
    · exact Std.lt_trans (e_pos N) (small N (Nat.le_refl N))
    · have : ∀ {a b c d d' : Rat}, δ ≤ b - a → b - d' ≤ c → d < δ / 3 → d' < δ / 3 →
          δ / 3 ≤ c - d - a := by grind only
      exact this (h n (by omega)) (close n N) (small N (Nat.le_refl N)) (small n (by omega))

end Geoint.Construction
