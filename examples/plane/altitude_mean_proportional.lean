-- expect: proved
import Geoint
open Geoint

/-- GK is the altitude to the hypotenuse EF of right triangle EFG. Prove GK² = EK · KF. -/
theorem altitude_mean_proportional (E F G K : Point) (right : line G E ⟂ line G F)
    (hK : Between E K F) (alt : line E F ⟂ line G K) :
    dist G K ^ 2 = dist E K * dist K F := by
  have equal : ∠ K E G = ∠ K G F := by geo
  have alike : △ E K G ∼ △ G K F := by geo
  have ratio : dist E K / dist G K = dist G K / dist K F := by geo
  geo
