import Geoint.Rules.Solids.Spheres

/-! # The perpendicular is the shortest way to a plane -/

namespace Geoint.Theorem
variable {S : Type} [Space S] {A B C H P X : S}

theorem shortest_distance.to_plane (h : H = Plane.foot P (plane A B C)) (on : X ∈ plane A B C) :
    dist P H ≤ dist P X := by
  have squares := pythagoras.to_plane h on.2 on.1
  have rest := Real.mul_self_nonneg (dist H X)
  simp only [Real.pow_two] at squares
  exact Real.le_of_mul_self_le (Vec.norm_nonneg _) (by clear h on; grind only)

end Geoint.Theorem
