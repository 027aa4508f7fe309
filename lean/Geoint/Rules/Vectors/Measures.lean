import Geoint.Lemmas.Flat
import Geoint.Lemmas.Frames

/-! # Angles and distances, from direction vectors and normals -/

namespace Geoint
open Frames Normals
variable {S : Type} [Space S] {O X Y Z A B C D E F H P Q : S} {u v m n : Vec}

namespace Routine

/-- Angles and distances from the directions and normals that are written out. -/
theorem vectors.cosine : cos (Vec.angle u v) * (‖u‖ * ‖v‖) = u ⬝ v := Vec.cos_angle u v

theorem vectors.angle_at (hu : u = vec A B) (hv : v = vec A C) : Vec.angle u v = ∠ B A C := by
  subst hu hv; rfl

theorem vectors.either_angle (hu : u = vec A B) (hv : v = vec C D) (ab : A ≠ B) (cd : C ≠ D) :
    (Vec.angle u v - angle (line A B) (line C D)) *
      (Vec.angle u v + angle (line A B) (line C D) - 180°) = 0 := by
  subst hu hv
  rw [degrees, show angle (line A B) (line C D) = Vec.acuteAngle (vec A B) (vec C D) from rfl]
  rcases Vec.acuteAngle_cases (vec_ne_zero ab) (vec_ne_zero cd) with ⟨_, h⟩ | ⟨_, h⟩ <;>
    rw [h] <;> grobner

theorem vectors.lines (hu : u = vec A B) (hv : v = vec C D) :
    cos (angle (line A B) (line C D)) * (‖u‖ * ‖v‖) = |u ⬝ v| := by
  subst hu hv; exact Vec.cos_acuteAngle ..

theorem vectors.line_and_plane (hn : n ⟂ plane A B C) (hu : u = vec P Q) :
    sin (angle (line P Q) (plane A B C)) * (‖u‖ * ‖n‖) = |u ⬝ n| := by
  subst hu
  show sin (π / 2 - Vec.acuteAngle (vec P Q) (vec A B ⨯ vec A C)) * _ = _
  rw [← (aligned hn).angle_right, Real.sin_pi_div_two_sub]; exact Vec.cos_acuteAngle ..

theorem vectors.planes (hm : m ⟂ plane A B C) (hn : n ⟂ plane D E F) :
    cos (angle (plane A B C) (plane D E F)) * (‖m‖ * ‖n‖) = |m ⬝ n| := by
  show cos (Vec.acuteAngle (vec A B ⨯ vec A C) (vec D E ⨯ vec D F)) * _ = _
  rw [← (aligned hm).angle_left, ← (aligned hn).angle_right]; exact Vec.cos_acuteAngle ..

/-- The cosine of a dihedral angle from multiples of its faces' own normals. -/
private theorem scaled (hm : m ⟂ plane A B P) (hn : n ⟂ plane A B Q) : ∃ k : ℝ,
    k * cos (dihedral P A B Q) * (‖m‖ * ‖n‖) = |k| * (m ⬝ n) ∧ k ≠ 0 ∧
    (m ⬝ vec A Q) * (n ⬝ vec A P) =
      -k * ((vec A Q ⬝ (vec A B ⨯ vec A P)) * (vec A Q ⬝ (vec A B ⨯ vec A P))) := by
  have ⟨s, hs, e⟩ := aligned hm
  have ⟨t, ht, f⟩ := aligned hn
  have turned : (vec A B ⨯ vec A Q) ⬝ vec A P = -(vec A Q ⬝ (vec A B ⨯ vec A P)) := by vec_ring
  have cosine := Vec.cos_angle (vec A B ⨯ vec A P) (vec A B ⨯ vec A Q)
  refine ⟨s * t, ?_, Real.mul_ne_zero hs ht, ?_⟩
  · rw [e, f, Vec.norm_smul, Vec.norm_smul, Vec.smul_dot, Vec.dot_smul, Real.abs_mul, ← cosine,
      dihedral]
    grobner
  · rw [e, f, Vec.smul_dot, Vec.smul_dot, turned, Vec.dot_comm (vec A B ⨯ vec A P)]; grobner

