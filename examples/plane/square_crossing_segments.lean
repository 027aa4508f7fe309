-- expect: proved
import Geoint
open Geoint

/-- In square ABCD, M is on BC and N on CD with BM = CN. Prove AM ⟂ BN. -/
theorem square_crossing_segments (A B C D M N : Point) (hM : Between B M C) (hN : Between D N C)
    (cuts : dist C N = dist B M) (sq : Square A B C D) :
    line A M ⟂ line B N := by
  construct G := inter (line A M) (line B N)
  have same : △ A B M ≅ △ B C N := by geo
  have parts : ∠ B A M = ∠ C B N := by geo
  have sum : ∠ B A G + ∠ A B G = 90° := by geo
  have right : ∠ A G B = 90° := by geo
  geo
