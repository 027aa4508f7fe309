import Geoint.Space.Coordinates

/-! # Identities of sums, multiples, dot products and cross products -/

namespace Geoint.Vec
variable (s t : ℝ) (u v w p : Vec)

/-! ## Sums and multiples -/

theorem add_comm : u + v = v + u := by vec_ring
theorem add_zero : u + 0 = u := by vec_ring
theorem zero_add : 0 + u = u := by vec_ring
theorem sub_self : u - u = 0 := by vec_ring
theorem neg_neg : - -u = u := by vec_ring
theorem neg_zero : -(0 : Vec) = 0 := by vec_ring
theorem zero_smul : (0 : ℝ) • u = 0 := by vec_ring
theorem one_smul : (1 : ℝ) • u = u := by vec_ring
theorem neg_one_smul : (-1 : ℝ) • u = -u := by vec_ring
theorem smul_zero : t • (0 : Vec) = 0 := by vec_ring
theorem smul_smul : s • t • u = (s * t) • u := by vec_ring
theorem smul_add : t • (u + v) = t • u + t • v := by vec_ring
theorem add_smul : (s + t) • u = s • u + t • u := by vec_ring
theorem neg_smul : (-t) • u = -(t • u) := by vec_ring
theorem smul_neg : t • -u = -(t • u) := by vec_ring

/-! ## The dot product -/

theorem dot_comm : u ⬝ v = v ⬝ u := by vec_ring
theorem zero_dot : 0 ⬝ u = 0 := by vec_ring
theorem dot_zero : u ⬝ 0 = 0 := by vec_ring
theorem add_dot : (u + v) ⬝ w = u ⬝ w + v ⬝ w := by vec_ring
theorem dot_add : u ⬝ (v + w) = u ⬝ v + u ⬝ w := by vec_ring
theorem sub_dot : (u - v) ⬝ w = u ⬝ w - v ⬝ w := by vec_ring
theorem dot_sub : u ⬝ (v - w) = u ⬝ v - u ⬝ w := by vec_ring
theorem neg_dot : (-u) ⬝ v = -(u ⬝ v) := by vec_ring
theorem dot_neg : u ⬝ (-v) = -(u ⬝ v) := by vec_ring
theorem smul_dot : (t • u) ⬝ v = t * (u ⬝ v) := by vec_ring
theorem dot_smul : u ⬝ (t • v) = t * (u ⬝ v) := by vec_ring

/-! ## The cross product -/

theorem cross_anticomm : u ⨯ v = -(v ⨯ u) := by vec_ring
theorem cross_self : u ⨯ u = 0 := by vec_ring
theorem zero_cross : 0 ⨯ u = 0 := by vec_ring
theorem cross_zero : u ⨯ 0 = 0 := by vec_ring
theorem add_cross : (u + v) ⨯ w = u ⨯ w + v ⨯ w := by vec_ring
theorem cross_add : u ⨯ (v + w) = u ⨯ v + u ⨯ w := by vec_ring
theorem sub_cross : (u - v) ⨯ w = u ⨯ w - v ⨯ w := by vec_ring
theorem cross_sub : u ⨯ (v - w) = u ⨯ v - u ⨯ w := by vec_ring
theorem neg_cross : (-u) ⨯ v = -(u ⨯ v) := by vec_ring
theorem cross_neg : u ⨯ (-v) = -(u ⨯ v) := by vec_ring
theorem smul_cross : (t • u) ⨯ v = t • (u ⨯ v) := by vec_ring
theorem cross_smul : u ⨯ (t • v) = t • (u ⨯ v) := by vec_ring

/-! ## Both together -/

theorem dot_cross_left : u ⬝ (u ⨯ v) = 0 := by vec_ring
theorem dot_cross_right : v ⬝ (u ⨯ v) = 0 := by vec_ring
theorem triple_rotate : u ⬝ (v ⨯ w) = v ⬝ (w ⨯ u) := by vec_ring

/-- The Binet–Cauchy identity. -/
theorem cross_dot_cross : (u ⨯ v) ⬝ (w ⨯ p) = (u ⬝ w) * (v ⬝ p) - (u ⬝ p) * (v ⬝ w) := by vec_ring

/-- Lagrange's identity. -/
theorem lagrange : (u ⨯ v) ⬝ (u ⨯ v) = (u ⬝ u) * (v ⬝ v) - (u ⬝ v) * (u ⬝ v) := by
  rw [cross_dot_cross, dot_comm v u]

/-- The vector triple product. -/
theorem cross_cross : u ⨯ (v ⨯ w) = (u ⬝ w) • v - (u ⬝ v) • w := by vec_ring

/-- Cramer's rule. -/
theorem cramer : (w ⬝ (u ⨯ v)) • p =
    (p ⬝ (v ⨯ w)) • u + (p ⬝ (w ⨯ u)) • v + (p ⬝ (u ⨯ v)) • w := by vec_ring

/-- A vector is known from its dot products with three others. -/
theorem cramer_dual : (w ⬝ (u ⨯ v)) • p =
    (p ⬝ u) • (v ⨯ w) + (p ⬝ v) • (w ⨯ u) + (p ⬝ w) • (u ⨯ v) := by vec_ring

/-- A vector in terms of `u`, `v` and their normal. -/
theorem plane_expansion : ((u ⨯ v) ⬝ (u ⨯ v)) • w =
    ((w ⨯ v) ⬝ (u ⨯ v)) • u + ((u ⨯ w) ⬝ (u ⨯ v)) • v + (w ⬝ (u ⨯ v)) • (u ⨯ v) := by
  rw [cramer u v (u ⨯ v) w]
  generalize u ⨯ v = n
  rw [show w ⬝ (v ⨯ n) = (w ⨯ v) ⬝ n by vec_ring, show w ⬝ (n ⨯ u) = (u ⨯ w) ⬝ n by vec_ring]

end Geoint.Vec

/-- Multiplies out dot products of sums and multiples, without going to coordinates. `u ⬝ v` and
`v ⬝ u` become the same term. Takes `at h ⊢`. -/
macro "dot_expand" loc:(Lean.Parser.Tactic.location)? : tactic =>
  `(tactic| (
    (try simp only [Geoint.Vec.zero_dot, Geoint.Vec.dot_zero, Geoint.Vec.add_dot,
      Geoint.Vec.dot_add, Geoint.Vec.sub_dot, Geoint.Vec.dot_sub, Geoint.Vec.neg_dot,
      Geoint.Vec.dot_neg, Geoint.Vec.smul_dot, Geoint.Vec.dot_smul] $[$loc]?) <;>
    (try simp only [Geoint.Vec.dot_comm] $[$loc]?)))
