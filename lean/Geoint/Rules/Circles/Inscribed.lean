import Geoint.Rules.Circles.Chords

/-! # Inscribed angles and cyclic quadrilaterals -/

namespace Geoint.Theorem
open Trilateral Chords
variable {A B C D O P : Point}

private theorem cos_central (b : dist O A = dist O B) (c : dist O A = dist O C)
    (abc : Triangle A B C) : cos (∠ A O B) = cos (2 * ∠ A C B) := by
  have chord := circumradius c.symm (c.symm.trans b) (turn (turn abc))
  have law := cosines A O B
  have radius := dist_ne_zero (A := O) (B := A) fun same =>
    ne₁₂ abc (dist_eq_zero.1 (by subst same; rw [← b, dist_self]))
  rw [dist_comm B A, dist_comm A O, chord, ← b, ← c] at law
  have := Real.on_circle (∠ A C B)
  apply Real.mul_left_cancel (Real.mul_ne_zero radius radius)
  rw [Real.cos_two_mul]
  clear chord b c radius; grobner

/-- An inscribed angle is acute or obtuse as the centre is on its side of the chord or not. -/
private theorem centre_side {s t : ℝ} (b : dist O A = dist O B) (c : dist O A = dist O C)
    (abc : Triangle A B C) (e : vec A O = s • vec A B + t • vec A C) :
    ∃ k : ℝ, 0 < k ∧ vec C A ⬝ vec C B = k * t := by
  have ab := Vec.dot_self_pos (vec_ne_zero (ne₁₂ abc))
  have key : (vec C A ⬝ vec C B) * (vec A B ⬝ vec A B) =
      2 * ((vec A B ⨯ vec A C) ⬝ (vec A B ⨯ vec A C)) * t := by
    rw [equidistant, e] at b c
    rw [Vec.lagrange, vec_rev C A, vec_from A C B]
    dot_expand at b c ⊢; grobner
  refine ⟨_, Real.div_pos (Real.mul_pos (a := 2) (by grind only) (Vec.dot_self_pos abc)) ab, ?_⟩
  rw [Real.mul_comm _ t]
  apply Real.mul_right_cancel (Real.ne_of_gt ab)
  rw [key, Lean.Grind.Semiring.mul_assoc t, Real.div_mul_cancel _ (Real.ne_of_gt ab), Real.mul_comm]

/-- An inscribed angle is half the angle at the centre, so those on one arc are equal.
Also cited as `equal_chords`, `chords_of_equal_angles`, `thales`.
Also named `central_angle`, `same_arc`, `same_segment`. -/
theorem inscribed_angle (b : dist O A = dist O B) (c : dist O A = dist O C)
    (side : SameSide C O (line A B)) : ∠ A O B = 2 * ∠ A C B := by
  have ⟨(abc : Triangle A B C), _, t, ht, e⟩ := side
  have ⟨k, hk, dot⟩ := centre_side b c abc e
  have acute : ∠ A C B < π / 2 := (Vec.angle_lt_pi_div_two_iff (vec_ne_zero (ne₁₃ abc).symm)
    (vec_ne_zero (ne₂₃ abc).symm)).2 (dot ▸ Real.mul_pos hk ht)
  have : 0 ≤ ∠ A C B := Vec.angle_nonneg ..
  exact Real.eq_of_cos_eq (Vec.angle_nonneg ..) (Vec.angle_le_pi ..) (by grind only)
    (by grind only) (cos_central b c abc)

theorem inscribed_angle.obtuse (b : dist O A = dist O B) (c : dist O A = dist O C)
    (side : OppositeSides C O (line A B)) : ∠ A O B + 2 * ∠ A C B = 360° := by
  have ⟨(abc : Triangle A B C), _, t, ht, e⟩ := side
  have ⟨k, hk, dot⟩ := centre_side b c abc e
  have wide : π / 2 < ∠ A C B := (Vec.pi_div_two_lt_angle_iff (vec_ne_zero (ne₁₃ abc).symm)
    (vec_ne_zero (ne₂₃ abc).symm)).2 (dot ▸ Real.mul_neg_of_pos_of_neg hk ht)
  have : ∠ A C B ≤ π := Vec.angle_le_pi ..
  have central : ∠ A O B = 2 * π - 2 * ∠ A C B :=
    Real.eq_of_cos_eq (Vec.angle_nonneg ..) (Vec.angle_le_pi ..) (by grind only) (by grind only)
      ((cos_central b c abc).trans (Real.cos_two_pi_sub _).symm)
  rw [central, Real.degrees_360]; grobner

