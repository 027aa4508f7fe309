-- expect: proved
import Geoint
open Geoint

/-- The centroid divides a median as 2 to 1, and the parallel to a side through it is parallel
to a midline. -/
theorem parallel_through_centroid (A B C G X : Point) (abc : Triangle A B C)
    (hG : G = centroid A B C) (hX : X ∈ parallel G (line B C)) (ne : G ≠ X) :
    dist A G = 2 * dist G (midpoint B C) ∧ line G X ∥ line B C := by
  geo [centroid]
