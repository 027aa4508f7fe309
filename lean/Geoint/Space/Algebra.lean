import Geoint.Space.Span
import Geoint.Words.Measures

/-! # Vectors between points, and distances -/

namespace Geoint
open Space (shift position)
variable {S : Type} [Space S] {A B C D : S}

theorem vec_self (A : S) : vec A A = 0 := Vec.sub_self _
theorem vec_rev (A B : S) : vec A B = -vec B A := by vec_ring
theorem neg_vec (A B : S) : -vec A B = vec B A := (vec_rev B A).symm
theorem vec_add (A B C : S) : vec A B + vec B C = vec A C := by vec_ring

/-- A vector between two points, seen from the origin `O`. -/
theorem vec_from (O A B : S) : vec A B = vec O B - vec O A := by vec_ring

theorem vec_eq_zero : vec A B = 0 ↔ A = B :=
  ⟨fun h => Space.position_injective A B (Vec.sub_eq_zero.1 h).symm, fun h => h ▸ vec_self A⟩

theorem vec_ne_zero (h : A ≠ B) : vec A B ≠ 0 := mt vec_eq_zero.1 h
theorem ne_of_vec_ne_zero (h : vec A B ≠ 0) : A ≠ B := mt vec_eq_zero.2 h

/-- Points reached by the same vector from one point coincide. -/
theorem eq_of_vec_eq (h : vec A B = vec A C) : B = C :=
  vec_eq_zero.1 (by rw [vec_from A, h, Vec.sub_self])

theorem vec_shift (O X : S) (t : ℝ) (A B : S) :
    vec O (shift X t A B) = vec O X + t • vec A B := by vec_ring

theorem vec_shift_self (X : S) (t : ℝ) (A B : S) : vec X (shift X t A B) = t • vec A B := by
  vec_ring

/-- Three vectors of the plane are coplanar. -/
theorem Point.triple_eq_zero (A B C D E F : Point) : vec A B ⬝ (vec C D ⨯ vec E F) = 0 := by
  vec_ring

theorem dist_eq_norm (A B : S) : Points.dist A B = (vec A B).norm := rfl
theorem dist_nonneg (A B : S) : 0 ≤ Points.dist A B := Vec.norm_nonneg _
theorem dist_pos (h : A ≠ B) : 0 < Points.dist A B := Vec.norm_pos (vec_ne_zero h)
theorem dist_ne_zero (h : A ≠ B) : Points.dist A B ≠ 0 := Real.ne_of_gt (dist_pos h)
theorem dist_eq_zero : Points.dist A B = 0 ↔ A = B := Vec.norm_eq_zero.trans vec_eq_zero
theorem dist_self (A : S) : Points.dist A A = 0 := dist_eq_zero.2 rfl

theorem dist_comm (A B : S) : Points.dist A B = Points.dist B A := by
  rw [dist_eq_norm, vec_rev, Vec.norm_neg, dist_eq_norm]

theorem dist_mul_self (A B : S) : Points.dist A B * Points.dist A B = vec A B ⬝ vec A B :=
  Vec.norm_mul_self _

theorem dist_eq_iff : Points.dist A B = Points.dist C D ↔ vec A B ⬝ vec A B = vec C D ⬝ vec C D :=
  Vec.norm_eq_iff

theorem dist_lt_iff : Points.dist A B < Points.dist C D ↔ vec A B ⬝ vec A B < vec C D ⬝ vec C D :=
  Vec.norm_lt_iff

theorem dist_le_iff : Points.dist A B ≤ Points.dist C D ↔ vec A B ⬝ vec A B ≤ vec C D ⬝ vec C D :=
  Vec.norm_le_iff

theorem dist_of_vec_eq_smul {t : ℝ} (ht : 0 ≤ t) (h : vec A B = t • vec C D) :
    Points.dist A B = t * Points.dist C D := by
  rw [dist_eq_norm, h, Vec.norm_smul_of_nonneg ht, dist_eq_norm]

/-- A dot product at `A`, from the three sides of the triangle. -/
theorem two_mul_dot (A B C : S) : 2 * (vec A B ⬝ vec A C) =
    Points.dist A B * Points.dist A B + Points.dist A C * Points.dist A C -
      Points.dist B C * Points.dist B C := by
  simp only [dist_mul_self]; vec_ring

end Geoint
