import Geoint.Lemmas.Chords
import Geoint.Rules.Definitions
import Geoint.Rules.Solids.Perpendicular
import Geoint.Rules.Triangles.Centres

/-! # Points that are equally far from the vertices of a base: apexes, and centres of spheres -/

namespace Geoint.Theorem
open Normals Trilateral
variable {S : Type} [Space S] {A B C D E F G H M O P Q X Y : S}

private theorem axis (p : dist P A = dist P B) (o : dist O A = dist O B) :
    vec P O ⬝ vec A B = 0 := by
  rw [dist_eq_iff] at p o
  gram at p o ⊢; grobner

private theorem to_foot (h : H = Plane.foot P (plane A B C)) (x : Coplanar A B C X)
    (abc : Triangle A B C) : dist P X ^ 2 = dist P H ^ 2 + dist H X ^ 2 := by
  have ⟨b, c⟩ := Flat.foot_normal P abc
  have ⟨s, t, e⟩ := Vec.exists_combination abc (chord (Flat.foot_coplanar P A B C) x)
  rw [show Plane.foot P (plane A B C) = H from h.symm] at b c e
  have right : vec P H ⬝ vec H X = 0 := by rw [e, Vec.dot_add, Vec.dot_smul, Vec.dot_smul]; grobner
  simp only [dist_sq]
  rw [← vec_add P H X]
  clear b c
  dot_expand at right ⊢; grobner

/-- The point `P` may be in the plane, and `X` may be its foot. -/
theorem pythagoras.to_plane (h : H = Plane.foot P (plane A B C)) (x : Coplanar A B C X)
    (abc : Triangle A B C) : dist P X ^ 2 = dist P H ^ 2 + dist H X ^ 2 := to_foot h x abc

/-- A point that is equally far from the vertices of a base lies over the centre of the circle
through them. So does a regular pyramid's apex, and a sphere's centre over that of a section.
Also cited as `line_perpendicular_plane`, `pythagoras`.
Also named `equal_edges`, `sphere_section`. -/
theorem regular_pyramid (pb : dist P A = dist P B) (pc : dist P A = dist P C)
    (ob : dist O A = dist O B) (oc : dist O A = dist O C) (abc : Triangle A B C) (po : P ≠ O) :
    line P O ⟂ plane A B C := ⟨po, abc, axis pb ob, axis pc oc⟩

theorem regular_pyramid.diagonals (ac : Midpoint O A C) (bd : Midpoint O B D)
    (pc : dist P A = dist P C) (pd : dist P B = dist P D) (abc : Triangle A B C) (po : P ≠ O) :
    line P O ⟂ plane A B C := by
  have first := axis pc ((dist_comm ..).trans (Relabel.dist_of_vec ac))
  have second := axis pd ((dist_comm ..).trans (Relabel.dist_of_vec bd))
  refine ⟨po, abc, show vec P O ⬝ vec A B = 0 from ?_, first⟩
  rw [show vec A B = (1 / 2 : ℝ) • (vec A C - vec B D) by
    vec_ring [midpoint_iff.1 ac, midpoint_iff.1 bd], Vec.dot_smul, Vec.dot_sub]
  grobner

theorem regular_pyramid.centroid (d : Midpoint D B C) (e : Midpoint E C A) (ad : Collinear A G D)
    (be : Collinear B G E) (ab : dist A B = dist A C) (bc : dist C A = dist C B)
    (pb : dist P A = dist P B) (pc : dist P A = dist P C) (abc : Triangle A B C) (pg : P ≠ G) :
    line P G ⟂ plane A B C :=
  have b := centroid.equidistant_ends d e ad be bc abc
  regular_pyramid pb pc b (b.trans (centroid.equidistant d e ad be ab abc)) abc pg

theorem regular_pyramid.foot (h : H = Plane.foot P (plane A B C)) (e : dist P X = dist P Y)
    (x : Coplanar A B C X) (y : Coplanar A B C Y) (abc : Triangle A B C) :
    dist H X = dist H Y := by
  have := to_foot h x abc
  have := to_foot h y abc
  exact Real.eq_of_mul_self_eq (dist_nonneg ..) (dist_nonneg ..) (by grobner)

