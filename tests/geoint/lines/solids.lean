-- Right lines about solids, by theorems and by coordinates. Each theorem is proved.
import Geoint
open Geoint

theorem parallel_arms_of_a_prism (A B C D E F : Point3) (solid : ¬ Coplanar A B C D)
    (b : Trapezoid A B E D) (c : Trapezoid A C F D) : ∠ B A C = ∠ E D F := by geo

theorem bases_of_a_frustum (A B C D E F : Point3) (t : Triangle A B C) (ab : line A B ∥ line D E)
    (bc : line B C ∥ line E F) (ca : line C A ∥ line F D) : △ D E F ∼ △ A B C := by geo [aa]

theorem radius_of_a_face (P A B C O : Point3) (base : Equilateral A B C) (side : dist A B = 3)
    (o : O = foot P (plane A B C)) (b : dist O A = dist O B) (c : dist O A = dist O C) :
    dist O B = √3 := by geo [circumradius]

theorem one_area_by_two_heights (A B C H K : Point3) (t : Triangle A B C) (h : H ∈ line B C)
    (k : K ∈ line A C) (ah : line A H ⟂ line B C) (bk : line B K ⟂ line A C) :
    dist A C * dist B K = dist B C * dist A H := by geo [triangle_area]

theorem sphere_through_face_diagonals (A B C D E F G H O : Point3) (box : Cuboid A B C D E F G H)
    (c : dist O A = dist O C) (f : dist O A = dist O F) (h : dist O A = dist O H) :
    dist A G = 2 * dist O A := by geo [circumsphere]

theorem in_the_parallel_plane (A B C D E F P : Point3) (h : plane A B C ∥ plane D E F)
    (l : line B P ∥ plane D E F) : P ∈ plane A B C := by geo

theorem on_the_line_where_planes_meet (A B P Q X : Point3) (solid : ¬ Coplanar A B P Q)
    (p : X ∈ plane A B P) (q : X ∈ plane A B Q) : X ∈ line A B := by geo

theorem dot_product_of_skew_lines (A B C D : Point3) (ab : dist A B = 3) (cd : dist C D = 4)
    (h : angle (line A B) (line C D) = 60°) :
    vec A B ⬝ vec C D = 6 ∨ vec A B ⬝ vec C D = -6 := by geo [dot_product]

theorem dot_product_before_coordinates (A B C D E F G H P : Point3) (cube : Cube A B C D E F G H)
    (edge : dist A B = 2) (ap : dist A P = 3) (h : ∠ P A C = 45°) : vec A P ⬝ vec A C = 6 := by
  let K := frame A B D E
  have ac : dist A C = 2 * √2 := by geo
  geo [dot_product]

theorem volume_by_coordinates (A B C D E F G H M N : Point3) (cube : Cube A B C D E F G H)
    (edge : dist A B = 2) (m : Midpoint M F G) (n : Midpoint N D H) : volume B M N E = 5 / 3 := by
  let K := frame A B D E
  have cM : K.coords M = (2, 1, 2) := by geo
  have cN : K.coords N = (0, 2, 1) := by geo
  geo [pyramid_volume]

theorem mirror_image_by_coordinates (A B C D E F G H : Point3) (cube : Cube A B C D E F G H)
    (edge : dist A B = 3) : dist G (reflect A (plane B D E)) = √3 := by
  let K := frame A B D E
  have normal : K.vec (1, 1, 1) ⟂ plane B D E := by geo
  construct X := reflect A (plane B D E)
  have cX : K.coords X = (2, 2, 2) := by geo
  have cG : K.coords G = (3, 3, 3) := by geo
  geo

theorem a_name_for_a_construction (A B C D P N : Point3) (solid : ¬ Coplanar A B C P)
    (same : foot D (plane A B C) = N) (h : volume P A B N = 4) :
    volume P A B (foot D (plane A B C)) = 4 := by geo

theorem midpoints_in_one_plane (A B C D E F G H M : Point3) (cube : Cube A B C D E F G H)
    (m : Midpoint M C G) : Coplanar B M H (midpoint A E) := by geo

theorem side_faces_of_a_box (A B C D E F G H : Point3) (box : Cuboid A B C D E F G H)
    (ab : dist A B = 2) (ad : dist A D = 3) (ae : dist A E = 5) :
    area A B F E + area B C G F + area C D H G + area D A E H = 50 := by geo [rectangle_area]

