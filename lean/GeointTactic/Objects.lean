import Geoint.Library
import Lean.Meta.AppBuilder

/-!
# Unknown lines, planes, circles and vectors, as the points that name them

Each of the first three is its points by definition. A vector is the arrow from the origin of space to a
point only by a theorem, so claims about it are carried over.
-/

namespace Geoint

theorem Vec.as_arrow (u : Vec) : u = vec (Point3.mk 0 0 0) (Point3.mk u.x u.y u.z) := by vec_ring

namespace Tactic
open Lean Meta

/-- The word that makes an object of this type, and its points, each with its field in the engine. -/
def pointsOf (object type : Expr) : MetaM (Option (String × Array (String × Expr))) := do
  let by_ (word : String) (fields : Array (String × Name)) := do
    return some (word, ← fields.mapM fun (field, name) => return (field, ← mkAppM name #[object]))
  match type.getAppFn.constName? with
  | ``Line => by_ "line" #[("a", ``Line.a), ("b", ``Line.b)]
  | ``Plane => by_ "plane" #[("p", ``Plane.a), ("q", ``Plane.b), ("r", ``Plane.c)]
  | ``Circle => by_ "circle" #[("centre", ``Circle.centre), ("through", ``Circle.through)]
  | ``Vec =>
    let arrow := (← inferType (mkApp (mkConst ``Vec.as_arrow) object)).appArg!
    return some ("vec", #[("tail", arrow.appFn!.appArg!), ("head", arrow.appArg!)])
  | _ => return none

/-- A proof of a claim with each of some unknown vectors written as its arrow. -/
def toArrows (vectors : Array Expr) (proof : Expr) : MetaM Expr :=
  vectors.foldlM (init := proof) fun proof u => do
    let claim ← instantiateMVars (← inferType proof)
    unless claim.containsFVar u.fvarId! do return proof
    mkEqMP (← mkCongrArg (← mkLambdaFVars #[u] claim) (mkApp (mkConst ``Vec.as_arrow) u)) proof

/-- A proof of a claim, from one of the same claim with those arrows in it. -/
def fromArrows (claim proof : Expr) : List Expr → MetaM Expr
  | [] => return proof
  | u :: others => do
    let (motive, same) := (← mkLambdaFVars #[u] claim, mkApp (mkConst ``Vec.as_arrow) u)
    let written := motive.beta #[(← inferType same).appArg!]
    mkEqMPR (← mkCongrArg motive same) (← fromArrows written proof others)

end Tactic
end Geoint
