-- expect: proved
import Geoint
open Geoint

/-- In tetrahedron ABCD, AC ⟂ BD. E, F, G and H are the midpoints of AB, BC, CD and DA. Prove that
EFGH is a rectangle. -/
theorem midpoint_rectangle (A B C D E F G H : Point3) (solid : ¬ Coplanar A B C D)
    (skew : line A C ⟂ line B D) (hE : Midpoint E A B) (hF : Midpoint F B C)
    (hG : Midpoint G C D) (hH : Midpoint H D A) :
    Rectangle E F G H := by
  have ef : line E F ∥ line A C := by geo [midline]
  have hg : line H G ∥ line A C := by geo [midline]
  have eh : line E H ∥ line B D := by geo [midline]
  have fg : line F G ∥ line B D := by geo [midline]
  have para : Parallelogram E F G H := by geo
  have right : line E F ⟂ line E H := by geo
  geo
