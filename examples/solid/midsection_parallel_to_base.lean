-- expect: proved
import Geoint
open Geoint

/-- D, E and F are the midpoints of edges VA, VB and VC of a tetrahedron.
Prove plane DEF ∥ plane ABC. -/
theorem midsection_parallel_to_base (V A B C D E F : Point3) (solid : ¬ Coplanar V A B C)
    (hD : Midpoint D V A) (hE : Midpoint E B V) (hF : Midpoint F V C) :
    plane D E F ∥ plane A B C := by
  have de : line D E ∥ line A B := by geo [midline, hD, hE]
  have ef : line E F ∥ line B C := by geo [midline, hE, hF]
  have first : line D E ∥ plane A B C := by geo [line_parallel_plane]
  have second : line E F ∥ plane A B C := by geo
  geo
