import Geoint.Lemmas.Flat
import Geoint.Space.Angle

/-! # When two points differ, and when three form a triangle -/

namespace Geoint.Side
open Flat
variable {S : Type} [Space S] {A B C D E F M O P Q X : S}

/-! ## Two points -/

theorem distinct.between (h : Between A M B) : A ≠ M :=
  have ⟨ab, _, ht, _, e⟩ := h
  ne_of_vec_ne_zero (e ▸ Vec.smul_ne_zero (Real.ne_of_gt ht) (vec_ne_zero ab))

theorem distinct.ends (h : Between A M B) : A ≠ B := h.1
theorem distinct.vertices (h : Triangle A B C) : A ≠ B := ne_of_triangle h
theorem distinct.of_parallel (h : line A B ∥ line C D) : A ≠ B := h.1
theorem distinct.of_perpendicular (h : line A B ⟂ line C D) : A ≠ B := h.1
theorem distinct.of_normal (h : line P Q ⟂ plane A B C) : P ≠ Q := h.1
theorem distinct.of_parallel_plane (h : line P Q ∥ plane A B C) : P ≠ Q := h.1
theorem distinct.of_on_line (h : X ∈ line A B) : A ≠ B := h.1

theorem distinct.halves (h : Midpoint M A B) (am : A ≠ M) : A ≠ B :=
  ne_of_vec_ne_zero (whole_of_midpoint h ▸ Vec.smul_ne_zero (by grind only) (vec_ne_zero am))

theorem distinct.across (h : OppositeSides P Q (line A B)) : P ≠ Q := by
  rintro rfl
  have ⟨abp, _, t, ht, e⟩ := h
  have := Vec.smul_right_cancel abp ((Vec.one_smul _).trans (normal_of_combination e))
  grind only

theorem distinct.of_length (h : 0 < dist A B) : A ≠ B := mt dist_eq_zero.2 (Real.ne_of_gt h)

theorem distinct.of_angle (h : 0 < ∠ A B C) : A ≠ B :=
  (ne_of_vec_ne_zero (Vec.ne_zero_of_angle_ne_zero (Real.ne_of_gt h)).1).symm

theorem distinct.of_angle_ends (h : 0 < ∠ A B C) : A ≠ C :=
  fun e => Real.ne_of_gt h (e ▸ Vec.angle_self _)

theorem distinct.equal_length (h : dist A B = dist C D) (cd : C ≠ D) : A ≠ B :=
  distinct.of_length (h ▸ dist_pos cd)

theorem distinct.nearer (h : dist O A < dist O B) : A ≠ B := fun e => Real.ne_of_lt h (e ▸ rfl)

/-! ## Three points -/

theorem triangle.of_parallelogram (h : Parallelogram A B C D) : Triangle A B C := h.1
theorem triangle.of_convex (h : Convex A B C D) : Triangle A B C := h.1.1

theorem triangle.of_solid (h : ¬ Coplanar A B C D) : Triangle A B C :=
  fun flat => h (by rw [Coplanar, flat, Vec.dot_zero])

theorem triangle.of_right_angle (h : line B A ⟂ line B C) : Triangle A B C :=
  Symmetry.triangle.swap
    (Vec.cross_ne_zero_of_dot_eq_zero (vec_ne_zero h.1) (vec_ne_zero h.2.1) h.2.2)

theorem triangle.of_congruent (h : △ A B C ≅ △ D E F) : Triangle A B C := h.1
theorem triangle.of_similar (h : △ A B C ∼ △ D E F) : Triangle A B C := h.1

theorem triangle.along_side (h : Collinear A B D) (abc : Triangle A B C) (ad : A ≠ D) :
    Triangle A D C := by
  have ⟨t, e⟩ := multiple_of_collinear (ne_of_triangle abc) h
  rw [Triangle, Collinear, e, Vec.smul_cross]
  exact Vec.smul_ne_zero (factor_ne_zero ad e) abc

theorem triangle.along_parallel (h : line A B ∥ line C D) (abc : Triangle A B C) :
    Triangle A B D := by
  have e : vec A B ⨯ vec C D = 0 := h.2.2
  rwa [Triangle, Collinear, ← vec_add A C D, Vec.cross_add, e, Vec.add_zero]

theorem triangle.across_parallels (h : line A B ∥ line C D) (abc : Triangle A B C) :
    Triangle C D A := by
  have ⟨t, ht, e⟩ := multiple_of_parallel h
  rw [Triangle, Collinear, e, vec_rev C A, Vec.cross_neg, Vec.smul_cross]
  exact Vec.neg_ne_zero (Vec.smul_ne_zero ht abc)

theorem triangle.of_same_side (h : SameSide P Q (line A B)) : Triangle A B P := h.1
theorem triangle.of_opposite_sides (h : OppositeSides P Q (line A B)) : Triangle A B P := h.1

theorem triangle.off_line (h : X ∉ line A B) (ab : A ≠ B) : Triangle A B X :=
  fun flat => h ⟨ab, flat⟩

theorem triangle.of_on_plane (h : X ∈ plane A B C) : Triangle A B C := h.1
theorem triangle.of_normal (h : line P Q ⟂ plane A B C) : Triangle A B C := h.2.1
theorem triangle.of_perpendicular_planes (h : plane A B C ⟂ plane D E F) : Triangle A B C := h.1

