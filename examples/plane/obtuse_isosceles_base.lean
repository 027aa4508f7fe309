-- expect: proved
import Geoint
open Geoint

/-- In triangle ABC, AB = AC and ∠A = 120°. D on BC has AD ⟂ AC and AD = 2. Find BC. -/
theorem obtuse_isosceles_base (A B C D : Point) (apex : ∠ B A C = 120°)
    (legs : dist A C = dist A B) (hD : Between B D C) (right : line A D ⟂ line A C)
    (ad : dist A D = 2) :
    dist B C = answer(6) := by
  have hC : ∠ A C B = 30° := by geo [isosceles_base_angles]
  have hB : ∠ A B C = 30° := by geo
  have cd : dist C D = 4 := by geo
  have rest : ∠ B A D = 30° := by geo
  have bd : dist B D = 2 := by geo
  geo
