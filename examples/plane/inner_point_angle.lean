-- expect: proved
import Geoint
open Geoint

/-- P is inside triangle ABC. Prove ∠BPC > ∠BAC. -/
theorem inner_point_angle (A B C P : Point) (abc : Triangle A B C)
    (s1 : SameSide P A (line B C)) (s2 : SameSide P B (line C A)) (s3 : SameSide P C (line A B)) :
    ∠ B P C > ∠ B A C := by
  construct D := inter (line B P) (line A C)
  connect P D
  have first : ∠ B P C > ∠ P D C := by geo
  have second : ∠ B D C > ∠ B A C := by geo
  geo
