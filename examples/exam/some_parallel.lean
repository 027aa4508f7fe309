-- expect: proved
import Geoint
open Geoint

/-- M is the midpoint of AB in triangle ABC. Show that some point N of AC has MN ∥ BC. -/
theorem some_parallel (A B C M : Point) (shape : Triangle A B C) (hM : Midpoint M A B) :
    ∃ N ∈ segment A C, line M N ∥ line B C := by
  construct N := midpoint A C
  use N
  geo [midline]
