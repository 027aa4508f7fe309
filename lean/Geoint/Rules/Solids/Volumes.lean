import Geoint.Lemmas.Normals

/-! # Volumes of pyramids -/

namespace Geoint
open Normals Real
variable {S : Type} [Space S] {A B C D E F G H P Q : S}

private theorem abs_dot_smul {t : ℝ} (ht : 0 ≤ t) (u v : Vec) : |u ⬝ (t • v)| = t * |u ⬝ v| := by
  rw [Vec.dot_smul, abs_mul, abs_of_nonneg ht]

/-- The volume of a box on two vectors of the base, up to the apex `P`. -/
private theorem base_times_height {u v : Vec} (normal : line P H ⟂ plane A B C)
    (h : Coplanar A B C H) (hu : u ⬝ vec P H = 0) (hv : v ⬝ vec P H = 0) :
    |vec A P ⬝ (u ⨯ v)| = (u ⨯ v).norm * Points.dist P H := by
  have ⟨t, e⟩ := Vec.exists_smul_of_cross_eq_zero (u := vec P H) (vec_ne_zero normal.1)
    (Vec.cross_cross_eq_zero ((Vec.dot_comm ..).trans hu) ((Vec.dot_comm ..).trans hv))
  have foot := normal_chord normal first h
  rw [← vec_add A P H, Vec.add_dot, ← dist_mul_self] at foot
  rw [e, Vec.dot_smul, abs_mul, Vec.norm_smul, ← dist_eq_norm,
    show vec A P ⬝ vec P H = -(Points.dist P H * Points.dist P H) by grobner, abs_neg,
    abs_of_nonneg (mul_self_nonneg _)]
  grobner

private theorem volume_level (h : vec P Q ⬝ (vec A B ⨯ vec A C) = 0) :
    tetrahedronVolume P A B C = tetrahedronVolume Q A B C :=
  congrArg (|·| / 6) (by rw [← vec_add A P Q, Vec.add_dot]; grobner)

namespace Routine

/-- The parts of a solid add up to the whole. -/
theorem volume_addition (h : Between B D C) : volume P A B C = volume P A B D + volume P A D C := by
  have ⟨_, t, t0, t1, e⟩ := h
  have ⟨left, right⟩ : vec A B ⨯ vec A D = t • (vec A B ⨯ vec A C) ∧
      vec A D ⨯ vec A C = (1 - t) • (vec A B ⨯ vec A C) := by
    rw [← vec_add A B D, e, vec_from A B C]
    generalize vec A B = b, vec A C = c
    vec_ring
  simp only [tetrahedronVolume]
  rw [left, right, abs_dot_smul (le_of_lt t0), abs_dot_smul (by grind only)]; grobner

theorem volume_addition.part (h : Between B D C) :
    volume P A B D = volume P A B C - volume P A D C := by
  rw [volume_addition h]; grobner

theorem volume_addition.pyramid (h : OppositeSides B D (line A C)) :
    volume P A B C D = volume P A B C + volume P A C D := by
  have ⟨_, s, t, ht, (e : vec A D = s • vec A C + t • vec A B)⟩ := h
  have ⟨whole, part⟩ : vec A C ⨯ vec B D = (1 - t) • (vec A B ⨯ vec A C) ∧
      vec A C ⨯ vec A D = (-t) • (vec A B ⨯ vec A C) := by
    rw [vec_from A B D, e]
    generalize vec A B = b, vec A C = c
    vec_ring
  simp only [tetrahedronVolume, pyramidVolume]
  rw [whole, part, abs_dot_smul (by grind only), abs_dot_smul (by grind only)]; grobner

theorem volume_addition.turned (h : Coplanar A B C D) : volume P A B C D = volume P B C D A := by
  refine congrArg (|·| / 6) ?_
  rw [vec_from A B P, vec_from A B D, vec_rev C A]
  rw [Coplanar] at h
  generalize vec A B = b, vec A C = c, vec A D = d, vec A P = p at h ⊢
  vec_ring [h]

theorem volume_addition.corners (h : Cuboid A B C D E F G H) :
    volume H A F C = 2 * volume F A B C := by
  have ⟨⟨⟨_, base⟩, _⟩, _, f, _, up⟩ := h
  have key : vec A H ⬝ (vec A F ⨯ vec A C) = 2 * (vec A F ⬝ (vec A B ⨯ vec A C)) := by
    rw [← vec_add A D H, ← vec_add A B F, ← vec_add A D C, f, up, ← base]
    clear h f up base
    generalize vec A B = b, vec A D = d, vec A E = e
    vec_ring
  simp only [tetrahedronVolume]
  rw [key, abs_mul, abs_of_nonneg (show (0 : ℝ) ≤ 2 by grind only)]; grobner

end Routine

namespace Theorem

/-- The volume of a pyramid is a third of its base times its height.
Also named `tetrahedron_volume`, `volume_pyramid`. -/
theorem pyramid_volume (normal : line P H ⟂ plane A B C) (h : Coplanar A B C H) :
    3 * volume P A B C = area A B C * dist P H := by
  rw [tetrahedronVolume, triangleArea, base_times_height normal h
    (normal_chord normal first (Vec.dot_cross_left ..))
    (normal_chord normal first (Vec.dot_cross_right ..))]
  grobner

theorem pyramid_volume.quadrilateral (normal : line P H ⟂ plane A B C) (h : Coplanar A B C H)
    (d : Coplanar A B C D) : 3 * volume P A B C D = area A B C D * dist P H := by
  rw [pyramidVolume, quadrilateralArea, base_times_height normal h
    (normal_chord normal first (Vec.dot_cross_right ..))
    (normal_chord normal (Vec.dot_cross_left ..) d)]
  grobner

/-- Pyramids on one base have volumes in the ratio of their heights, and those of one height in the
ratio of their bases.
Also named `equal_volumes`. -/
theorem volume_ratio.parallel (h : line P Q ∥ plane A B C) : volume P A B C = volume Q A B C :=
  volume_level h.2.2

theorem volume_ratio.along_edge (h : line P Q ∥ line A B) : volume P A B C = volume Q A B C :=
  volume_level ((of_parallel h).dot_left.2 (Vec.dot_cross_left ..))

theorem volume_ratio.heights (h : Collinear A P Q) :
    volume P A B C * dist A Q = volume Q A B C * dist A P := by
  simp only [tetrahedronVolume, dist_eq_norm]
  by_cases ap : A = P
  · rw [← ap, vec_self, Vec.zero_dot, abs_zero, Vec.norm_zero]; grobner
  · have ⟨t, e⟩ := Flat.multiple_of_collinear ap h
    rw [e, Vec.smul_dot, abs_mul, Vec.norm_smul]; grobner

end Theorem
end Geoint
