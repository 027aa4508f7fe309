theorem layouts (x y : ℝ) (h : x = 1 ∧ y = 2 ∧ 0 < x) (k : x = 1 ∨ x = 2 ∨ x = 3) : 0 < x := by
  have a : x = 1 := by linarith; have b : y = 2 := h.2.1
  have c : x = 1 := by rw [← a] at h ⊢; simp only [mul_comm, h.1] <;> ring
  have d : x = 1 := by
    field_simp
    ring
    linarith
  have e : x = 1 := by
  norm_num
  have f : x < y := by nlinarith [sq_nonneg (x - y),
    mul_pos (by linarith : 0 < x) (by simp; ring)]
  have g : x ≤ y := calc
    x = 1 := a
    _ ≤ y := f.le
  have i : x ≤ y := by calc x = 1 := by
                            rw [a]
                            ring
    _ ≤ y := by
      calc 1 < 2 := by norm_num
        _ = y := b.symm
  have j : x = 1 ∧ y = 2 := by constructor; exact a; exact b
  have l : x = 1 ∧ y = 2 := by
    constructor
      · simp at *
        exact a
      . have m : y = 2 := by geo
        exact m
  have n : 0 < x := by rcases k with (p | p | p) <;> linarith
  have o : 0 < x := by
    rcases lt_trichotomy x 0 with p | rfl | p
    all_goals linarith
  have p : x ≠ 0 := by
    by_contra! zero
    have : False := by linarith
    exact this
  have := sq_nonneg (x - y)
  have q := h.right.left
  obtain ⟨-, ⟨r, _⟩⟩ := h
  by_cases s : x = 90°
    · exact (h.2).2
    · show x > 0 from n

-- The new words are no keywords, so points, numbers and facts may have them as names.
theorem names (left right set ring : ℝ) (calc : left = right) (simp : set = ring) : set = ring := by
  have linarith : left =
    right := calc
  let sum := left
    · right
  have intro : left = right := by geo [calc,
  linarith]
  exact simp

theorem slips (x y : ℝ) (h : x = 1 ∧ y = 2) (k : x = 1 ∨ x = 2) : 0 < x := by
  have a : x = 1 := by
    have inner : y = 2 := h.2
    linarith
  have b : y = 2 := inner -- error at b: unknown fact `inner`
  have b : y = 2 := by linarith [inner] -- error at b: it ended with the proof
  have c : x = 1 := h.3 -- error at c: there is no part `h.3`
  have c : x = 1 := h.1.1 -- error at c: `.1` is applied to `x = 1`
  have d : x = 1 := by nlinarith [sq_nonneg (x - y] -- error at d: closes no bracket
  have d : x = 1 := by nlinarith [h -- error at d: this `[` is never closed
  have e : x = 1 := by
    apply foo -- error at e: `apply` is not a proof line
    · geo
    · geo
  have f : x = z := by -- error at f: unknown name `z`
    nonsense
    geo
  have g : x = 1 := by
    geo
  have g : x = 1 := by
    have y : x = 1 := h.1 -- error at y: `y` is already a number
    exact h.1
    geo -- error at g: an earlier line has closed the goal
  obtain ⟨p, q, r⟩ := h -- error at goal: more parts with `∧`
  have i : x = 1 := p -- error at i: `p` comes from a line that has an error
  obtain ⟨p, q := h -- error at goal: this `⟨` is never closed
  rcases k with p | q | r -- error at goal: more parts with `∨`
  · geo
  rcases foo x with p | q -- error at goal: what this term proves is not known
  have j := by geo -- error at j: expected `:` and the claim
  constructor -- error at goal: not 2 claims joined by `∧`
  left -- error at goal: only for a goal with `∨`
  intro z -- error at goal: takes one name for each `→`
  refine foo ?_ -- error at goal: only for a place of a tuple
  set x := y with hx -- error at x: `x` is already a number
  _ = 1 := rfl -- error at goal: no `calc` awaits this step
  have l : x = 1 := by
    calc _ = 1 := h.1 -- error at l: must write its left side
      _ = 1 := rfl
  have m : x = 1 := by
    calc x = 1 -- error at m: this step has no proof
      _ = 1 := rfl
  have n : x : y = 1 : 2 : 3 := by geo -- error at n: these ratios have 2 and 3 terms
  have o : x ≠ y ≠ 3 := by geo -- error at o: cannot be chained
  rcases k with one | two
  · exact two.symm -- error at goal: unknown fact `two.symm`
  · linarith
  · linarith -- error at goal: an earlier line has closed the goal

example (x : ℝ) : x = answer(1) = 1 := by geo -- error at goal: cannot be within a chain
example (x : ℝ) (h : x : 2 = 3 : 4) : (x : ℝ) = 3 / 2 = answer(1.5) := calc x = 3 / 2 := by linarith
  _ = 1.5 := by norm_num
