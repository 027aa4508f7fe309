-- expect: proved
import Geoint
open Geoint

/-- A chord AB of length 6 has midpoint M, at distance 2 from the centre O. Find the radius. -/
theorem chord (O A B M : Point) (hB : B ∈ circle O A) (hM : Midpoint M A B)
    (ab : dist A B = 6) (om : dist O M = 2) :
    dist O A = answer(√13) := by
  connect O A
  have perp : line O M ⟂ line A B := by geo
  have am : dist A M = 3 := by geo
  geo [pythagoras]

-- expect: proved
import Geoint
open Geoint

/-- XM is a median of triangle XYZ. Prove XY + XZ > 2 XM. -/
theorem median_inequality (X Y Z M : Point) (tri : Triangle X Y Z) (hM : Midpoint M Y Z) :
    dist X Y + dist X Z > 2 * dist X M := by
  construct W := reflect X M
  connect M W
  connect Y W
  have same : △ X M Z ≅ △ W M Y := by geo [sas]
  have moved : dist Y W = dist X Z := by geo
  have sides : dist X Y + dist Y W > dist X W := by geo
  geo

-- expect: proved
import Geoint
open Geoint

/-- Pyramid P-ABCD has a parallelogram as its base, and E is the midpoint of PA.
Prove PC ∥ plane BDE. -/
theorem pyramid (P A B C D E : Point3) (base : Parallelogram A B C D)
    (apex : ¬ Coplanar P A B C) (hE : Midpoint E P A) :
    line P C ∥ plane B D E := by
  construct O := inter (line A C) (line B D)
  connect O E
  have hO : Midpoint O A C := by geo
  have mid : line O E ∥ line P C := by geo [midline, hO, hE]
  geo [line_parallel_plane]

-- expect: proved
import Geoint
open Geoint

/-- A, B and C are on a line, with AB = 3 and AC = 8. Find BC. -/
theorem either_side (A B C : Point) (row : Collinear A B C) (ab : dist A B = 3)
    (ac : dist A C = 8) :
    dist B C ∈ answer({5, 11}) := by
  have order : Between A B C ∨ Between B A C := by geo
  cases order with
  | inl inside =>
    have near : dist B C = 5 := by geo
    geo
  | inr outside =>
    have far : dist B C = 11 := by geo
    geo

-- expect: proved
import Geoint
open Geoint

/-- D is the midpoint of BC, and E lies on AC with EA twice CE. DE meets AB at F. Then AF is twice FB. -/
theorem transversal_ratio (A B C D E F : Point) (abc : Triangle A B C) (hD : Midpoint D B C)
    (hE : Between C E A) (ratio : dist E A = 2 * dist C E) (hF : Collinear A F B)
    (cut : Collinear D E F) : dist A F = 2 * dist F B := by
  geo [menelaus]

-- expect: refuted at bad
import Geoint
open Geoint

/-- E and F are midpoints, but not of two sides of one triangle. -/
theorem midline_misapplied (A B C D E F G : Point3) (solid : ¬ Coplanar A B C D)
    (hE : Midpoint E A B) (hF : Midpoint F C D) (hG : Midpoint G B C) :
    line B D ∥ plane E F G := by
  have bad : line E F ∥ line B D := by geo [midline, hE, hF]
  geo [line_parallel_plane]
