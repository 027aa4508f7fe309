theorem bracket (A B : Point) (h : dist A B = 1 (k : A ≠ B) : A ≠ B := by -- error at h: never closed
  geo
theorem in_goal (A B : Point) : dist A (midpoint A B = 1 := by -- error at goal: never closed
  geo
theorem comment (A B : Point) /- no end -- error at goal: this comment is never closed
    : A = A := by geo
theorem still_read (A : Point) : A = B := by geo -- error at goal: unknown name `B`
/-- No end. -- error at goal: this comment is never closed
theorem read_too (A : Point) (h : A = B) : A = A := by geo -- error at h: unknown name `B`
/-- A comment after an open one still ends. -/
theorem (A : Point) : A = A := by geo -- error at goal: a name for the theorem
theorem no_goal (A : Point) := by geo -- error at goal: `:` and the goal
theorem no_proof (A : Point) : A = A -- error at goal: end the statement with `:= by`
theorem no_by (A : Point) : A = A := geo -- error at goal: write `:= by geo`
theorem no_name (A B : Point) (A ≠ B) : A = A := by geo -- error at goal: expected `:`
theorem mixed (A : Point) (B : Point3) : A = A := by geo -- error at goal: cannot mix
theorem slip (A B : point) : A = A := by geo -- error at goal: did you mean `Point`?
theorem natural (n : ℕ) : n = n := by geo -- error at goal: expected `Point`, `Point3`, `ℝ`
theorem twice (A B A : Point) : A = A := by geo -- error at goal: `A` is already a point
theorem clash (x : ℝ) (x : x = 1) : x = 1 := by geo -- error at x: `x` is already a number
theorem reserved (dist : ℝ) : 1 = 1 := by geo -- error at goal: cannot be the name of a number
theorem too_early (h : A = A) (A : Point) : A = A := by geo -- error at h: unknown name `A`
theorem no_claim (A B : Point) (h : dist A B) : A = A := by geo -- error at h: expected a claim
