import Tests.Meaning.Calculation

/-! # Lengths, areas and volumes -/

namespace Meaning
open Geoint

theorem Dist_holds : dist (pt 1 2) (pt 4 6) = 5 := by calculate
theorem Dist_fails : dist (pt 1 2) (pt 4 6) ≠ 7 := by grind [Dist_holds]
theorem dist_in_space : dist (pt3 1 1 1) (pt3 3 4 7) = 7 := by calculate

theorem DistToLine_holds : dist (pt 5 4) (line (pt 0 1) (pt 1 1)) = 3 := by calculate

/-- The distance is to the whole line, not to the segment. -/
theorem DistToLine_fails : dist (pt 5 4) (line (pt 0 1) (pt 1 1)) ≠ 5 := by
  grind [DistToLine_holds]

theorem DistToPlane_holds : dist (pt3 5 7 (-2)) (plane E F G) = 3 := by calculate

/-- The distance has no sign. -/
theorem DistToPlane_fails : dist (pt3 5 7 (-2)) (plane E F G) ≠ -3 := by grind [DistToPlane_holds]

/-- The vertices here go clockwise. -/
theorem TriangleArea_holds : area (pt 1 1) (pt 2 4) (pt 5 1) = 6 := by calculate
theorem TriangleArea_fails : area (pt 1 1) (pt 2 4) (pt 5 1) ≠ 12 := by grind [TriangleArea_holds]

/-- A dart: a triangle of area 12, less a dent of area 4. -/
theorem QuadrilateralArea_holds : area (pt 0 0) (pt 2 2) (pt 4 0) (pt 2 6) = 8 := by calculate

theorem QuadrilateralArea_fails : area (pt 0 0) (pt 2 2) (pt 4 0) (pt 2 6) ≠ 16 := by
  grind [QuadrilateralArea_holds]

/-- A corner of the cube is a sixth of it, whichever way round its base is named. -/
theorem TetrahedronVolume_holds : volume E A B D = 1 / 6 ∧ volume E A D B = 1 / 6 := by
  spell; grind [abs]

theorem TetrahedronVolume_fails : volume E A B D ≠ 1 / 3 := by grind [TetrahedronVolume_holds]

theorem PyramidVolume_holds : volume (pt3 5 7 6) A B C D = 2 := by spell; grind [abs]
theorem PyramidVolume_fails : volume (pt3 5 7 6) A B C D ≠ 6 := by grind [PyramidVolume_holds]

end Meaning
