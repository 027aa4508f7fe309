-- expect: proved
import Geoint
open Geoint

/-- A right prism of height 5 stands on a right triangle with legs 3 and 4. Find its volume. -/
theorem right_prism_volume (A B C D E F : Point3) (prism : RightPrism A B C D E F)
    (right : ∠ B A C = 90°) (b : dist A B = 3) (c : dist A C = 4) (height : dist A D = 5) :
    volume A B C D E F = answer(30) := by
  have base : area A B C = 6 := by geo [triangle_area]
  geo [pyramid_volume]
