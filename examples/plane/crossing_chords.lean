-- expect: proved
import Geoint
open Geoint

/-- Chords AB and CD cross at P, with PA = 4, PB = 6 and PC = 3. Find CD. -/
theorem crossing_chords (A B C D P : Point) (cyc : Concyclic A B C D) (p1 : Between A P B)
    (p2 : Between C P D) (pa : dist P A = 4) (pb : dist P B = 6) (pc : dist P C = 3) :
    dist C D = answer(11) := by
  connect A C
  connect B D
  have arc : ∠ C A B = ∠ C D B := by geo
  have alike : △ P A C ∼ △ P D B := by geo
  have pd : dist P D = 8 := by geo
  geo
