import Geoint.Words.Notation

/-! # Segments, rays, and the goals that exams set -/

namespace Geoint
variable {S : Type} [Space S]

/-- The segment between two points. -/
structure Segment (S : Type) where
  a : S
  b : S

/-- The ray from one point through another. -/
structure Ray (S : Type) where
  a : S
  b : S

/-- The segment `AB`, with its ends. -/
def segment (A B : S) : Segment S := ⟨A, B⟩

/-- The ray from `A` through `B`, with `A`. -/
def ray (A B : S) : Ray S := ⟨A, B⟩

/-- `X` lies on the segment `AB`, and may be one of its ends. -/
def OnSegment (X A B : S) : Prop := A ≠ B ∧ ∃ t : ℝ, 0 ≤ t ∧ t ≤ 1 ∧ vec A X = t • vec A B

/-- `X` lies on the ray from `A` through `B`, and may be `A`. -/
def OnRay (X A B : S) : Prop := A ≠ B ∧ ∃ t : ℝ, 0 ≤ t ∧ vec A X = t • vec A B

instance Segment.membership : Membership S (Segment S) := ⟨fun s X => OnSegment X s.a s.b⟩
instance Ray.membership : Membership S (Ray S) := ⟨fun r X => OnRay X r.a r.b⟩

/-- `x` is within half a `unit` of `value`. -/
def Rounds (x unit value : ℝ) : Prop := value - unit / 2 ≤ x ∧ x ≤ value + unit / 2

@[inherit_doc] notation:50 x:51 " ≈[" unit "] " value:51 => Rounds x unit value

/-- The number is one of these answers. -/
syntax:50 (name := oneOf) (priority := high) term:51 " ∈ " "answer(" "{" term,+ "}" ")" : term

macro_rules
  | `($x ∈ answer({$a})) => `($x = answer($a))
  | `($x ∈ answer({$a, $rest,*})) => `($x = answer($a) ∨ $x ∈ answer({$rest,*}))

/-- The number is never below this value as the point moves, and somewhere it has that value. -/
macro:50 "least " X:ident " ∈ " s:term:51 ", " x:term:51 " = " value:term:51 : term =>
  `((∀ $X:ident, $X ∈ $s → $value ≤ $x) ∧ ∃ $X:ident, $X ∈ $s ∧ $x = $value)

/-- The number is never above this value as the point moves, and somewhere it has that value. -/
macro:50 "greatest " X:ident " ∈ " s:term:51 ", " x:term:51 " = " value:term:51 : term =>
  `((∀ $X:ident, $X ∈ $s → $x ≤ $value) ∧ ∃ $X:ident, $X ∈ $s ∧ $x = $value)

end Geoint
