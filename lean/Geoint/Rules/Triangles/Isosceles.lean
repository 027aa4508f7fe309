import Geoint.Lemmas.Trilateral
import Geoint.Real.SpecialAngles

/-! # Isosceles and equilateral triangles, and perpendicular bisectors -/

namespace Geoint.Theorem
open Trilateral
variable {S : Type} [Space S] {A B C D M : S}

/-- The points as far from `B` as from `C` make up a plane at right angles to `BC`. -/
private theorem equidistant_iff (d : dist D B = dist D C) :
    dist A B = dist A C ↔ vec A D ⬝ vec B C = 0 := by
  rw [dist_eq_iff] at d ⊢
  gram at d ⊢; constructor <;> intro <;> grobner

private theorem halves (m : Midpoint M B C) : dist M B = dist M C :=
  (dist_comm M B).trans (congrArg Vec.norm m)

/-- The bisector from the apex is the altitude. -/
private theorem bisects_iff (h : dist A B = dist A C) :
    ∠ B A M = ∠ M A C ↔ vec A M ⬝ vec B C = 0 := by
  rw [angle_rev B A M, vec_from A B C, Vec.dot_sub]
  refine ⟨fun e => ?_, fun e => angle_eq_of_dot rfl h (by grobner)⟩
  rw [← cos_dot, ← cos_dot, e, h]; grobner

/-- The base angles of an isosceles triangle are equal. Also named `isosceles`, `base_angles`. -/
theorem isosceles_base_angles (h : dist A B = dist A C) : ∠ A B C = ∠ A C B := by
  apply angle_eq_of_dot (by rw [dist_comm, h, dist_comm]) (dist_comm B C)
  rw [dist_eq_iff] at h
  gram at h ⊢; grobner

/-- Equal angles of a triangle face equal sides.
Also cited as `isosceles_median`.
Also named `isosceles_base_angles_converse`, `isosceles_of_base_angles`. -/
theorem isosceles_converse (e : ∠ A B C = ∠ A C B) (h : Triangle A B C) : dist A B = dist A C := by
  have := sines (C := A) (ne₂₃ h)
  rw [angle_rev B C A, ← e, dist_comm C A] at this
  exact Real.mul_right_cancel (sin_ne_zero h) this

/-- In an isosceles triangle the median, altitude and bisector from the apex are one line.
Also cited as `chord_bisector`, `perpendicular_bisector`, `equilateral`.
Also named `isosceles_altitude`, `isosceles_bisector`, `three_lines_in_one`. -/
theorem isosceles_median (m : Midpoint M B C) (h : dist A B = dist A C) (am : A ≠ M) (bc : B ≠ C) :
    line A M ⟂ line B C :=
  ⟨am, bc, (equidistant_iff (halves m)).1 h⟩

theorem isosceles_median.bisects (m : Midpoint M B C) (h : dist A B = dist A C) :
    ∠ B A M = ∠ M A C :=
  (bisects_iff h).2 ((equidistant_iff (halves m)).1 h)

private theorem foot_midpoint (bc : B ≠ C) (m : Collinear B M C) (h : dist A B = dist A C)
    (right : vec A M ⬝ vec B C = 0) : Midpoint M B C := by
  obtain ⟨t, m⟩ := collinear_smul m bc
  refine midpoint_of_smul m (Real.mul_right_cancel (Vec.dot_self_ne_zero (vec_ne_zero bc)) ?_)
  rw [← vec_add A B M, m] at right
  rw [dist_eq_iff, ← vec_add A B C] at h
  dot_expand at h right ⊢; grobner

theorem isosceles_median.of_altitude (p : line A M ⟂ line B C) (m : Collinear B M C)
    (h : dist A B = dist A C) : Midpoint M B C :=
  foot_midpoint p.2.1 m h p.2.2

theorem isosceles_median.altitude_bisects (p : line A M ⟂ line B C) (h : dist A B = dist A C) :
    ∠ B A M = ∠ M A C :=
  (bisects_iff h).2 p.2.2

theorem isosceles_median.of_bisector (m : Collinear B M C) (h : dist A B = dist A C)
    (e : ∠ B A M = ∠ M A C) (abc : Triangle A B C) : Midpoint M B C :=
  foot_midpoint (ne₂₃ abc) m h ((bisects_iff h).1 e)

theorem isosceles_median.bisector_perpendicular (h : dist A B = dist A C) (e : ∠ B A M = ∠ M A C)
    (am : A ≠ M) (bc : B ≠ C) : line A M ⟂ line B C :=
  ⟨am, bc, (bisects_iff h).1 e⟩

/-! ## Perpendicular bisectors -/

/-- A point of the perpendicular bisector is equally far from the ends.
Also cited as `isosceles_median`, `chord_bisector`. -/
theorem perpendicular_bisector (m : Midpoint M B C) (p : line A M ⟂ line B C) :
    dist A B = dist A C :=
  (equidistant_iff (halves m)).2 p.2.2

theorem perpendicular_bisector.second_point (p : line A D ⟂ line B C) (d : dist D B = dist D C) :
    dist A B = dist A C :=
  (equidistant_iff d).2 p.2.2

/-- Points equally far from the ends lie on the perpendicular bisector.
Also cited as `isosceles_median`, `chord_bisector`.
Also named `kite`. -/
theorem perpendicular_bisector_converse (a : dist A B = dist A C) (d : dist D B = dist D C)
    (ad : A ≠ D) (bc : B ≠ C) : line A D ⟂ line B C :=
  ⟨ad, bc, (equidistant_iff d).1 a⟩

/-! ## Equilateral triangles -/

private theorem sixty : 2 * cos 60° = 1 ∧ 0 < 60° ∧ 60° ≤ π := by
  rw [show 60° = π / 3 by unfold degrees; grind only, Real.cos_pi_div_three]
  have := Real.pi_pos; grind only

/-- The angles of an equilateral triangle are 60°. Also named `equilateral_angles`. -/
theorem equilateral (ab : dist A B = dist B C) (bc : dist B C = dist C A) (h : A ≠ B) :
    ∠ A B C = 60° := by
  have law := cosines A B C
  rw [← bc, ← ab] at law
  have half := sixty.1
  exact Real.eq_of_cos_eq (Vec.angle_nonneg ..) (Vec.angle_le_pi ..) (Real.le_of_lt sixty.2.1)
    sixty.2.2 <|
    Real.mul_left_cancel (Real.mul_ne_zero (dist_ne_zero h) (dist_ne_zero h)) (by grobner)

/-- An isosceles triangle with an angle of 60° is equilateral. -/
theorem equilateral_converse (h : dist A B = dist A C) (a : ∠ B A C = 60°) :
    dist B C = dist A B := by
  have law := cosines B A C
  rw [a, dist_comm B A, dist_comm C B, ← h] at law
  have half := sixty.1
  exact Real.eq_of_mul_self_eq (dist_nonneg ..) (dist_nonneg ..) (by grobner)

theorem equilateral_converse.base (h : dist A B = dist A C) (b : ∠ A B C = 60°) :
    dist B C = dist A B := by
  have arms := Vec.ne_zero_of_angle_ne_zero (show ∠ A B C ≠ 0 from b ▸ Real.ne_of_gt sixty.2.1)
  have law := cosines A B C
  rw [b, dist_comm C A, ← h] at law
  have half := sixty.1
  exact Real.mul_left_cancel (dist_ne_zero (ne_of_vec_ne_zero arms.2)) (by grobner)

end Geoint.Theorem
