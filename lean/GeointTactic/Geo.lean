import GeointTactic.Pairs
import GeointTactic.Situation

/-! # `geo`, `geo?`, `construct` and `connect` -/

namespace Geoint
open Lean Meta Elab Lean.Elab.Tactic Lean.Meta.Tactic

/-- Proves the goal in one step of a school proof, from the facts in the context. `geo [names]`
allows only the theorems that it names. What the step takes from the figure is left as goals. -/
scoped syntax (name := geo) "geo" (" [" withoutPosition(ident,*,?) "]")? : tactic

/-- Takes a step as `geo` does, and suggests it with its theorems and facts named. -/
scoped syntax (name := geo?) "geo?" : tactic

/-- `construct M := midpoint A B` names a new point, which must exist in the figure. -/
scoped syntax (name := construct) "construct " ident " := " term : tactic

/-- `connect A B` draws a segment. `geo` looks first at the segments that are drawn. -/
scoped syntax (name := connect) "connect" ppSpace colGt term:max ppSpace colGt term:max : tactic

namespace Tactic

private def throwOutside {α : Type} (part : Expr) (hint : String) : MetaM α :=
  throwError "invalid: `{part}` is outside the language of geometry\nhelp: {hint}"

/-- The names that are not of facts, and so are taken for theorems. -/
private def Situation.theoremsAmong (situation : Situation) (names : Array Ident) :
    TermElabM (Array String) := names.filterMapM fun name => withRef name do
  let some decl := (← getLCtx).findFromUserName? name.getId |>.filter (!·.isAuxDecl)
    | return name.getId.eraseMacroScopes.toString
  Term.addTermInfo' name decl.toExpr
  unless ← isProp decl.type do throwError "invalid: `{name}` is not a fact"
  if let .error part ← situation.read decl.type then
    throwOutside part s!"`geo` cannot use `{name.getId}`: draw a fact from it with `have`"
  return none

