-- expect: proved
import Geoint
open Geoint

/-- E halves the edge DD₁ of a cube. Which plane through three named points is parallel to BD₁? -/
theorem which_plane (A B C D A₁ B₁ C₁ D₁ E : Point3) (cube : Cube A B C D A₁ B₁ C₁ D₁)
    (hE : Midpoint E D D₁) : line B D₁ ∥ answer(plane A C E) := by
  construct O := midpoint A C
  have centre : Midpoint O B D := by geo [parallelogram_diagonals]
  have along : line O E ∥ line B D₁ := by geo [midline]
  geo [line_parallel_plane]
