import Geoint.Rules.Areas
import Geoint.Rules.Circles.Chords
import Geoint.Rules.Nondegeneracy
import Geoint.Rules.Segments
import Geoint.Rules.Triangles.Isosceles
import Geoint.Rules.Triangles.Right
import Geoint.Rules.Triangles.Sides
import Geoint.Rules.Trigonometry

/-! # Further forms of the theorems on right, isosceles and equilateral triangles -/

namespace Geoint.Theorem
open Trilateral
variable {S : Type} [Space S] {A B C D H M O P X Y : S}

private theorem root_multiple {k x y : ℝ} (hk : 0 ≤ k) (hx : 0 ≤ x) (hy : 0 ≤ y)
    (h : x * x = k * (y * y)) : x = √k * y := by
  have := Real.sqrt_mul_sqrt hk
  exact Real.eq_of_mul_self_eq hx (Real.mul_nonneg (Real.sqrt_nonneg k) hy) (by grobner)

/-! ## Pythagoras -/

theorem pythagoras.equal_legs (b : line C A ⟂ line C B) (d : line C A ⟂ line C D)
    (e : dist C B = dist C D) : dist A B = dist A D := by
  have := pythagoras b
  have := pythagoras d
  exact Real.eq_of_mul_self_eq (dist_nonneg ..) (dist_nonneg ..) (by grobner)

theorem pythagoras.equal_hypotenuses (b : line C A ⟂ line C B) (d : line C A ⟂ line C D)
    (e : dist A B = dist A D) : dist C B = dist C D := by
  have := pythagoras b
  have := pythagoras d
  exact Real.eq_of_mul_self_eq (dist_nonneg ..) (dist_nonneg ..) (by grobner)

/-- The point `B` may be the foot `C`. -/
theorem pythagoras.along_line (h : line C A ⟂ line X Y) (b : Collinear X Y B) (c : C ∈ line X Y) :
    dist A B ^ 2 = dist C A ^ 2 + dist C B ^ 2 := by
  have ⟨t, e⟩ := Vec.exists_smul_of_cross_eq_zero (vec_ne_zero c.1) (Flat.chord_parallel c.2 b)
  have right : vec C A ⬝ vec C B = 0 := by
    rw [e, Vec.dot_smul]; exact Real.mul_eq_zero.2 (.inr h.2.2)
  have := two_mul_dot C A B
  grobner

theorem pythagoras.along_segment (h : line C A ⟂ line X Y) (b : B ∈ segment X Y)
    (c : C ∈ line X Y) : dist A B ^ 2 = dist C A ^ 2 + dist C B ^ 2 :=
  pythagoras.along_line h (Unfold.on_segment b).2 c

/-! ## The halves of a square and of an equilateral triangle -/

theorem isosceles_right.of_legs (h : line C A ⟂ line C B) (e : dist C A = dist C B) :
    dist A B = √2 * dist A C := by
  have := pythagoras h
  have := dist_comm A C
  exact root_multiple (by grind only) (dist_nonneg ..) (dist_nonneg ..) (by grobner)

private theorem acute_angles (h : line C A ⟂ line C B) : ∠ B A C + ∠ A B C = π / 2 := by
  have := angles_sum (of_right h)
  have : ∠ A C B = π / 2 :=
    (Vec.angle_eq_pi_div_two_iff (vec_ne_zero h.1) (vec_ne_zero h.2.1)).2 h.2.2
  have := angle_rev B A C
  have := angle_rev A C B
  grobner

theorem isosceles_right.angle (h : line C A ⟂ line C B) (e : dist C A = dist C B) :
    ∠ B A C = 45° := by
  have := acute_angles h
  have := isosceles_base_angles e
  have := angle_rev B A C
  have := angle_rev A B C
  rw [degrees]; grobner

theorem isosceles_right.legs (h : line C A ⟂ line C B) (e : ∠ B A C = 45°) :
    dist C A = dist C B := by
  have := acute_angles h
  have := angle_rev B A C
  have := angle_rev A B C
  rw [degrees] at e
  exact isosceles_converse (by grobner) (turn (turn (of_right h)))

theorem isosceles_right.of_hypotenuse (h : line C A ⟂ line C B) (e : dist A B = √2 * dist A C) :
    ∠ B A C = 45° := by
  have := pythagoras h
  have := dist_comm A C
  have : √2 * √2 = 2 := Real.sqrt_mul_sqrt (by grind only)
  exact isosceles_right.angle h
    (Real.eq_of_mul_self_eq (dist_nonneg ..) (dist_nonneg ..) (by grobner))

theorem isosceles_right.of_sides (e : dist C A = dist C B) (h : dist A B = √2 * dist A C)
    (ca : C ≠ A) (cb : C ≠ B) : line C A ⟂ line C B := by
  have := dist_comm A C
  have : √2 * √2 = 2 := Real.sqrt_mul_sqrt (by grind only)
  exact pythagoras_converse (by grobner) ca cb

theorem isosceles_right.of_angle (e : dist C A = dist C B) (h : ∠ B A C = 45°)
    (abc : Triangle A B C) : line C A ⟂ line C B := by
  have ca := (ne₁₃ abc).symm
  have cb := (ne₂₃ abc).symm
  refine ⟨ca, cb, (Vec.angle_eq_pi_div_two_iff (vec_ne_zero ca) (vec_ne_zero cb)).1 ?_⟩
  have := angles_sum abc
  have := isosceles_base_angles e
  have := angle_rev B A C
  have := angle_rev A B C
  have := angle_rev A C B
  rw [degrees] at h
  show ∠ A C B = _
  grobner

