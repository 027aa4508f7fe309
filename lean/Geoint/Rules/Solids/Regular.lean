import Geoint.Rules.Areas
import Geoint.Rules.Solids.Parallel
import Geoint.Rules.Solids.Spheres
import Geoint.Rules.Triangles.Special

/-! # The foot and the height of a pyramid with equal edges, on the usual bases. The apex may be the
centre of a sphere. -/

namespace Geoint.Theorem
open Normals Trilateral
variable {S : Type} [Space S] {A B C D E F G H M O P Q X Y : S}

private theorem on_second : Coplanar A B C B := Vec.dot_cross_left ..
private theorem on_third : Coplanar A B C C := Vec.dot_cross_right ..

private theorem centred (h : H = Plane.foot P (plane A B C)) (pb : dist P A = dist P B)
    (pc : dist P A = dist P C) (abc : Triangle A B C) :
    dist H A = dist H B ∧ dist H A = dist H C ∧ Coplanar A B C H :=
  ⟨regular_pyramid.foot h pb first on_second abc, regular_pyramid.foot h pc first on_third abc,
    h ▸ Flat.foot_coplanar P A B C⟩

theorem regular_pyramid.equilateral_base (h : H = Plane.foot P (plane A B C))
    (pb : dist P A = dist P B) (pc : dist P A = dist P C) (b : dist A B = dist B C)
    (c : dist B C = dist C A) (abc : Triangle A B C) : dist B C = √3 * dist H A :=
  have ⟨hb, hc, flat⟩ := centred h pb pc abc
  equilateral.radius_in_space b c hb hc abc flat

theorem regular_pyramid.equilateral_height (h : H = Plane.foot P (plane A B C))
    (pb : dist P A = dist P B) (pc : dist P A = dist P C) (b : dist A B = dist B C)
    (c : dist B C = dist C A) (abc : Triangle A B C) :
    3 * dist P H ^ 2 = 3 * dist P A ^ 2 - dist B C ^ 2 := by
  have root : √3 * √3 = (3 : ℝ) := Real.sqrt_mul_sqrt (by grind only)
  rw [regular_pyramid.equilateral_base h pb pc b c abc, pythagoras.to_plane h first abc]
  clear pb pc b c; grobner

/-- The base is a regular hexagon, of which these are three vertices in a row. -/
theorem regular_pyramid.hexagonal_base (h : H = Plane.foot P (plane A B C))
    (pb : dist P A = dist P B) (pc : dist P A = dist P C) (legs : dist A B = dist A C)
    (corner : ∠ B A C = 120°) (abc : Triangle A B C) : dist H B = dist A B := by
  have ⟨hb, hc, flat⟩ := centred h pb pc abc
  have chord := circumradius.in_space hb hc abc flat
  rw [Routine.special_angle.sin_120 corner, thirty_degrees.isosceles legs corner] at chord
  have root : √3 * √3 = (3 : ℝ) := Real.sqrt_mul_sqrt (by grind only)
  clear hc pb pc legs corner; grobner

/-- The radius of the sphere, the radius of its section and the distance to that make a right triangle. -/
theorem regular_pyramid.radii (h : H = Plane.foot P (plane A B C)) (pb : dist P A = dist P B)
    (pc : dist P A = dist P C) (qb : dist Q A = dist Q B) (qc : dist Q A = dist Q C)
    (on : Coplanar A B C Q) (abc : Triangle A B C) :
    dist P A ^ 2 = dist P H ^ 2 + dist Q A ^ 2 := by
  have ⟨hb, hc, flat⟩ := centred h pb pc abc
  have same : dist H A = dist Q A := Real.mul_right_cancel (sin_ne_zero (swap abc)) (by
    have := circumradius.in_space hb hc abc flat
    have := circumradius.in_space qb qc abc on
    clear hb hc qb qc pb pc; grobner)
  rw [← same]; exact pythagoras.to_plane h first abc

