-- expect: proved
import Geoint
open Geoint

/-- Cuboid ABCD-A₁B₁C₁D₁ has AB = BC = 1 and AA₁ = 2. Find the cosine of the angle between A₁B
and AD₁. -/
theorem cuboid_skew_cosine (A B C D A₁ B₁ C₁ D₁ : Point3) (box : Cuboid A B C D A₁ B₁ C₁ D₁)
    (ab : dist A B = 1) (bc : dist B C = 1) (tall : dist A A₁ = 2) :
    cos (angle (line A₁ B) (line A D₁)) = answer(4 / 5) := by
  connect B C₁
  connect A₁ C₁
  have par : line B C₁ ∥ line A D₁ := by geo
  have front : dist A₁ B = √5 := by geo [pythagoras]
  have side : dist B C₁ = √5 := by geo [pythagoras]
  have top : dist A₁ C₁ = √2 := by geo [pythagoras]
  have cosine : cos (∠ A₁ B C₁) = 4 / 5 := by geo [law_of_cosines]
  geo
