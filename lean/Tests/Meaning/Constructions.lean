import Tests.Meaning.Calculation

/-! # Lines, planes, circles and constructed points -/

namespace Meaning
open Geoint

/-- A line goes on beyond the points that name it. -/
theorem Line_holds : pt (-1) 0 ∈ line (pt 1 1) (pt 3 2) := by calculate

/-- One point names no line. -/
theorem Line_fails : pt 1 1 ∉ line (pt 1 1) (pt 1 1) := by calculate

theorem Plane_holds : pt3 2 2 (-3) ∈ plane B D E := by calculate

/-- Points in a row name no plane. -/
theorem Plane_fails : A ∉ plane A B (pt3 2 0 0) := by calculate

theorem Circle_holds : pt 4 5 ∈ circle (pt 1 1) (pt 6 1) := by calculate

/-- The centre comes first. -/
theorem Circle_fails : pt 4 5 ∉ circle (pt 6 1) (pt 1 1) := by calculate

theorem circle_has_a_radius : pt 1 1 ∉ circle (pt 1 1) (pt 1 1) := by calculate

theorem MidpointOf_holds : midpoint (pt 1 2) (pt 5 8) = pt 3 5 := by calculate
theorem MidpointOf_fails : midpoint (pt 1 2) (pt 5 8) ≠ pt 2 3 := by calculate

theorem Reflect_holds : reflect (pt 1 2) (pt 3 3) = pt 5 4 := by calculate

/-- The second point is the centre. -/
theorem Reflect_fails : reflect (pt 1 2) (pt 3 3) ≠ pt (-1) 1 := by calculate

theorem Translate_holds : translate D A F = pt3 1 1 1 := by calculate
theorem Translate_fails : translate D A F ≠ pt3 (-1) 1 (-1) := by calculate

theorem Along_holds : along (pt 1 1) (pt 4 5) 10 = pt 7 9 := by
  rw [along, show (vec (pt 1 1) (pt 4 5)).norm = 5 by calculate]; calculate

/-- The number is a distance, not a multiple of the segment. -/
theorem Along_fails : along (pt 1 1) (pt 4 5) 10 ≠ pt 31 41 := by rw [Along_holds]; calculate

/-- The foot may lie outside the segment. -/
theorem FootOnLine_holds : foot (pt 2 6) (line (pt 1 1) (pt 2 2)) = pt 4 4 := by calculate
theorem FootOnLine_fails : foot (pt 2 6) (line (pt 1 1) (pt 2 2)) ≠ pt 2 2 := by
  rw [FootOnLine_holds]; calculate

theorem FootOnPlane_holds : foot (pt3 3 0 1) (plane B D E) = pt3 2 (-1) 0 := by calculate
theorem FootOnPlane_fails : foot (pt3 3 0 1) (plane B D E) ≠ pt3 3 0 (-2) := by
  rw [FootOnPlane_holds]; calculate

theorem InterLines_holds : inter (line (pt 0 1) (pt 1 2)) (line (pt 6 1) (pt 5 2)) = pt 3 4 := by
  calculate

theorem InterLines_fails : inter (line (pt 0 1) (pt 1 2)) (line (pt 6 1) (pt 5 2)) ≠ pt 1 2 := by
  rw [InterLines_holds]; calculate

theorem diagonals_meet_in_space : inter (line A G) (line B H) = pt3 (1 / 2) (1 / 2) (1 / 2) := by
  calculate

theorem InterLinePlane_holds : inter (line A G) (plane B D E) = pt3 (1 / 3) (1 / 3) (1 / 3) := by
  calculate

theorem InterLinePlane_fails : inter (line A G) (plane B D E) ≠ midpoint A G := by
  rw [InterLinePlane_holds]; calculate

end Meaning
