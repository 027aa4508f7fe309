import Geoint.Lemmas.Trilateral
import Geoint.Rules.Routine.Lines
import Geoint.Rules.Solids.Distances
import Geoint.Rules.Solids.Volumes

/-! # The distances from a point within a solid to its faces, as from the centre of its insphere -/

namespace Geoint.Theorem
open Normals Trilateral
variable {S : Type} [Space S] {A B C D E F G H K L M O P : S} {t w : ℝ}

/-- Six times the volume of a tetrahedron, with a sign. -/
private noncomputable abbrev signed (A B C P : S) : ℝ := vec A P ⬝ (vec A B ⨯ vec A C)

private theorem of_side (side : SameSide O P (plane A B C)) :
    Triangle A B C ∧ signed A B C P ≠ 0 := by
  have side : 0 < signed A B C O * signed A B C P := side
  have nonzero : signed A B C P ≠ 0 := fun e => by rw [e] at side; grind only
  exact ⟨fun flat => nonzero (by rw [signed, show _ ⨯ _ = _ from flat, Vec.dot_zero]), nonzero⟩

/-- The pyramid from `O` to a face has the sign of `w`, as the one from `P` does. -/
private theorem face (side : SameSide O P (plane A B C)) (h : H = foot O (plane A B C))
    (ht : 0 < t) (e : signed A B C P = t * w) :
    2 * area A B C * dist O H * w = |w| * signed A B C O := by
  have size : dist O H * _ = |signed A B C O| := drop (of_side side).1 h first
  have side : 0 < signed A B C O * signed A B C P := side
  rw [e, show signed A B C O * (t * w) = t * (signed A B C O * w) by grobner,
    Real.mul_pos_iff_of_pos_left ht] at side
  rw [← two_area] at size
  generalize signed A B C O = o at size side
  clear e
  rcases Real.mul_pos_iff.1 side with ⟨a, b⟩ | ⟨a, b⟩
  · rw [Real.abs_of_nonneg (Std.le_of_lt a)] at size
    rw [Real.abs_of_nonneg (Std.le_of_lt b)]; grobner
  · rw [Real.abs_of_nonpos (Std.le_of_lt a)] at size
    rw [Real.abs_of_nonpos (Std.le_of_lt b)]; grobner

private theorem one : (0 : ℝ) < 1 := by grind only

/-- A solid is made of the pyramids from a point within it to its faces. So its volume is a third of
its surface times the radius of a sphere that touches them all.
Also cited as `volume_ratio`.
Also named `inscribed_sphere`. -/
theorem insphere (h : H = foot O (plane B C D)) (k : K = foot O (plane A B C))
    (l : L = foot O (plane A C D)) (m : M = foot O (plane A D B)) (a : SameSide O A (plane B C D))
    (d : SameSide O D (plane A B C)) (b : SameSide O B (plane A C D))
    (c : SameSide O C (plane A D B)) : 3 * volume A B C D =
      area B C D * dist O H + area A B C * dist O K + area A C D * dist O L + area A D B * dist O M := by
  have sum : signed B C D O - signed A B C O - signed A C D O - signed A D B O = signed B C D A := by
    simp only [signed]; vec_ring
  have turned : signed A B C D = 1 * -signed B C D A ∧ signed A C D B = 1 * -signed B C D A ∧
      signed A D B C = 1 * -signed B C D A := by
    clear sum; simp only [signed]; vec_ring
  have first := face (w := signed B C D A) a h one (by grobner)
  have second := face d k one turned.1
  have third := face b l one turned.2.1
  have fourth := face c m one turned.2.2
  have nonzero := (of_side a).2
  rw [Real.abs_neg] at second third fourth
  rw [show volume A B C D = |signed B C D A| / 6 from rfl]
  apply Real.mul_right_cancel nonzero
  clear turned nonzero; grobner

