import Geoint.Rules.Quadrilaterals.Parallelograms

/-! # Areas of triangles and quadrilaterals -/

namespace Geoint.Theorem
open Trilateral
variable {S : Type} [Space S] {A B C D E F H P : S} {t : ℝ}

/-! ## Triangles -/

private theorem area_eq_of_parallel (p : line A D ∥ line B C) : area A B C = area D B C := by
  rw [← area_turn A, ← area_turn D]
  exact (area_slide (Vec.cross_eq_zero_comm.1 (parallel_cross p))).symm

/-- The area of a triangle is half its base times its height.
Also named `area_triangle`, `base_height`. -/
theorem triangle_area (p : line A H ⟂ line B C) (on : H ∈ line B C) :
    2 * area A B C = dist B C * dist A H := by
  rw [← area_turn]; exact base_height (perp_dot p) on.2

theorem triangle_area.two_heights (a : line A H ⟂ line B C) (h : H ∈ line B C)
    (b : line B P ⟂ line A C) (p : P ∈ line A C) : dist B C * dist A H = dist A C * dist B P := by
  rw [← triangle_area a h, ← triangle_area b p, ← area_turn B A C, area_flip]

theorem triangle_area.between_parallels (p : line P H ⟂ line B C) (q : line A P ∥ line B C)
    (on : H ∈ line B C) : 2 * area A B C = dist B C * dist P H := by
  rw [area_eq_of_parallel q, triangle_area p on]

/-- The area of a triangle from two sides and the angle between them. Also named `area_sine`. -/
theorem sine_area : 2 * area A B C = dist A B * dist A C * sin (∠ B A C) := by
  rw [two_area, Real.mul_comm]; exact (Vec.sin_angle ..).symm

/-- Heron's formula. -/
theorem heron :
    16 * area A B C ^ 2 =
      4 * dist A B ^ 2 * dist A C ^ 2 - (dist A B ^ 2 + dist A C ^ 2 - dist B C ^ 2) ^ 2 := by
  have squares := Vec.lagrange_norm (vec A B) (vec A C)
  rw [← two_area, ← dist_eq_norm, ← dist_eq_norm] at squares
  have := two_mul_dot A B C
  grobner

theorem triangle_area.equilateral (ab : dist A B = dist B C) (bc : dist B C = dist C A) :
    4 * area A B C = √3 * dist A B ^ 2 := by
  have squares := heron (A := A) (B := B) (C := C)
  rw [dist_comm A C, ← bc, ← ab] at squares
  have pos : 0 ≤ 2 * area A B C := two_area A B C ▸ Vec.norm_nonneg _
  apply Real.eq_of_mul_self_eq (by clear squares; grind only)
    (Real.mul_nonneg (Real.sqrt_nonneg 3) (dist_sq A B ▸ Vec.dot_self_nonneg _))
  have := @Real.sqrt_mul_sqrt 3 (by clear squares; grind only)
  grobner

/-! ## Ratios of areas -/

/-- Parallelograms of one height are as their bases. -/
private theorem as_bases {u v : Vec} (h : u ⨯ v = 0) (w : Vec) :
    (w ⨯ u).norm * v.norm = (w ⨯ v).norm * u.norm := by
  by_cases z : u = 0
  · rw [z, Vec.cross_zero, Vec.norm_zero]; grobner
  obtain ⟨t, rfl⟩ := Vec.exists_smul_of_cross_eq_zero z h
  rw [Vec.cross_smul, Vec.norm_smul, Vec.norm_smul]; grobner

/-- Triangles of one height have areas in the ratio of their bases.
Also named `same_height`, `median_area`. -/
theorem area_ratio.median (m : Midpoint D B C) : area A B D = area A D C := by
  have m : vec B D = vec D C := m
  rw [triangleArea, triangleArea, show vec A B ⨯ vec A D = vec A D ⨯ vec B D by vec_ring, m,
    show vec A D ⨯ vec D C = vec A D ⨯ vec A C by vec_ring]

theorem area_ratio.bases (on : Collinear B D C) :
    area A B D * dist D C = area A D C * dist B D := by
  have ratio := as_bases ((show vec B D ⨯ vec D C = vec B D ⨯ vec B C by vec_ring).trans on)
    (vec A D)
  rw [show vec A D ⨯ vec B D = vec A B ⨯ vec A D by clear ratio; vec_ring,
    show vec A D ⨯ vec D C = vec A D ⨯ vec A C by clear ratio; vec_ring, ← two_area, ← two_area,
    ← dist_eq_norm, ← dist_eq_norm] at ratio
  grobner

