-- expect: proved
import Geoint
open Geoint

/-- In tetrahedron ABCD, AB = CD = 2. E and F are the midpoints of BC and AD, and EF = √3.
Find the angle between AB and CD. -/
theorem skew_angle_by_midlines (A B C D E F : Point3) (solid : ¬ Coplanar A B C D)
    (ab : dist A B = 2) (cd : dist C D = 2) (hE : Midpoint E B C) (hF : Midpoint F A D)
    (ef : dist E F = √3) :
    angle (line A B) (line C D) = answer(60°) := by
  construct G := midpoint A C
  connect G E
  connect G F
  have p1 : line G E ∥ line A B := by geo [midline]
  have p2 : line G F ∥ line C D := by geo [midline]
  have ge : dist G E = 1 := by geo
  have gf : dist G F = 1 := by geo
  have cosine : cos (∠ E G F) = -1 / 2 := by geo [law_of_cosines]
  have obtuse : ∠ E G F = 120° := by geo
  geo
