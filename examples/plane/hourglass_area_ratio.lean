-- expect: proved
import Geoint
open Geoint

/-- In parallelogram ABCD, E is on DC with DE : EC = 2 : 3, and AE meets BD at F. Find the ratio
of the areas of DEF and BAF. -/
theorem hourglass_area_ratio (A B C D E F : Point) (para : Parallelogram A B C D)
    (hE : Between D E C) (cut : dist D E / dist E C = 2 / 3) (f1 : Between A F E)
    (f2 : Between B F D) :
    area D E F / area B A F = answer(4 / 25) := by
  have ratio : dist D E / dist A B = 2 / 5 := by geo
  have alike : △ D E F ∼ △ B A F := by geo
  geo
