-- expect: unproved at leap
import Geoint
open Geoint

/-- AB = AC, AD = AE, and BE meets CD at F. FB = FC is true, but it takes a congruence, then base
angles, and then their converse. -/
theorem crossing_cevians_skipped (A B C D E F : Point) (abc : Triangle A B C)
    (legs : dist A B = dist A C) (hD : Between A D B) (hE : Between A E C)
    (cuts : dist A D = dist A E) (f1 : Between B F E) (f2 : Between C F D) :
    ∠ B A F = ∠ C A F := by
  have leap : dist F B = dist F C := by geo
  have same : △ A B F ≅ △ A C F := by geo
  geo
