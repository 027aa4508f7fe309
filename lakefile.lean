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

/-- The process that puts certificates before the kernel. It loads `Geoint` when it starts. -/
lean_exe «geoint-worker» where
  root := `Worker.Main

/-- Instances of every word, and the audit of axioms. `cargo test` runs them. -/
lean_lib Tests where
  globs := #[.submodules `Tests]
