-- expect: proved
import Geoint
open Geoint

/-- B, E, C, F lie on a line in that order, with A and D on one side of it. AB = DE, AC = DF and
BE = CF. Prove AB ∥ DE. -/
theorem shifted_triangle (A B C D E F : Point) (hE : Between B E C) (hC : Between E C F)
    (side : SameSide A D (line B F)) (h1 : dist A B = dist D E) (h2 : dist A C = dist D F)
    (h3 : dist B E = dist C F) :
    line A B ∥ line D E := by
  have third : dist B C = dist E F := by geo
  have same : △ A B C ≅ △ D E F := by geo
  have corresponding : ∠ A B C = ∠ D E F := by geo
  geo
