-- expect: proved
import Geoint
open Geoint

/-- In cuboid ABCD-EFGH, prove plane AFH ∥ plane BDG. -/
theorem cuboid_parallel_sections (A B C D E F G H : Point3) (box : Cuboid A B C D E F G H) :
    plane A F H ∥ plane B D G := by
  have one : Parallelogram A B G H := by geo
  have two : Parallelogram B D H F := by geo
  have ah : line A H ∥ plane B D G := by geo [line_parallel_plane]
  have fh : line F H ∥ plane B D G := by geo [line_parallel_plane]
  geo
