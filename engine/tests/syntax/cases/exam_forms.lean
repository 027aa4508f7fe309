theorem by_cases (A B C : Point) (order : Between A B C ∨ Between B A C) : A ≠ B := by
  cases order with
  | inl first =>
    construct M := midpoint A B
    have h : A ≠ B := by geo [first]
    geo
  | inr second =>
    have k : M ≠ B := by geo -- error at k: unknown name `M`
    have l : A ≠ B := first -- error at l: unknown fact `first`
    exact second
  | inr again => -- error at goal: no `cases` awaits this case

example (x : ℝ) (h : x = 1 ∨ x = 2 ∨ x = 3) : 0 < x := by
  cases h with
  | inr more =>
    cases more with
    | inl two => geo
    | inr three => geo
  | inl one => geo

example (x : ℝ) (h : x = 1) : 0 < x := by
  cases h with -- error at goal: `h` is not a claim with `∨`

example (x : ℝ) (h : x = 1 ∨ x = 2) : 0 < x := by
  cases h with
  geo -- error at goal: expected a case

theorem by_contradiction (A B : Point) : A ≠ B := by
  by_contra same
  have h : dist A B = 0 := by geo [same]
  geo

example (A B : Point) : A ≠ B := by
  bound P hP => -- error at goal: no least or greatest value awaits this block
    geo -- error at goal: the first line of this block has an error

example (A B : Point) : A ≠ B := by
  let d := dist A B
  let d := dist B A -- error at d: `d` is already a number
  let p := A = B -- error at p: `let` cannot name a claim
  use A -- error at goal: `use` is only for a goal with `∃`

example (A B : Point) : ∃ F ∈ segment A B, F = A := by
  use A
  geo
example (A B : Point) : least P ∈ ray A B, dist P A = answer(0) := by
  attained A => geo
  bound P hP => geo
example (A B : Point) (h : ∃ F, F = A) : A = A := by geo -- error at h: only for a whole goal
example (A B : Point) : ∃ F, ∃ G, F = G := by geo -- error at goal: only for a whole goal
example (A B : Point) : ∃ A, A = B := by geo -- error at goal: `A` is already a point
example (A : Point) : least P ∈ line A P, P.x = 0 := by geo -- error at goal: defined by `P`
example (A B : Point) : least P ∈ line A B, P.x = P.y := by geo -- error at goal: cannot depend
example (A B : Point) : ∃ F, A.x = answer(F.x) := by geo -- error at goal: no points or unknowns
example (A : Point3) (h : A.x = 0) : A = A := by geo -- error at h: only for the plane
example (x : ℝ) : x ≈[0.1] answer(9.6) ∧ x ∈ answer({7, 17}) := by geo
example (x : ℝ) : x ≈ answer(9.6) := by geo -- error at goal: say how it is rounded
example (x : ℝ) : x ∉ answer({7, 17}) := by geo -- error at goal: must follow `∈` in the goal
example {a : ℝ} (x : ℝ) : x = answer(2 * a) := by geo
example (A B : Point) : segment A B ∥ line A B := by geo -- error at goal: only for the right of `∈`
