import Lean

/-!
# What the theorems of `Tests.Meaning` speak of

`lean --run Statements.lean` prints a line for each theorem: its name, `affirms` or `denies`, and
the definitions that its statement mentions.
-/

open Lean

/-- The constants of a statement, and the relation for which each `∈` in it stands. -/
def mentions (env : Environment) (statement : Expr) : Array Name :=
  statement.getUsedConstants.flatMap fun name =>
    match env.find? name with
    | some (.defnInfo definition) =>
      if definition.type.getForallBody.isAppOf ``Membership then definition.value.getUsedConstants
      else #[name]
    | _ => #[name]

def main : IO Unit := do
  initSearchPath (← getBuildDir)
  let env ← importModules #[{ module := `Tests.Meaning }] {}
  for module in env.header.moduleNames, data in env.header.moduleData do
    unless (`Tests.Meaning).isPrefixOf module do continue
    for constant in data.constants do
      let .thmInfo { name := .str `Meaning name, type, .. } := constant | continue
      let verb := if type.isAppOf ``Not || type.isAppOf ``Ne then "denies" else "affirms"
      IO.println (" ".intercalate (name :: verb :: (mentions env type).toList.map toString))
