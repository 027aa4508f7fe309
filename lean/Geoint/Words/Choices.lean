import Geoint.Words.Exam

/-! # Answers that are chosen: some claims from a list, a line or a plane -/

namespace Geoint
open Lean

/-- The claims with these numbers hold. That each other one can fail is judged by figures, and is no
part of the proposition. -/
syntax:50 "which " "[" term,+ "]" " = " "answer(" (num <|> ("{" num,+ "}")) ")" : term

private def chosen (claims : Array Term) (numbers : Array NumLit) : MacroM Term := do
  let parts ← numbers.mapM fun number => do
    let some claim := claims[number.getNat - 1]?.filter fun _ => 0 < number.getNat
      | Macro.throwErrorAt number "expected the number of a claim in the list"
    return claim
  parts.pop.foldrM (fun first rest => `(($first) ∧ $rest)) parts.back!

macro_rules
  | `(which [$claims,*] = answer($number:num)) => chosen claims #[number]
  | `(which [$claims,*] = answer({$numbers:num,*})) => chosen claims numbers

macro_rules
  | `(answer($name:ident $points*)) =>
    if name.getId == `line || name.getId == `plane then `($name $points*) else Macro.throwUnsupported

end Geoint
