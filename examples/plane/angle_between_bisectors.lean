-- expect: proved
import Geoint
open Geoint

/-- The bisectors of angles Q and R of triangle PQR meet at I, and ∠P = 64°. Find ∠QIR. -/
theorem angle_between_bisectors (P Q R I : Point) (tri : Triangle P Q R) (hP : ∠ Q P R = 64°)
    (inside : SameSide I P (line Q R)) (bisQ : ∠ P Q I = ∠ I Q R) (bisR : ∠ P R I = ∠ Q R I) :
    ∠ Q I R = answer(122°) := by
  have rest : ∠ P Q R + ∠ P R Q = 116° := by geo
  have halves : ∠ I Q R + ∠ I R Q = 58° := by geo
  geo
