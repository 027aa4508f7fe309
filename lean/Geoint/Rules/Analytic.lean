import Geoint.Lemmas.Directed.Polar
import Geoint.Rules.Circles.Tangents
import Geoint.Rules.Coordinates
import Geoint.Words.Coordinates
import Geoint.Words.Vectors

/-! # Points and vectors by their coordinates, and the distance to a line -/

namespace Geoint
variable {A B C D H O P R : Point} {u v : Vec} {x y s t : ℝ}

namespace Unfold

theorem construction.abscissa (h : P = Point.mk x y) : P.x = x := h ▸ rfl
theorem construction.ordinate (h : P = Point.mk x y) : P.y = y := h ▸ rfl

theorem vectors.first (h : u = Vec.of x y) (hu : u = vec A B) : B.x - A.x = x :=
  congrArg Vec.x (hu.symm.trans h)

theorem vectors.second (h : u = Vec.of x y) (hu : u = vec A B) : B.y - A.y = y :=
  congrArg Vec.y (hu.symm.trans h)

end Unfold

namespace Intro

theorem construction.is_at (hx : P.x = x) (hy : P.y = y) : P = Point.mk x y := Point.ext hx hy

theorem same_vector.in_the_plane (hu : u = vec A B) (hx : B.x - A.x = x) (hy : B.y - A.y = y) :
    u = Vec.of x y := by subst hu; unfold Vec.of; vec_ring

end Intro

/-- The distance to a line, by any point of it from which the way is at right angles. -/
private theorem offset (on : Collinear A B H) (right : vec P H ⬝ vec A B = 0) :
    dist P H ^ 2 * ((B.x - A.x) ^ 2 + (B.y - A.y) ^ 2) =
      ((B.x - A.x) * (P.y - A.y) - (B.y - A.y) * (P.x - A.x)) ^ 2 := by
  have flat := Routine.coordinates.collinear on
  have right : (H.x - P.x) * (B.x - A.x) + (H.y - P.y) * (B.y - A.y) = 0 := by vec_ring [right]
  rw [Routine.coordinates.distance]; clear on; grobner

private theorem to_foot (h : H = Line.foot P (line A B)) : vec P H ⬝ vec A B = 0 := by
  by_cases ab : A = B
  · rw [ab, vec_self, Vec.dot_zero]
  simp only [h, Line.foot, line, Line.direction, vec_shift, vec_rev P A, Vec.add_dot, Vec.neg_dot,
    Vec.smul_dot, Real.div_mul_cancel _ (Vec.dot_self_ne_zero (vec_ne_zero ab))]
  grobner

theorem Unfold.construction.foot_by_coordinates (h : H = Line.foot P (line A B)) :
    (H.x - P.x) * (B.x - A.x) + (H.y - P.y) * (B.y - A.y) = 0 := by vec_ring [to_foot h]

namespace Routine

theorem coordinates.to_line (h : H = Line.foot P (line A B)) :
    dist P H ^ 2 * ((B.x - A.x) ^ 2 + (B.y - A.y) ^ 2) =
      ((B.x - A.x) * (P.y - A.y) - (B.y - A.y) * (P.x - A.x)) ^ 2 :=
  offset (Unfold.construction.foot_on_line h) (to_foot h)

theorem coordinates.tangent (h : Tangent (line A B) (circle O R)) :
    dist O R ^ 2 * ((B.x - A.x) ^ 2 + (B.y - A.y) ^ 2) =
      ((B.x - A.x) * (O.y - A.y) - (B.y - A.y) * (O.x - A.x)) ^ 2 := by
  have ⟨T, on, ⟨_, (radius : dist O T = dist O R)⟩, _⟩ := h
  exact radius ▸ offset on.2 (Theorem.tangent_radius h on radius).2.2

theorem coordinates.inclination : (B.y - A.y) * cos (inclination (line A B)) =
    (B.x - A.x) * sin (inclination (line A B)) := by
  by_cases apart : A = B
  · subst apart; grobner
  have ⟨k, _, (run : B.x - A.x = _), (rise : B.y - A.y = _)⟩ := Planar.polar_inclination apart
  grobner

theorem vectors.dot_of_components (hu : u = Vec.of x y) (hv : v = Vec.of s t) :
    u ⬝ v = x * s + y * t := by subst hu hv; unfold Vec.of; vec_ring

theorem vectors.dot_with_arrow (hu : u = Vec.of x y) (hv : v = vec A B) :
    u ⬝ v = x * (B.x - A.x) + y * (B.y - A.y) := by subst hu hv; unfold Vec.of; vec_ring

theorem vectors.norm_of_components (hu : u = Vec.of x y) : ‖u‖ ^ 2 = x ^ 2 + y ^ 2 := by
  rw [Real.pow_two, Vec.norm_mul_self, vectors.dot_of_components hu hu]; grobner

end Routine
end Geoint
