theorem by_cases (A B C : Point) (order : Between A B C ∨ Between B A C) : A ≠ B := by
  cases order with -- error at goal: proof by cases is not supported
  | inl first =>
    have h : A ≠ B := by geo [first]
    geo
  | inr second =>
    geo

theorem by_contradiction (A B : Point) : A ≠ B := by
  by_contra same -- error at goal: proof by contradiction is not supported
  have h : dist A B = 0 := by geo [same]
  geo

theorem blocks (A B : Point) : A ≠ B := by
  bound P hP => -- error at goal: a least or greatest value is not supported
    have h : dist P A ≥ 0 := by geo
    geo
  attained A =>
    geo

theorem coordinates (A B C D : Point3) : A ≠ B := by
  let F := frame A B C D -- error at F: `let` is not supported
  have a : F.coords A = (0, 0, 0) := by geo -- error at a: coordinates or vectors is not supported
  have b : vec A B ⬝ vec A C = 0 := by geo -- error at b: coordinates or vectors is not supported
  use A -- error at goal: existence is not supported

example (A : Point) (h : A.x = 0) : A = A := by geo -- error at h: coordinates
example (A B : Point) : ∃ F ∈ segment A B, F = A := by -- error at goal: existence is not supported
  use A
  geo
example (A B : Point) : least P ∈ segment A B, dist P A = answer(0) := by -- error at goal: least
  geo
example (x : ℝ) : x ≈[0.1] answer(9.6) := by geo -- error at goal: a rounded answer is not supported
example (x : ℝ) : x ∈ answer({7, 17}) := by geo -- error at goal: a set of answers is not supported
example (A B : Point) (ray : A ≠ B) : A ∈ ray A B := by geo -- error at goal: `ray` is not supported
