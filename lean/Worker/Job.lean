import Worker.Input
import Worker.Words

/-!
# From a job to a theorem

A job fills a table of terms, in which each record refers to earlier ones by their places. The table
starts with the variables.

    job       := work space list(sort) count(assumptions) statement evidence
    statement := list(term) place… list(place)      the terms, the assumptions, the conclusions
    evidence  := list(term | proof) place…          more terms, and a proof of each conclusion

    term      := 0 text(key) place… | 1 natural
    proof     := 2 count                            an assumption
               | 3 text                             a theorem in the namespace `Geoint`
               | 4 text                             a function of a checker
               | 5 place list(place)                an application
               | 6 place place                      a claim and its proof
               | 7 natural                          a literal
               | 8 | 9 place place                  the empty list of reals, and a longer one
               | 10                                 that a Boolean computes to `true`
               | 11 count                           what a block supposes
               | 12 place place place list(place)   a claim, its supposition, a proof under it, and
                                                    the steps that it takes from outside
               | 13 place                           a proof for every place of the moving point
               | 14 place place list(place)         a claim of existence, its proof for some values,
                                                    and those values
               | 15 place                           a proof for every value of the moving number

The statement is complete before any evidence is read, and is made of words alone. Evidence is not
trusted, and can name nothing outside the library. A supposition is a free variable, so the kernel
refuses a proof that uses it outside its block. `engine/src/certificate/job.rs` writes this form.
-/

namespace Worker
open Lean

/-- The library, and the words of each space. -/
structure Library where
  environment : Kernel.Environment
  plane : Vocabulary
  solid : Vocabulary

structure Term where
  expr : Expr
  kind : Kind

/-- Every term of a job stands under the binders of all the variables and then all the assumptions. -/
structure Scope where
  environment : Kernel.Environment
  vocabulary : Vocabulary
  assumptions : Nat

private def earlier (table : Array Term) : Input Term := do
  let some term := table[← Input.count]? | throw "a record refers to a later one"
  return term

private def any (table : Array Term) : Input Expr := return (← earlier table).expr

private def sorted (table : Array Term) (kind : Kind) : Input Expr := do
  let term ← earlier table
  unless term.kind == kind do throw "a term is of the wrong sort"
  return term.expr

private def term (scope : Scope) (table : Array Term) : UInt8 → Input Term
  | 0 => do
    let some word := scope.vocabulary.words[← Input.text]? | throw "a word is unknown"
    return ⟨← ofExcept (word.build (← word.arguments.mapM (sorted table))), word.result⟩
  | 1 => return ⟨numeral (← Input.natural), .real⟩
  | _ => throw "a record is of an unknown kind"

private def citation (scope : Scope) (name : String) : Except String Expr :=
  match scope.environment.find? (qualify name) with
  | some constant@(.thmInfo _) => pure (scope.vocabulary.space.specialize constant)
  | _ => throw s!"the library has no theorem {name.quote}"

/-- The functions whose values the checkers' theorems speak of. -/
private def functions : Std.HashMap String Expr :=
  let core := [``Nat.succ, ``Nat.add, ``Nat.mul].map fun name => (name.toString, mkConst name)
  let own := ["Linear.unit", "Linear.negate", "Linear.addGap", "Polynomial.basis",
    "Polynomial.Action.atom", "Polynomial.Action.numeral", "Polynomial.Action.add",
    "Polynomial.Action.neg", "Polynomial.Action.mul", "Polynomial.Action.pow",
    "Polynomial.Action.run"].map fun name => (name, mkConst (qualify name))
  .ofList (core ++ own)

/-- A proof under a supposition. It takes the `outside` steps as arguments, so that they and all that
they rest on are not copied under its binder. -/
private def block (claim supposition body : Expr) (outside : Array Expr) : Input Expr := do
  let claims ← outside.mapM fun
    | mkApp2 (.const ``id _) claim _ => pure claim
    | _ => throw "a block takes what is no step"
  let names := (Array.range outside.size).map fun i => mkFVar ⟨.num `outside i⟩
  let named := Std.HashMap.ofArray (outside.zip names)
  let body := body.replace fun part =>
    if part.isLambda then part else if part.isAppOfArity ``id 2 then named[part]? else none
  let body := (body.liftLooseBVars 0 (outside.size + 1)).abstract (names.push supposition)
  let types := (claims.push claim).mapIdx fun depth type => type.liftLooseBVars 0 depth
  return mkAppN (types.foldr (mkLambda `h .default) body) outside

