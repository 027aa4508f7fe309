import Tests.Meaning.Calculation

/-! # Polygons and solids -/

namespace Meaning
open Geoint

/-- The second triangle is a mirror image of the first. -/
theorem Congruent_holds : △ (pt 0 0) (pt 4 0) (pt 0 3) ≅ △ (pt 1 1) (pt 1 5) (pt 4 1) := by
  calculate

/-- The vertices must correspond in order. -/
theorem Congruent_fails : ¬ △ (pt 0 0) (pt 4 0) (pt 0 3) ≅ △ (pt 1 1) (pt 4 1) (pt 1 5) := by
  calculate

theorem Similar_holds : △ (pt 0 0) (pt 4 0) (pt 0 3) ∼ △ (pt 1 1) (pt 1 9) (pt 7 1) := by
  refine ⟨by calculate, 2, ?_⟩
  rw [show dist (pt 0 0) (pt 4 0) = 4 by calculate, show dist (pt 4 0) (pt 0 3) = 5 by calculate,
    show dist (pt 0 3) (pt 0 0) = 3 by calculate]
  calculate

/-- The vertices must correspond in order. -/
theorem Similar_fails : ¬ △ (pt 0 0) (pt 4 0) (pt 0 3) ∼ △ (pt 1 1) (pt 7 1) (pt 1 9) := by
  intro ⟨_, k, _, first, second, _⟩
  rw [show dist (pt 0 0) (pt 4 0) = 4 by calculate] at first
  rw [show dist (pt 4 0) (pt 0 3) = 5 by calculate] at second
  spell at first second
  grind only

theorem Convex_holds : Convex (pt 0 0) (pt 2 0) (pt 1 1) (pt 0 1) :=
  ⟨by side (-1 / 2) 1, by side (-2) 2, by side (-2) 1, by side (-1 / 2) (1 / 2)⟩

/-- A dart has a dent. -/
theorem Convex_fails : ¬ Convex (pt 0 0) (pt 2 2) (pt 4 0) (pt 2 6) := by calculate

theorem crossed_is_not_convex : ¬ Convex A B D C := by calculate
theorem skew_is_not_convex : ¬ Convex A B G D := by calculate
theorem a_straight_angle_is_not_convex : ¬ Convex (pt 0 0) (pt 1 0) (pt 2 0) (pt 0 1) := by
  calculate

theorem Parallelogram_holds : Parallelogram (pt 0 0) (pt 3 0) (pt 4 2) (pt 1 2) := by calculate

/-- The vertices must be in order. -/
theorem Parallelogram_fails : ¬ Parallelogram (pt 0 0) (pt 3 0) (pt 1 2) (pt 4 2) := by calculate

theorem flat_is_no_parallelogram : ¬ Parallelogram (pt 0 0) (pt 3 0) (pt 4 0) (pt 1 0) := by
  calculate

theorem Rectangle_holds : Rectangle A B G H := by calculate
theorem Rectangle_fails : ¬ Rectangle (pt 0 0) (pt 5 0) (pt 8 4) (pt 3 4) := by calculate

theorem Rhombus_holds : Rhombus (pt 0 0) (pt 5 0) (pt 8 4) (pt 3 4) := by calculate
theorem Rhombus_fails : ¬ Rhombus A B G H := by calculate
theorem four_equal_skew_sides_are_no_rhombus : ¬ Rhombus A C F H := by calculate

theorem Square_holds : Square (pt 0 0) (pt 2 1) (pt 1 3) (pt (-1) 2) := by calculate
theorem Square_fails : ¬ Square (pt 0 0) (pt 5 0) (pt 8 4) (pt 3 4) := by calculate
theorem an_oblong_is_no_square : ¬ Square A B G H := by calculate

theorem Cuboid_holds : Cuboid A B C D (pt3 0 0 2) (pt3 1 0 2) (pt3 1 1 2) (pt3 0 1 2) := by
  calculate

/-- This prism leans. -/
theorem Cuboid_fails : ¬ Cuboid A B C D F (pt3 2 0 1) (pt3 2 1 1) G := by calculate

theorem each_top_vertex_is_above_its_own : ¬ Cuboid A B C D E H G F := by calculate
theorem flat_is_no_cuboid : ¬ Cuboid A B C D A B C D := by calculate

theorem Cube_holds : Cube A B C D E F G H := by calculate
theorem Cube_fails : ¬ Cube A B C D (pt3 0 0 2) (pt3 1 0 2) (pt3 1 1 2) (pt3 0 1 2) := by calculate

end Meaning
