-- Theorems in their usual forms. Each theorem is proved.
import Geoint
open Geoint

theorem concyclic_radius (A B C P O : Point) (t : Triangle A B C) (c : Concyclic A B C P)
    (hO : O = circumcentre A B C) : dist O P = dist O A := by geo

theorem equal_inscribed_angles (A B C D O : Point) (hB : B ∈ circle O A) (hC : C ∈ circle O A) (hD : D ∈ circle O A) (cv : Convex A B C D) (ang : ∠ A C D = ∠ C A B) : dist A D = dist B C := by
  geo [chords_of_equal_angles]

theorem equal_volumes (C D F G : Point3) (nc : ¬ Coplanar C D F G) (up : line C G ⟂ plane D F G) :
    area C D F * dist G (foot G (plane C D F)) / 3 = area D F G * dist C G / 3 := by
  geo [pyramid_volume]
