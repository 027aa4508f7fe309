import Geoint.Words.Objects

/-! # Lengths, angles, areas and volumes -/

namespace Geoint
noncomputable section
variable {S : Type} [Space S]

/-- The distance between two points. -/
def Points.dist (A B : S) : ℝ := (vec A B).norm

/-- The distance from a point to a line. -/
def Line.dist (P : S) (l : Line S) : ℝ := Points.dist P (Line.foot P l)

/-- The distance from a point to a plane. -/
def Plane.dist (P : S) (p : Plane S) : ℝ := Points.dist P (Plane.foot P p)

/-- The angle at `B`, in `[0, π]`. It is 0 if an arm has no length. -/
def angleAt (A B C : S) : ℝ := Vec.angle (vec B A) (vec B C)

/-- The angle between two lines, in `[0, π/2]`. -/
def Line.angle (l m : Line S) : ℝ := Vec.acuteAngle l.direction m.direction

/-- The angle between a line and a plane, in `[0, π/2]`. -/
def LinePlane.angle (l : Line S) (p : Plane S) : ℝ := π / 2 - Vec.acuteAngle l.direction p.normal

/-- The angle between two planes, in `[0, π/2]`. -/
def Plane.angle (p q : Plane S) : ℝ := Vec.acuteAngle p.normal q.normal

/-- The dihedral angle `P-AB-Q` along the edge `AB`, in `[0, π]`. -/
def dihedral (P A B Q : S) : ℝ := Vec.angle (vec A B ⨯ vec A P) (vec A B ⨯ vec A Q)

/-- The area of a triangle. -/
def triangleArea (A B C : S) : ℝ := (vec A B ⨯ vec A C).norm / 2

/-- The area of a flat quadrilateral whose sides do not cross, convex or not. -/
def quadrilateralArea (A B C D : S) : ℝ := (vec A C ⨯ vec B D).norm / 2

/-- The volume of a tetrahedron. -/
def tetrahedronVolume (P A B C : S) : ℝ := |vec A P ⬝ (vec A B ⨯ vec A C)| / 6

/-- The volume of the pyramid with apex `P` on a flat quadrilateral whose sides do not cross. -/
def pyramidVolume (P A B C D : S) : ℝ := |vec A P ⬝ (vec A C ⨯ vec B D)| / 6

end
end Geoint
