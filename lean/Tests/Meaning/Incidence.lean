import Tests.Meaning.Calculation

/-! # Incidence, order and sides -/

namespace Meaning
open Geoint

theorem Collinear_holds : Collinear (pt 1 1) (pt 5 3) (pt 3 2) := by calculate
theorem Collinear_fails : ¬ Collinear (pt 1 1) (pt 5 3) (pt 3 3) := by calculate
theorem collinear_points_may_coincide : Collinear A A G := by calculate

theorem Coplanar_holds : Coplanar A B G H := by calculate
theorem Coplanar_fails : ¬ Coplanar A B G E := by calculate

theorem Triangle_holds : Triangle B D E := by calculate
theorem Triangle_fails : ¬ Triangle (pt 1 1) (pt 5 3) (pt 3 2) := by calculate

theorem Between_holds : Between (pt 1 1) (pt 2 3) (pt 4 7) :=
  ⟨by calculate, 1 / 3, by calculate⟩

theorem Between_fails : ¬ Between (pt 1 1) (pt 4 7) (pt 2 3) := by calculate
theorem between_is_strict : ¬ Between A A B ∧ ¬ Between A B B ∧ ¬ Between A A A := by calculate

theorem Midpoint_holds : Midpoint (pt 3 5) (pt 1 2) (pt 5 8) := by calculate

/-- Equal distances from the ends are not enough. -/
theorem Midpoint_fails : ¬ Midpoint (pt 1 1) (pt 0 0) (pt 2 0) := by calculate

theorem OnLine_holds : pt3 3 3 3 ∈ line A G := by calculate
theorem OnLine_fails : pt3 3 3 2 ∉ line A G := by calculate

theorem OnPlane_holds : H ∈ plane A B G := by calculate
theorem OnPlane_fails : E ∉ plane A B G := by calculate

theorem OnCircle_holds : pt (-3) 4 ∈ circle (pt 0 0) (pt 5 0) := by calculate

/-- A circle is the curve, not the disc. -/
theorem OnCircle_fails : pt 3 3 ∉ circle (pt 0 0) (pt 5 0) := by calculate

theorem Concyclic_holds : Concyclic (pt 5 0) (pt (-3) 4) (pt 3 4) (pt 0 (-5)) :=
  ⟨circle (pt 0 0) (pt 5 0), by calculate⟩

theorem Concyclic_fails : ¬ Concyclic (pt 5 0) (pt (-3) 4) (pt 3 4) (pt 0 (-4)) := by
  rintro ⟨c, ⟨-, h₁⟩, ⟨-, h₂⟩, ⟨-, h₃⟩, ⟨-, h₄⟩⟩
  spell at h₁ h₂ h₃ h₄
  grind only

/-- A line is not a circle. -/
theorem points_in_a_row_are_not_concyclic : ¬ Concyclic (pt 0 0) (pt 1 0) (pt 2 0) (pt 3 0) := by
  rintro ⟨c, ⟨-, h₁⟩, ⟨-, h₂⟩, ⟨-, h₃⟩, -⟩
  spell at h₁ h₂ h₃
  grind only

/-- The point of contact need not be one that names the line. -/
theorem Tangent_holds : Tangent (line (pt 7 1) (pt 11 (-2))) (circle (pt 0 0) (pt 5 0)) := by
  refine ⟨pt 3 4, by calculate, by calculate, fun X ⟨_, onLine⟩ ⟨_, onCircle⟩ => ?_⟩
  spell at onLine onCircle ⊢
  have := Real.eq_zero_of_sum_two_squares (a := X.x - 3) (b := X.y - 4) (by grind only)
  grind only

theorem Tangent_fails : ¬ Tangent (line (pt 3 4) (pt 5 0)) (circle (pt 0 0) (pt 5 0)) := by
  intro ⟨T, _, _, only⟩
  have : pt 3 4 = pt 5 0 :=
    (only _ (by calculate) (by calculate)).trans (only _ (by calculate) (by calculate)).symm
  exact absurd this (by calculate)

theorem a_line_that_misses_is_not_tangent :
    ¬ Tangent (line (pt 0 6) (pt 1 6)) (circle (pt 0 0) (pt 5 0)) := by
  intro ⟨T, ⟨_, onLine⟩, ⟨_, onCircle⟩, _⟩
  spell at onLine onCircle
  have : T.x * T.x = -11 := by grind only
  have := Real.mul_self_nonneg T.x
  grind only

theorem SameSide_holds : SameSide (pt 0 1) (pt 5 7) (line (pt 0 0) (pt 1 1)) := by side 5 2
theorem SameSide_fails : ¬ SameSide (pt 0 1) (pt 5 3) (line (pt 0 0) (pt 1 1)) := by calculate

theorem OppositeSides_holds : OppositeSides (pt 0 1) (pt 5 3) (line (pt 0 0) (pt 1 1)) := by
  side 5 (-2)

theorem OppositeSides_fails : ¬ OppositeSides (pt 0 1) (pt 5 7) (line (pt 0 0) (pt 1 1)) := by
  calculate

theorem sides_of_a_line_are_strict :
    ¬ SameSide D B (line A B) ∧ ¬ SameSide B D (line A B) ∧ ¬ OppositeSides D B (line A B) := by
  calculate

theorem sides_of_a_line_are_in_one_plane : ¬ SameSide D G (line A B) := by calculate

theorem SameSideOfPlane_holds : SameSide C G (plane B D E) := by calculate
theorem SameSideOfPlane_fails : ¬ SameSide A G (plane B D E) := by calculate
theorem OppositeSidesOfPlane_holds : OppositeSides A G (plane B D E) := by calculate
theorem OppositeSidesOfPlane_fails : ¬ OppositeSides C G (plane B D E) := by calculate

theorem sides_of_a_plane_are_strict :
    ¬ SameSide B G (plane B D E) ∧ ¬ OppositeSides B G (plane B D E) := by calculate

end Meaning
