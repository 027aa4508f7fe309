-- The forms of each family of theorems. Each theorem is proved.
import Geoint
open Geoint

/-! ## Special triangles -/

theorem half_square (K L M : Point) (r : ∠ L K M = 90°) (e : dist K L = dist K M) :
    dist L M = √2 * dist K L ∧ ∠ K M L = 45° := by geo [isosceles_right]

theorem half_square_legs (K L M : Point) (r : ∠ L K M = 90°) (e : ∠ K L M = 45°) :
    dist K L = dist K M := by geo [isosceles_right]

theorem half_square_by_sides (K L M : Point) (a : dist K L = 5) (b : dist K M = 5)
    (c : dist L M = 5 * √2) : ∠ L K M = 90° := by geo [isosceles_right]

theorem long_leg (K L M : Point) (r : ∠ L K M = 90°) (a : dist K L = 2 * √3) (b : dist K M = 2) :
    ∠ K L M = 30° := by geo [thirty_degrees]

theorem equilateral_height (K L M H : Point) (e : Equilateral K L M) (a : dist L M = 6)
    (h : H = foot K (line L M)) : dist K H = 3 * √3 ∧ Between L H M := by geo [equilateral]

theorem converse_by_its_name (K L M : Point) (a : dist K L = 5) (b : dist K M = 12)
    (c : dist L M = 13) : ∠ L K M = 90° := by geo [pythagoras]

theorem theorem_by_its_converse (K L M : Point) (r : ∠ L K M = 90°) (a : dist K L = 5)
    (b : dist K M = 12) : dist L M = 13 := by geo [pythagoras_converse]

theorem foot_may_be_the_point (K L M X : Point) (r : line K M ⟂ line K L) (x : X ∈ segment K L) :
    dist M X ^ 2 = dist K M ^ 2 + dist K X ^ 2 := by geo [pythagoras]

theorem outer_bisector (K L M X : Point) (t : Triangle K L M) (x : Between L M X)
    (e : ∠ L K X + ∠ M K X = 180°) : dist L X / dist M X = dist K L / dist K M := by
  geo [angle_bisector]

theorem altitude_bisects (A B C D : Point) (t : Triangle A B C) (b : Between B D C)
    (p : line A D ⟂ line B C) (e : ∠ B A D = ∠ D A C) : dist A B = dist A
    C := by geo [isosceles_median]

theorem apex_of_120 (A B C : Point) (e : dist A B = dist A C) (a : ∠ B A C = 120°) : dist B C =
    √3 * dist A B := by geo

theorem equilateral_radius (A B C O : Point) (e : Equilateral A B C)
    (o : O = circumcentre A B C) : dist A B = √3 * dist O A := by geo [equilateral]

/-! ## Centres -/

theorem centroid_on_each_median (K L M G X Y Z : Point) (t : Triangle K L M)
    (g : G = centroid K L M) (x : Midpoint X L M) (y : Midpoint Y K M) (z : Midpoint Z K L) :
    dist M G = 2 * dist G Z := by
  have first : Between K G X := by geo [centroid]
  have second : Between L G Y := by geo [centroid]
  have third : Between M G Z := by geo [centroid]
  geo [centroid]

theorem centroid_thirds (K L M G : Point) (t : Triangle K L M) (g : G = centroid K L M) :
    area G K L = area K L M / 3 ∧ area G L M = area K L M / 3 ∧ area G M K = area K L M / 3 := by
  geo [centroid]

theorem cevians_cross_inside (K L M X Y Z : Point) (t : Triangle K L M) (x : Between L X M)
    (y : Between M Y K) (z : Z = inter (line K X) (line L Y)) : Between K Z X := by geo

theorem area_by_inradius (K L M I : Point) (t : Triangle K L M) (i : I = incentre K L M) :
    2 * area K L M = perimeter K L M * dist I (line K M) := by geo [inradius]

theorem touching_point (K L M I H : Point) (t : Triangle K L M) (i : I = incentre K L M)
    (h : H = foot I (line L M)) : 2 * dist L H = dist L K + dist L M - dist K M := by geo [incircle]

theorem altitudes_meet (K L M H : Point) (t : Triangle K L M) (h : H = orthocentre K L M) :
    ¬ line K (foot K (line L M)) ∥ line L (foot L (line M K)) := by geo

theorem centre_is_no_vertex (K L M O : Point) (t : Triangle K L M) (o : O = circumcentre K L M) :
    O ≠ M := by geo

theorem centroid_coordinate (A B C G : Point) (r : Triangle A B C) (i : G = centroid A B C) : 3
    * G.x = A.x + B.x + C.x := by geo [centroid]

