-- expect: proved
import Geoint
open Geoint

/-- E and F lie on diagonal AC of parallelogram ABCD, in the order A, E, F, C, and AE = CF.
Prove that BEDF is a parallelogram. -/
theorem parallelogram_on_diagonal (A B C D E F : Point) (para : Parallelogram A B C D)
    (hE : Between A E F) (hF : Between E F C) (cuts : dist A E = dist C F) :
    Parallelogram B E D F := by
  construct O := inter (line B D) (line A C)
  connect B D
  have bd : Midpoint O B D := by geo
  have ac : Midpoint O A C := by geo
  have equal : dist O E = dist O F := by geo
  have ef : Midpoint O E F := by geo
  geo
