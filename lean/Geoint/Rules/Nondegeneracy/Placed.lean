import Geoint.Lemmas.Normals
import Geoint.Lemmas.Trilateral
import Geoint.Rules.Nondegeneracy

/-! # Points that are placed on a parallel, at a foot or at a centre, and where they cannot be -/

namespace Geoint
open Normals Trilateral
variable {S : Type} [Space S] {A B C D E F H O P Q X Y : S}

theorem Symmetry.not_parallel_plane.ends (h : ¬ line P Q ∥ plane A B C) :
    ¬ line Q P ∥ plane A B C := mt parallel_plane.ends h

theorem Symmetry.not_parallel_plane.swap (h : ¬ line P Q ∥ plane A B C) :
    ¬ line P Q ∥ plane B A C := mt parallel_plane.swap h

theorem Symmetry.not_parallel_plane.turn (h : ¬ line P Q ∥ plane A B C) :
    ¬ line P Q ∥ plane B C A := fun k => h (parallel_plane.turn (parallel_plane.turn k))

theorem Unfold.construction.inter_in_plane (h : X = inter (line P Q) (plane A B C)) (pq : P ≠ Q)
    (piercing : ¬ line P Q ∥ plane A B C) : Coplanar A B C X := Side.coplanar.of_inter h pq piercing

namespace Side

/-! ## Points and lines -/

theorem distinct.centre (e : dist O A = dist O B) (ab : A ≠ B) : O ≠ A := fun same =>
  ab (dist_eq_zero.1 (by subst same; rw [← e, dist_self]))

theorem triangle.on_parallel (on : Collinear P Q X) (h : line P Q ∥ line A B)
    (abp : Triangle A B P) : Triangle A B X := by
  have ⟨t, e⟩ := Flat.multiple_of_collinear (distinct.of_parallel h) on
  show vec A B ⨯ vec A X ≠ 0
  rw [← vec_add A P X, e, Vec.cross_add, Vec.cross_smul,
    Vec.cross_eq_zero_comm.1 (parallel_cross h), Vec.smul_zero, Vec.add_zero]
  exact abp

theorem triangle.of_altitude (on : Collinear A B H) (h : line P H ⟂ line A B) :
    Triangle A B P := by
  show vec A B ⨯ vec A P ≠ 0
  rw [← vec_add A H P, Vec.cross_add, show vec A B ⨯ vec A H = 0 from on, Vec.zero_add]
  have h := Symmetry.perpendicular.sides (Symmetry.perpendicular.first h)
  exact Vec.cross_ne_zero_of_dot_eq_zero (vec_ne_zero h.1) (vec_ne_zero h.2.1) h.2.2

private theorem right_angle (h : line X Y ⟂ line A B) (p : line X Y ∥ line A C) :
    ∠ B A C = 90° := by
  have := (Vec.angle_eq_pi_div_two_iff (vec_ne_zero h.2.1) (vec_ne_zero p.2.1)).2
    ((Vec.dot_comm ..).trans ((of_parallel p).dot_left.1 h.2.2))
  rw [degrees]; exact this.trans (by grobner)

theorem crossing.acute (h : line X Y ⟂ line A B) (a : ∠ B A C < 90°) : ¬ line X Y ∥ line A C :=
  fun p => Real.ne_of_lt a (right_angle h p)

theorem crossing.obtuse (h : line X Y ⟂ line A B) (a : 90° < ∠ B A C) : ¬ line X Y ∥ line A C :=
  fun p => Real.ne_of_gt a (right_angle h p)

theorem crossing.perpendiculars {A B C P Q X Y : Point} (b : line P Q ⟂ line A B)
    (c : line X Y ⟂ line A C) (abc : Triangle A B C) : ¬ line P Q ∥ line X Y := fun p =>
  vec_ne_zero b.1 (Vec.eq_zero_of_dot_eq_zero abc (Point.triple_eq_zero ..) b.2.2
    ((of_parallel p).dot_left.2 c.2.2))

/-! ## Planes -/

theorem coplanar.normals (h : line P Q ⟂ plane A B C) (k : line X Y ⟂ plane A B C) :
    Coplanar P Q X Y :=
  coplanar.of_parallel ⟨h.1, k.1, ((of_normal h).trans (of_normal k).symm).cross⟩

theorem triangle.on_skew_line (on : Collinear C D X) (solid : ¬ Coplanar A B C D) :
    Triangle A B X := fun flat => solid (coplanar.of_crossing flat on)

theorem solid.of_upright_plane (h : plane X Y P ⟂ plane A B C) (x : Coplanar A B C X)
    (y : Coplanar A B C Y) : ¬ Coplanar A B C P := fun p =>
  Vec.dot_self_ne_zero h.1 ((of_same_plane x y p h.2.1 h.1).dot_right.1 h.2.2)

