import Geoint.Real.Basic

/-! # Vectors -/

namespace Geoint
noncomputable section

/-- A vector of space. The vectors of the plane are those with `z = 0`. -/
@[ext] structure Vec where
  x : ℝ
  y : ℝ
  z : ℝ

namespace Vec

instance : Zero Vec := ⟨⟨0, 0, 0⟩⟩
instance : Add Vec := ⟨fun u v => ⟨u.x + v.x, u.y + v.y, u.z + v.z⟩⟩
instance : Sub Vec := ⟨fun u v => ⟨u.x - v.x, u.y - v.y, u.z - v.z⟩⟩
instance : Neg Vec := ⟨fun u => ⟨-u.x, -u.y, -u.z⟩⟩
instance : SMul ℝ Vec := ⟨fun t u => ⟨t * u.x, t * u.y, t * u.z⟩⟩

/-- Dot product. -/
def dot (u v : Vec) : ℝ := u.x * v.x + u.y * v.y + u.z * v.z

/-- Cross product. -/
def cross (u v : Vec) : Vec := ⟨u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z, u.x * v.y - u.y * v.x⟩

/-- Length. -/
def norm (u : Vec) : ℝ := √(dot u u)

open Classical in
/-- The angle between two vectors, in `[0, π]`. It is 0 if either has no length. -/
def angle (u v : Vec) : ℝ := if u = 0 ∨ v = 0 then 0 else arccos (dot u v / (norm u * norm v))

/-- The angle between the lines along two vectors, in `[0, π/2]`. -/
def acuteAngle (u v : Vec) : ℝ := arccos (|dot u v| / (norm u * norm v))

end Vec

@[inherit_doc] infixl:72 " ⬝ " => Vec.dot
@[inherit_doc] infixl:74 " ⨯ " => Vec.cross

end
end Geoint