/-- Makes a job a lemma of its own, which only the kernel looks into. -/
private def Situation.addLemma (situation : Situation) (job : ByteArray) : MetaM (Expr × Expr) := do
  let .ok { declaration := .thmDecl step, .. } _ := Worker.Job.read situation.lexicon.library job 0
    | throwError "the engine's certificate cannot be read, which is a fault of Geoint"
  -- The checkers of arithmetic recurse as deeply as their sums are long.
  withOptions (fun options => maxRecDepth.set options (max (maxRecDepth.get options) 20000)) do
    return (mkConst (← mkAuxLemma [] step.type step.value `_geo), step.type)

/-- A proof of `type`, which has so many premises, from a proof of its conclusion. -/
private def weaken (proof : Expr) : Nat → Expr → Expr
  | premises + 1, .forallE name premise rest info => .lam name premise (weaken proof premises rest) info
  | _, _ => proof

/-- The step's lemma applied to the local context, and the goals for its conditions. -/
private def Situation.applyLemma (situation : Situation) (reply : Reply) (job : ByteArray) :
    MetaM (Expr × List MVarId) := do
  let mut (proof, type) ← situation.addLemma job
  let mut conditions := #[]
  for argument in reply.arguments do
    let mut value := proof
    match argument with
    | .entry place =>
      value := situation.locals[place]!
      if ← isProof value then value ← toArrows situation.vectors value
    | .condition claim premises =>
      let claim ← ofExcept (situation.lexicon.build situation.locals claim)
      let tag := if conditions.isEmpty then `condition else .mkSimple s!"condition_{conditions.size + 1}"
      let goal ← mkFreshExprSyntheticOpaqueMVar claim tag
      conditions := conditions.push goal.mvarId!
      value := weaken goal premises type.bindingDomain!
    (proof, type) := (mkApp proof value, type.bindingBody!.instantiate1 value)
  return (proof, conditions.toList)

/-- Proves the main goal in one step, and says what that used. -/
private def step (names : Option (Array Ident)) : TacticM (Situation × Reply) := withMainContext do
  let goal ← getMainGoal
  let target ← instantiateMVars (← goal.getType)
  let situation ← Situation.current target
  let tokens ← match ← situation.read target (isGoal := true) with
    | .ok tokens => pure tokens
    | .error part =>
      let hint := if part.isForall then "begin with `intro`" else "`geo` proves a claim in its words"
      throwOutside part hint
  let theorems ← names.mapM fun names => situation.theoremsAmong names
  let (reply, job) ← situation.ask .prove tokens theorems
  if let some complaint := situation.complaint reply then throwError complaint
  let (proof, conditions) ← situation.applyLemma reply job
  let isAbsurd := target.cleanupAnnotations.isFalse
  let proof ← if isAbsurd then pure proof else fromArrows target proof situation.vectors.toList
  let proof := if isAbsurd then mkApp2 (mkConst `Geoint.Cases.absurd) target proof else proof
  goal.assign (markStep theorems (← mkExpectedTypeHint proof target))
  replaceMainGoal conditions
  return (situation, reply)

elab_rules : tactic
  | `(tactic| geo $[[$names,*]]?) => discard (step (names.map (·.getElems)))

elab_rules : tactic
  | `(tactic| geo?%$word) => withMainContext do
    let (situation, reply) ← withOptions (geoint.steps.set · "any") (step none)
    let context ← getLCtx
    let facts := reply.facts.filterMap fun place => do
      let decl ← context.findFVar? situation.locals[place]!
      guard (!decl.userName.hasMacroScopes)
      guard ((context.findFromUserName? decl.userName).any (·.fvarId == decl.fvarId))
      return decl.userName
    let theorems := reply.theorems.map Name.mkSimple
    -- A fact that is named after a theorem hides it.
    let names := (theorems ++ facts).map mkIdent
    let suggestion ←
      if theorems.any context.usesUserName then `(tactic| geo) else `(tactic| geo [$names,*])
    TryThis.addSuggestion word suggestion

/-- Logs the engine's complaint if it has one. The proof goes on, as it does under `geoint check`. -/
def Situation.report (situation : Situation) (question : Question) (goal : Option Tokens := none) :
    TacticM Unit := do
  let some complaint := situation.complaint (← situation.ask question goal).1 | return
  if (← read).recover then logError complaint else throwError complaint

/-- Checks that the latest `let` is in the language, and names something that is in the figure. -/
private def checkLatest : TacticM Unit := withMainContext do
  let some decl := (← getLCtx).lastDecl | return
  let value ← instantiateMVars decl.value
  if value.hasSyntheticSorry then return
  let situation ← Situation.current value
  if let .error part ← situation.read value then throwOutside part "name it with `let`"
  situation.report .exist

private def ensurePoint (point : Expr) : MetaM Unit := do
  let type ← whnfR (← instantiateMVars (← inferType point))
  unless [Worker.Space.plane.type, Worker.Space.solid.type].contains type do
    throwError "invalid: `{point}` is not a point"

elab_rules : tactic
  | `(tactic| construct $name := $value) => do
    let value ← match value with
      | `(($x, $y)) => `(Point.mk $x $y)
      | _ => pure value
    evalTactic (← `(tactic| let $name:ident := $value))
    withMainContext do
      let some decl := (← getLCtx).lastDecl | return
      let value ← instantiateMVars decl.value
      unless value.hasSyntheticSorry do ensurePoint value
    checkLatest

elab_rules : tactic
  | `(tactic| connect $start $stop) => withMainContext do
    let start ← withRef start do let point ← elabTerm start none; ensurePoint point; pure point
    let stop ← elabTermEnsuringType stop (← inferType start)
    let goal ← getMainGoal
    let length ← mkAppM `Geoint.Points.dist #[start, stop]
    withLetDecl joinedName Worker.real length (kind := .implDetail) fun segment => do
      let rest ← mkFreshExprSyntheticOpaqueMVar (← goal.getType) (← goal.getTag)
      goal.assign (← mkLetFVars #[segment] rest (usedLetOnly := false))
      replaceMainGoal [rest.mvarId!]
    checkLatest

end Tactic
end Geoint
