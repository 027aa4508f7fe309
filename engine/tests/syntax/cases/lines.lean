theorem names (A B C : Point) (h : A ≠ B) : A ≠ B := by
  construct A := midpoint B C -- error at A: `A` is already a point
  have B : A ≠ C := by geo -- error at B: `B` is already a point
  construct M := midpoint A Z -- error at M: unknown name `Z`
  connect A M -- error at goal: `M` comes from a line that has an error
  construct N := midpoint N A -- error at N: unknown name `N`
  construct L := line A B -- error at L: expected a point, found a line
  construct M := midpoint A B
  connect A M
  connect A h -- error at goal: `h` is a fact, not a point
  have own : A ≠ B := by geo [own] -- error at own: cannot cite itself
  have own' : A ≠ B := own' -- error at own': cannot cite itself
  have later : A ≠ B := by geo [own]
  have h : B ≠ A := by geo [h]
  have point : A ≠ B := by geo [A] -- error at point: `A` is a point, not a fact
  have : A ≠ B := by exact nothing -- error at this: unknown fact `nothing`
  have h : A ≠ := by geo -- error at h: expected a term, found `:=`
  exact h -- error at goal: `h` comes from a line that has an error

theorem shapes (A B : Point) (h : A ≠ B) : A ≠ B := by
  have a A ≠ B := by geo -- error at a: expected `:`
  have b : A ≠ B -- error at b: expected `:=`
  have c : A ≠ B := by -- error at c: expected a tactic
  have d : A ≠ B := by obviously -- error at d: `obviously` is not a proof line
  have e : A ≠ B := by geo [h -- error at e: this `[` is never closed
  have f : (A ≠ B := by geo -- error at f: this `(` is never closed
  have g : A ≠ B := by geo h -- error at g: geo [h]
  have i : A ≠ B := by
    have inner : B ≠ := by geo -- error at inner: expected a term
    geo
  construct M = midpoint A B -- error at M: expected `:=`
  connect A -- error at goal: connect A B
  connect A B A -- error at goal: expected the end of the line
  conect A B -- error at goal: did you mean `connect`?
  run_tac IO.println "hello" -- error at goal: `run_tac` is not a proof line
  set_option maxRecDepth 9 -- error at goal: cannot be used inside a proof
  * geo -- error at goal: expected a proof line
  have j : A ≠ B := by geo
  exact j
  connect A B
  have late : A ≠ B := by geo -- error at late: an earlier line has closed the goal
  construct Z := midpoint A B -- error at Z: an earlier line has closed the goal
  sorry -- error at goal: an earlier line has closed the goal
