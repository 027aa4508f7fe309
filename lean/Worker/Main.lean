import Lean.Environment

/-! # The worker: a process that holds the library and puts jobs before the kernel -/

open Lean

def main : IO Unit := do
  searchPathRef.set (← addSearchPathFromEnv [])
  discard <| importModules #[{ module := `Geoint }] {} (leakEnv := true)
  IO.println "geoint-worker 1"
