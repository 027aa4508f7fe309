import Geoint.Lemmas.Directed.Polar
import Geoint.Rules.Definitions.Centres
import Geoint.Rules.Segments

/-! # Routine reasoning in a step with directed angles -/

namespace Geoint

namespace Directed
open Planar Trilateral

/-! ## Three points of a line -/

/-- Adding directed angles, multiplying ratios, and adding lengths or their squares. Also named
`angle_chase` and `ratio_chase`. Pattern: `collinear`. -/
theorem chase.on_line {A B C : Point} : line A B ∥ line A C → Collinear A B C := parallel_cross

/-- Pattern: `collinear`. -/
theorem chase.same_line {A B C : Point} : Collinear A B C → A ≠ B → A ≠ C → line A B ∥ line A C :=
  fun h ab ac => ⟨ab, ac, h⟩

/-- Pattern: `collinear`. -/
theorem chase.middle_on_line {A B C : Point} : Midpoint A B C → Collinear A B C :=
  fun h => Symmetry.collinear.swap (Unfold.middle.collinear h)

/-- Pattern: `collinear`. -/
theorem chase.halves {A B C : Point} : Midpoint A B C → dist A B = dist A C :=
  fun h => (dist_comm A B).trans (Unfold.middle.halves h)

/-- Pattern: `collinear`. -/
theorem chase.whole {A B C : Point} : Midpoint A B C → dist B C = 2 * dist A B :=
  fun h => dist_comm B A ▸ Unfold.middle.whole h

/-- Pattern: `collinear`. -/
theorem chase.middle {A B C : Point} :
    Collinear A B C → dist A B = dist A C → B ≠ C → Midpoint A B C := by
  intro on equal bc
  have ⟨t, e⟩ := collinear_smul (Symmetry.collinear.swap on) bc
  rw [dist_comm A B, dist_eq_iff, rest_smul e, e] at equal
  dot_expand at equal
  exact midpoint_of_smul e (Real.mul_left_cancel (square_ne_zero bc) (by grobner))

/-- Pattern: `collinear`. -/
theorem chase.parts {A B C : Point} : Between B A C → dist B A + dist A C = dist B C :=
  fun h => Unfold.on_segment.lengths (Intro.on_segment.inside h)

/-! ## What other words mean -/

variable {A B C D O P X : Point}

/-- Pattern: `stated`. -/
theorem chase.of_between : Between A X B → Collinear A X B := Unfold.between.collinear

/-- Pattern: `stated`. -/
theorem chase.of_line : X ∈ line A B → Collinear A B X := Unfold.on_line

/-- Pattern: `stated`. -/
theorem chase.of_circle : X ∈ circle O A → dist O X = dist O A := Unfold.radii

/-- Pattern: `stated`. -/
theorem chase.of_midpoint : X = midpoint A B → Midpoint X A B := Unfold.construction.of_midpoint

/-- Pattern: `stated`. -/
theorem chase.of_reflect : X = reflect P O → Midpoint O P X := Unfold.construction.of_reflect

/-- Pattern: `stated`. -/
theorem chase.foot_on_line : X = foot P (line A B) → Collinear A B X :=
  Unfold.construction.foot_on_line

/-- Pattern: `stated`. -/
theorem chase.foot_upright : X = foot P (line A B) → Triangle A B P → line P X ⟂ line A B :=
  Unfold.construction.foot_perpendicular

/-- Pattern: `stated`. -/
theorem chase.inter_first : X = inter (line A B) (line C D) → Collinear A B X :=
  Unfold.construction.inter_first

/-- Pattern: `stated`. -/
theorem chase.inter_second :
    X = inter (line A B) (line C D) → A ≠ B → ¬ line A B ∥ line C D → Collinear C D X :=
  fun h ab => Unfold.construction.inter_second h ab (Point.triple_eq_zero ..)

/-- Pattern: `stated`. -/
theorem chase.centre_second : X = circumcentre A B C → Triangle A B C → dist X A = dist X B :=
  Unfold.construction.circumcentre_second

