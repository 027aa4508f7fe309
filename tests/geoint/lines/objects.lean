-- Vectors, lines, planes and circles as unknowns. Each theorem is proved.
import Geoint
open Geoint

theorem a_multiple_at_right_angles (u v : Vec) (k : ℝ) (hu : ‖u‖ = 1) (hv : ‖v‖ = 4)
    (between : angle u v = 60°) (right : (k • u - v) ⬝ u = 0) : k = answer(2) := by
  have product : u ⬝ v = 2 := by geo
  geo

theorem across_parallels (l m n : Line Point) (parallel : l ∥ m) (across : n ⟂ l) : n ⟂ m := by geo

theorem two_radii (c : Circle) (O A B : Point) (hO : O = centre c) (hA : A ∈ c) (hB : B ∈ c) :
    dist O A = dist O B := by geo

theorem parallel_vectors (u v : Vec) (t : ℝ) (hu : u = (3, t)) (hv : v = (2, 4)) (h : u ∥ v) :
    t = answer(6) ∧ ¬ u ∥ (1, 0) := by geo

theorem the_length_of_a_combination (u v : Vec) (hu : ‖u‖ = 2) (hv : ‖v‖ = 1) (h : u ⬝ v = 1) :
    ‖2 • u - 3 • v‖ = answer(√13) := by geo

theorem coefficients_are_compared (A B C D E : Point) (x y : ℝ) (t : Triangle A B C)
    (hD : Midpoint D B C) (hE : Midpoint E A D) (h : vec E C = x • vec A B + y • vec A C) :
    x = -1 / 4 ∧ y = 3 / 4 := by
  have : vec A D = (1 / 2) • (vec A B + vec A C) := by geo
  have : vec E C = (3 / 4) • vec A C - (1 / 4) • vec A B := by geo
  geo
