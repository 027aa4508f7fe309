-- expect: proved
import Geoint
open Geoint

/-- In triangle KLM, KL = KM. Points S and T of LM have LS = MT. Prove KS = KT. -/
theorem equal_cuts_on_base (K L M S T : Point) (legs : dist K L = dist K M)
    (tri : Triangle K L M) (hS : Between L S M) (hT : Between M T L)
    (cuts : dist L S = dist M T) :
    dist K S = dist K T := by
  have base : ∠ K L M = ∠ K M L := by geo
  have same : △ K L S ≅ △ K M T := by geo [sas]
  geo
