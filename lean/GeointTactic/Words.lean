import GeointTactic.Figures
import GeointTactic.Protocol

/-!
# From Lean's terms to words, and back

The worker's table says which term each word is. Here that term, with holes for its arguments, is a
pattern. What matches no pattern is unfolded, which reads the derived words and users' abbreviations.
-/

namespace Geoint.Tactic
open Lean Meta

/-- A word's term, in which loose variable `i` stands for its argument `i`. -/
structure Pattern where
  key : String
  arity : Nat
  shape : Expr

/-- The words of one space. -/
structure Lexicon where
  library : Worker.Library
  vocabulary : Worker.Vocabulary
  /-- By the constant at the head. -/
  patterns : NameMap (Array Pattern)

/-- The words that bind a variable, or take a numeral. `readTerm` has a case for each. -/
private def irregular := ["forall", "forall_number", "exists", "some_point", "some_number", "implies",
  "moving", "moving_number", "^"]

private def Lexicon.of (library : Worker.Library) (vocabulary : Worker.Vocabulary) : Lexicon :=
  { library, vocabulary, patterns := vocabulary.words.fold (init := {}) fun patterns key word => Id.run do
    let arity := word.arguments.size
    let .ok shape := word.build ((Array.range arity).map mkBVar) | patterns
    let .const head _ := shape.getAppFn | patterns
    if irregular.contains key then patterns
    else patterns.insert head ((patterns.getD head #[]).push { key, arity, shape }) }

/-- Those of the plane and of space. They depend only on the imports, which a process keeps. -/
initialize lexicons : IO.Ref (Option (Lexicon × Lexicon)) ← IO.mkRef none

def Lexicon.load (solid : Bool) : CoreM Lexicon := do
  let (flat, deep) ← (← lexicons.get).getDM do
    -- The present environment would wait for the kernel to check every earlier theorem.
    let environment := ((← getEnv).importEnv?.getD (← getEnv)).toKernelEnv
    let plane ← ofExcept (Worker.Vocabulary.load environment .plane)
    let solid ← ofExcept (Worker.Vocabulary.load environment .solid)
    let library : Worker.Library := { environment, plane, solid }
    let both := (Lexicon.of library plane, Lexicon.of library solid)
    lexicons.set both
    return both
  return if solid then deep else flat

def Lexicon.point (lexicon : Lexicon) : Expr := lexicon.vocabulary.space.type

/-- Takes a field of something that is built, such as the first point of `line A B`. -/
private def project (e : Expr) : MetaM (Option Expr) := do
  let .proj _ field whole := e.getAppFn | return none
  return (← withDefault (Meta.project? whole field)).map (·.beta e.getAppArgs)

/-- Unfolds a `let`, an abbreviation or a field, once. -/
private def unfoldOnce (e : Expr) : MetaM (Option Expr) := do
  match e.getAppFn with
  | .mdata _ inner => return inner.beta e.getAppArgs
  | .letE _ _ value body _ => return (body.instantiate1 value).beta e.getAppArgs
  | .lam .. => return if e.isApp then e.headBeta else none
  | .fvar id => (← id.getValue?).mapM fun value => return (← instantiateMVars value).beta e.getAppArgs
  | .proj .. => project e
  | .const name _ =>
    unless (← isProjectionFn name) do return ← withReducible (unfoldDefinition? e)
    let some field ← delta? e | return none
    project field
  | _ => return none

/-- Fills the holes of a shape. A `lenient` match sees through abbreviations and instances. -/
private partial def fit (lenient : Bool) (shape e : Expr) (holes : Array Expr) :
    OptionT MetaM (Array Expr) := do
  if let .bvar i := shape then return holes.set! i e
  unless shape.hasLooseBVars do
    if shape == e then return holes
    guard lenient
    guard (← withNewMCtxDepth (withReducibleAndInstances (isDefEq shape e)))
    return holes
  if let (.app f a, .app g b) := (shape, e) then
    if f.getAppFn == g.getAppFn then return ← fit lenient a b (← fit lenient f g holes)
  guard lenient
  fit lenient shape (← OptionT.mk (unfoldOnce e)) holes

private def Lexicon.find? (lexicon : Lexicon) (e : Expr) : MetaM (Option (String × Array Expr)) := do
  let .const head _ := e.getAppFn | return none
  for lenient in [false, true] do
    for { key, arity, shape } in lexicon.patterns.getD head #[] do
      if shape.getAppNumArgs != e.getAppNumArgs then continue
      if let some holes ← fit lenient shape e (.replicate arity e) |>.run then return (key, holes)
  return none

/-- The words and variables in which terms are read. -/
structure Scope where
  lexicon : Lexicon
  /-- The token of each variable. -/
  variables : FVarIdMap String := {}
  /-- The tokens of each unknown line, plane, circle or vector. -/
  objects : FVarIdMap Tokens := {}

/-- Adds to the tokens so far, or fails with the part that is outside the language. -/
private abbrev ReadM := ReaderT Scope (StateRefT Tokens (ExceptT Expr MetaM))

/-- More tokens than the engine takes. Names given by `let` could make exponentially many. -/
private def tokenLimit := 20000

private def emit (token : String) : ReadM Unit := modify (·.push token)

private partial def readTerm (e : Expr) : ReadM Unit := do
  let { lexicon, variables, objects } ← read
  let word (key : String) (arguments : Array Expr) := do emit key; arguments.forM readTerm
  let outside : ReadM Unit := throwThe Expr e
  if (← get).size > tokenLimit then outside
  if let .fvar id := e then
    if let some token := variables.get? id then return ← emit token
    if let some tokens := objects.get? id then return ← tokens.forM emit
  -- Reads the bodies of some functions, with this token for their variable.
  let under (token : String) (type : Expr) (functions : Array Expr) : ReadM Unit :=
    withLocalDeclD `x type fun x =>
      withReader (fun scope => { scope with variables := variables.insert x.fvarId! token }) do
        functions.forM fun function => readTerm (function.beta #[x])
  if let mkApp3 (.const ``Again _) type (.fvar id) property := e then
    let some token := variables.get? id | outside
    emit (if type == lexicon.point then "some_point" else "some_number")
    emit token
    return ← under token type #[property]
  if let mkApp3 (.const ``Each _) type premise conclusion := e then
    let suffix := if type == lexicon.point then "" else "_number"
    emit s!"forall{suffix}"
    emit "implies"
    return ← under s!"moving{suffix}" type #[premise, conclusion]
  if let some (key, arguments) ← lexicon.find? e then return ← word key arguments
  match e with
  | mkApp3 (.const ``OfNat.ofNat _) (.const `Geoint.Real _) (.lit (.natVal n)) _ => emit (toString n)
  | mkApp5 (.const ``OfScientific.ofScientific _) (.const `Geoint.Real _) _ digits sign places =>
    let natural (n : Expr) := n.rawNatLit? <|> n.nat?
    let (some digits, some places) := (natural digits, (natural places).filter (· ≤ 40)) | outside
    if sign.isConstOf ``true then word "/" #[Worker.numeral digits, Worker.numeral (10 ^ places)]
    else emit (toString (digits * 10 ^ places))
  | mkApp6 (.const ``HPow.hPow _) (.const `Geoint.Real _) (.const ``Nat _) _ _ base exponent =>
    let some exponent := exponent.nat? | outside
    word "^" #[base, Worker.numeral exponent]
  | .app (.const `Geoint.asked _) value => word "answer" #[value]
  | .forallE _ premise (.const ``False _) _ => word "not" #[premise]
  | .forallE _ premise conclusion _ =>
    if conclusion.hasLooseBVars then outside else word "implies" #[premise, conclusion]
  | _ =>
    let some unfolded ← unfoldOnce e | outside
    -- The part to blame is one that the user wrote.
    tryCatchThe Expr (readTerm unfolded) fun part =>
      if (e.find? (· == part)).isSome then throwThe Expr part else outside

/-- Reads what follows a quantifier over the points. -/
private def readBound (key : String) (type body : Expr) (rest : Expr → ReadM Unit) : ReadM Unit := do
  let scope ← read
  unless type == scope.lexicon.point do throwThe Expr type
  emit key
  withLocalDeclD `X type fun point =>
    withReader (fun _ => { scope with variables := scope.variables.insert point.fvarId! "moving" }) do
      rest (body.instantiate1 point)

/-- Only a whole goal has quantifiers: that a point exists, or that a value is extreme. -/
private def readGoal (goal : Expr) : ReadM Unit := do
  match goal.cleanupAnnotations with
  | .const ``False _ => #["<", "0", "0"].forM emit
  | mkApp2 (.const ``Exists _) type (.lam _ _ body _) => readBound "exists" type body readTerm
  | mkApp2 (.const ``And _) (.forallE _ type (.forallE _ place bound _) _)
      (mkApp2 (.const ``Exists _) type' (.lam _ _ attained _)) =>
    if bound.hasLooseBVar 0 then throwThe Expr goal
    emit "and"
    readBound "forall" type (mkAnd place (bound.lowerLooseBVars 1 1)) fun both => do
      emit "implies"; both.getAppArgs.forM readTerm
    readBound "exists" type' attained readTerm
  | goal => readTerm goal

/-- A term as words, or else a part of it that is outside the language. -/
def Scope.read (scope : Scope) (e : Expr) (isGoal := false) : MetaM (Except Expr Tokens) := do
  let e ← instantiateMVars e
  return (← ((if isGoal then readGoal e else readTerm e).run scope).run #[] |>.run).map (·.2)

/-- The term for these words, given the variable of each entry. -/
partial def Lexicon.build (lexicon : Lexicon) (variables : Array Expr) (tokens : Tokens) :
    Except String Expr := next.run' tokens.toList
where next : StateT (List String) (Except String) Expr := do
  let token :: rest ← get | throw "a term ends too soon"
  set rest
  if let some word := lexicon.vocabulary.words[token]? then
    return ← word.build (← word.arguments.mapM fun _ => next)
  if let some value := token.toNat? then return Worker.numeral value
  let some found := (token.drop 1).toNat?.bind (variables[·]?) | throw s!"{token} is no word"
  return found

end Geoint.Tactic