/-- The last corner of a convex quadrilateral is across `AC` from `B`, and on the near side of `BC`. -/
private theorem corners {r s : ℝ} (convex : Convex A B C D)
    (e : vec A D = r • vec A B + s • vec A C) : 0 < -r ∧ 0 < 1 - r - s := by
  have ⟨_, p, q, hq, f⟩ := convex.2.1
  have ⟨_, p', q', hq', f'⟩ := convex.2.2.2
  have ⟨abc, r', s', hs, e'⟩ := convex.1
  have abc : vec A B ⨯ vec A C ≠ 0 := abc
  have hs : 0 < s := (Vec.coefficients_unique abc (e'.symm.trans e)).2 ▸ hs
  have f : vec B A = p • vec B C + q • vec B D := f
  have f' : vec D C = p' • vec D A + q' • vec D B := f'
  rw [vec_from A B C, vec_from A B D, vec_rev B A, e] at f
  rw [vec_from A D C, vec_from A D B, vec_rev D A, e] at f'
  have ⟨a, b⟩ := Vec.independent abc (s := 1 - p + q * (r - 1)) (t := p + q * s) (by vec_ring [f])
  have ⟨c, d⟩ := Vec.independent abc (s := r - p' * r + q' * (1 - r)) (t := s - 1 - p' * s - q' * s)
    (by clear a b; vec_ring [f'])
  constructor
  · rw [show -r = q' * s by clear a b; grobner]; exact Real.mul_pos hq' hs
  · rw [← Real.mul_pos_iff_of_pos_left hq, show q * (1 - r - s) = 1 by clear c d; grobner]; exact one

theorem insphere.pyramid (g : G = foot O (plane A B C)) (h : H = foot O (plane P A B))
    (k : K = foot O (plane P B C)) (l : L = foot O (plane P C D)) (m : M = foot O (plane P D A))
    (convex : Convex A B C D) (p : SameSide O P (plane A B C)) (c : SameSide O C (plane P A B))
    (d : SameSide O D (plane P B C)) (a : SameSide O A (plane P C D))
    (b : SameSide O B (plane P D A)) (oh : dist O H = dist O G) (ok : dist O K = dist O G)
    (ol : dist O L = dist O G) (om : dist O M = dist O G) : 3 * volume P A B C D =
      (area A B C D + area P A B + area P B C + area P C D + area P D A) * dist O G := by
  have ⟨_, r, s, hs, e⟩ := convex.1
  have e : vec A D = r • vec A B + s • vec A C := e
  have ⟨left, right⟩ := corners convex e
  have diagonals : vec A C ⨯ vec B D = (1 - r) • (vec A B ⨯ vec A C) := by vec_ring [e]
  have turned : signed P A B C = 1 * -signed A B C P ∧
      signed P B C D = (1 - r - s) * -signed A B C P ∧ signed P C D A = -r * -signed A B C P ∧
      signed P D A B = s * -signed A B C P := by
    clear diagonals; simp only [signed]; rw [← vec_add P A D, e]; clear e; vec_ring
  have sum : (1 - r) * signed A B C O - signed P A B O - signed P B C O - signed P C D O -
      signed P D A O = (1 - r) * signed A B C P := by
    clear diagonals turned; simp only [signed]; rw [← vec_add P A D, e]; clear e; vec_ring
  have base := face (w := signed A B C P) p g one (by grobner)
  have first := face c h one turned.1
  have second := face d k right turned.2.1
  have third := face a l left turned.2.2.1
  have fourth := face b m hs turned.2.2.2
  have nonzero := (of_side p).2
  have wide : 0 ≤ 1 - r := by grind only
  rw [Real.abs_neg] at first second third fourth
  rw [two_area] at base
  rw [pyramidVolume, quadrilateralArea, diagonals, Vec.dot_smul, Real.abs_mul,
    Real.abs_of_nonneg wide, Vec.norm_smul_of_nonneg wide]
  apply Real.mul_right_cancel nonzero
  clear turned nonzero; grobner

/-- In a right prism, the point is as far from the sides as its foot is from those of the base. -/
theorem insphere.prism (h : H = foot O (plane A B D)) (k : K = foot O (plane B C E))
    (l : L = foot O (plane C A F)) (be : Parallelogram A B E D) (cf : Parallelogram C A D F)
    (up : line A D ⟂ plane A B C) (c : SameSide O C (plane A B D)) (a : SameSide O A (plane B C E))
    (b : SameSide O B (plane C A F)) :
    2 * area A B C = dist A B * dist O H + dist B C * dist O K + dist C A * dist O L := by
  have be : vec B E = vec A D := by vec_ring [be.2]
  have cf : vec C F = vec A D := by vec_ring [cf.2]
  have wall {X Y Z : S} (e : vec X Z = vec A D) (x : Coplanar A B C X) (y : Coplanar A B C Y) :
      2 * area X Y Z = dist X Y * dist A D := by
    rw [two_area, e]; exact norm_cross_of_dot (normal_chord up x y)
  have atB : Coplanar A B C B := Vec.dot_cross_left ..
  have atC : Coplanar A B C C := Vec.dot_cross_right ..
  have turned : signed A B D C = 1 * -signed A B C D ∧ signed B C E A = 1 * -signed A B C D ∧
      signed C A F B = 1 * -signed A B C D := by
    simp only [signed]; rw [be, cf]; vec_ring
  have sum : signed A B D O + signed B C E O + signed C A F O = -signed A B C D := by
    clear turned; simp only [signed]; rw [be, cf]; vec_ring
  have whole : 3 * (|signed A B C D| / 6) = area A B C * dist D A :=
    pyramid_volume (Symmetry.perpendicular_plane.ends up) first
  have first' := face c h one turned.1
  have second := face a k one turned.2.1
  have third := face b l one turned.2.2
  have nonzero : signed A B C D ≠ 0 := fun e => (of_side c).2 (by rw [turned.1, e]; grobner)
  rw [wall rfl first atB, Real.abs_neg] at first'
  rw [wall be atB atC, Real.abs_neg] at second
  rw [wall cf atC first, Real.abs_neg] at third
  rw [dist_comm D A] at whole
  apply Real.mul_right_cancel (Real.mul_ne_zero nonzero (dist_ne_zero (A := A) (B := D) up.1))
  clear turned nonzero; grobner

/-- Between parallel planes, the distances to them add up to the height. -/
theorem insphere.between_planes (h : H = foot O (plane A B C)) (k : K = foot O (plane D E F))
    (g : G = foot D (plane A B C)) (ab : line A B ∥ line D E) (bc : line B C ∥ line E F)
    (d : SameSide O D (plane A B C)) (a : SameSide O A (plane D E F)) :
    dist O H + dist O K = dist D G := by
  have ⟨s, hs, e⟩ := Flat.multiple_of_parallel ab
  have ⟨t, ht, f⟩ := Flat.multiple_of_parallel bc
  have normals : vec D E ⨯ vec D F = (s * t) • (vec A B ⨯ vec A C) := by
    rw [← vec_add D E F, e, f]; clear e f; vec_ring
  have nonzero := Real.mul_ne_zero hs ht
  generalize s * t = c at normals nonzero
  have abc := (of_side d).1
  have low := drop abc h first
  have whole := drop abc g first
  have high := drop (of_side a).1 k first
  rw [normals, Vec.norm_smul, Vec.dot_smul, Real.abs_mul] at high
  have high : dist O K * (vec A B ⨯ vec A C).norm = |vec D O ⬝ (vec A B ⨯ vec A C)| :=
    Real.mul_left_cancel (mt Real.abs_eq_zero.1 nonzero) (by rw [← high]; grobner)
  have d : 0 < (vec A O ⬝ (vec A B ⨯ vec A C)) * (vec A D ⬝ (vec A B ⨯ vec A C)) := d
  have a : 0 < (vec D O ⬝ (vec D E ⨯ vec D F)) * (vec D A ⬝ (vec D E ⨯ vec D F)) := a
  have sum := congrArg (· ⬝ (vec A B ⨯ vec A C)) (vec_add A D O)
  rw [normals, vec_rev D A, Vec.dot_smul, Vec.dot_smul, Vec.neg_dot] at a
  simp only [Vec.add_dot] at sum
  apply Real.mul_right_cancel (Vec.norm_ne_zero (u := vec A B ⨯ vec A C) abc)
  generalize vec A O ⬝ _ = x, vec A D ⬝ _ = y, vec D O ⬝ (vec A B ⨯ vec A C) = z at *
  rw [show c * z * (c * -y) = c * c * (z * -y) by grobner,
    Real.mul_pos_iff_of_pos_left (Real.mul_self_pos nonzero)] at a
  have parts : |x| + |z| = |y| := by
    have := Real.mul_pos_iff.1 a
    have := Real.mul_pos_iff.1 d
    clear a d low whole high
    have := Real.abs_cases x
    have := Real.abs_cases y
    have := Real.abs_cases z
    grind only
  grobner

theorem insphere.upright (h : H = foot O (plane A B C)) (k : K = foot O (plane D E F))
    (up : line D A ⟂ plane A B C) (ab : line A B ∥ line D E) (bc : line B C ∥ line E F)
    (d : SameSide O D (plane A B C)) (a : SameSide O A (plane D E F)) :
    dist O H + dist O K = dist D A :=
  (insphere.between_planes h k rfl ab bc d a).trans
    (Routine.perpendicular_distance.to_plane rfl up first)

end Geoint.Theorem
