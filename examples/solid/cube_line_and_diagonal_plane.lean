-- expect: proved
import Geoint
open Geoint

/-- In cube ABCD-A₁B₁C₁D₁, find the angle between A₁B and plane A₁B₁CD. -/
theorem cube_line_and_diagonal_plane (A B C D A₁ B₁ C₁ D₁ : Point3)
    (cube : Cube A B C D A₁ B₁ C₁ D₁) :
    angle (line A₁ B) (plane A₁ B₁ C) = answer(30°) := by
  construct O := inter (line B C₁) (line B₁ C)
  connect B C₁
  connect A₁ O
  have edge : line A₁ B₁ ⟂ plane B C C₁ := by geo
  have first : line B C₁ ⟂ line A₁ B₁ := by geo
  have second : line B C₁ ⟂ line B₁ C := by geo
  have normal : line B O ⟂ plane A₁ B₁ C := by geo [line_perpendicular_plane]
  have flat : angle (line A₁ B) (plane A₁ B₁ C) = ∠ B A₁ O := by geo
  have long : dist A₁ B = √2 * dist A B := by geo
  have diagonal : dist B C₁ = √2 * dist A B := by geo
  have short : dist B O = dist A₁ B / 2 := by geo
  have sine : sin (∠ B A₁ O) = 1 / 2 := by geo
  geo
