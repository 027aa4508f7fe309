-- expect: proved
import Geoint
open Geoint

/-- In trapezoid ABCD, AD ∥ BC and AB = AD + BC. E is the midpoint of CD. Prove AE ⟂ BE. -/
theorem trapezoid_leg_midpoint (A B C D E : Point) (quad : Convex A B C D)
    (par : line A D ∥ line B C) (hE : Midpoint E C D) (sum : dist A B = dist A D + dist B C) :
    line A E ⟂ line B E := by
  construct F := inter (line A E) (line B C)
  connect E F
  connect C F
  have alternate : ∠ A D E = ∠ F C E := by geo
  have same : △ A D E ≅ △ F C E := by geo [asa]
  have cf : dist C F = dist A D := by geo
  have mid : Midpoint E A F := by geo
  have legs : dist B A = dist B F := by geo
  geo