theorem centroid_by_ratio (A B C D G E : Point) (r : Triangle A B C) (d : Midpoint D B C)
    (g : Between A G D) (k : dist A G = 2 * dist G D) (e : Midpoint E A C) : Collinear B G
    E := by geo [centroid]

theorem right_inradius (A B C I : Point) (r : ∠ A C B = 90°) (i : I = incentre A B C) : 2 * dist
    I (line A C) = dist A C + dist B C - dist A B := by geo

/-! ## Circles -/

theorem fourth_radius (K L M N O : Point) (t : Triangle K L M) (c : Concyclic N M L K)
    (a : dist O K = dist O L) (b : dist O L = dist O M) : dist O N = dist O M := by geo

theorem vertex_twice (K L M : Point) (t : Triangle K L M) :
    Concyclic K L K M ∧ Concyclic K L M M := by geo

theorem parallel_chords (K L M N : Point) (c : Concyclic K L M N) (v : Convex K L M N)
    (p : line K L ∥ line N M) : dist K N = dist L M := by geo [inscribed_angle]

theorem chords_from_one_vertex (K L M N V O : Point) (l : L ∈ circle O K) (m : M ∈ circle O K)
    (n : N ∈ circle O K) (v : V ∈ circle O K) (c : Convex V K L M N) (e : ∠ K V L = ∠ M V N) :
    dist K L = dist M N := by geo [equal_chords]

theorem arcs_add (K L M O : Point) (l : L ∈ circle O K) (m : M ∈ circle O K)
    (s : OppositeSides M O (line K L)) : ∠ K O L = ∠ K O M + ∠ M O L := by geo

theorem chord_of_contact (O A B P : Point) (b : B ∈ circle O A)
    (ta : Tangent (line P A) (circle O A)) (tb : Tangent (line P B) (circle O A)) (n : A ≠ B) : line
    O P ⟂ line A B := by geo [tangent_lengths]

theorem middle_of_an_arc (O A B C : Point) (b : B ∈ circle O A) (c : C ∈ circle O A) (n : A ≠ B)
    (p : line O C ⟂ line A B) : dist C A = dist C B := by geo [chord_bisector]

theorem equal_chords_equally_far (O A B C D M N : Point) (b : B ∈ circle O A)
    (c : C ∈ circle O A) (d : D ∈ circle O A) (v : Convex A B C D) (e : dist A B = dist C D)
    (m : Midpoint M A B) (n : Midpoint N C D) : dist O M = dist O N := by geo [equal_chords]

/-! ## Quadrilaterals and areas -/

theorem square_unsaid (K L M N O : Point) (s : Square K L M N) (o : O = inter (line K M) (line L N))
    (X Y : Point) (x : Between K X L) (y : Between L Y M) (e : dist K X = dist L Y) :
    △ O K X ≅ △ O L Y := by geo [sas]

theorem trapezoid_foot (K L M N H : Point) (t : Trapezoid K L M N) (a : ∠ N K L = 50°)
    (b : ∠ K L M = 90°) (h : H = foot N (line K L)) : Between K H L := by geo

theorem vertex_on_the_far_side (K L M N X : Point) (p : Parallelogram K L M N)
    (x : X ∈ segment M N) : Triangle K L X ∧ area K L M N = 2 * area X K L := by geo [area_ratio]

theorem common_angle (K L M X Y : Point) (t : Triangle K L M) (x : Between K X L)
    (y : Between K Y M) (a : dist K L = 3 * dist K X) (b : dist K M = 4 * dist K Y) :
    area K L M = 12 * area K X Y := by geo [area_ratio]

theorem common_side (K L M N X : Point) (t : Triangle K L M) (x : Between K X M)
    (y : Between L X N) (a : dist L X = 2 * dist X N) : area K M L = 2 * area K M N := by
  geo [area_ratio]

theorem parts_may_be_empty (K L M X : Point) (t : Triangle K L M) (x : X ∈ segment L M) :
    area K L M = area K L X + area K X M := by geo

theorem flat (K L M N : Point) (c : Collinear K L M) (t : Triangle K L N) :
    area K L M + area K L N = area K L N := by geo

theorem repeated_points (K L : Point) (h : K ≠ L) :
    dist K K = 0 ∧ area K L K = 0 ∧ ∠ K L K = 0 := by geo

theorem trapezoid_midline_converse (A B C D M N : Point) (t : Trapezoid A B C D)
    (m : Midpoint M A D) (n : Between B N C) (p : line M N ∥ line A B) : Midpoint N B
    C := by geo [trapezoid_midline]