theorem vectors.dihedral (hm : m ⟂ plane A B P) (hn : n ⟂ plane A B Q) :
    |cos (dihedral P A B Q)| * (‖m‖ * ‖n‖) = |m ⬝ n| := by
  have ⟨k, e, nonzero, _⟩ := scaled hm hn
  have := congrArg (|·|) e
  simp only [Real.abs_mul, Real.abs_of_nonneg (Vec.norm_nonneg _),
    Real.abs_of_nonneg (Real.abs_nonneg k)] at this
  exact Real.mul_left_cancel (Real.ne_of_gt (Real.abs_pos.2 nonzero)) (by grobner)

/-- One normal points into the angle and the other out of it. -/
theorem vectors.dihedral_equal (f : Orthogonal (frame O X Y Z)) (hm : m ⟂ plane A B P)
    (hn : n ⟂ plane A B Q) (hu : u = vec A Q) (hv : v = vec A P)
    (h : ⟪O, X, Y, Z | m, u⟫ * ⟪O, X, Y, Z | n, v⟫ < 0) :
    cos (Geoint.dihedral P A B Q) * (‖m‖ * ‖n‖) = m ⬝ n := by
  have ⟨k, e, nonzero, sign⟩ := scaled hm hn
  rw [← Frames.dot f, ← Frames.dot f, hu, hv, sign, Real.mul_neg_iff] at h
  have := Real.mul_self_nonneg (vec A Q ⬝ (vec A B ⨯ vec A P))
  rw [Real.abs_of_nonneg (a := k) (by grind only)] at e
  exact Real.mul_left_cancel nonzero (by clear h this sign; grobner)

/-- Both normals point into the angle, or both out of it. -/
theorem vectors.dihedral_supplement (f : Orthogonal (frame O X Y Z)) (hm : m ⟂ plane A B P)
    (hn : n ⟂ plane A B Q) (hu : u = vec A Q) (hv : v = vec A P)
    (h : 0 < ⟪O, X, Y, Z | m, u⟫ * ⟪O, X, Y, Z | n, v⟫) :
    cos (Geoint.dihedral P A B Q) * (‖m‖ * ‖n‖) = -(m ⬝ n) := by
  have ⟨k, e, nonzero, sign⟩ := scaled hm hn
  rw [← Frames.dot f, ← Frames.dot f, hu, hv, sign, Real.mul_pos_iff] at h
  have := Real.mul_self_nonneg (vec A Q ⬝ (vec A B ⨯ vec A P))
  rw [Real.abs_of_nonpos (a := k) (by grind only)] at e
  exact Real.mul_left_cancel nonzero (by clear h this sign; grobner)

theorem vectors.height (hn : n ⟂ plane A B C) (h : H = foot P (plane A B C)) (hu : u = vec Q P)
    (q : Coplanar A B C Q) : dist P H * ‖n‖ = |u ⬝ n| := by
  have ⟨b, c⟩ := Flat.foot_normal P (A := A) (B := B) (C := C) hn.2.1
  have flat := (aligned hn).dot_right.2 (chord q (Flat.foot_coplanar P A B C))
  rw [← h] at b c flat
  have ⟨s, e⟩ := Vec.exists_smul_cross (u := vec A B) (v := vec A C) hn.2.1 b c
  have ⟨t, _, f⟩ := (aligned hn).symm
  rw [f, Vec.smul_smul] at e
  have height : u ⬝ n = -(s * t * (‖n‖ * ‖n‖)) := by
    rw [← vec_add Q P H, Vec.add_dot, e, Vec.smul_dot, ← Vec.norm_mul_self] at flat
    rw [hu]; clear b c; grobner
  rw [height, Points.dist, e, Vec.norm_smul, Real.abs_neg, Real.abs_mul (s * t),
    Real.abs_of_nonneg (Real.mul_self_nonneg _)]
  clear b c flat height; grobner

theorem vectors.offset (h : H = foot P (line A B)) (hu : u = vec A P) (hv : v = vec A B)
    (ab : A ≠ B) : dist P H ^ 2 * ‖v‖ ^ 2 = ‖u‖ ^ 2 * ‖v‖ ^ 2 - (u ⬝ v) ^ 2 := by
  have nonzero := Vec.dot_self_ne_zero (vec_ne_zero ab)
  have e : vec P H = (u ⬝ v / v ⬝ v) • v - u := by
    rw [vec_from A P H, hu, hv, h]; exact congrArg (· - _) (vec_shift_self ..)
  simp only [Real.pow_two, Points.dist, Vec.norm_mul_self, e, Vec.sub_dot, Vec.dot_sub,
    Vec.smul_dot, Vec.dot_smul, Vec.dot_comm v u]
  rw [← hv] at nonzero; grind only

end Routine
end Geoint