theorem inscribed_angle.on_diameter (m : Midpoint O A B) (h : dist O C = dist O A) (ca : C ≠ A)
    (cb : C ≠ B) : ∠ A C B = 90° :=
  ((Vec.angle_eq_pi_div_two_iff (vec_ne_zero ca) (vec_ne_zero cb)).2 (thales m h ca cb).2.2).trans
    Real.degrees_90.symm

theorem inscribed_angle.one_arc (h : Concyclic A B C D) (side : SameSide C D (line A B)) :
    ∠ A C B = ∠ A D B :=
  have ⟨_, b, c, d⟩ := centre h
  (same_side b c side).1 d

theorem inscribed_angle.of_equal_chords (h : Concyclic A B C P) (chords : dist A B = dist B C)
    (side : OppositeSides A C (line P B)) : ∠ A P B = ∠ B P C := by
  have ⟨O, b, c, p⟩ := centre h
  have pba : Triangle P B A := side.1
  have pbc : Triangle P B C := (Symmetry.opposite_sides.points side).1
  have sines : sin (∠ A P B) = sin (∠ B P C) := by
    rw [circumradius p.symm (p.symm.trans b) (flip pba),
      circumradius (p.symm.trans b) (p.symm.trans c) pbc] at chords
    refine Real.mul_left_cancel (fun zero => dist_ne_zero (ne₂₃ pbc) ?_) chords
    rw [circumradius (p.symm.trans b) (p.symm.trans c) pbc, zero]; grobner
  refine (Real.eq_or_supplement_of_sin_eq (x := ∠ A P B) (y := ∠ B P C) (Vec.angle_nonneg ..)
    (Vec.angle_le_pi ..) (Vec.angle_nonneg ..) (Vec.angle_le_pi ..) sines).resolve_right ?_
  -- The angles at `A` and `C` already add up to half a turn, and those at `B` are positive.
  have opposite := (opposite_sides (p.symm.trans b) p.symm side).1 (p.symm.trans c)
  have left := angles_sum pba
  have right := angles_sum pbc
  rw [angle_rev B A P] at left
  rw [angle_rev C P B, angle_rev B C P] at right
  have : 0 < ∠ P B A := Vec.angle_pos (swap pba)
  have : 0 ≤ ∠ P B C := Vec.angle_nonneg ..
  clear sines chords b c p; grind only

theorem inscribed_angle.to_equal_chords (h : Concyclic A B C P) (angles : ∠ A P B = ∠ B P C)
    (apb : Triangle A P B) : dist A B = dist B C := by
  have ⟨O, b, c, p⟩ := centre h
  rw [circumradius p.symm (p.symm.trans b) (swap apb),
    circumradius (p.symm.trans b) (p.symm.trans c) (swap (of_angle_eq apb angles)), angles]

/-- Points that see a segment at one angle from one side lie on a circle with its ends.
Also named `concyclic_of_equal_angles`. -/
theorem inscribed_angle_converse (h : ∠ A C B = ∠ A D B) (side : SameSide C D (line A B)) :
    Concyclic A B C D :=
  have abc : Triangle A B C := side.1
  have ⟨_, b, c⟩ := exists_centre abc
  concyclic (ne₁₂ abc) b c ((same_side b c side).2 h)

theorem inscribed_angle_converse.right_angles (c : line C A ⟂ line C B) (d : line D A ⟂ line D B) :
    Concyclic A B C D := by
  have m : Midpoint (midpoint A B) A B := by rw [Midpoint, midpoint]; vec_ring
  generalize midpoint A B = O at m
  have radius {X : Point} (h : line X A ⟂ line X B) : dist O A = dist O X := by
    have right := perp_dot h
    rw [vec_rev X A, vec_from A X B, midpoint_iff.1 m] at right
    rw [equidistant]
    dot_expand at right ⊢; grobner
  exact concyclic (ne₁₂ (of_right c)) ((dist_comm O A).trans (Relabel.dist_of_vec m)) (radius c)
    (radius d)

/-- Opposite angles of a cyclic quadrilateral add up to 180°.
Also named `cyclic_opposite_angles`. -/
theorem cyclic_quadrilateral (h : Concyclic A B C D) (side : OppositeSides B D (line A C)) :
    ∠ A B C + ∠ A D C = 180° :=
  have ⟨_, b, c, d⟩ := centre h
  ((opposite_sides c b side).1 d).trans Real.degrees_180.symm

/-- A quadrilateral whose opposite angles add up to 180° is cyclic. -/
theorem cyclic_quadrilateral_converse (h : ∠ A B C + ∠ A D C = 180°)
    (side : OppositeSides B D (line A C)) : Concyclic A B C D :=
  have abc : Triangle A B C := flip side.1
  have ⟨_, b, c⟩ := exists_centre abc
  concyclic (ne₁₂ abc) b c ((opposite_sides c b side).2 (h.trans Real.degrees_180))

end Geoint.Theorem
