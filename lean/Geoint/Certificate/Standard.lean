import Geoint.Space.Norm
import Geoint.Space.Coordinates
import Geoint.Words.Vectors

/-! # The standard frame of space, in which a certificate writes down a figure -/

namespace Geoint.Standard

private theorem towards_unit {O X : Point3} (h : vec O X ⬝ vec O X = 1) : towards O X = vec O X := by
  have one : (vec O X).norm = 1 := Vec.norm_eq (by grind only) (by rw [h]; grobner)
  rw [towards, one, show (1 : ℝ) / 1 = 1 by grind only, Vec.one_smul]

private theorem apart {O X : Point3} (h : vec O X ⬝ vec O X = 1) : O ≠ X := fun same => by
  have : vec O X ⬝ vec O X = 0 := by subst same; vec_ring
  grind only

/-- The axes are at right angles. -/
theorem orthogonal :
    Orthogonal (frame (Point3.mk 0 0 0) (Point3.mk 1 0 0) (Point3.mk 0 1 0) (Point3.mk 0 0 1)) := by
  refine ⟨⟨apart ?_, apart ?_, ?_⟩, ⟨apart ?_, apart ?_, ?_⟩, ⟨apart ?_, apart ?_, ?_⟩⟩ <;>
    simp only [frame, line, Line.direction] <;> vec_ring

/-- A point has its own coordinates. -/
theorem coords {x y z : ℝ} :
    (frame (Point3.mk 0 0 0) (Point3.mk 1 0 0) (Point3.mk 0 1 0) (Point3.mk 0 0 1)).coords
      (Point3.mk x y z) = (x, y, z) := by
  simp only [Frame.coords, frame, coordinate, component]
  rw [towards_unit (by vec_ring), towards_unit (by vec_ring), towards_unit (by vec_ring)]
  refine Prod.ext ?_ (Prod.ext ?_ ?_) <;> dsimp only <;> vec_ring

end Geoint.Standard