private theorem over_hypotenuse (right : line X D ⟂ line X Y) (d : dist H X = dist H D)
    (y : dist H X = dist H Y) (flat : Coplanar X D Y H) : Midpoint H D Y := by
  have span : vec X D ⨯ vec X Y ≠ 0 := Vec.cross_ne_zero_of_dot_eq_zero (vec_ne_zero right.1)
    (vec_ne_zero right.2.1) (perp_dot right)
  have right := perp_dot right
  rw [Chords.equidistant] at d y
  have zero : (2 : ℝ) • vec X H - vec X D - vec X Y = 0 := by
    refine Vec.eq_zero_of_dot_eq_zero span ?_ ?_ ?_
    · rw [Vec.sub_dot, Vec.sub_dot, Vec.smul_dot]
      have : vec X H ⬝ (vec X D ⨯ vec X Y) = 0 := flat
      have := Vec.dot_cross_left (vec X D) (vec X Y)
      have := Vec.dot_cross_right (vec X D) (vec X Y)
      grobner
    all_goals (clear span; dot_expand at d y right ⊢; grobner)
  show vec D H = vec H Y
  clear d y right
  vec_ring [zero]

theorem regular_pyramid.right_base (h : H = Plane.foot P (plane A B C))
    (right : line X D ⟂ line X Y) (pd : dist P X = dist P D) (py : dist P X = dist P Y)
    (x : Coplanar A B C X) (d : Coplanar A B C D) (y : Coplanar A B C Y) (abc : Triangle A B C) :
    Midpoint H D Y :=
  over_hypotenuse right (regular_pyramid.foot h pd x d abc) (regular_pyramid.foot h py x y abc) <|
    (of_same_plane x d y abc (turn (turn (of_right right)))).dot_right.1
      (chord x (h ▸ Flat.foot_coplanar P A B C))

theorem regular_pyramid.right_base_height (h : H = Plane.foot P (plane A B C))
    (right : line X D ⟂ line X Y) (pd : dist P X = dist P D) (py : dist P X = dist P Y)
    (x : Coplanar A B C X) (d : Coplanar A B C D) (y : Coplanar A B C Y) (abc : Triangle A B C) :
    4 * dist P D ^ 2 = 4 * dist P H ^ 2 + dist D Y ^ 2 := by
  have := Unfold.middle.whole (regular_pyramid.right_base h right pd py x d y abc)
  have := to_foot h d abc
  have := dist_comm H D
  grobner

private theorem corner (ab : line P A ⟂ line P B) (bc : line P B ⟂ line P C)
    (ca : line P C ⟂ line P A) (a : dist O P = dist O A) (b : dist O P = dist O B)
    (c : dist O P = dist O C) : (2 : ℝ) • vec P O = vec P A + vec P B + vec P C := by
  have solid := Side.solid.of_corner ab (Symmetry.perpendicular.sides ca)
    (swap (Side.triangle.of_right_angle bc))
  have ab := perp_dot ab
  have bc := perp_dot bc
  have ca := perp_dot ca
  rw [Chords.equidistant] at a b c
  refine Vec.sub_eq_zero.1 (Vec.eq_zero_of_dot_eq_zero3 solid ?_ ?_ ?_) <;>
    clear solid <;> dot_expand at a b c ab bc ca ⊢ <;> grobner

/-- A diagonal of a cuboid is a diameter of the sphere through its vertices. Three perpendicular
edges at a corner have the sphere of their cuboid.
Also cited as `cuboid_diagonal`.
Also named `circumscribed_sphere`. -/
theorem circumsphere (ab : line P A ⟂ line P B) (bc : line P B ⟂ line P C)
    (ca : line P C ⟂ line P A) (a : dist O P = dist O A) (b : dist O P = dist O B)
    (c : dist O P = dist O C) :
    4 * dist O P ^ 2 = dist P A ^ 2 + dist P B ^ 2 + dist P C ^ 2 := by
  have e := corner ab bc ca a b c
  have ab := perp_dot ab
  have bc := perp_dot bc
  have ca := perp_dot ca
  rw [dist_comm O P]
  simp only [dist_sq]
  rw [Vec.eq_smul_of_smul_eq (by grind only) e]
  dot_expand at ab bc ca ⊢; grobner

