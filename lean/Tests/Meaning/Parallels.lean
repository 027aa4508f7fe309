import Tests.Meaning.Calculation

/-! # Parallels and perpendiculars -/

namespace Meaning
open Geoint

theorem ParallelLines_holds : line A F ∥ line G D := by calculate

/-- Skew lines do not meet, and are not parallel. -/
theorem ParallelLines_fails : ¬ line A F ∥ line C H := by calculate

theorem parallel_lines_may_coincide : line A B ∥ line B A := by calculate
theorem a_point_is_not_parallel_to_a_line : ¬ line A A ∥ line C D := by calculate

theorem ParallelLinePlane_holds : line F H ∥ plane B D E := by calculate

/-- A line inside a plane is not parallel to it. -/
theorem ParallelLinePlane_fails : ¬ line B D ∥ plane A B C := by calculate

theorem a_line_that_crosses_is_not_parallel : ¬ line E C ∥ plane A B D := by calculate

theorem ParallelPlanes_holds : plane B D E ∥ plane C F H := by calculate

/-- A plane is not parallel to itself. -/
theorem ParallelPlanes_fails : ¬ plane A B C ∥ plane B C D := by calculate

theorem planes_that_cross_are_not_parallel : ¬ plane E F C ∥ plane A B C := by calculate

/-- These lines are skew. -/
theorem PerpendicularLines_holds : line A G ⟂ line B D ∧ ¬ Coplanar A G B D := by calculate

theorem PerpendicularLines_fails : ¬ line A G ⟂ line B H := by calculate
theorem a_point_is_not_perpendicular_to_a_line : ¬ line A A ⟂ line C D := by calculate

theorem PerpendicularLinePlane_holds : line A G ⟂ plane B D E := by calculate

/-- A right angle with one line of the plane, `BD`, is not enough. -/
theorem PerpendicularLinePlane_fails : ¬ line A G ⟂ plane B D H := by calculate

theorem PerpendicularPlanes_holds : plane A C G ⟂ plane B D E := by calculate
theorem PerpendicularPlanes_fails : ¬ plane A B C ⟂ plane B D E := by calculate

end Meaning
