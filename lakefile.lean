import Lake
open Lake DSL

package geoint where
  srcDir := "lean"
  leanOptions := #[⟨`autoImplicit, false⟩]

/-- Numbers, geometry, theorems and certificate checkers. Nothing in it imports `Lean`. -/
@[default_target]
lean_lib Geoint

/-- The modules of the worker. -/
lean_lib Worker where
  globs := #[.submodules `Worker]

/-- On Linux the worker uses Lean's shared library. A static link copies in all of Lean: over 100 MB,
and several times as long. -/
def sharedLean : Array String := run_io do
  let folder ← Lean.getLibDir (← Lean.getBuildDir)
  let linux := !System.Platform.isWindows && !System.Platform.isOSX
  unless linux && (← (folder / "libleanshared.so").pathExists) do return #[]
  return #["-lleanshared", "-Wl,--allow-shlib-undefined", "-Xlinker", s!"-rpath={folder}"]

/-- The process that puts certificates before the kernel. It loads `Geoint` when it starts. -/
lean_exe «geoint-worker» where
  root := `Worker.Main
  moreLinkArgs := sharedLean

/-- Instances of every word, and the audit of axioms. `cargo test` runs them. -/
lean_lib Tests where
  globs := #[.submodules `Tests]
