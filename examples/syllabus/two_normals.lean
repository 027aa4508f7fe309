-- expect: proved
import Geoint
open Geoint

/-- A line that is parallel to a normal of a plane is a normal too. -/
theorem two_normals (l m : Line Point3) (α : Plane Point3) (first : l ⟂ α) (second : m ∥ l) : m ⟂ α := by geo
