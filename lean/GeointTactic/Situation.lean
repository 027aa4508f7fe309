import GeointTactic.Objects
import GeointTactic.Words

/-! # A local context, as the engine is told it -/

register_option geoint.steps : String := {
  defValue := "any"
  descr := "what a bare `geo` may use: \"any\" theorem, or with \"named\" only routine reasoning" }

register_option geoint.step_depth : Nat := {
  defValue := 1
  descr := "the layers of theorems in one step of `geo`, from 0 to 8" }

namespace Geoint.Tactic
open Lean Meta

/-- The name of the hidden `let` by which `connect` records a segment. -/
def joinedName : Name := `__connect

/-- Notes on a proof by `geo` which theorems it named, so that the engine can retrace the step. -/
def markStep (theorems : Option (Array String)) (proof : Expr) : Expr :=
  .mdata (KVMap.empty.setString `geoint.step (toJson theorems).compress) proof

private def markedStep? : Expr → Option (Option (Array String))
  | .mdata data proof =>
    (Json.parse (data.getString `geoint.step) >>= fromJson?).toOption <|> markedStep? proof
  | _ => none

/-- The theorem that is being proved, as far as the local context still shows it. -/
private structure Statement where
  /-- Its binders that are in the context, and whether each is in braces. -/
  binders : FVarIdMap Bool := {}
  /-- The hypotheses that are no longer there, each with the binder before it. -/
  cleared : Array (Option FVarId × Name × Expr) := #[]
  goal : Option Expr := none

/-- Pairs the binders of a theorem's type with the declarations that they have become. -/
private partial def Statement.extend (statement : Statement) (previous : Option FVarId)
    (type : Expr) (rest : List LocalDecl) : MetaM Statement := do
  let .forallE name domain body info := type | return { statement with goal := type }
  let isFact ← isProp domain
  let found ← rest.findM? fun decl => do
    return (isFact || decl.userName == name) && (← instantiateMVars decl.type) == domain
  match found with
  | some decl =>
    let binders := statement.binders.insert decl.fvarId info.isImplicit
    extend { statement with binders } decl.fvarId (body.instantiate1 decl.toExpr)
      (rest.filter (·.fvarId != decl.fvarId))
  | none =>
    if !isFact || name.hasMacroScopes || body.hasLooseBVar 0 then return statement
    let cleared := statement.cleared.push (previous, name, domain)
    extend { statement with cleared } previous (body.lowerLooseBVars 1 1) rest

/-- Lean keeps a theorem's own type in its context, for recursion, after any section variables. -/
private def Statement.find (decls : List LocalDecl) : MetaM Statement := do
  let (before, after) := decls.span (!·.isAuxDecl)
  let outer := (before.takeWhile (!·.isLet true)).map fun d => (d.fvarId, d.binderInfo.isImplicit)
  let statement : Statement := { binders := .ofList outer _ }
  let own :: rest := after | return statement
  statement.extend none (← instantiateMVars own.type) (rest.filter (!·.isLet true))

/-- A local context, read. -/
structure Situation extends Scope where
  solid : Bool
  entries : Array Entry := #[]
  /-- The declaration of each entry. -/
  locals : Array Expr := #[]
  asked : Option Tokens := none
  /-- The facts that are outside the language. -/
  unread : Array Expr := #[]
  /-- The unknown vectors, which the engine knows as arrows. -/
  vectors : Array Expr := #[]

private def Situation.add (situation : Situation) (decl : Expr) (entry : Entry) : Situation :=
  { situation with entries := situation.entries.push entry, locals := situation.locals.push decl }

private def Situation.addVariable (situation : Situation) (decl : LocalDecl) (entry : Entry) :
    Situation :=
  let variables := situation.variables.insert decl.fvarId s!"${situation.entries.size}"
  { situation with variables }.add decl.toExpr entry

/-- Adds the points that name an unknown object, if this is one. -/
private def Situation.addObject (situation : Situation) (decl : LocalDecl) (type : Expr)
    (entry : Entry) : MetaM Situation := do
  let some (word, points) ← pointsOf decl.toExpr type | return situation
  let mut (wider, tokens) := (situation, #[word])
  for (field, point) in points do
    if (← whnfR (← inferType point)) != situation.lexicon.point then return situation
    unless wider.locals.contains point do
      wider := wider.add point { entry with name := s!"{entry.name}.{field}", role := .point }
    tokens := tokens.push s!"${wider.locals.idxOf point}"
  let vectors := if word == "vec" then wider.vectors.push decl.toExpr else wider.vectors
  return { wider with objects := wider.objects.insert decl.fvarId tokens, vectors }

private def Situation.addFact (situation : Situation) (decl : LocalDecl) (entry : Entry) :
    MetaM Situation := do
  let .ok term ← situation.read decl.type
    | return { situation with unread := situation.unread.push decl.toExpr }
  let some proof ← (decl.value? (allowNondep := true)).mapM instantiateMVars
    | return situation.add decl.toExpr { entry with role := .supposed, term }
  let role := if proof.hasSyntheticSorry then .failed else .proved
  let theorems := (markedStep? proof).getD entry.theorems
  return situation.add decl.toExpr { entry with role, term, theorems }

private def Situation.addDeclaration (situation : Situation) (statement : Statement) (decl : LocalDecl) :
    MetaM Situation := do
  let isJoined := decl.userName == joinedName
  if decl.isImplementationDetail && !isJoined then return situation
  let binder := statement.binders.get? decl.fvarId
  let name := decl.userName.eraseMacroScopes.toString (escape := false)
  let entry : Entry := { name, role := .named, stated := binder.isSome }
  if ← isProp decl.type then return ← situation.addFact decl entry
  let type ← whnfR (← instantiateMVars decl.type)
  let isPoint := type == situation.lexicon.point
  match ← decl.value?.bindM fun value => return (← situation.read value).toOption with
  | some term =>
    if isPoint then return situation.addVariable decl { entry with role := .constructed, term }
    return situation.add decl.toExpr { entry with role := if isJoined then .joined else .named, term }
  | none =>
    if isPoint then return situation.addVariable decl { entry with role := .point }
    if isJoined then return situation
    if type != Worker.real then return ← situation.addObject decl type entry
    let role := if binder == some true then .parameter else .number
    return situation.addVariable decl { entry with role }

/-- Whether the points are those of space: the points of `subject`, or else the latest. -/
private def isSolid (decls : List LocalDecl) (subject : Expr) : MetaM Bool := do
  let subject ← instantiateMVars subject
  let (named, others) := decls.reverse.partition (subject.containsFVar ·.fvarId)
  for decl in named ++ others do
    let type ← whnfR (← instantiateMVars decl.type)
    let points := if type.isAppOfArity ``Line 1 || type.isAppOfArity ``Plane 1 then type.appArg! else type
    if points == Worker.Space.solid.type then return true
    if points == Worker.Space.plane.type || type.isConstOf ``Circle then return false
  return decls.any fun decl => !decl.isLet && decl.type.isConstOf ``Vec

/-- Reads the local context, in the space that `subject` is about. -/
def Situation.current (subject : Expr) : MetaM Situation := do
  let decls := (← getLCtx).decls.toList.reduceOption
  let mut statement ← Statement.find decls
  -- Where a theorem says that its hypotheses are absurd, the last of them has no figure.
  if statement.goal.any (·.isFalse) then
    let facts ← (decls.filter (statement.binders.contains ·.fvarId)).filterM (isProp ·.type)
    if let some last := facts.getLast? then
      statement := { statement with binders := statement.binders.erase last.fvarId }
  let solid ← isSolid decls subject
  let mut situation : Situation := { lexicon := ← Lexicon.load solid, solid }
  for decl in decls do
    situation ← situation.addDeclaration statement decl
    for (previous, name, claim) in statement.cleared do
      if previous != decl.fvarId then continue
      let .ok term ← situation.read claim | continue
      situation := situation.add claim { name := name.toString, role := .cleared, stated := true, term }
  let asked ← statement.goal.bindM fun goal => return (← situation.read goal (isGoal := true)).toOption
  return { situation with asked }

/-- Puts a question to the engine, with the bounds that the options set. -/
def Situation.ask (situation : Situation) (question : Question) (goal : Option Tokens)
    (theorems : Option (Array String) := none) : CoreM (Reply × ByteArray) := do
  let (steps, stepDepth) := (geoint.steps.get (← getOptions), geoint.step_depth.get (← getOptions))
  unless steps == "any" || steps == "named" do
    throwError "the option `geoint.steps` is {steps.quote}, and must be \"any\" or \"named\""
  unless stepDepth ≤ 8 do
    throwError "the option `geoint.step_depth` is {stepDepth}, and must be at most 8"
  let { solid, entries, asked, .. } := situation
  Request.send { question, solid, entries, asked, goal, theorems, steps, stepDepth }

/-- What is wrong, if the engine finds a fault. -/
def Situation.complaint (situation : Situation) (reply : Reply) : Option MessageData :=
  reply.error.map fun error =>
    if situation.unread.isEmpty || reply.verdict.all (· == "no_figure") then m!"{error}" else
    let names := MessageData.andList (situation.unread.toList.map (m!"`{·}`"))
    m!"{error}\nnote: the engine passes over {names}, which it cannot read"

end Geoint.Tactic