/-! ## Solids -/

theorem apex_over_the_centre (V K L M N O : Point3) (s : Square K L M N) (up : ¬ Coplanar V K L M)
    (a : dist V K = dist V L) (b : dist V L = dist V M) (c : dist V M = dist V N)
    (o : O = inter (line K M) (line L N)) : line V O ⟂ plane K L M := by geo

theorem apex_over_the_centroid (V K L M G : Point3) (e : Equilateral K L M)
    (up : ¬ Coplanar V K L M) (a : dist V K = dist V L) (b : dist V L = dist V M)
    (g : G = centroid K L M) : line V G ⟂ plane K L M := by geo [regular_pyramid]

theorem foot_at_the_centre (V K L M H : Point3) (t : Triangle K L M) (a : dist V K = dist V L)
    (h : H = foot V (plane K L M)) : dist H K = dist H L := by geo [regular_pyramid]

theorem foot_on_the_hypotenuse (V K L M H : Point3) (r : ∠ K L M = 90°) (a : dist V K = dist V L)
    (b : dist V L = dist V M) (h : H = foot V (plane K L M)) : Midpoint H K M := by geo

theorem six_equal_edges (K L M N : Point3) (a : Equilateral K L M) (b : Equilateral K L N)
    (c : dist M N = dist K L) : ¬ Coplanar K L M N := by geo

theorem sphere_of_a_corner (V K L M O : Point3) (a : line V K ⟂ line V L) (b : line V L ⟂ line V M)
    (c : line V M ⟂ line V K) (vk : dist V K = 2) (vl : dist V L = 3) (vm : dist V M = 6)
    (k : K ∈ sphere O V) (l : L ∈ sphere O V) (m : M ∈ sphere O V) : dist O V = 7 / 2 := by
  geo [cuboid_diagonal]

theorem sphere_of_a_box (K L M N P Q R T O : Point3) (box : Cuboid K L M N P Q R T)
    (l : L ∈ sphere O K) (n : N ∈ sphere O K) (p : P ∈ sphere O K) : dist K R = 2 * dist O K := by
  geo

theorem sphere_over_a_base (V K L M O Q : Point3) (up : line V K ⟂ plane K L M)
    (q : Q = circumcentre K L M) (h : dist V K = 6) (r : dist Q K = 4) (v : V ∈ sphere O K)
    (l : L ∈ sphere O K) (m : M ∈ sphere O K) : dist O K = 5 := by geo [circumsphere]

theorem centres_of_faces (K L M N P Q R T X Y : Point3) (box : Cuboid K L M N P Q R T)
    (x : X = inter (line K Q) (line L P)) (y : Y = inter (line N R) (line M T)) :
    dist X Y = dist K N ∧ line X Y ⟂ plane K L Q := by geo

theorem two_normals (K L M P Q X Y : Point3) (p : line P Q ⟂ plane K L M)
    (x : line X Y ⟂ plane K L M) : Coplanar P Q X Y := by geo

theorem section_meets_the_edge (V K L M N X Y : Point3) (p : Parallelogram K L M N)
    (up : ¬ Coplanar V K L M) (x : Between V X M) (y : Y = inter (line V N) (plane K L X)) :
    line X Y ∥ line M N := by
  have level : line M N ∥ plane K L X := by geo [line_parallel_plane]
  geo [parallel_intersection]

theorem two_bases (V K L M : Point3) (up : line V K ⟂ plane K L M) :
    area V L M * dist K (plane V L M) = area K L M * dist V K := by geo [pyramid_volume]

theorem apex_in_the_top (K L M P Q R X : Point3) (prism : RightPrism K L M P Q R)
    (x : X ∈ segment P Q) : 3 * volume X K L M = area K L M * dist P K := by geo [pyramid_volume]

theorem corner_cut_off (V K L M X Y Z : Point3) (up : ¬ Coplanar V K L M) (x : Midpoint X V K)
    (y : Midpoint Y V L) (z : Between V Z M) (third : dist V M = 3 * dist V Z) :
    volume V K L M = 12 * volume V X Y Z := by geo [volume_ratio]

theorem half_of_a_pyramid (V K L M N : Point3) (p : Parallelogram K L M N)
    (up : ¬ Coplanar V K L M) : volume V K L M N = 2 * volume V K M N := by geo [volume_ratio]

theorem one_apex (V K L M X Y : Point3) (up : ¬ Coplanar V K L M) (x : Between K X L)
    (y : Between K Y M) (a : area K L M = 5 * area K X Y) :
    volume V K L M = 5 * volume V K X Y := by geo [volume_ratio]

