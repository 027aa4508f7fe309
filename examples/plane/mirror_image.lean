-- expect: conditional
import Geoint
open Geoint

/-- A point of a mirror is as far from P as from its image. -/
theorem mirror_image (A B P Q : Point) (off : Triangle A B P) (image : Q = reflect P (line A B)) :
    dist A P = dist A Q := by
  geo [perpendicular_bisector]
