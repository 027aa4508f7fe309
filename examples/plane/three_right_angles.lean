-- expect: proved
import Geoint
open Geoint

/-- Triangle ABC has CA = CB and a right angle at C. The perpendiculars from A and B to a line
through C have feet D and E, on either side of C. Prove DE = AD + BE. -/
theorem three_right_angles (A B C D E : Point) (right : ∠ A C B = 90°)
    (legs : dist C A = dist C B) (hC : Between D C E) (side : SameSide A B (line D E))
    (hD : line A D ⟂ line D E) (hE : line B E ⟂ line D E) :
    dist D E = dist A D + dist B E := by
  have first : ∠ D A C + ∠ A C D = 90° := by geo
  have second : ∠ A C D + ∠ B C E = 90° := by geo
  have equal : ∠ D A C = ∠ E C B := by geo
  have same : △ A D C ≅ △ C E B := by geo
  have parts : dist A D = dist C E ∧ dist D C = dist E B := by geo
  geo
