-- expect: refuted at goal
import Geoint
open Geoint

/-- The factor 1 / 3 is forgotten: the volume is 8. -/
theorem volume_without_the_third (P A B C D : Point3) (base : Rectangle A B C D)
    (post : line P A ⟂ plane A B C) (ab : dist A B = 2) (bc : dist B C = 3) (pa : dist P A = 4) :
    volume P A B C D = answer(24) := by
  have floor : area A B C D = 6 := by geo
  geo
