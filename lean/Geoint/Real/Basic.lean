import Geoint.Real.Construction

/-!
# The real numbers

`ℝ` is the constructed model, sealed: the kernel never unfolds a number into its construction, so
checking a proof costs the same whichever model is used.
-/

namespace Geoint
open Lean.Grind
noncomputable section

instance : Nonempty RealModel := ⟨Construction.model⟩

/-- The constructed reals, of which only the laws can be seen. -/
opaque reals : RealModel := Construction.model

/-- The real numbers. -/
def Real : Type := reals.carrier

@[inherit_doc] notation "ℝ" => Real

namespace Real

instance field : Field ℝ := reals.field
instance le : LE ℝ := reals.le
instance lt : LT ℝ := reals.lt
instance : Std.IsLinearOrder ℝ := reals.linear
instance : Std.LawfulOrderLT ℝ := reals.strict
instance : OrderedRing ℝ := reals.ordered

-- Short names for the field's operations, which keep statements small.
instance add : Add ℝ := field.toAdd
instance sub : Sub ℝ := field.toSub
instance mul : Mul ℝ := field.toMul
instance div : Div ℝ := field.toDiv
instance neg : Neg ℝ := field.toNeg
instance pow : HPow ℝ Nat ℝ := field.npow
instance numeral (n : Nat) : OfNat ℝ n := field.ofNat n

/-- A decimal is the fraction that it spells. -/
instance : OfScientific ℝ where
  ofScientific m negative e :=
    if negative then OfNat.ofNat m / OfNat.ofNat (10 ^ e) else OfNat.ofNat (m * 10 ^ e)

end Real

/-- Half a turn, in radians. -/
def pi : ℝ := reals.pi

@[inherit_doc] notation "π" => pi

/-- Sine, of an angle in radians. -/
def sin (x : ℝ) : ℝ := reals.sin x

/-- Cosine, of an angle in radians. -/
def cos (x : ℝ) : ℝ := reals.cos x

/-- Tangent, of an angle in radians. -/
def tan (x : ℝ) : ℝ := sin x / cos x

/-- `x` degrees, in radians. -/
def degrees (x : ℝ) : ℝ := x * π / 180

@[inherit_doc] postfix:max "°" => degrees

open Classical in
/-- The square root that is not negative. It is 0 for a negative number. -/
def sqrt (x : ℝ) : ℝ := if h : 0 ≤ x then choose (reals.exists_sqrt x h) else 0

@[inherit_doc] prefix:max "√" => sqrt

open Classical in
/-- The angle in `[0, π]` with this cosine. It is 0 outside `[-1, 1]`. -/
def arccos (c : ℝ) : ℝ := if h : -1 ≤ c ∧ c ≤ 1 then choose (reals.exists_arccos c h.1 h.2) else 0

open Classical in
/-- Absolute value. -/
def abs (x : ℝ) : ℝ := if 0 ≤ x then x else -x

@[inherit_doc abs] macro:max atomic("|" noWs) x:term noWs "|" : term => `(abs $x)

/-- Marks the value that a problem asks for. -/
abbrev asked (x : ℝ) : ℝ := x

@[inherit_doc asked] macro:max "answer(" x:term ")" : term => `(asked $x)

end
end Geoint
