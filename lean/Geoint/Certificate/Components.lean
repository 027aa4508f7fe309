import Geoint.Rules.Analytic

/-! # Sums of vectors of the plane by their components, as theorems that a certificate can cite -/

namespace Geoint.Components

/-- A vector that is given by its components. -/
theorem pair {x y : ℝ} : Vec.of x y = Vec.of x y := rfl

/-- The vector from one point to another. -/
theorem arrow {A B : Point} : vec A B = Vec.of (B.x - A.x) (B.y - A.y) :=
  Intro.same_vector.in_the_plane rfl rfl rfl

/-- A negative. -/
theorem neg {u : Vec} {x y : ℝ} (hu : u = Vec.of x y) : -u = Vec.of (-x) (-y) := by
  subst hu; unfold Vec.of; vec_ring

/-- A multiple. -/
theorem scale {k : ℝ} {u : Vec} {x y : ℝ} (hu : u = Vec.of x y) : k • u = Vec.of (k * x) (k * y) := by
  subst hu; unfold Vec.of; vec_ring

/-- The square of a length. -/
theorem norm {u : Vec} {x y : ℝ} (hu : u = Vec.of x y) : ‖u‖ ^ 2 = x ^ 2 + y ^ 2 :=
  Routine.vectors.norm_of_components hu

/-- The point by which `general_line a b k` is named satisfies its equation. -/
theorem nearest {a b k : ℝ} (h : a * a + b * b ≠ 0) :
    a * (-(a * k) / (a * a + b * b)) + b * (-(b * k) / (a * a + b * b)) + k = 0 := by
  have x := Real.div_mul_cancel (-(a * k)) h
  have y := Real.div_mul_cancel (-(b * k)) h
  generalize -(a * k) / (a * a + b * b) = u, -(b * k) / (a * a + b * b) = v at x y
  exact Real.mul_left_cancel h (by grobner)

variable {u : Vec} {x y : ℝ} {v : Vec} {s t : ℝ}

/-- A sum. -/
theorem add (hu : u = Vec.of x y) (hv : v = Vec.of s t) : u + v = Vec.of (x + s) (y + t) := by
  subst hu hv; unfold Vec.of; vec_ring

/-- A difference. -/
theorem sub (hu : u = Vec.of x y) (hv : v = Vec.of s t) : u - v = Vec.of (x - s) (y - t) := by
  subst hu hv; unfold Vec.of; vec_ring

/-- A dot product. -/
theorem dot (hu : u = Vec.of x y) (hv : v = Vec.of s t) : u ⬝ v = x * s + y * t :=
  Routine.vectors.dot_of_components hu hv

/-- Equal vectors have equal components. -/
theorem of_equal (hu : u = Vec.of x y) (hv : v = Vec.of s t) (h : u = v) : x = s ∧ y = t :=
  have same := hu.symm.trans (h.trans hv)
  ⟨congrArg Vec.x same, congrArg Vec.y same⟩

/-- Vectors with equal components are equal. -/
theorem equal (hu : u = Vec.of x y) (hv : v = Vec.of s t) (h : x = s ∧ y = t) : u = v := by
  rw [hu, hv, h.1, h.2]

end Geoint.Components
