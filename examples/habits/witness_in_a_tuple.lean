-- expect: proved
import Geoint
open Geoint

theorem witness_in_a_tuple (A B : Point) (ab : dist A B = 6) :
    ∃ F ∈ segment A B, dist A F = 3 := by
  construct M := midpoint A B
  refine ⟨M, ?_, ?_⟩
  · geo
  · geo
