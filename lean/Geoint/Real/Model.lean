/-!
# What the library knows about the real numbers

`RealModel` lists the laws that geometry uses. They determine the reals, `√`, `π`, `sin` and `cos`
up to isomorphism. `Geoint.Real.Construction` builds a model; any other would serve as well.
-/

namespace Geoint
open Lean.Grind

/-- A complete ordered field, with square roots and with angles measured in radians. -/
structure RealModel where
  carrier : Type
  [field : Field carrier]
  [le : LE carrier]
  [lt : LT carrier]
  [linear : Std.IsLinearOrder carrier]
  [strict : Std.LawfulOrderLT carrier]
  [ordered : OrderedRing carrier]
  /-- A set that has a member and an upper bound has a least upper bound. -/
  complete : ∀ s : carrier → Prop, (∃ x, s x) → (∃ b, ∀ x, s x → x ≤ b) →
    ∃ l, (∀ x, s x → x ≤ l) ∧ ∀ b, (∀ x, s x → x ≤ b) → l ≤ b
  exists_sqrt : ∀ x : carrier, 0 ≤ x → ∃ y, 0 ≤ y ∧ y * y = x
  pi : carrier
  sin : carrier → carrier
  cos : carrier → carrier
  pi_pos : 0 < pi
  on_circle : ∀ x, cos x * cos x + sin x * sin x = 1
  cos_add : ∀ x y, cos (x + y) = cos x * cos y - sin x * sin y
  sin_add : ∀ x y, sin (x + y) = sin x * cos y + cos x * sin y
  cos_pi : cos pi = -1
  sin_pos : ∀ x, 0 < x → x < pi → 0 < sin x
  exists_arccos : ∀ c, -1 ≤ c → c ≤ 1 → ∃ x, 0 ≤ x ∧ x ≤ pi ∧ cos x = c
  /-- An arc is longer than its half chord and shorter than its tangent: the unit is the radian. -/
  radian : ∀ x, 0 < x → 2 * x < pi → sin x ≤ x ∧ x * cos x ≤ sin x

end Geoint
