import Geoint.Rules.Coordinates

/-! # The area of a triangle whose base is parallel to an axis, on either side of it -/

namespace Geoint
variable {A B C : Point}

private theorem twice_area {base height : ℝ} (nonneg : 0 ≤ base)
    (h : base * base * (height * height) = (vec A B ⨯ vec A C) ⬝ (vec A B ⨯ vec A C)) :
    2 * area A B C = base * |height| := by
  have : (vec A B ⨯ vec A C).norm = base * |height| :=
    Vec.norm_eq (Real.mul_nonneg nonneg (Real.abs_nonneg _))
      (by rw [← h, ← Real.abs_mul_self height]; grobner)
  rw [triangleArea, this]; grobner

namespace Theorem

theorem triangle_area.level (h : A.y = B.y) : 2 * area A B C = dist A B * |C.y - A.y| :=
  twice_area (Vec.norm_nonneg _) (by rw [Points.dist, Vec.norm_mul_self]; vec_ring)

theorem triangle_area.plumb (h : A.x = B.x) : 2 * area A B C = dist A B * |C.x - A.x| :=
  twice_area (Vec.norm_nonneg _) (by rw [Points.dist, Vec.norm_mul_self]; vec_ring)

end Theorem
end Geoint
