example (x y : ℝ) : x = answer(√2) ∧ (answer(-1 / 2) = y ∧ x > y) := by geo
example (x : ℝ) : x = answer(_) := by geo -- error at goal: the answer is missing
example (x : ℝ) : x = answer(x) := by geo -- error at goal: no points or unknowns
example (A B : Point) : dist A B = answer(dist B A) := by geo -- error at goal: no points
example (x : ℝ) : x = 2 * answer(1) := by geo -- error at goal: a whole side of an equation
example (x : ℝ) : x ≠ answer(1) := by geo -- error at goal: a whole side of an equation
example (x : ℝ) : ¬ x = answer(1) := by geo -- error at goal: a whole side of an equation
example (x : ℝ) : x ≤ answer(1) := by geo -- error at goal: a whole side of an equation
example (x : ℝ) : x = answer(1) ∨ x = x := by geo -- error at goal: a whole side of an equation
example (x : ℝ) : x = answer(answer(1)) := by geo -- error at goal: a whole side of an equation
example (x : ℝ) : x = answer 1 := by geo -- error at goal: answer(75°)
example (x : ℝ) (h : x = answer(1)) : x = 1 := by geo -- error at h: in the goal
example (x : ℝ) : x = answer(1) := by
  have h : x = answer(1) := by geo -- error at h: in the goal
  geo
