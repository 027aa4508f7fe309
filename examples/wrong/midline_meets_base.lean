-- expect: invalid at K
import Geoint
open Geoint

/-- The midline MN is parallel to the base plane, so K does not exist. -/
theorem midline_meets_base (P A B C M N : Point3) (solid : ¬ Coplanar P A B C)
    (hM : Midpoint M P A) (hN : Midpoint N P B) :
    dist M N = dist A B / 2 := by
  construct K := inter (line M N) (plane A B C)
  geo [midline]
