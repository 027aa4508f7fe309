-- expect: proved
import Geoint
open Geoint

/-- Cube ABCD-A₁B₁C₁D₁ has edge 3. Find the distance from A to plane A₁BD. -/
theorem distance_by_volume (A B C D A₁ B₁ C₁ D₁ : Point3) (cube : Cube A B C D A₁ B₁ C₁ D₁)
    (edge : dist A B = 3) :
    dist A (plane A₁ B D) = answer(√3) := by
  have floor : area A B D = 9 / 2 := by geo
  have post : line A₁ A ⟂ plane A B D := by geo
  have vol : volume A₁ A B D = 9 / 2 := by geo
  have sides : dist A₁ B = 3 * √2 ∧ dist B D = 3 * √2 ∧ dist D A₁ = 3 * √2 := by geo [pythagoras]
  have corner : ∠ B A₁ D = 60° := by geo
  have face : area A₁ B D = 9 * √3 / 2 := by geo
  have again : volume A A₁ B D = area A₁ B D * dist A (plane A₁ B D) / 3 := by geo
  geo
