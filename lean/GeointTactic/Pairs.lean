import Geoint.Words.Coordinates
import Lean.Elab.SyntheticMVars

/-!
# Points and vectors that are written `(x, y)`

Only the right side of an equation and the value of a `construct` are read so. Any other pair, and one
there that is neither a point nor a vector, is what it always is in Lean.
-/

namespace Geoint
open Lean Meta Elab Term

/-- A point, a vector or a pair, whichever is expected. -/
elab "pair% " x:term:max y:term:max : term <= expected => do
  let made ← match (← whnfR expected).constName? with
    | some ``Point => `(Point.mk $x $y)
    | some ``Vec => `(Vec.of $x $y)
    | _ => `(Prod.mk $x $y)
  elabTerm made expected

scoped macro_rules | `($left = ($x, $y)) => `(Eq $left (pair% $x $y))

end Geoint
