import Geoint.Space.Norm

/-! # Parallel, coplanar and independent vectors -/

namespace Geoint.Vec
variable {r s t r' s' t' : ℝ} {u v w p : Vec}

/-! ## One vector -/

theorem neg_eq_zero : -u = 0 ↔ u = 0 :=
  ⟨fun h => by rw [← neg_neg u, h, neg_zero], fun h => by rw [h, neg_zero]⟩

theorem neg_ne_zero (h : u ≠ 0) : -u ≠ 0 := mt neg_eq_zero.1 h
theorem sub_eq_zero : u - v = 0 ↔ u = v := ⟨fun h => by vec_ring [h], fun h => h ▸ sub_self u⟩

theorem smul_eq_zero : t • u = 0 ↔ t = 0 ∨ u = 0 := by
  rw [← norm_eq_zero, norm_smul, Real.mul_eq_zero, Real.abs_eq_zero, norm_eq_zero]

theorem smul_ne_zero (ht : t ≠ 0) (hu : u ≠ 0) : t • u ≠ 0 := fun h => (smul_eq_zero.1 h).elim ht hu

/-- Dividing an equation of vectors by a number. -/
theorem eq_smul_of_smul_eq (ht : t ≠ 0) (h : t • u = v) : u = (1 / t) • v := by
  rw [← h, smul_smul, Real.div_mul_cancel 1 ht, one_smul]

theorem smul_left_cancel (ht : t ≠ 0) (h : t • u = t • v) : u = v :=
  (eq_smul_of_smul_eq ht h).trans (eq_smul_of_smul_eq ht rfl).symm

theorem smul_right_cancel (hu : u ≠ 0) (h : s • u = t • u) : s = t :=
  Real.mul_right_cancel (dot_self_ne_zero hu) (by rw [← smul_dot, h, smul_dot])

/-! ## Two vectors -/

theorem cross_eq_zero_comm : u ⨯ v = 0 ↔ v ⨯ u = 0 := by rw [cross_anticomm, neg_eq_zero]
theorem cross_ne_zero_symm (h : u ⨯ v ≠ 0) : v ⨯ u ≠ 0 := mt cross_eq_zero_comm.1 h
theorem left_ne_zero_of_cross (h : u ⨯ v ≠ 0) : u ≠ 0 := fun e => h (e ▸ zero_cross v)
theorem right_ne_zero_of_cross (h : u ⨯ v ≠ 0) : v ≠ 0 := fun e => h (e ▸ cross_zero u)

/-- A vector parallel to `u` is a multiple of it. -/
theorem exists_smul_of_cross_eq_zero (hu : u ≠ 0) (h : u ⨯ v = 0) : ∃ t : ℝ, v = t • u := by
  have e := cross_cross u u v
  rw [h, cross_zero] at e
  exact ⟨_, (eq_smul_of_smul_eq (dot_self_ne_zero hu) (sub_eq_zero.1 e.symm).symm).trans
    (smul_smul ..)⟩

/-- Vectors parallel to one vector are parallel. -/
theorem cross_eq_zero_trans (hv : v ≠ 0) (h : u ⨯ v = 0) (k : v ⨯ w = 0) : u ⨯ w = 0 := by
  obtain ⟨t, rfl⟩ := exists_smul_of_cross_eq_zero hv k
  rw [cross_smul, h, smul_zero]

/-- Perpendicular vectors are not parallel. -/
theorem cross_ne_zero_of_dot_eq_zero (hu : u ≠ 0) (hv : v ≠ 0) (h : u ⬝ v = 0) : u ⨯ v ≠ 0 := by
  intro k
  have e := lagrange u v
  rw [k, zero_dot, h] at e
  exact Real.mul_ne_zero (dot_self_ne_zero hu) (dot_self_ne_zero hv) (by grobner)

/-- Coefficients over two vectors that are not parallel are unique. -/
theorem coefficients_unique (h : u ⨯ v ≠ 0) (e : s • u + t • v = s' • u + t' • v) :
    s = s' ∧ t = t' := by
  have left (s t : ℝ) : (s • u + t • v) ⨯ v = s • (u ⨯ v) := by vec_ring
  have right (s t : ℝ) : u ⨯ (s • u + t • v) = t • (u ⨯ v) := by vec_ring
  exact ⟨smul_right_cancel h (by rw [← left s t, e, left]),
    smul_right_cancel h (by rw [← right s t, e, right])⟩

/-- Two vectors that are not parallel are independent. -/
theorem independent (h : u ⨯ v ≠ 0) (e : s • u + t • v = 0) : s = 0 ∧ t = 0 :=
  coefficients_unique h (by rw [e, zero_smul, zero_smul, add_zero])

/-- A vector in the plane of `u` and `v` is a combination of them. -/
theorem exists_combination (h : u ⨯ v ≠ 0) (hw : w ⬝ (u ⨯ v) = 0) :
    ∃ s t : ℝ, w = s • u + t • v := by
  have e := eq_smul_of_smul_eq (dot_self_ne_zero h) (plane_expansion u v w)
  rw [hw, zero_smul, add_zero, smul_add, smul_smul, smul_smul] at e
  exact ⟨_, _, e⟩

/-- A vector perpendicular to `u` and `v` is parallel to their cross product. -/
theorem cross_cross_eq_zero (hu : w ⬝ u = 0) (hv : w ⬝ v = 0) : w ⨯ (u ⨯ v) = 0 := by
  rw [cross_cross, hu, hv, zero_smul, zero_smul, sub_self]

/-- A vector perpendicular to `u` and `v` is a multiple of their cross product. -/
theorem exists_smul_cross (h : u ⨯ v ≠ 0) (hu : w ⬝ u = 0) (hv : w ⬝ v = 0) :
    ∃ t : ℝ, w = t • (u ⨯ v) :=
  exists_smul_of_cross_eq_zero h (cross_eq_zero_comm.1 (cross_cross_eq_zero hu hv))

/-! ## Three vectors -/

/-- Every vector is a combination of three that are not coplanar. -/
theorem exists_combination3 (h : w ⬝ (u ⨯ v) ≠ 0) (p : Vec) :
    ∃ r s t : ℝ, p = r • u + s • v + t • w := by
  have e := eq_smul_of_smul_eq h (cramer u v w p)
  simp only [smul_add, smul_smul] at e
  exact ⟨_, _, _, e⟩

/-- Coefficients over three vectors that are not coplanar are unique. -/
theorem coefficients_unique3 (h : w ⬝ (u ⨯ v) ≠ 0)
    (e : r • u + s • v + t • w = r' • u + s' • v + t' • w) : r = r' ∧ s = s' ∧ t = t' := by
  have key (r s t : ℝ) : (r • u + s • v + t • w) ⬝ (v ⨯ w) = r * (w ⬝ (u ⨯ v)) ∧
      (r • u + s • v + t • w) ⬝ (w ⨯ u) = s * (w ⬝ (u ⨯ v)) ∧
      (r • u + s • v + t • w) ⬝ (u ⨯ v) = t * (w ⬝ (u ⨯ v)) := by clear h; vec_ring
  have ⟨a, b, c⟩ := key r s t
  have ⟨a', b', c'⟩ := e ▸ key r' s' t'
  exact ⟨Real.mul_right_cancel h (a.symm.trans a'), Real.mul_right_cancel h (b.symm.trans b'),
    Real.mul_right_cancel h (c.symm.trans c')⟩

/-- Three vectors that are not coplanar are independent. -/
theorem independent3 (h : w ⬝ (u ⨯ v) ≠ 0) (e : r • u + s • v + t • w = 0) :
    r = 0 ∧ s = 0 ∧ t = 0 :=
  coefficients_unique3 h (by simp only [e, zero_smul, add_zero])

/-- Only zero is perpendicular to three vectors that are not coplanar. -/
theorem eq_zero_of_dot_eq_zero3 (h : w ⬝ (u ⨯ v) ≠ 0) (hu : p ⬝ u = 0) (hv : p ⬝ v = 0)
    (hw : p ⬝ w = 0) : p = 0 := by
  have e := cramer_dual u v w p
  simp only [hu, hv, hw, zero_smul, add_zero] at e
  exact (smul_eq_zero.1 e).resolve_left h

/-- In the plane of `u` and `v`, only zero is perpendicular to both. -/
theorem eq_zero_of_dot_eq_zero (h : u ⨯ v ≠ 0) (hp : p ⬝ (u ⨯ v) = 0) (hu : p ⬝ u = 0)
    (hv : p ⬝ v = 0) : p = 0 :=
  eq_zero_of_dot_eq_zero3 (dot_self_ne_zero h) hu hv hp

end Geoint.Vec
