import Lake
open Lake DSL

package geoint where
  srcDir := "lean"
  leanOptions := #[⟨`autoImplicit, false⟩]

/-- Numbers, geometry, theorems and certificate checkers. Nothing in it imports `Lean`. -/
@[default_target]
lean_lib Geoint
