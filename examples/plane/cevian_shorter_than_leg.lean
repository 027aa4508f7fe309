-- expect: proved
import Geoint
open Geoint

/-- In triangle ABC, AB = AC and D is between B and C. Prove AD < AB. -/
theorem cevian_shorter_than_leg (A B C D : Point) (abc : Triangle A B C) (hD : Between C D B)
    (legs : dist A B = dist A C) :
    dist A D < dist A B := by
  have base : ∠ A B C = ∠ A C B := by geo [isosceles_base_angles]
  have outer : ∠ A D B > ∠ A C B := by geo
  have larger : ∠ A B D < ∠ A D B := by geo
  geo
