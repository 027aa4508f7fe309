-- expect: invalid at H
import Geoint
open Geoint

/-- A, M and B are collinear, so they fix no plane to drop a perpendicular on. -/
theorem foot_on_no_plane (P A B M : Point3) (tri : Triangle P A B) (hM : Midpoint M A B)
    (legs : dist P A = dist P B) :
    line P M ⟂ line A B := by
  construct H := foot P (plane A M B)
  geo
