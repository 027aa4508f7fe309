import Geoint.Lemmas.Chords
import Geoint.Rules.Triangles.Right

/-! # Tangents to a circle -/

namespace Geoint.Theorem
open Trilateral Chords
variable {A B C O P R T X : Point}

private theorem along_line (t : T ∈ line A B) (x : X ∈ line A B) :
    ∃ k : ℝ, vec T X = k • vec A B :=
  Vec.exists_smul_of_cross_eq_zero (vec_ne_zero t.1) (Flat.chord_parallel t.2 x.2)

/-- Points of a line coincide if the step between them is at right angles to the line. -/
private theorem eq_of_no_step {k : ℝ} (e : vec T X = k • vec A B)
    (h : k * (vec T X ⬝ vec A B) = 0) : T = X :=
  vec_eq_zero.1 (Vec.dot_self_eq_zero.1 (by rwa [← Vec.dot_smul, ← e] at h))

/-- A tangent is perpendicular to the radius where it touches.
Also named `tangent_perpendicular`, `radius_tangent`. -/
theorem tangent_radius (h : Tangent (line A B) (circle O R)) (on : T ∈ line A B)
    (radius : dist O T = dist O R) : line O T ⟂ line A B := by
  have ⟨_, _, ⟨or, _⟩, unique⟩ := h
  have ab : A ≠ B := on.1
  refine ⟨Side.distinct.equal_length radius or, ab, show vec O T ⬝ vec A B = 0 from ?_⟩
  -- The mirror image of `T` in the perpendicular from `O` is on the line and on the circle too.
  have ⟨k, hk⟩ : ∃ k : ℝ, k * (vec A B ⬝ vec A B) = 2 * (vec T O ⬝ vec A B) :=
    ⟨_, Real.div_mul_cancel _ (Vec.dot_self_ne_zero (vec_ne_zero ab))⟩
  have e := vec_shift_self T k A B
  generalize Space.shift T k A B = X at e
  have x : Collinear A B X := by
    rw [Collinear, ← vec_add A T X, e, Vec.cross_add, Vec.cross_smul, Vec.cross_self,
      Vec.smul_zero, Vec.add_zero]
    exact on.2
  have mirror : dist O T = dist O X := by
    rw [equidistant, e, Vec.smul_dot, Vec.dot_smul, Vec.dot_smul]; grobner
  rw [unique X ⟨ab, x⟩ ⟨or, mirror.symm.trans radius⟩, ← unique T on ⟨or, radius⟩, vec_self] at e
  have zero := (Vec.smul_eq_zero.1 e.symm).resolve_right (vec_ne_zero ab)
  rw [vec_rev O T, Vec.neg_dot]; grobner

theorem tangent_radius.touches (h : Tangent (line A B) (circle O R)) (p : line O T ⟂ line A B)
    (on : T ∈ line A B) : dist O T = dist O R := by
  have ⟨X, x, ⟨_, (radius : dist O X = dist O R)⟩, _⟩ := h
  have ⟨k, e⟩ := along_line on x
  rwa [eq_of_no_step e]
  rw [vec_from O T X, Vec.sub_dot, perp_dot p, perp_dot (tangent_radius h x radius)]; grobner

/-- The perpendicular to a radius at its end is a tangent.
Also named `tangent_criterion`, `tangent_of_perpendicular`. -/
theorem tangent_radius_converse (p : line O T ⟂ line A B) (on : T ∈ line A B)
    (radius : dist O T = dist O R) : Tangent (line A B) (circle O R) := by
  refine ⟨T, on, ⟨Side.distinct.equal_length radius.symm p.1, radius⟩, fun X x circle => ?_⟩
  have ⟨k, e⟩ := along_line on x
  refine (vec_eq_zero.1 (Vec.dot_self_eq_zero.1 ?_)).symm
  rw [equidistant.1 (radius.trans circle.2.symm), e, vec_rev T O, Vec.neg_dot, Vec.dot_smul,
    perp_dot p]
  grobner

private theorem right_angle_at (h : Tangent (line P A) (circle O R)) (a : dist O A = dist O R) :
    line A P ⟂ line A O :=
  Symmetry.perpendicular.sides <| Symmetry.perpendicular.first <| Symmetry.perpendicular.second <|
    tangent_radius h ⟨Side.distinct.tangent_ends h, Vec.cross_self _⟩ a

private theorem tangent_square (h : Tangent (line P A) (circle O R)) (a : dist O A = dist O R) :
    dist P A * dist P A = dist O P * dist O P - dist O R * dist O R := by
  have := pythagoras (right_angle_at h a)
  rw [dist_comm P O, dist_comm A P, dist_comm A O, a] at this; grobner

/-- The tangents from a point are equally long, and lie evenly about the line to the centre.
Also named `equal_tangents`, `tangent_segments`. -/
theorem tangent_lengths (h : Tangent (line P A) (circle O R)) (k : Tangent (line P B) (circle O R))
    (a : dist O A = dist O R) (b : dist O B = dist O R) : dist P A = dist P B :=
  Real.eq_of_mul_self_eq (dist_nonneg ..) (dist_nonneg ..)
    ((tangent_square h a).trans (tangent_square k b).symm)

theorem tangent_lengths.bisector (h : Tangent (line P A) (circle O R))
    (k : Tangent (line P B) (circle O R)) (a : dist O A = dist O R) (b : dist O B = dist O R) :
    ∠ A P O = ∠ O P B :=
  bisector_distances_converse (right_angle_at h a) (right_angle_at k b) (a.trans b.symm)

/-- The angle between a tangent and a chord equals the inscribed angle on the other side.
Also named `alternate_segment`. -/
theorem tangent_chord (h : Tangent (line P A) (circle O R)) (a : dist O A = dist O R)
    (b : dist O B = dist O R) (c : dist O C = dist O R) (side : OppositeSides P C (line A B)) :
    ∠ P A B = ∠ A C B := by
  have ⟨(abc : Triangle A B C), s, t, ht, (e : vec A P = s • vec A B + t • vec A C)⟩ :=
    Symmetry.opposite_sides.points side
  refine ((Vec.angle_eq_iff_cotangents (k := -t) (turn (turn abc)) (by grind only) ?_).2 ?_).symm
  · rw [Vec.norm_cross_comm, Flat.normal_of_combination e, Vec.norm_smul,
      Real.abs_of_nonpos (Real.le_of_lt ht), cross_turn C A B]
  · have right := perp_dot (right_angle_at h a)
    have b := equidistant.1 (a.trans b.symm)
    have c := equidistant.1 (a.trans c.symm)
    rw [vec_rev C A, vec_from A C B]
    rw [e] at right ⊢
    dot_expand at right b c ⊢; grobner

theorem power_of_point.of_tangent (h : Tangent (line P T) (circle O R)) (on : Collinear P A B)
    (t : dist O T = dist O R) (a : dist O A = dist O R) (b : dist O B = dist O R) (ab : A ≠ B) :
    dist P T ^ 2 = dist P A * dist P B := by
  rw [power (a.trans b.symm) on ab, a, ← tangent_square h t,
    Real.abs_of_nonneg (Real.mul_self_nonneg _), Real.pow_two]

end Geoint.Theorem