theorem regular_pyramid.hypotenuse (m : Midpoint M B C) (right : line A B ⟂ line A C)
    (pb : dist P A = dist P B) (pc : dist P A = dist P C) (pm : P ≠ M) :
    line P M ⟂ plane A B C := by
  have m : vec A M = (1 / 2 : ℝ) • (vec A B + vec A C) := by vec_ring [show vec B M = vec M C from m]
  have square := perp_dot right
  refine regular_pyramid pb pc ?_ ?_ (turn (turn (of_right right))) pm <;>
    rw [Chords.equidistant, m] <;> clear pb pc <;> dot_expand at square ⊢ <;> grobner

private theorem same_face (x : dist P X = dist P A) (y : dist P Y = dist P A)
    (b : dist P B = dist P A) (base : dist X Y = dist A B) : area P X Y = area P A B := by
  have e := heron (A := P) (B := X) (C := Y)
  rw [x, y.trans b.symm, base, ← heron, Real.pow_two, Real.pow_two] at e
  have nonneg (v : Vec) : 0 ≤ v.norm / 2 := by have := Vec.norm_nonneg v; grind only
  exact Real.eq_of_mul_self_eq (nonneg _) (nonneg _) (Real.mul_left_cancel (by grind only) e)

theorem regular_pyramid.three_faces (b : dist P B = dist P A) (c : dist P C = dist P A)
    (bc : dist B C = dist A B) (ca : dist C A = dist A B) (_ : ¬ Coplanar P A B C) :
    area P A B + area P B C + area P C A = 3 * area P A B := by
  rw [same_face b c b bc, same_face c rfl b ca]; grobner

theorem regular_pyramid.four_faces (h : Square A B C D) (b : dist P B = dist P A)
    (c : dist P C = dist P A) (d : dist P D = dist P A) (_ : ¬ Coplanar P A B C) :
    area P A B + area P B C + area P C D + area P D A = 4 * area P A B := by
  have cd : dist C D = dist A B := (dist_comm ..).trans (Unfold.parallelogram.sides h.1.1).symm
  have da : dist D A = dist A B := (dist_comm ..).trans <|
    (Unfold.parallelogram.sides (Symmetry.parallelogram.turn h.1.1)).symm.trans h.2.symm
  rw [same_face b c b h.2.symm, same_face c d b cd, same_face d rfl b da]; grobner

/-- The centre of a sphere through the ends of an upright edge is at half its height. -/
theorem circumsphere.half_height (up : line P A ⟂ plane A B C) (h : line O Q ⟂ plane A B C)
    (on : Coplanar A B C Q) (e : dist O A = dist O P) : dist P A = 2 * dist O Q := by
  have up := Symmetry.perpendicular_plane.ends up
  have ⟨t, _, f⟩ := (of_normal (Symmetry.perpendicular_plane.ends h)).trans (of_normal up).symm
  have level := normal_chord up first on
  rw [Chords.equidistant, ← vec_add A Q O, f] at e
  have half : t = 1 / 2 := by
    apply Real.mul_left_cancel (Vec.dot_self_ne_zero (vec_ne_zero (A := A) (B := P) up.1))
    dot_expand at e level ⊢; grobner
  rw [dist_comm O Q, dist_smul f, half, Real.abs_of_nonneg (by grind only), dist_comm P A]
  clear e level; grobner

/-- The axis of a cone is at right angles to two radii, and so to their chord. -/
theorem three_perpendiculars.chord (a : line P O ⟂ line O A) (b : line P O ⟂ line O B)
    (m : line O M ⟂ line A B) (pm : P ≠ M) : line P M ⟂ line A B := by
  refine ⟨pm, m.2.1, show vec P M ⬝ vec A B = 0 from ?_⟩
  have a := perp_dot a
  have b := perp_dot b
  have m := perp_dot m
  gram at a b m ⊢; grobner

end Geoint.Theorem
