import Geoint.Space.Vec

/-!
# Points

The vocabulary and the theorems are stated for any `Space`, so that a theorem about triangles holds
in the plane and in space alike.
-/

namespace Geoint
noncomputable section

/-- A flat part of three-dimensional space: its points have positions, and may be moved along any
multiple of the vector between two of them. -/
class Space (S : Type) where
  position : S → Vec
  position_injective : ∀ A B, position A = position B → A = B
  /-- `shift X t A B` is `X + t (B − A)`. -/
  shift : S → ℝ → S → S → S
  position_shift : ∀ X t A B, position (shift X t A B) = position X + t • (position B - position A)

/-- A point of the plane. -/
@[ext] structure Point where
  x : ℝ
  y : ℝ

/-- A point of space. -/
@[ext] structure Point3 where
  x : ℝ
  y : ℝ
  z : ℝ

instance Point.space : Space Point where
  position A := ⟨A.x, A.y, 0⟩
  position_injective _ _ h := Point.ext (congrArg Vec.x h) (congrArg Vec.y h)
  shift X t A B := ⟨X.x + t * (B.x - A.x), X.y + t * (B.y - A.y)⟩
  position_shift _ t _ _ := Vec.ext rfl rfl (show (0 : ℝ) = 0 + t * (0 - 0) by grind)

instance Point3.space : Space Point3 where
  position A := ⟨A.x, A.y, A.z⟩
  position_injective _ _ h := Point3.ext (congrArg Vec.x h) (congrArg Vec.y h) (congrArg Vec.z h)
  shift X t A B := ⟨X.x + t * (B.x - A.x), X.y + t * (B.y - A.y), X.z + t * (B.z - A.z)⟩
  position_shift _ _ _ _ := rfl

/-- The vector from `A` to `B`. -/
def vec {S : Type} [Space S] (A B : S) : Vec := Space.position B - Space.position A

end
end Geoint
