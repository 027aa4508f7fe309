theorem flat (A B C D : Point) (x : ℝ) : A = A := by
  have h : ∠ABC = x := by geo -- error at h: `∠ A B C`
  have h : △ABC ≅ △ A B D := by geo -- error at h: `△ A B C`
  have h : A ∈ line BC := by geo -- error at h: `line B C`
  have h : AB = x := by geo -- error at h: `dist A B`
  have h : ∠ B = x := by geo -- error at h: `∠` takes 3 points, but has 1 argument
  have h : area A B = x := by geo -- error at h: takes 3 points or 4 points, but has 2 arguments
  have h : Midpont A B C := by geo -- error at h: did you mean `Midpoint`?
  have h : square A B C D := by geo -- error at h: did you mean `Square`?
  have h : midpoint A B C := by geo -- error at h: takes 2 points, but has 3
  have h : triangle A B C := by geo -- error at h: write `Triangle A B C`
  have h : △ A B ∼ △ A B C := by geo -- error at h: expected a triangle of 3 points
  have h : A ∥ line B C := by geo -- error at h: expected a line or a plane, found a point
  have h : dist A B = C := by geo -- error at h: expected a number, found a point
  have h : dist(A, B) = x := by geo -- error at h: as in `dist A B`
  have h : √dist A B = x := by geo -- error at h: `√(dist A B)`
  have h : A ∈ line A B ∥ line C D := by geo -- error at h: cannot be chained
  have h : 0 < x ≠ 1 := by geo -- error at h: cannot be chained
  have h : x = 2√3 := by geo -- error at h: write a product with `*`
  have h : 2x = 1 := by geo -- error at h: write a product with `*`
  have h : x (x + 1) = 2 := by geo -- error at h: is an operator missing?
  have h : 2 ^ x = 2 := by geo -- error at h: an exponent must be a whole numeral
  have h : x ^ (1 / 2) = 2 := by geo -- error at h: an exponent must be a whole numeral
  have h : x ^ 2 ^ 2 = 2 := by geo -- error at h: an exponent must be a whole numeral
  have h : |x = 2 := by geo -- error at h: this `|` is never closed
  have h : x = 1 ↔ x > 0 := by geo -- error at h: state one theorem for each direction
  have h : ∀ y, x = y := by geo -- error at h: not part of the language
  have h : x = 5 % := by geo -- error at h: found `%`
  have h : A ∈ plane B C D := by geo -- error at h: `plane` is only for space
  have h : dihedral A B C D = x := by geo -- error at h: `dihedral` is only for space
  have h : volume A B C D = x := by geo -- error at h: declare the points as `Point3`

theorem solid (A B C D : Point3) : A = A := by
  have h : A ∈ circle B C := by geo -- error at h: a centre and a point do not fix a circle
  have h : Concyclic A B C D := by geo -- error at h: `Concyclic` is only for the plane
  have h : Tangent (line A B) (circle C D) := by geo -- error at h: `Tangent` is only for the plane
  construct X := inter (plane A B C) (plane A B D) -- error at X: expected a line or a circle, found a plane