theorem across_skew_lines (A B C D E F G H X : Point3) (cube : Cube A B C D E F G H)
    (edge : dist A B = 1) (x : X ∈ line A C) : 1 ≤ √3 * dist X (line B G) := by
  let K := frame A B D E
  have vAC : vec A C = K.vec (1, 1, 0) := by geo
  have vBG : vec B G = K.vec (0, 1, 1) := by geo
  let n := K.vec (1, -1, 1)
  have first : vec A C ⬝ n = 0 := by geo
  have second : vec B G ⬝ n = 0 := by geo
  have across : vec A B ⬝ n = 1 := by geo
  have size : ‖n‖ = √3 := by geo
  construct Y := foot X (line B G)
  have same : vec X Y ⬝ n = 1 := by geo
  geo

theorem a_diameter_and_a_generator (A B C D O P E : Point3) (sq : Square A B C D)
    (side : dist A B = 6) (hO : Midpoint O B C) (hP : Midpoint P A D)
    (hE : E ∈ rim O P (dist O B)) (chords : dist C E = 2 * dist B E) : dist B E < 6 := by
  have right : line E B ⟂ line E C := by geo [thales]
  have upright : line A B ⟂ line B E := by geo
  have sum : dist B C ^ 2 = dist E B ^ 2 + dist E C ^ 2 := by geo [pythagoras]
  geo

theorem the_least_distance_to_a_face (A B C D A₁ B₁ C₁ D₁ P : Point3) (cube : Cube A B C D A₁ B₁ C₁ D₁) (edge : dist A B = 2)
    (on : P ∈ plane B C C₁) : minimum (dist A P) = answer(2) := by
  have : line A B ⟂ plane B C C₁ := by geo
  have : dist A (plane B C C₁) = 2 := by geo
  geo

theorem the_greatest_volume_on_a_hypotenuse (P A B C : Point3) (r : line C A ⟂ line C B) (up : line P C ⟂ plane A B C) (h : dist P C = 3) (d : dist A B = 2) :
   maximum (volume P A B C) = answer(1) := by
  have : dist C A ^ 2 + dist C B ^ 2 = 4 := by geo
  have : 2 * area A B C = dist C A * dist C B := by geo
  have : volume P A B C = area A B C := by geo
  have : dist C A * dist C B ≤ 2 := by geo
  geo

theorem the_least_distance_to_a_base (P A B C D E : Point3) (base : Trapezoid A B C D) (r : ∠ D A B = 90°) (ab : dist A B = 2) (cd : dist C D = 1) (ad : dist A D = 1)
   (up : line P A ⟂ plane A B C) (pa : dist P A = 1) (e : E ∈ segment C D) : minimum (dist A E) = answer(1) := by
  have : line A D ⟂ line D C := by geo
  geo

theorem the_greatest_cylinder_in_a_sphere (O P A Q : Point3) (r h : ℝ) (pos : 0 < r) (ball : Inscribed (cylinder P O r) (sphere Q 1)) (hh : h = dist P O) :
   maximum (lateral (cylinder P O r)) = answer(2 * π) := by
  have : r ^ 2 + h ^ 2 / 4 = 1 := by geo
  have : r * h ≤ 1 := by geo
  geo

theorem a_slanting_edge_between_two_posts (A B C A₁ B₁ : Point3) (tall : line A₁ A ⟂ plane A B C)
    (short : line B₁ B ⟂ plane A B C) (above : SameSide A₁ B₁ (line A B)) (a : dist A₁ A = 7)
    (b : dist B₁ B = 4) (ab : dist A B = 4) : dist A₁ B₁ = answer(5) := by
  have : line A₁ A ⟂ line A B := by geo
  have : line B₁ B ⟂ line A B := by geo
  geo [pythagoras]

theorem a_construction_between_the_halves (A B C D A₁ B₁ C₁ D₁ : Point3)
    (cube : Cube A B C D A₁ B₁ C₁ D₁) (edge : dist A B = 2) :
    least M ∈ segment C C₁, dist B₁ M + dist D M = answer(2 * √5) := by
  construct K := reflect D₁ C₁
  have : dist D₁ K = 4 := by geo
  have : dist D K = 2 * √5 := by geo [pythagoras]
  bound M hM =>
    have : dist B₁ M = dist K M := by geo [pythagoras]
    have : dist D K ≤ dist K M + dist D M := by geo [triangle_inequality]
    geo
  construct Q := midpoint C C₁
  attained Q =>
    have : dist B₁ Q = √5 := by geo [pythagoras]
    have : dist D Q = √5 := by geo [pythagoras]
    geo
