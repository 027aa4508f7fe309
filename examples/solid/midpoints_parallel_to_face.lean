-- expect: proved
import Geoint
open Geoint

/-- Pyramid S-ABCD stands on a parallelogram. M and N are the midpoints of AB and SC.
Prove MN ∥ plane SAD. -/
theorem midpoints_parallel_to_face (S A B C D M N : Point3) (apex : ¬ Coplanar A B C S)
    (base : Parallelogram A B C D) (hM : Midpoint M A B) (hN : Midpoint N S C) :
    line M N ∥ plane S A D := by
  construct E := midpoint S D
  connect A E
  connect E N
  have par : line E N ∥ line D C := by geo [midline]
  have half : dist E N = dist D C / 2 := by geo [midline]
  have par' : line E N ∥ line A M := by geo
  have equal : dist E N = dist A M := by geo
  have para : Parallelogram A M N E := by geo
  have key : line M N ∥ line A E := by geo
  geo [line_parallel_plane]