theorem solid.of_upright_face (h : plane A Y P ⟂ plane A B C) (y : Coplanar A B C Y) :
    ¬ Coplanar A B C P := solid.of_upright_plane h first y

theorem solid.on_parallel (on : Collinear P Q X) (h : line P Q ∥ plane A B C) :
    ¬ Coplanar A B C X := fun flat => by
  have ⟨t, e⟩ := Flat.multiple_of_collinear (distinct.of_parallel_plane h) on
  have level : vec P Q ⬝ (vec A B ⨯ vec A C) = 0 := h.2.2
  refine solid.of_parallel_plane h (step flat ?_)
  rw [vec_rev X P, e, Vec.neg_dot, Vec.smul_dot, level]; grobner

theorem solid.along_parallel (h : line P Q ∥ line A B) (solid : ¬ Coplanar A B C P) :
    ¬ Coplanar A B C Q :=
  fun flat => solid (coplanar.along_parallel (Symmetry.parallel.first h) flat)

theorem solid.in_parallel_plane (h : plane A B C ∥ plane D E F) (x : Coplanar A B C X) :
    ¬ Coplanar D E F X := apart h x

theorem solid.on_normal (h : line P H ⟂ plane A B C) (on : Coplanar A B C H) :
    ¬ Coplanar A B C P :=
  fun flat => Vec.dot_self_ne_zero (vec_ne_zero h.1) (normal_chord h flat on)

theorem solid.of_height (h : H = foot P (plane A B C)) (height : 0 < dist P H)
    (abc : Triangle A B C) : ¬ Coplanar A B C P := by
  subst h
  have ⟨b, c⟩ := Flat.foot_normal P abc
  exact solid.on_normal ⟨distinct.of_length height, abc, b, c⟩ (Flat.foot_coplanar P A B C)

theorem solid.of_dihedral (low : 0 < dihedral P A B Q) (high : dihedral P A B Q < 180°) :
    ¬ Coplanar A B P Q := fun (flat : vec A Q ⬝ (vec A B ⨯ vec A P) = 0) =>
  Vec.cross_ne_zero_iff.2 ⟨low, by rw [degrees, dihedral] at high; grind only⟩ <| by
    rw [Vec.cross_cross, Vec.dot_comm _ (vec A Q), flat, Vec.dot_comm _ (vec A B),
      Vec.dot_cross_left]
    clear low high flat
    vec_ring

theorem solid.regular (ac : dist A C = dist A B) (ad : dist A D = dist A B)
    (bc : dist B C = dist A B) (bd : dist B D = dist A B) (cd : dist C D = dist A B) (ab : A ≠ B) :
    ¬ Coplanar A B C D := fun (flat : vec A D ⬝ (vec A B ⨯ vec A C) = 0) => by
  have gram (u v w : Vec) : (w ⬝ (u ⨯ v)) * (w ⬝ (u ⨯ v)) = (u ⬝ u) * (v ⬝ v) * (w ⬝ w) +
      2 * (u ⬝ v) * (u ⬝ w) * (v ⬝ w) - (u ⬝ u) * (v ⬝ w) * (v ⬝ w) -
      (v ⬝ v) * (u ⬝ w) * (u ⬝ w) - (w ⬝ w) * (u ⬝ v) * (u ⬝ v) := by
    clear flat ac ad bc bd cd; vec_ring
  have gram := gram (vec A B) (vec A C) (vec A D)
  have half {X Y : S} (x : dist A X = dist A B) (y : dist A Y = dist A B)
      (xy : dist X Y = dist A B) : vec A X ⬝ vec A Y = dist A B * dist A B / 2 := by
    have := two_mul_dot A X Y
    clear gram; grobner
  rw [flat, half rfl ac bc, half rfl ad bd, half ac ad cd, ← dist_mul_self, ← dist_mul_self,
    ← dist_mul_self, ac, ad] at gram
  have edge := dist_ne_zero ab
  have square := Real.mul_ne_zero edge edge
  exact Real.mul_ne_zero square (Real.mul_ne_zero square square) (by clear edge square; grobner)

theorem piercing.meeting (on : Collinear P Q X) (x : Coplanar A B C X) :
    ¬ line P Q ∥ plane A B C := fun h => solid.on_parallel on h x

theorem piercing.beside_parallel (h : line D Q ∥ plane A B C) (on : Collinear P D X)
    (x : Coplanar A B C X) (pd : P ≠ D) : ¬ line P Q ∥ plane A B C := fun k => by
  have first : vec P Q ⬝ (vec A B ⨯ vec A C) = 0 := k.2.2
  have second : vec D Q ⬝ (vec A B ⨯ vec A C) = 0 := h.2.2
  refine solid.on_parallel on ⟨pd, k.2.1, show vec P D ⬝ (vec A B ⨯ vec A C) = 0 from ?_⟩ x
  rw [← vec_add P D Q, Vec.add_dot] at first; grobner

end Side
end Geoint