theorem area_ratio.between_parallels (p : line A D ∥ line B C) : area A B C = area D B C :=
  area_eq_of_parallel p

theorem area_ratio.parallel_bases (p : line A D ∥ line B C) :
    area A B D * dist B C = area A B C * dist A D := by
  have ratio := as_bases (parallel_cross p) (vec A B)
  rw [show vec A B ⨯ vec B C = vec A B ⨯ vec A C by clear ratio; vec_ring, ← two_area, ← two_area,
    ← dist_eq_norm, ← dist_eq_norm] at ratio
  grobner

/-- Similar triangles have areas in the square of their ratio. Also named `similar_area`. -/
theorem similar_areas (h : △ A B C ∼ △ D E F) :
    area A B C * dist D E ^ 2 = area D E F * dist A B ^ 2 := by
  obtain ⟨-, k, k0, ab, bc, ca⟩ := h
  have small := sin_area A B C
  have large := sin_area D E F
  rw [← angle_eq_of_ratio k0 ab bc ca, ab, bc] at large
  rw [ab]; clear ab bc ca; grobner

/-! ## Quadrilaterals -/

private theorem area_of_bases (t0 : 0 ≤ t) (e : vec D C = t • vec A B) :
    area A B C D = (1 + t) * area A B D := by
  have diagonals : vec A C ⨯ vec B D = (1 + t) • (vec A B ⨯ vec A D) := by
    rw [← vec_add A D C, vec_from A B D, e]
    generalize vec A B = u, vec A D = v; vec_ring
  rw [quadrilateralArea, diagonals, Vec.norm_smul_of_nonneg (by grind only), ← two_area]
  grind only

private theorem area_of_height (t0 : 0 ≤ t) (e : vec D C = t • vec A B) (p : line P H ⟂ line A B)
    (foot : H ∈ line A B) (top : P ∈ line D C) :
    2 * area A B C D = (1 + t) * dist A B * dist P H := by
  have level : vec A B ⨯ vec D P = 0 := Vec.cross_eq_zero_trans (vec_ne_zero top.1)
    (show vec A B ⨯ vec D C = 0 by rw [e, Vec.cross_smul, Vec.cross_self, Vec.smul_zero]) top.2
  have := base_height (perp_dot p) foot.2
  rw [area_of_bases t0 e, ← area_slide level]; grobner

/-- The area of a rectangle. Also named `square_area`. -/
theorem rectangle_area (h : Rectangle A B C D) : area A B C D = dist A B * dist B C := by
  have e : vec D C = (1 : ℝ) • vec A B := by rw [Vec.one_smul, h.1.2]
  have half := two_area B A C
  rw [norm_cross_of_dot h.2, area_flip, area_turn, ← dist_eq_norm, ← dist_eq_norm,
    dist_comm B A] at half
  rw [area_of_bases (by grind only) e, area_slide (C := C)
    (by rw [vec_rev C D, ← h.1.2, Vec.cross_neg, Vec.cross_self, Vec.neg_zero])]
  grobner

/-- The area of a parallelogram is its base times its height. -/
theorem parallelogram_area (h : Parallelogram A B C D) (p : line P H ⟂ line A B)
    (foot : H ∈ line A B) (top : P ∈ line D C) : area A B C D = dist A B * dist P H := by
  have := area_of_height (t := 1) (by grind only) (by rw [Vec.one_smul, h.2]) p foot top
  grobner

/-- The area of a trapezoid is its mean base times its height. -/
theorem trapezoid_area (bases : line A B ∥ line D C) (p : line P H ⟂ line A B) (foot : H ∈ line A B)
    (top : P ∈ line D C) (convex : Convex A B C D) :
    2 * area A B C D = (dist A B + dist D C) * dist P H := by
  obtain ⟨-, t, t0, e⟩ := Trapezoid.of_convex bases convex
  have t0 := Real.le_of_lt t0
  rw [area_of_height t0 e p foot top, dist_of_vec_eq_smul t0 e]; grobner

/-- A quadrilateral with perpendicular diagonals has half their product as its area.
Also named `kite_area`. -/
theorem rhombus_area (p : line A C ⟂ line B D) : 2 * area A B C D = dist A C * dist B D := by
  rw [quadrilateralArea, norm_cross_of_dot (perp_dot p), dist_eq_norm, dist_eq_norm]; grind only

theorem rhombus_area.of_rhombus (h : Rhombus A B C D) : 2 * area A B C D = dist A C * dist B D :=
  rhombus_area (rhombus_diagonals h)

end Geoint.Theorem
