-- expect: proved
import Geoint
open Geoint

/-- In tetrahedron ABCD, E is on AB and F on AC, and BC ∥ plane DEF. AE = 2, EB = 3 and BC = 10.
Find EF. -/
theorem section_parallel_to_edge (A B C D E F : Point3) (solid : ¬ Coplanar A B C D)
    (hE : Between A E B) (hF : Between A F C) (par : line B C ∥ plane D E F) (ae : dist A E = 2)
    (eb : dist E B = 3) (bc : dist B C = 10) :
    dist E F = answer(4) := by
  have trace : line E F ∥ line B C := by geo
  have alike : △ A E F ∼ △ A B C := by geo
  geo
