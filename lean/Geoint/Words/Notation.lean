import Geoint.Words.Shapes

/-!
# How the words are written

A word with several meanings is overloaded, and Lean picks by the kinds of its arguments. Each
meaning is a plain definition, so a statement holds no type class but `Space`.
-/

namespace Geoint

export Points (dist)
export Line (dist foot inter angle SameSide OppositeSides)
export Plane (dist foot inter angle SameSide OppositeSides)
export LinePlane (angle)

@[inherit_doc] notation:max "∠ " A:max B:max C:max => angleAt A B C

@[inherit_doc] infix:50 " ∥ " => Line.Parallel
@[inherit_doc] infix:50 " ∥ " => LinePlane.Parallel
@[inherit_doc] infix:50 " ∥ " => Plane.Parallel
@[inherit_doc] infix:50 " ⟂ " => Line.Perpendicular
@[inherit_doc] infix:50 " ⟂ " => LinePlane.Perpendicular
@[inherit_doc] infix:50 " ⟂ " => Plane.Perpendicular

@[inherit_doc] notation:50 "△ " A:max B:max C:max " ≅ " "△ " D:max E:max F:max => Congruent A B C D E F
@[inherit_doc] notation:50 "△ " A:max B:max C:max " ∼ " "△ " D:max E:max F:max => Similar A B C D E F

instance Line.membership {S : Type} [Space S] : Membership S (Line S) := ⟨fun l X => OnLine X l⟩
instance Plane.membership {S : Type} [Space S] : Membership S (Plane S) := ⟨fun p X => OnPlane X p⟩
instance Circle.membership : Membership Point Circle := ⟨fun c X => OnCircle X c⟩

@[inherit_doc] notation:max "area " A:max B:max C:max => triangleArea A B C
@[inherit_doc] notation:max "area " A:max B:max C:max D:max => quadrilateralArea A B C D
@[inherit_doc] notation:max "volume " P:max A:max B:max C:max => tetrahedronVolume P A B C
@[inherit_doc] notation:max "volume " P:max A:max B:max C:max D:max => pyramidVolume P A B C D

end Geoint
