-- expect: refuted at goal
import Geoint
open Geoint

/-- The midpoint of BC is not on AC. -/
theorem some_parallel_wrong_point (A B C M : Point) (shape : Triangle A B C) (hM : Midpoint M A B) :
    ∃ N ∈ segment A C, line M N ∥ line B C := by
  construct N := midpoint B C
  use N
  geo [midline]