/-- Pattern: `stated`. -/
theorem chase.centre_third : X = circumcentre A B C → Triangle A B C → dist X A = dist X C :=
  Unfold.construction.circumcentre_third

theorem _root_.Geoint.Planar.spread_shifts (A B C : Point) (s t : ℝ) :
    let X := Space.shift (Space.shift A s A B) t A C
    spread A B X = t * spread A B C ∧ spread B C X = (1 - s - t) * spread A B C ∧
      spread C A X = s * spread A B C := by plane_ring

/-- The incentre is equally far from the three sides, and is on none of them. -/
private theorem inradius (h : X = incentre A B C) (abc : Triangle A B C) :
    Triangle A B X ∧ ∃ r : ℝ, spread A B X = r * dist A B ∧ spread B C X = r * dist B C ∧
      spread C A X = r * dist C A := by
  refine ⟨(Symmetry.same_side.points (Unfold.construction.incentre_first_side h abc)).1,
    spread A B C / (dist A B + dist B C + dist A C), ?_⟩
  have sides : dist A B + dist B C + dist A C ≠ 0 := by
    have := dist_pos (ne₁₂ abc); have := dist_nonneg B C; have := dist_nonneg A C; grind only
  simp only [h, incentre, spread_shifts, dist_comm C A]
  and_intros <;> grobner

/-- Pattern: `stated`. -/
theorem chase.incentre_first : X = incentre A B C → Triangle A B C → ∡ B A X ≡ ∡ X A C := by
  intro h abc
  have ⟨abx, r, c, _, b⟩ := inradius h abc
  rw [bisects_iff abc (ne₁₃ abx).symm, b, c, ← dist_mul_self, ← dist_mul_self]; grobner

/-- Pattern: `stated`. -/
theorem chase.incentre_second : X = incentre A B C → Triangle A B C → ∡ C B X ≡ ∡ X B A := by
  intro h abc
  have ⟨abx, r, c, a, _⟩ := inradius h abc
  rw [bisects_iff (turn abc) (ne₂₃ abx).symm, a, c, ← dist_mul_self, ← dist_mul_self]; grobner

/-- Pattern: `stated`. -/
theorem chase.of_translate : X = translate P A B → Triangle P A B → Parallelogram P A B X :=
  Unfold.construction.translate_parallelogram

/-- Pattern: `stated`. -/
theorem chase.bases : Parallelogram A B C D → line A B ∥ line D C := Unfold.parallelogram.parallel

/-- Pattern: `stated`. -/
theorem chase.legs : Parallelogram A B C D → line A D ∥ line B C := fun h =>
  Symmetry.parallel.sides (Unfold.parallelogram.parallel (Symmetry.parallelogram.turn h))

/-- Pattern: `stated`. -/
theorem chase.equal_bases : Parallelogram A B C D → dist A B = dist D C :=
  Unfold.parallelogram.sides

/-- Pattern: `stated`. -/
theorem chase.equal_legs : Parallelogram A B C D → dist A D = dist B C :=
  fun h => (Unfold.parallelogram.sides (Symmetry.parallelogram.turn h)).symm

/-- Pattern: `stated`. -/
theorem chase.of_rectangle : Rectangle A B C D → Parallelogram A B C D := And.left

/-- Pattern: `stated`. -/
theorem chase.corner : Rectangle A B C D → line B A ⟂ line B C := Unfold.rectangle.corner

/-- Pattern: `stated`. -/
theorem chase.of_rhombus : Rhombus A B C D → Parallelogram A B C D := And.left

/-- Pattern: `stated`. -/
theorem chase.equal_sides : Rhombus A B C D → dist A B = dist B C := And.right

/-- Pattern: `stated`. -/
theorem chase.of_square : Square A B C D → Rectangle A B C D := And.left

/-- Pattern: `stated`. -/
theorem chase.square_sides : Square A B C D → dist A B = dist B C := And.right

end Directed
end Geoint
