example (A B C D E O : Point) (r : ℝ) (h : Convex A B C D E) : A = A := by
  have h : area A B C D E = area (circle O (dist A B / 2)) := by geo
  have h : area A C B D E = r := by geo -- error at h: needs an earlier hypothesis
  have h : area (circle O r) = 1 := by geo -- error at h: needs an earlier hypothesis
  have h : circumference (circle O (-2)) = 1 := by geo -- error at h: needs an earlier hypothesis
  have h : Tangent (circle O r) (line A B) ∧ A ∉ circle O r := by geo
  construct X := second_inter (line A B) (circle O C) -- error at X: needs an earlier hypothesis
  have h : perimeter A B = r := by geo -- error at h: does not take these arguments
  have h : perimeter ABC = r := by geo -- error at h: `perimeter A B C`
  have h : perimetre A B C = r := by geo -- error at h: did you mean `perimeter`?
  have h : A ∈ sphere O B := by geo -- error at h: is only for space
  have h : dist A (circle O r) = r := by geo -- error at h: has no meaning here
  geo

example (A B C D E F : Point3) : A = A := by
  have h : volume A B C D E F = 1 := by geo -- error at h: needs an earlier hypothesis
  have h : A ∈ frustum B C 1 2 := by geo -- error at h: has no meaning here
  geo