theorem triangle.of_crossing (h : ¬ line A B ∥ line A C) (ab : A ≠ B) (ac : A ≠ C) :
    Triangle A B C := fun flat => h ⟨ab, ac, flat⟩

theorem triangle.of_angle (h0 : 0 < ∠ A B C) (h1 : ∠ A B C < 180°) : Triangle A B C :=
  have straight : 180° = π := by rw [degrees]; grobner
  Symmetry.triangle.swap (Vec.cross_ne_zero_iff.2 ⟨h0, straight ▸ h1⟩)

theorem triangle.of_area (h : 0 < area A B C) : Triangle A B C := by
  intro flat
  rw [triangleArea, flat, Vec.norm_zero] at h
  grind only

theorem triangle.of_lengths (hc : dist A B < dist B C + dist C A)
    (ha : dist B C < dist C A + dist A B) (hb : dist C A < dist A B + dist B C) :
    Triangle A B C := by
  intro flat
  have gram := Vec.lagrange (vec A B) (vec A C)
  have cosine := two_mul_dot A B C
  rw [flat, Vec.dot_zero, ← dist_mul_self, ← dist_mul_self] at gram
  rw [dist_comm C A] at hc ha hb
  generalize Points.dist B C = a, Points.dist A C = b, Points.dist A B = c at *
  have heron : 0 < (a + b + c) * (a + b - c) * (b + c - a) * (c + a - b) := by
    clear gram cosine
    refine Real.mul_pos (Real.mul_pos (Real.mul_pos ?_ ?_) ?_) ?_ <;> grind only
  exact Real.ne_of_gt heron (by clear heron; grobner)

theorem triangle.on_sphere (b : dist O A = dist O B) (c : dist O A = dist O C) (ab : A ≠ B)
    (bc : B ≠ C) (ca : C ≠ A) : Triangle A B C := by
  intro flat
  have ⟨t, e⟩ := multiple_of_collinear ab flat
  have t1 : t - 1 ≠ 0 := fun zero =>
    bc (eq_of_vec_eq (A := A) (by rw [e, show t = 1 by grobner, Vec.one_smul]))
  refine Real.mul_ne_zero (Real.mul_ne_zero (factor_ne_zero ca.symm e) t1)
    (Vec.dot_self_ne_zero (vec_ne_zero ab)) ?_
  rw [dist_eq_iff, ← vec_add O A B] at b
  rw [dist_eq_iff, ← vec_add O A C, e] at c
  dot_expand at b c
  clear t1; grobner

theorem triangle.isosceles (m : Midpoint M B C) (h : dist A B = dist A C) (am : A ≠ M)
    (bc : B ≠ C) : Triangle A B C := by
  have mc : vec M C ≠ 0 := fun zero =>
    vec_ne_zero bc (by rw [whole_of_midpoint m, m, zero, Vec.smul_zero])
  have ab : vec A B = vec A M - vec M C := by rw [← m]; vec_ring
  rw [dist_eq_iff, ab, ← vec_add A M C] at h
  have right : vec A M ⬝ vec M C = 0 := by dot_expand at h ⊢; grobner
  have key (u v : Vec) : (u - v) ⨯ (u + v) = (2 : ℝ) • (u ⨯ v) := by vec_ring
  rw [Triangle, Collinear, ab, ← vec_add A M C, key]
  exact Vec.smul_ne_zero (by grind only)
    (Vec.cross_ne_zero_of_dot_eq_zero (vec_ne_zero am) mc right)

/-! ## Circles -/

section Plane
variable {A B C D O R X : Point}

theorem distinct.radius (h : X ∈ circle O A) : O ≠ A := h.1

theorem distinct.tangent_ends (h : Tangent (line A B) (circle O R)) : A ≠ B :=
  h.elim fun _ k => k.1.1

theorem distinct.tangent_radius (h : Tangent (line A B) (circle O R)) : O ≠ R :=
  h.elim fun _ k => k.2.1.1

theorem triangle.of_tangent (h : Tangent (line A B) (circle O R)) : Triangle A B O := by
  intro flat
  -- A line through the centre meets the circle again, at the far end of a diameter.
  have ⟨T, ⟨ab, (abt : Collinear A B T)⟩, ⟨or, radius⟩, unique⟩ := h
  have e : vec O (reflect T O) = vec T O := (vec_shift_self ..).trans (Vec.one_smul _)
  have on : Collinear A B (reflect T O) := by
    rw [Collinear, ← vec_add A O (reflect T O), e, Vec.cross_add, flat, chord_parallel abt flat,
      Vec.add_zero]
  have same := unique _ ⟨ab, on⟩ ⟨or, (Relabel.dist_of_vec e).trans ((dist_comm T O).trans radius)⟩
  rw [same] at e
  exact distinct.halves (M := O) e.symm (distinct.equal_length radius or).symm rfl

theorem triangle.of_concyclic (h : Concyclic A B C D) (ab : A ≠ B) (bc : B ≠ C) (ca : C ≠ A) :
    Triangle A B C :=
  have ⟨_, a, b, c, _⟩ := h
  triangle.on_sphere (a.2.trans b.2.symm) (a.2.trans c.2.symm) ab bc ca

end Plane
end Geoint.Side