theorem thirty_degrees_converse.long_leg (h : line C A ⟂ line C B) (e : dist A C = √3 * dist B C) :
    ∠ B A C = 30° := by
  have := pythagoras h
  have := dist_comm A C
  have := dist_comm B C
  have : √3 * √3 = 3 := Real.sqrt_mul_sqrt (by grind only)
  exact thirty_degrees_converse h (Real.eq_of_mul_self_eq (dist_nonneg ..)
    (Real.mul_nonneg (by grind only) (dist_nonneg ..)) (by grobner))

theorem thirty_degrees.isosceles (e : dist A B = dist A C) (h : ∠ B A C = 120°) :
    dist B C = √3 * dist A B := by
  have := law_of_cosines (A := A) (B := B) (C := C)
  have := Routine.special_angle.cos_120 h
  exact root_multiple (by grind only) (dist_nonneg ..) (dist_nonneg ..) (by clear h; grobner)

/-! ## Equilateral triangles -/

theorem equilateral.median (m : Midpoint M B C) (b : dist A B = dist B C)
    (c : dist B C = dist C A) : 2 * dist A M = √3 * dist B C := by
  have := median_length (A := A) m
  have := dist_comm A C
  exact root_multiple (by grind only) (Real.mul_nonneg (by grind only) (dist_nonneg ..))
    (dist_nonneg ..) (by grobner)

theorem equilateral.altitude (h : line A H ⟂ line B C) (on : Collinear B H C)
    (b : dist A B = dist B C) (c : dist B C = dist C A) : 2 * dist A H = √3 * dist B C :=
  equilateral.median (isosceles_median.of_altitude h on ((b.trans c).trans (dist_comm ..))) b c

theorem equilateral.area (b : dist A B = dist B C) (c : dist B C = dist C A) :
    4 * area A B C = √3 * dist A B ^ 2 := triangle_area.equilateral b c

private theorem apex (b : dist A B = dist B C) (c : dist B C = dist C A) (abc : Triangle A B C) :
    ∠ B A C = 60° := equilateral (by rw [dist_comm B A, dist_comm A C, b, c])
  (by rw [dist_comm A C, dist_comm C B, c]) (ne₁₂ abc).symm

theorem equilateral.radius {A B C O : Point} (b : dist A B = dist B C) (c : dist B C = dist C A)
    (ob : dist O A = dist O B) (oc : dist O A = dist O C) (abc : Triangle A B C) :
    dist B C = √3 * dist O A := by
  rw [circumradius ob oc abc, Routine.special_angle.sin_60 (apex b c abc)]; grobner

theorem equilateral.radius_in_space {O : S} (b : dist A B = dist B C) (c : dist B C = dist C A)
    (ob : dist O A = dist O B) (oc : dist O A = dist O C) (abc : Triangle A B C)
    (flat : Coplanar A B C O) : dist B C = √3 * dist O A := by
  rw [circumradius.in_space ob oc abc flat, Routine.special_angle.sin_60 (apex b c abc)]; grobner

theorem circumradius.equilateral {A B C O : Point} (b : dist A B = dist B C)
    (c : dist B C = dist C A) (ob : dist O A = dist O B) (oc : dist O A = dist O C)
    (abc : Triangle A B C) : dist B C = √3 * dist O A := equilateral.radius b c ob oc abc

theorem circumradius.equilateral_in_space {O : S} (b : dist A B = dist B C)
    (c : dist B C = dist C A) (ob : dist O A = dist O B) (oc : dist O A = dist O C)
    (abc : Triangle A B C) (flat : Coplanar A B C O) : dist B C = √3 * dist O A :=
  equilateral.radius_in_space b c ob oc abc flat

theorem equilateral_converse.angles (b : ∠ A B C = 60°) (c : ∠ A C B = 60°) (abc : Triangle A B C) :
    dist B C = dist A B :=
  equilateral_converse.base (isosceles_converse (b.trans c.symm) abc) b

/-! ## The axis of an isosceles triangle -/

theorem perpendicular_bisector_converse.midpoint (on : Collinear B M C) (axis : Collinear A D M)
    (a : dist A B = dist A C) (d : dist D B = dist D C) (ad : A ≠ D) (bc : B ≠ C) :
    Midpoint M B C := by
  have ⟨s, e⟩ := Flat.multiple_of_collinear ad axis
  have ⟨t, k⟩ := collinear_smul on bc
  have a := dist_eq_iff.1 a
  have d := dist_eq_iff.1 d
  have level : vec A M ⬝ vec B C = 0 := by
    rw [e, Vec.smul_dot]; exact Real.mul_eq_zero.2 (.inr (by gram at a d ⊢; grobner))
  refine midpoint_of_smul k (Real.mul_left_cancel (Vec.dot_self_ne_zero (vec_ne_zero bc)) ?_)
  rw [← vec_add A B M, k] at level
  rw [← vec_add A B C] at a
  clear d
  dot_expand at a level ⊢; grobner

end Geoint.Theorem
