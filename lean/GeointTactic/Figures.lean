import Geoint.Library
import Lean.Elab.SyntheticMVars

/-!
# Claims about all the figures: `range`, `locus`, `minimum`, `maximum`, `Minimal` and `Maximal`

Each binds the points and numbers of the local context once more, with its hypotheses. None of these
words is reserved: they are read only in these forms.
-/

namespace Geoint
open Lean Meta Elab Term

/-- The variable that is given first could have a value with this property. -/
abbrev Again {α : Type} (_ : α) (property : α → Prop) : Prop := ∃ x, property x

/-- Whatever has the first property has the second. -/
abbrev Each {α : Type} (premise conclusion : α → Prop) : Prop := ∀ x, premise x → conclusion x

/-- That some figure has the hypotheses of the context, and any further claim. The variable `kept` is
not bound again. -/
private def somewhere (further kept : Option Expr) : TermElabM Expr := do
  synthesizeSyntheticMVarsNoPostponing
  let mut (variables, claims) := (#[], #[])
  for decl in ← getLCtx do
    if decl.isImplementationDetail || decl.isLet || kept == some decl.toExpr then continue
    let type ← instantiateMVars decl.type
    if ← isProp type then claims := claims.push type
    else if [``Point, ``Point3, ``Real].contains ((← whnfR type).constName) then
      variables := variables.push decl.toExpr
  claims := claims ++ (← further.mapM instantiateMVars).toArray
  let some last := claims.back? | throwError "invalid: this goal needs a hypothesis"
  variables.foldrM (init := claims.pop.foldr mkAnd last) fun free body => do
    mkAppM ``Again #[free, ← mkLambdaFVars #[free] body]

/-- That some figure has this claim. -/
elab "somewhere% " claim:term:max : term => do
  somewhere (← elabTermEnsuringType claim (mkSort .zero)) none

/-- That some figure has each value of a variable that satisfies the claim. -/
elab "reached% " subject:term:max claim:term:max : term => do
  let subject ← elabTerm subject none
  unless subject.isFVar do throwError "invalid: a range or a locus is only of something with a name"
  let claim ← elabTermEnsuringType claim (mkSort .zero)
  let reached ← somewhere none subject
  let properties ← #[← instantiateMVars claim, reached].mapM (mkLambdaFVars #[subject] ·)
  mkAppM ``Each properties

private def word (name : Ident) : String := name.getId.eraseMacroScopes.toString

scoped macro_rules
  | `($form:ident $x = $value) => do
    match word form with
    | "minimum" => `(($value : ℝ) ≤ $x ∧ somewhere% (($x : ℝ) = $value))
    | "maximum" => `(($x : ℝ) ≤ $value ∧ somewhere% (($x : ℝ) = $value))
    | "range" | "locus" =>
      let `(answer($claim)) := value | Macro.throwUnsupported
      `($claim ∧ reached% $x $claim)
    | _ => Macro.throwUnsupported

/-- That a number is at its least, or else at its greatest, among the figures. -/
private def optimal (isLeast : Bool) (number : Term) : TermElabM Expr := do
  let number ← elabTermEnsuringType number (mkConst ``Real)
  synthesizeSyntheticMVarsNoPostponing
  let number ← instantiateMVars number
  withLocalDecl `other .default (mkConst ``Real) (kind := .implDetail) fun other => do
    let bound ← if isLeast then mkLE number other else mkLE other number
    let properties := #[← somewhere (← mkEq number other) none, bound]
    mkAppM ``Each (← properties.mapM (mkLambdaFVars #[other] ·))

elab "minimal% " number:term:max : term => optimal true number
elab "maximal% " number:term:max : term => optimal false number

scoped macro_rules
  | `($form:ident $x) => do
    match word form with
    | "Minimal" => `(minimal% $x)
    | "Maximal" => `(maximal% $x)
    | _ => Macro.throwUnsupported

end Geoint
