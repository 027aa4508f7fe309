import Worker.Job

/-!
Compares the statement that the worker builds from a job with the one that Lean has elaborated from
its notation. Each argument names both a theorem of the module `Exported` and the file of its job.
-/

open Lean Worker

/-- The first binders, or else the conclusions, in which two statements differ. -/
def difference : Expr → Expr → Option (Expr × Expr)
  | .forallE _ a rest _, .forallE _ b rest' _ => if a == b then difference rest rest' else (a, b)
  | a, b => if a == b then none else (a, b)

def main (names : List String) : IO Unit := do
  searchPathRef.set (← addSearchPathFromEnv [])
  let environment := (← importModules #[{ module := `Exported }] {}).toKernelEnv
  let plane ← IO.ofExcept (Vocabulary.load environment .plane)
  let solid ← IO.ofExcept (Vocabulary.load environment .solid)
  for name in names do
    let .ok job _ := Job.read ⟨environment, plane, solid⟩ (← IO.FS.readBinFile name) 0
      | throw (.userError s!"{name} is not a job")
    let (.thmDecl built, some elaborated) := (job.declaration, environment.find? name.toName)
      | throw (.userError s!"{name} is not a theorem")
    match difference built.type elaborated.type with
    | none => IO.println s!"{name} agrees"
    | some (a, b) => IO.println s!"{name}: the worker has {a} where Lean has {b}"
