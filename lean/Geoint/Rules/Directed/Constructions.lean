import Geoint.Rules.Directed.Circles
import Geoint.Rules.Routine.Lines
import Geoint.Rules.Directed.Routine

/-! # What the constructions that are made of several others give -/

namespace Geoint.Directed
variable {A B C D H O P X : Point}

/-- The perpendicular to a line meets it at right angles, even from a point of the line. -/
private theorem foot_dot (ab : A ≠ B) : vec P (Line.foot P (line A B)) ⬝ vec A B = 0 := by
  have := Real.div_mul_cancel (vec A P ⬝ vec A B) (Vec.dot_self_ne_zero (vec_ne_zero ab))
  rw [vec_from A P, Vec.sub_dot, show vec A (Line.foot P (line A B)) =
    (vec A P ⬝ vec A B / vec A B ⬝ vec A B) • vec A B from vec_shift_self .., Vec.smul_dot, this]
  grobner

private theorem foot_along (A B P : Point) :
    ∃ t : ℝ, vec A (Line.foot P (line A B)) = t • vec A B := ⟨_, vec_shift_self ..⟩

private theorem doubled (h : X = reflect P H) : vec H X = vec P H := by
  rw [h]; exact (vec_shift_self H 1 P H).trans (Vec.one_smul _)

/-- A point and its image in `H` are equally far from whatever sees `PH` at right angles at `H`. -/
private theorem equally_far (h : X = reflect P H) (right : vec O H ⬝ vec P H = 0) :
    dist O X = dist O P := by
  rw [dist_eq_iff, ← vec_add O H X, doubled h, ← vec_add O H P, vec_rev H P]
  generalize vec O H = u at *; generalize vec P H = v at *
  vec_ring [right]

/-- Pattern: `stated`. -/
theorem chase.second_on_line : X = reflect A (foot O (line A B)) → Collinear A B X := fun h => by
  have ⟨t, e⟩ := foot_along A B O
  show vec A B ⨯ vec A X = 0
  rw [← vec_add A (Line.foot O (line A B)) X, doubled h, e]; vec_ring

/-- Pattern: `stated`. -/
theorem chase.second_radius : X = reflect A (foot O (line A B)) → A ≠ B → dist O X = dist O A :=
  fun h ab => equally_far h <| by
    have ⟨t, e⟩ := foot_along A B O
    rw [e, Vec.dot_smul, foot_dot ab]; grobner

/-- Pattern: `stated`. -/
theorem chase.second_on_circle : X = reflect A (foot (circumcentre A C D) (line A B)) → A ≠ B →
    Triangle A C D → Concyclic A C D X := fun h ab acd =>
  have c := chase.centre_second rfl acd
  equal_radii c (chase.centre_third rfl acd) (chase.second_radius h ab).symm fun same => by
    rw [same, dist_self] at c
    exact Side.distinct.vertices acd (dist_eq_zero.1 c.symm)

/-- Pattern: `stated`. -/
theorem chase.second_on_chord : X = reflect A (foot (circumcentre A C D) (line A B)) →
    Collinear A B X := chase.second_on_line

/-- Pattern: `stated`. -/
theorem chase.mirror_first : X = reflect P (foot P (line A B)) → A ≠ B → dist A X = dist A P :=
  fun h ab => equally_far h <| by
    have ⟨t, e⟩ := foot_along A B P
    rw [e, Vec.smul_dot, Vec.dot_comm, foot_dot ab]; grobner

/-- Pattern: `stated`. -/
theorem chase.mirror_second : X = reflect P (foot P (line A B)) → A ≠ B → dist B X = dist B P :=
  fun h ab => equally_far h <| by
    have ⟨t, e⟩ := foot_along A B P
    rw [vec_from A B, e, Vec.sub_dot, Vec.smul_dot, Vec.dot_comm, foot_dot ab]; grobner

private theorem on_altitude (h : Collinear A (Line.foot A (line B C)) X) (abc : Triangle A B C)
    (xa : X ≠ A) : line A X ⟂ line B C := by
  have upright := chase.foot_upright (P := A) rfl (Symmetry.triangle.turn abc)
  have ⟨t, e⟩ := Vec.exists_smul_of_cross_eq_zero (u := vec A (Line.foot A (line B C)))
    (vec_ne_zero upright.1) h
  refine ⟨xa.symm, upright.2.1, show vec A X ⬝ vec B C = 0 from ?_⟩
  rw [e, Vec.smul_dot, foot_dot (A := B) (B := C) upright.2.1]; grobner

/-- Pattern: `stated`. -/
theorem chase.altitude_first :
    X = inter (line A (foot A (line B C))) (line B (foot B (line C A))) → Triangle A B C → X ≠ A →
    line A X ⟂ line B C := fun h => on_altitude (chase.inter_first h)

/-- Pattern: `stated`. -/
theorem chase.altitude_second :
    X = inter (line A (foot A (line B C))) (line B (foot B (line C A))) → Triangle A B C → X ≠ B →
    line B X ⟂ line C A := fun h abc => by
  have bca := Symmetry.triangle.turn abc
  have first := chase.foot_upright (P := A) rfl bca
  have second := chase.foot_upright (P := B) rfl (Symmetry.triangle.turn bca)
  refine on_altitude (chase.inter_second h first.1 fun parallel => ?_) bca
  have across := Routine.perpendicular_parallel (Symmetry.perpendicular.sides first) parallel
  have sides := Routine.common_perpendicular.in_plane across (Symmetry.perpendicular.sides second)
  exact abc (by
    have flat : vec B C ⨯ vec C A = 0 := sides.2.2
    show vec A B ⨯ vec A C = 0
    rw [← flat]; vec_ring)

end Geoint.Directed