theorem circumsphere.cuboid (h : Cuboid A B C D E F G H) (b : dist O A = dist O B)
    (d : dist O A = dist O D) (e : dist O A = dist O E) : Midpoint O A G := by
  have ⟨_, _, _, edge, _⟩ := h
  have centre := corner (Symmetry.perpendicular.sides (Unfold.rectangle.corner
      (Symmetry.rectangle.turn (Symmetry.rectangle.turn (Symmetry.rectangle.turn h.1)))))
    ⟨(ne₁₃ (Unfold.cuboid.edge h).2.1), h.2.1.1,
      (Vec.dot_comm ..).trans (Unfold.cuboid.edge h).2.2.2⟩
    ⟨h.2.1.1, ne₁₂ h.1.1.1, h.2.1.2.2.1⟩ b d e
  show vec A O = vec O G
  clear b d e
  vec_ring [centre, edge, h.1.1.2]

theorem circumsphere.diameter (h : Cuboid A B C D E F G H) (b : dist O A = dist O B)
    (d : dist O A = dist O D) (e : dist O A = dist O E) : dist A G = 2 * dist A O :=
  Unfold.middle.whole (circumsphere.cuboid h b d e)

/-- The sphere through every other vertex of a cuboid is the cuboid's own. -/
theorem circumsphere.face_diagonals (h : Cuboid A B C D E F G H) (c : dist O A = dist O C)
    (f : dist O A = dist O F) (far : dist O A = dist O H) : Midpoint O A G := by
  have ⟨⟨⟨_, base⟩, right⟩, up, bf, _, dh⟩ := h
  have across : vec A E ⬝ vec A B = 0 := up.2.2.1
  have along : vec A E ⬝ vec A C = 0 := up.2.2.2
  rw [Chords.equidistant] at c f far
  rw [← vec_add A D C, ← base] at c along
  rw [← vec_add A B F, bf] at f
  rw [← vec_add A D H, dh] at far
  rw [vec_rev B A, vec_from A B C, ← vec_add A D C, ← base] at right
  refine circumsphere.cuboid h ?_ ?_ ?_ <;> rw [Chords.equidistant] <;> clear h up <;>
    dot_expand at c f far right across along ⊢ <;> grobner

theorem circumsphere.centre (h : Cuboid A B C D E F G H) (m : Midpoint O A G) :
    dist O A = dist O B := by
  have ⟨⟨_, right⟩, up, _, edge, _⟩ := h
  have up : vec A E ⬝ vec A B = 0 := up.2.2.1
  rw [Chords.equidistant, ← Vec.smul_dot, ← midpoint_iff.1 m, ← vec_add A C G, edge,
    ← vec_add A B C]
  rw [vec_rev B A] at right
  dot_expand at up right ⊢; grobner

theorem circumsphere.upright_edge (h : line P A ⟂ plane A B C) (p : dist O A = dist O P)
    (ob : dist O A = dist O B) (oc : dist O A = dist O C) (qb : dist Q A = dist Q B)
    (qc : dist Q A = dist Q C) (on : Coplanar A B C Q) :
    4 * dist O A ^ 2 = 4 * dist Q A ^ 2 + dist P A ^ 2 := by
  have h := Symmetry.perpendicular_plane.ends h
  have ⟨t, e⟩ := Vec.exists_smul_of_cross_eq_zero (v := vec Q O) (vec_ne_zero h.1)
    (Vec.cross_eq_zero_trans h.2.1 (of_normal h).cross
      (Vec.cross_eq_zero_comm.1 (Vec.cross_cross_eq_zero (axis qb ob) (axis qc oc))))
  have level := normal_chord h first on
  have e : vec A O = vec A Q + t • vec A P := by rw [← vec_add A Q O, e]; rfl
  rw [Chords.equidistant, e] at p
  rw [dist_comm O A, dist_comm Q A, dist_comm P A]
  simp only [dist_sq]
  rw [e]
  clear ob oc qb qc
  dot_expand at p level ⊢; grobner

end Geoint.Theorem
