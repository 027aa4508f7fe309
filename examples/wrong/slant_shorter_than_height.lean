-- expect: no_figure
import Geoint
open Geoint

/-- A slant edge cannot be shorter than the perpendicular from the same point. -/
theorem slant_shorter_than_height (P A B C : Point3) (post : line P A ⟂ plane A B C)
    (pa : dist P A = 5) (pb : dist P B = 4) :
    dist A B = answer(3) := by
  geo [pythagoras]
