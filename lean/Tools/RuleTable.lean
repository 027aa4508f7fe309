import Lean
import Geoint.Library

/-!
# The engine's rule table

Prints every theorem in the namespaces of `kinds`, a line of JSON each, in the library's order:

    lake env lean lean/Tools/RuleTable.lean > engine/src/rules/table.jsonl

A theorem in `Directed` has the sentence "Pattern: `name`." in its docstring, which goes into a field
of its own. The engine knows the names, and refuses a table with any other.

The table is not trusted: the kernel looks each theorem up by its name.
-/

open Lean Meta

/-- The namespaces within `Geoint` whose theorems are rules. -/
def kinds : List String := ["Symmetry", "Unfold", "Routine", "Intro", "Bound", "Side", "Theorem", "Directed"]

/-- Words that are not definitions of the library, with how many arguments each takes. -/
def builtIn : List (Name × String × Nat) :=
  [(``HAdd.hAdd, "+", 2), (``HSub.hSub, "-", 2), (``HMul.hMul, "*", 2), (``HDiv.hDiv, "/", 2),
   (``HPow.hPow, "^", 2), (``Neg.neg, "neg", 1), (``LT.lt, "<", 2), (``LE.le, "<=", 2),
   (``HSMul.hSMul, "scale", 2), (``Not, "not", 1), (``And, "and", 2), (``Or, "or", 2)]

/-- An expression in prefix form, with the variables numbered. -/
partial def prefixForm (vars : Array Expr) (e : Expr) : MetaM String := do
  let e := e.consumeMData
  let word (key : String) (args : Array Expr) : MetaM String := do
    return "(" ++ " ".intercalate (key :: (← args.toList.mapM (prefixForm vars))) ++ ")"
  let equation (type a b : Expr) := word (args := #[a, b]) <| match type.getAppFn.constName with
    | ``Geoint.Real => "="
    | ``Geoint.Vec => "vector="
    | ``Prod => "triple="
    | _ => "same"
  if let some i := vars.idxOf? e then return s!"${i}"
  if let some n := e.rawNatLit? then return toString n
  match e.getAppFnArgs with
  | (``OfNat.ofNat, #[_, n, _]) => prefixForm vars n
  | (``Eq, #[type, a, b]) => equation type a b
  | (``Ne, #[type, a, b]) => return s!"(not {← equation type a b})"
  | (``Prod.mk, #[_, _, x, mkApp4 _ _ _ y z]) => word "triple" #[x, y, z]
  | (``Membership.mem, #[_, type, _, object, point]) =>
    -- A segment or a ray is no sort of its own: the word takes its two points.
    let parts := if object.isAppOf ``Geoint.segment || object.isAppOf ``Geoint.ray
      then #[object.appFn!.appArg!, object.appArg!] else #[object]
    word s!"On{type.getAppFn.constName!.getString!}" (#[point] ++ parts)
  | (name, args) =>
    if let some (key, count) := builtIn.lookup name then
      let key := if args[0]!.isConstOf ``Geoint.Vec then "vector" ++ key else key
      return ← word key (args.extract (args.size - count))
    unless (`Geoint).isPrefixOf name do throwError "{e} is not in the vocabulary"
    let info ← getFunInfo e.getAppFn
    let explicit := (args.zip info.paramInfo).filter (·.2.isExplicit) |>.map (·.1)
    word (name.replacePrefix `Geoint .anonymous).toString explicit

/-- A docstring on one line. -/
def unwrapped (doc : String) : String :=
  " ".intercalate ((doc.split Char.isWhitespace).toStringList.filter (· ≠ ""))

/-- The fields `doc` and, for a directed rule, `pattern`. -/
def docFields (name : Name) : MetaM (List (String × Json)) := do
  let doc := unwrapped ((← findDocString? (← getEnv) name).getD "")
  unless (`Geoint.Directed).isPrefixOf name do return [("doc", doc)]
  if let [before, rest] := doc.splitOn "Pattern: `" then
    if let pattern :: after@(_ :: _) := rest.splitOn "`." then
      return [("doc", unwrapped (before ++ "`.".intercalate after)), ("pattern", pattern)]
  throwError "the docstring of {name} needs one sentence \"Pattern: `name`.\", to say where in a \
    figure the rule applies: the names are in engine/src/directed/patterns.rs"

/-- The line of the table for one theorem. -/
def rule (info : ConstantInfo) : MetaM Json := forallTelescope info.type fun binders conclusion => do
  let mut vars := #[]
  let mut premises := #[]
  let mut planeOnly := false
  for binder in binders do
    let type ← inferType binder
    if ← isProp type then premises := premises.push type
    else unless type.isSort || type.isAppOf ``Geoint.Space do
      vars := vars.push binder
      planeOnly := planeOnly || type.isConstOf ``Geoint.Point
  return .mkObj <| List.append (← docFields info.name) [
    ("name", (info.name.replacePrefix `Geoint .anonymous).toString),
    ("plane_only", planeOnly),
    ("variables", toJson (← vars.mapM fun v => return (← v.fvarId!.getUserName).toString)),
    ("premises", toJson (← premises.mapM (prefixForm vars))),
    ("conclusion", ← prefixForm vars conclusion)]

run_meta do
  let env ← getEnv
  let mut lines := #[]
  for (module, data) in env.header.moduleNames.zip env.header.moduleData do
    unless (`Geoint).isPrefixOf module do continue
    let mut found := #[]
    for info in data.constants do
      let `Geoint :: kind :: _ :: _ := info.name.components | continue
      unless info matches .thmInfo _ && kinds.contains kind.toString do continue
      -- Lemmas that tactics make for themselves have no place in the source.
      let some ranges ← findDeclarationRanges? info.name | continue
      found := found.push (ranges.range.pos.line, info)
    for (_, info) in found.qsort (·.1 < ·.1) do
      lines := lines.push (← rule info).compress
  IO.print ("\n".intercalate lines.toList)
