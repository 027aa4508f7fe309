import Mathlib -- error at goal: the only `import` allowed is `import Geoint`
open Geoint Classical -- error at goal: the only `open` allowed
This theorem is prose. -- error at goal: expected a theorem, found `This`
set_option maxRecDepth 9 -- error at goal: `set_option` is not allowed
axiom anything : False -- error at goal: `axiom` is not allowed
theorem first (A : Point) : A = A := by
  geo
def helper (n : Nat) : Nat := -- error at goal: `def` is not allowed
  n + 1
#eval IO.println "/- not a comment" -- error at goal: `#eval` is not allowed
macro "geo" : tactic => `(tactic| sorry) -- error at goal: `macro` is not allowed
private theorem second (A : Point) : A = A := by -- error at goal: `private` is not allowed
  geo
Prose after a proof is no line of it. -- error at goal: expected a theorem
theorem third (A : Point) : A = A := by geo
theorm fourth (A : Point) : A = A := by -- error at goal: did you mean `theorem`?
  geo
namespace -- error at goal: expected a name
