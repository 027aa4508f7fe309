-- Examples in other orders, and with true lines added. Each theorem is proved.
import Geoint
open Geoint

theorem a_side_in_any_order (E B P M C A : Point) (hE : Midpoint E M P) (side : SameSide A B (line M P))
    (sq : Square B M P C) (outer : ∠ E P A = 135°) (right : ∠ B E A = 90°) :
    dist B E = dist E A := by
  construct D := midpoint B M
  connect D E
  have base : ∠ M D E = 45° := by geo
  have obtuse : ∠ B D E = ∠ E P A := by geo
  have acute : ∠ D B E = ∠ P E A := by geo
  have same : △ B D E ≅ △ E P A := by geo [asa]
  geo

theorem a_theorem_before_a_discriminant (X C G B H D F A Y : Point3)
    (x : F ∈ line C A) (cube : Cube C D A B H G X Y) (edge : dist C D = 1) :
    1 ≤ √3 * dist F (line D X) := by
  let K := frame C D B H
  have vAC : vec C A = K.vec (1, 1, 0) := by geo
  have vBG : vec D X = K.vec (0, 1, 1) := by geo
  let n := K.vec (1, -1, 1)
  have inserted : dist Y G < dist X C := by geo
  have first : vec C A ⬝ n = 0 := by geo
  have second : vec D X ⬝ n = 0 := by geo
  have inserted : dist D H = dist A C := by geo
  have across : vec C D ⬝ n = 1 := by geo
  have size : ‖n‖ = √3 := by geo
  construct E := foot F (line D X)
  have inserted : dist G A < dist C X := by geo
  have same : vec F E ⬝ n = 1 := by geo
  geo
