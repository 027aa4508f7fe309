-- expect: proved
import Geoint
open Geoint

/-- In cube ABCD-A₁B₁C₁D₁, E is the midpoint of DD₁. Prove BD₁ ∥ plane AEC. -/
theorem cube_diagonal_parallel_section (A B C D A₁ B₁ C₁ D₁ E : Point3)
    (cube : Cube A B C D A₁ B₁ C₁ D₁) (hE : Midpoint E D D₁) :
    line B D₁ ∥ plane A E C := by
  construct O := inter (line B D) (line A C)
  connect E O
  have hO : Midpoint O B D := by geo
  have mid : line E O ∥ line B D₁ := by geo [midline]
  geo [line_parallel_plane]
