import Geoint
open Geoint

-- Each word of solids has a claim that holds, and then one that is denied.

theorem prisms (A B C D E F G H : Point3) (box : Cuboid A B C D E F G H) (ab : dist A B = 3)
    (ad : dist A D = 4) (ae : dist A E = 2) : volume A B C D E F G H = 24 := by
  connect A C
  connect E G
  have holds : Prism A B C E F G := by geo
  have fails : ¬ Prism A B C F G E := by geo
  have holds : RightPrism A B C E F G := by geo
  have fails : ¬ RightPrism A B C D F G H E := by geo
  have holds : Parallelepiped A B C D E F G H := by geo
  have fails : ¬ Parallelepiped A B C D F G H E := by geo
  have holds : Pyramid E A B C D := by geo
  have fails : ¬ Pyramid D A B C := by geo
  have holds : lateral A B C D E F G H = 28 := by geo
  have fails : ¬ lateral A B C D E F G H = 52 := by geo
  have base : area A B C D = 12 := by geo
  have holds : surface A B C D E F G H = 52 := by geo
  have fails : ¬ surface A B C D E F G H = 28 := by geo
  have holds : volume A B C D E F G H = 24 := by geo
  have fails : ¬ volume A B C D E F G H = 8 := by geo
  geo

theorem scalene (A B C D E F : Point3) (prism : RightPrism A B C D E F) (ab : dist A B = 3)
    (bc : dist B C = 4) : dist D E = 3 := by
  have fails : ¬ RegularPrism A B C D E F := by geo
  geo

theorem cube (A B C D E F G H : Point3) (cube : Cube A B C D E F G H) (ab : dist A B = 2) :
    RegularPrism A B C D E F G H := by
  have holds : RegularPrism A B C D E F G H := by geo
  let R := frame A B D E
  have c : R.coords C = (2, 2, 0) := by geo
  have f : R.coords F = (2, 0, 2) := by geo
  have h : R.coords H = (0, 2, 2) := by geo
  have holds : RegularPyramid A B D E := by geo
  have fails : ¬ RegularPyramid E A B C D := by geo
  have holds : RegularTetrahedron A C F H := by geo
  have fails : ¬ RegularTetrahedron A B D E := by geo
  have holds : Folded B E (line A D) := by geo
  have fails : ¬ Folded B D (line A C) := by geo
  have normal : R.vec (0, 0, 1) ⟂ plane F H (translate F A B) := by geo
  have holds : skew_dist (line A B) (line F H) = 2 := by geo
  have fails : ¬ skew_dist (line A B) (line F H) = 2 * √2 := by geo
  geo

theorem frustums (P A B C D E F : Point3) (whole : RegularTetrahedron P A B C) (edge : dist A B = 2)
    (d : Midpoint D P A) (e : Midpoint E P B) (f : Midpoint F P C) : RegularFrustum A B C D E F := by
  have first : line D E ∥ line A B ∧ dist D E = 1 := by geo [midline]
  have second : line E F ∥ line B C ∧ dist E F = 1 := by geo [midline]
  have third : line F D ∥ line C A ∧ dist F D = 1 := by geo [midline]
  have holds : Frustum A B C D E F := by geo
  have fails : ¬ Frustum A B C D E P := by geo
  have holds : RegularFrustum A B C D E F := by geo
  have fails : ¬ RegularFrustum A B C D E P := by geo
  geo

theorem round (P O A M : Point3) (height : dist P O = 4) (right : line O A ⟂ line O P)
    (oa : dist O A = 3) (m : Midpoint M P O) : dist P A = 5 := by
  have holds : A ∈ rim O P 3 := by geo
  have fails : ¬ A ∈ rim O P 4 := by geo
  have holds : A ∈ sphere O 3 := by geo
  have fails : ¬ P ∈ sphere O 3 := by geo
  have holds : radius (sphere O A) = 3 := by geo
  have fails : ¬ radius (sphere O A) = 6 := by geo
  have holds : slant_height (cone P O 3) = 5 := by geo
  have fails : ¬ slant_height (frustum P O 1 4) = 4 := by geo
  have holds : volume (frustum P O 1 4) = 28 * π := by geo
  have holds : unrolled_angle (cone P O 3) = 216° := by geo
  have fails : ¬ unrolled_angle (cone P O 3) = 180° := by geo
  have holds : Inscribed (sphere M 2) (cylinder P O 2) := by geo
  have fails : ¬ Inscribed (sphere M 2) (cone P O 3) := by geo
  have holds : Inscribed (sphere M 2) (frustum P O 1 4) := by geo
  have holds : Inscribed (cylinder P O √5) (sphere M 3) := by geo
  have fails : ¬ Inscribed (cone P O 3) (sphere M 2) := by geo
  have fails : ¬ Inscribed P O A M (sphere M 2) := by geo
  have level : foot A (line P O) = O := by geo
  have holds : A ∈ cylinder P O 3 := by geo
  have fails : ¬ A ∈ cylinder P O 2 := by geo
  have holds : A ∈ cone P O 3 := by geo
  have fails : ¬ A ∈ cone P O 2 := by geo
  geo

theorem planes (O A B C : Point3) (post : line O A ⟂ plane A B C) (oa : dist O A = 3) :
    dist O (plane A B C) = 3 := by
  have holds : TangentPlane (plane A B C) (sphere O 3) := by geo
  have fails : ¬ TangentPlane (plane A B C) (sphere O 5) := by geo
  have holds : section_radius (sphere O 5) (plane A B C) = 4 := by geo
  have fails : ¬ section_radius (sphere O 5) (plane A B C) = 2 := by geo
  have holds : section_area (sphere O 5) (plane A B C) = 16 * π := by geo
  have fails : ¬ section_area (sphere O 5) (plane A B C) = 25 * π := by geo
  geo