/-- The proof of a claim of existence, from one for these values. -/
private def witnessed (proof : Expr) : Expr → List Expr → Except String Expr
  | _, [] => pure proof
  | mkApp2 (.const ``Exists levels) type property, value :: values => do
    let rest ← witnessed proof (property.beta #[value]) values
    return mkApp4 (mkConst ``Exists.intro levels) type property value rest
  | _, _ => throw "a witness is for no claim of existence"

private def proof (scope : Scope) (table : Array Term) : UInt8 → Input Expr
  | 2 => do
    let index ← Input.count
    unless index < scope.assumptions do throw "there is no such assumption"
    return mkBVar (scope.assumptions - 1 - index)
  | 3 => do ofExcept (citation scope (← Input.text))
  | 4 => do
    let some function := functions[← Input.text]? | throw "no checker has such a function"
    return function
  | 5 => do
    let function ← any table
    (← Input.count).foldM (fun _ _ applied => mkApp applied <$> any table) function
  | 6 => return mkApp2 (mkConst ``id [0]) (← sorted table .prop) (← any table)
  | 7 => return mkRawNatLit (← Input.natural)
  | 8 => return mkApp (mkConst ``List.nil [0]) real
  | 9 => return mkApp3 (mkConst ``List.cons [0]) real (← sorted table .real) (← any table)
  | 10 => return reflBoolTrue
  | 11 => return mkFVar ⟨.num `supposed (← Input.count)⟩
  | 12 => do
    let (claim, supposition) := (← sorted table .prop, ← any table)
    unless supposition.isFVar do throw "a block supposes nothing"
    block claim supposition (← any table) (← Input.list (any table))
  | 13 => return mkLambda `X .default scope.vocabulary.space.type (close moving (← any table))
  | 14 => do
    let (claim, proof) := (← sorted table .prop, ← any table)
    ofExcept (witnessed proof claim (← Input.list (any table)).toList)
  | 15 => return mkLambda `t .default real (close movingNumber (← any table))
  | _ => throw "a record is of an unknown kind"

private def evidence (scope : Scope) (table : Array Term) (tag : UInt8) : Input Term :=
  if tag < 2 then term scope table tag else return ⟨← proof scope table tag, .evidence⟩

@[specialize] private def extend (record : Array Term → UInt8 → Input Term) (table : Array Term) :
    Input (Array Term) := do
  (← Input.count).foldM (init := table) fun _ _ table =>
    return table.push (← record table (← Input.byte))

/-- The conjunction of some claims, and its proof from theirs. -/
private def conjoin (claims : Array (Expr × Expr)) : Expr × Expr :=
  match claims.back? with
  | none => (mkConst ``True, mkConst ``True.intro)
  | some last => claims.pop.foldr (init := last) fun (p, hp) (q, hq) =>
    (mkAnd p q, mkApp4 (mkConst ``And.intro) p q hp hq)

/-- A theorem for the kernel, and how many heartbeats it may spend. -/
structure Job where
  work : Nat
  declaration : Declaration

def Job.read (library : Library) : Input Job := do
  let work ← Input.count
  let vocabulary ← match ← Input.byte with
    | 0 => pure library.plane
    | 1 => pure library.solid
    | _ => throw "the space is unknown"
  let variables ← Input.list do
    match ← Input.byte with
    | 0 => pure (Kind.point, vocabulary.space.type)
    | 1 => pure (Kind.real, real)
    | _ => throw "a variable is neither a point nor a number"
  let assumptions ← Input.count
  let binders := variables.size + assumptions
  if binders > 100000 then throw "there are too many variables and assumptions"
  let scope : Scope := { environment := library.environment, vocabulary, assumptions }

  let table := variables.mapIdx fun i (kind, _) => Term.mk (mkBVar (binders - 1 - i)) kind
  let table ← extend (term scope) table
  let types ← assumptions.foldM (init := variables.map (·.2)) fun i _ types => do
    let later := assumptions - i
    return types.push ((← sorted table .prop).lowerLooseBVars later later)
  let conclusions ← Input.list (sorted table .prop)

  let table ← extend (evidence scope) table
  let (claim, proof) := conjoin (← conclusions.mapM fun claim => return (claim, ← any table))
  unless (← get) == (← MonadReader.read).size do throw "the job goes on after its end"
  return ⟨work, .thmDecl {
    name := `job
    levelParams := []
    type := types.foldr (mkForall `x .default) claim
    value := types.foldr (mkLambda `x .default) proof }⟩

end Worker