theorem box_diagonals_bisect (A B C D A₁ B₁ C₁ D₁ O : Point3) (c : Cuboid A B C D A₁ B₁ C₁ D₁)
    (o : Midpoint O A C₁) : Midpoint O B D₁ := by geo

theorem centre_of_a_side_face (A B C A₁ B₁ C₁ O D : Point3) (c : Prism A B C A₁ B₁ C₁)
    (o : O = inter (line A C₁) (line A₁ C)) (d : Midpoint D A B) : line O D ∥ line B
    C₁ := by geo [midline]

theorem point_of_a_skew_edge (P A B C E : Point3) (u : ¬ Coplanar P A B C) (e : E ∈ segment P C)
    : Triangle A B E ∧ A ≠ E := by geo

theorem upright_face (P A B C D : Point3) (e : Equilateral P A D) (b : Rectangle A B C D)
    (u : plane P A D ⟂ plane A B C) : ¬ Coplanar P A B C := by geo

theorem open_dihedral (A B C D : Point3) (e : Equilateral A B C) (f : Equilateral A B D)
    (u : dihedral C A B D = 60°) : ¬ Coplanar A B C D := by geo

theorem midpoints_of_a_skew_quadrilateral (A B C D E F G H : Point3) (u : ¬ Coplanar A B C D)
    (e : Midpoint E A B) (f : Midpoint F B C) (g : Midpoint G C D) (h : Midpoint H D A) :
    Parallelogram E F G H := by geo [midline]

/-! ## Vectors with no frame -/

theorem head_to_tail (K L M N : Point3) (up : ¬ Coplanar K L M N) :
    vec K N = vec K L + vec L M + vec M N ∧ vec K L - vec K M = vec M L := by geo

theorem parallelogram_of_vectors (K L M N : Point) (p : Parallelogram K L M N) :
    vec K M = vec K L + vec K N := by geo

theorem diagonal_of_a_box (K L M N P Q R T : Point3) (box : Prism K L M N P Q R T)
    (p : Parallelogram K L M N) : vec K R = vec K L + vec K N + vec K P := by geo

theorem median_vector (K L M X : Point) (t : Triangle K L M) (x : Midpoint X L M) :
    vec K X = (1 / 2) • (vec K L + vec K M) := by geo

theorem in_a_basis (K L M X : Point) (t : Triangle K L M) (x : Between L X M)
    (third : dist L M = 3 * dist L X) : vec K X = (2 / 3) • vec K L + (1 / 3) • vec K M := by geo

theorem length_of_a_sum (K L M N : Point3) (a : dist K L = 1) (b : dist L M = 2) (c : dist M N = 2)
    (p : line K L ⟂ line L M) (q : line L M ⟂ line M N) (d : vec K L ⬝ vec M N = 1) :
    dist K N ^ 2 = 11 := by
  have sum : vec K N = vec K L + vec L M + vec M N := by geo
  geo

theorem bases_as_vectors (A B C D : Point) (c : Trapezoid A B C D) (p : dist A B = 2 * dist D C)
    : vec A B = 2 • vec D C := by geo

theorem from_a_stated_multiple (A B C D : Point) (c : Triangle A B C)
    (p : vec B D = 2 • vec D C) : vec A D = (1 / 3) • vec A B + (2 / 3) • vec A C := by geo
theorem equal_arcs_at_the_centre (O A B C D : Point) (b : B ∈ circle O A) (c : C ∈ circle O A)
    (d : D ∈ circle O A) (h : measure (arc O A B) = measure (arc O C D)) : ∠ A O B = ∠ C O D := by geo

/-! ## Circles of a triangle, and the regular hexagon -/

theorem inradius_of_a_right_triangle (A B C : Point) (t : Triangle A B C) (s : area A B C = 6)
    (p : perimeter A B C = 12) : inradius A B C = 1 := by geo
theorem circumradius_by_a_sine (A B C : Point) (t : Triangle A B C) (a : dist B C = 3)
    (h : ∠ B A C = 30°) : circumradius A B C = 3 := by geo [circumradius]
theorem on_the_circumcircle (A B C : Point) (t : Triangle A B C) : C ∈ circumcircle A B C := by geo
theorem touches_the_incircle (A B C : Point) (t : Triangle A B C) :
    Tangent (line B C) (incircle A B C) := by geo
theorem minor_segment (O A B : Point) (r : dist O A = 2) (h : measure (arc O A B) = 90°) :
    area (circular_segment O A B) = π - 2 := by geo
theorem long_diagonal (A B C D E F : Point3) (h : Regular A B C D E F) (s : dist A B = 3) :
    dist C F = 6 := by geo
