-- expect: proved
import Geoint
open Geoint

/-- In triangle ABC, AB = AC, and D on AC has AD = BD = BC. Find ∠A. -/
theorem three_isosceles_triangles (A B C D : Point) (abc : Triangle A B C)
    (legs : dist A B = dist A C) (hD : Between A D C) (h1 : dist A D = dist B D)
    (h2 : dist B D = dist B C) :
    ∠ B A C = answer(36°) := by
  have small : ∠ A B D = ∠ B A D := by geo [isosceles_base_angles]
  have outer : ∠ B D C = 2 * ∠ B A C := by geo
  have middle : ∠ B C D = ∠ B D C := by geo [isosceles_base_angles, h2]
  have large : ∠ A B C = ∠ A C B := by geo
  geo
