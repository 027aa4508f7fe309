-- expect: proved
import Geoint
open Geoint

/-- A cuboid measures 2 by 3 by 4. Find its volume and its surface area. -/
theorem cuboid_measures (A B C D E F G H : Point3) (box : Cuboid A B C D E F G H)
    (a : dist A B = 2) (b : dist B C = 3) (c : dist A E = 4) :
    volume A B C D E F G H = answer(24) ∧ surface A B C D E F G H = answer(52) := by
  have base : area A B C D = 6 := by geo [rectangle_area]
  have front : area A B F E = 8 ∧ area C D H G = 8 := by geo [rectangle_area]
  have side : area B C G F = 12 ∧ area D A E H = 12 := by geo [rectangle_area]
  geo [pyramid_volume]
