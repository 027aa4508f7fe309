import Lean

/-!
# The audit of a library's axioms

`lean --run Axioms.lean MODULE FOLDER` imports `MODULE`, reads every declaration of it and of the
modules under it, and follows whatever those refer to. `FOLDER` holds the sources of those modules.
It prints each fault, and fails if there is one.
-/

open Lean System

def allowed : List Name := [``propext, ``Classical.choice, ``Quot.sound]

/-- Every declaration of the modules at or under `root`, private and generated ones included. -/
def declarations (env : Environment) (root : Name) : Array ConstantInfo :=
  (env.header.moduleNames.zip env.header.moduleData).flatMap fun (module, data) =>
    if root.isPrefixOf module then data.constants else #[]

/-- The axioms among `own`, and each use of a forbidden axiom by anything that `own` reaches. -/
def axiomFaults (env : Environment) (own : Array ConstantInfo) : Array String := Id.run do
  let mut faults := (own.filter (· matches .axiomInfo _)).map (s!"{·.name} is declared as an axiom")
  let mut seen : Std.HashSet Name := .ofArray (own.map (·.name))
  let mut pending := own
  while let some user := pending.back? do
    pending := pending.pop
    let value := (user.value? (allowOpaque := true)).elim #[] (·.getUsedConstants)
    let constructors := if let .inductInfo type := user then type.ctors.toArray else #[]
    for name in user.type.getUsedConstants ++ value ++ constructors do
      let some used := env.find? name
        | faults := faults.push s!"{user.name} refers to {name}, which does not exist"; continue
      if used matches .axiomInfo _ && !allowed.contains name then
        faults := faults.push s!"{user.name} uses the axiom {name}"
      unless seen.contains name do
        seen := seen.insert name
        pending := pending.push used
  return faults

/-- The files under `folder` that are not among the modules imported, and so escape the audit. -/
def strays (env : Environment) (root : Name) (folder : FilePath) : IO (Array String) := do
  let files := (← folder.walkDir).filter (·.extension == some "lean")
  return files.filterMap fun file =>
    let module := ((file.withExtension "").components.drop folder.components.length).foldl .str root
    if env.header.moduleNames.contains module then none
    else s!"{module} is not reached by `import {root}`"

def main (arguments : List String) : IO UInt32 := do
  let [root, folder] := arguments | throw (.userError "usage: Axioms.lean MODULE FOLDER")
  let root := root.toName
  initSearchPath (← getBuildDir)
  let env ← importModules #[{ module := root }] {}
  let own := declarations env root
  let heavy := if env.header.moduleNames.any (`Lean).isPrefixOf then #[s!"{root} imports Lean"] else #[]
  let faults := axiomFaults env own ++ (← strays env root folder) ++ heavy
  faults.forM IO.println
  IO.println s!"{own.size} declarations, {faults.size} faults"
  return if faults.isEmpty then 0 else 1
