import Lean.Environment

/-!
# The words of the language, as Lean terms

This file is trusted: it decides what a statement means. Each word is the term that Lean elaborates
its notation to, instances included, so the kernel matches it with a theorem without unfolding.
-/

namespace Worker
open Lean

/-- What a term stands for. Proofs and the data of checkers are `evidence`, which no word takes. -/
inductive Kind
  | point | line | plane | circle | vector | frame | triple | real | prop | evidence
  deriving BEq, Inhabited

/-- The type of points, and its instance of `Space`. -/
structure Space where
  type : Expr
  inst : Expr

def Space.plane : Space := ⟨mkConst `Geoint.Point, mkConst `Geoint.Point.space⟩
def Space.solid : Space := ⟨mkConst `Geoint.Point3, mkConst `Geoint.Point3.space⟩

/-- A constant of the library, applied to the space if it is stated for any. -/
def Space.specialize (space : Space) (constant : ConstantInfo) : Expr :=
  let bare := mkConst constant.name
  match constant.type with
  | .forallE _ (.sort (.succ .zero)) (.forallE _ _ _ .instImplicit) _ =>
    mkApp2 bare space.type space.inst
  | .forallE _ (.sort (.succ .zero)) _ _ => mkApp bare space.type
  | _ => bare

structure Word where
  arguments : Array Kind
  result : Kind
  build : Array Expr → Except String Expr

def real : Expr := mkConst `Geoint.Real

def numeral (value : Nat) : Expr :=
  let literal := mkRawNatLit value
  mkApp3 (mkConst ``OfNat.ofNat [0]) real literal (mkApp (mkConst `Geoint.Real.numeral) literal)

private def points (count : Nat) : List Kind := List.replicate count .point

/-- The words whose key is the name of their definition in the namespace `Geoint`. -/
private def definitions : List (String × List Kind × Kind) := [
  ("line", [.point, .point], .line),
  ("plane", [.point, .point, .point], .plane),
  ("circle", [.point, .point], .circle),
  ("midpoint", [.point, .point], .point),
  ("reflect", [.point, .point], .point),
  ("translate", [.point, .point, .point], .point),
  ("along", [.point, .point, .real], .point),
  ("rotate", [.point, .point, .real], .point),
  ("circumcentre", points 3, .point),
  ("incentre", points 3, .point),
  ("excentre", points 3, .point),
  ("Line.foot", [.point, .line], .point),
  ("Plane.foot", [.point, .plane], .point),
  ("Line.inter", [.line, .line], .point),
  ("Plane.inter", [.line, .plane], .point),
  ("Circle.inter", [.circle, .circle], .point),
  ("Point.mk", [.real, .real], .point),
  ("Point3.mk", [.real, .real, .real], .point),
  ("pi", [], .real),
  ("degrees", [.real], .real),
  ("sqrt", [.real], .real),
  ("abs", [.real], .real),
  ("sin", [.real], .real),
  ("cos", [.real], .real),
  ("tan", [.real], .real),
  ("arcsin", [.real], .real),
  ("arccos", [.real], .real),
  ("arctan", [.real], .real),
  ("Points.dist", [.point, .point], .real),
  ("Line.dist", [.point, .line], .real),
  ("Plane.dist", [.point, .plane], .real),
  ("angleAt", points 3, .real),
  ("sweep", points 3, .real),
  ("Line.angle", [.line, .line], .real),
  ("LinePlane.angle", [.line, .plane], .real),
  ("Plane.angle", [.plane, .plane], .real),
  ("dihedral", points 4, .real),
  ("triangleArea", points 3, .real),
  ("quadrilateralArea", points 4, .real),
  ("tetrahedronVolume", points 4, .real),
  ("pyramidVolume", points 5, .real),
  ("Point.x", [.point], .real),
  ("Point.y", [.point], .real),
  ("Rounds", [.real, .real, .real], .prop),
  ("Collinear", points 3, .prop),
  ("Coplanar", points 4, .prop),
  ("Triangle", points 3, .prop),
  ("Between", points 3, .prop),
  ("Midpoint", points 3, .prop),
  ("Concyclic", points 4, .prop),
  ("Tangent", [.line, .circle], .prop),
  ("Line.SameSide", [.point, .point, .line], .prop),
  ("Line.OppositeSides", [.point, .point, .line], .prop),
  ("Plane.SameSide", [.point, .point, .plane], .prop),
  ("Plane.OppositeSides", [.point, .point, .plane], .prop),
  ("Line.Parallel", [.line, .line], .prop),
  ("LinePlane.Parallel", [.line, .plane], .prop),
  ("Plane.Parallel", [.plane, .plane], .prop),
  ("Line.Perpendicular", [.line, .line], .prop),
  ("LinePlane.Perpendicular", [.line, .plane], .prop),
  ("Plane.Perpendicular", [.plane, .plane], .prop),
  ("Congruent", points 6, .prop),
  ("Similar", points 6, .prop),
  ("Convex", points 4, .prop),
  ("Parallelogram", points 4, .prop),
  ("Rectangle", points 4, .prop),
  ("Rhombus", points 4, .prop),
  ("Square", points 4, .prop),
  ("Cuboid", points 8, .prop),
  ("Cube", points 8, .prop),
  ("inclination", [.line], .real),
  ("directedAngle", [.line, .line], .real),
  ("Congruous", [.real, .real], .prop),
  ("SameTurn", points 6, .prop),
  ("frame", points 4, .frame),
  ("Frame.coords", [.frame, .point], .triple),
  ("Frame.vec", [.frame, .triple], .vector),
  ("Vec.of", [.real, .real], .vector),
  ("vec", [.point, .point], .vector),
  ("coordinate", points 3, .real),
  ("component", [.point, .point, .vector], .real),
  ("Vec.dot", [.vector, .vector], .real),
  ("Vec.norm", [.vector], .real),
  ("Vec.angle", [.vector, .vector], .real),
  ("Axis", [.point, .point], .prop),
  ("Orthogonal", [.frame], .prop),
  ("Vec.Perpendicular", [.vector, .vector], .prop),
  ("Line.Normal", [.vector, .line], .prop),
  ("Plane.Normal", [.vector, .plane], .prop)]

private def applied (function : Expr) (arguments : List Kind) (result : Kind) : Word :=
  ⟨arguments.toArray, result, fun arguments => pure (mkAppN function arguments)⟩

private def operation (function lift inst : Name) : Word :=
  applied (mkApp4 (mkConst function [0, 0, 0]) real real real
    (mkApp2 (mkConst lift [0]) real (mkConst inst))) [.real, .real] .real

private def comparison (function inst : Name) : Word :=
  applied (mkApp2 (mkConst function [0]) real (mkConst inst)) [.real, .real] .prop

private def power : Word := ⟨#[.real, .real], .real, fun arguments => do
  let mkApp3 (.const ``OfNat.ofNat _) _ (.lit (.natVal exponent)) _ := arguments[1]!
    | throw "an exponent is not a numeral"
  return mkApp6 (mkConst ``HPow.hPow [0, 0, 0]) real (mkConst ``Nat) real
    (mkConst `Geoint.Real.pow) arguments[0]! (mkNatLit exponent)⟩

private def negation : Word := ⟨#[.prop], .prop, fun arguments => pure <|
  match arguments[0]! with
  | mkApp3 (.const ``Eq levels) type x y => mkApp3 (mkConst ``Ne levels) type x y
  | p => mkNot p⟩

private def implication : Word := ⟨#[.prop, .prop], .prop, fun arguments =>
  pure (mkForall `h .default arguments[0]! (arguments[1]!.liftLooseBVars 0 1))⟩

private def membership (point object inst : Expr) (kind : Kind) : Word :=
  let mem := mkApp3 (mkConst ``Membership.mem [0, 0]) point object inst
  ⟨#[.point, kind], .prop, fun arguments => pure (mkApp2 mem arguments[1]! arguments[0]!)⟩

/-- `X ∈ segment A B` or `X ∈ ray A B`. -/
private def part (space : Space) (type make : Name) : Word :=
  let mem := mkApp3 (mkConst ``Membership.mem [0, 0]) space.type (mkApp (mkConst type) space.type)
    (mkApp2 (mkConst (type ++ `membership)) space.type space.inst)
  ⟨#[.point, .point, .point], .prop, fun arguments =>
    pure (mkApp2 mem (mkApp3 (mkConst make) space.type arguments[1]! arguments[2]!) arguments[0]!)⟩

/-- The point that a quantifier binds. The kernel refuses a theorem in which it is left free. -/
def moving : Expr := mkFVar ⟨`moving⟩

/-- The same for a number. -/
def movingNumber : Expr := mkFVar ⟨`moving_number⟩

/-- A term as the body of a binder for one of its free variables. -/
def close (free body : Expr) : Expr := (body.liftLooseBVars 0 1).abstract #[free]

private def quantifier (free : Expr) (bind : Expr → Expr) : Word :=
  ⟨#[.prop], .prop, fun arguments => pure (bind (close free arguments[0]!))⟩

private def existence (type body : Expr) : Expr :=
  mkApp2 (mkConst ``Exists [1]) type (mkLambda `X .default type body)

/-- `∃` on one of the theorem's own variables, which the new one hides. -/
private def again (kind : Kind) (type : Expr) : Word := ⟨#[kind, .prop], .prop, fun arguments => do
  let (own, body, free) := (arguments[0]!, arguments[1]!, mkFVar ⟨`again⟩)
  unless own.isBVar do throw "what is bound again is no variable"
  let values := (Array.range body.looseBVarRange).map fun i => if mkBVar i == own then free else mkBVar i
  return existence type (close free (body.instantiate values))⟩

/-- The operations on vectors, and on the triples that give coordinates. -/
private def vectorSymbols : List (String × Word) :=
  let vector := mkConst `Geoint.Vec
  let operation (function lift inst : Name) :=
    applied (mkApp4 (mkConst function [0, 0, 0]) vector vector vector
      (mkApp2 (mkConst lift [0]) vector (mkConst inst))) [.vector, .vector] .vector
  let product := mkApp2 (mkConst ``Prod [0, 0]) real
  let pair := mkApp4 (mkConst ``Prod.mk [0, 0]) real
  [("vector+", operation ``HAdd.hAdd ``instHAdd `Geoint.Vec.instAdd),
   ("vector-", operation ``HSub.hSub ``instHSub `Geoint.Vec.instSub),
   ("vectorneg",
     applied (mkApp2 (mkConst ``Neg.neg [0]) vector (mkConst `Geoint.Vec.instNeg)) [.vector] .vector),
   ("scale", applied (mkApp4 (mkConst ``HSMul.hSMul [0, 0, 0]) real vector vector
     (mkApp3 (mkConst ``instHSMul [0, 0]) real vector (mkConst `Geoint.Vec.instSMulReal)))
     [.real, .vector] .vector),
   ("vector=", applied (mkApp (mkConst ``Eq [1]) vector) [.vector, .vector] .prop),
   ("triple", ⟨#[.real, .real, .real], .triple, fun arguments =>
     pure (pair (product real) arguments[0]! (pair real arguments[1]! arguments[2]!))⟩),
   ("triple=", applied (mkApp (mkConst ``Eq [1]) (product (product real))) [.triple, .triple] .prop)]

/-- The words that are written with Lean's own symbols. -/
private def symbols (space : Space) : List (String × Word) :=
  let flat (name : Name) := membership space.type (mkApp (mkConst name) space.type)
    (mkApp2 (mkConst (name ++ `membership)) space.type space.inst)
  [("+", operation ``HAdd.hAdd ``instHAdd `Geoint.Real.add),
   ("-", operation ``HSub.hSub ``instHSub `Geoint.Real.sub),
   ("*", operation ``HMul.hMul ``instHMul `Geoint.Real.mul),
   ("/", operation ``HDiv.hDiv ``instHDiv `Geoint.Real.div),
   ("neg", applied (mkApp2 (mkConst ``Neg.neg [0]) real (mkConst `Geoint.Real.neg)) [.real] .real),
   ("^", power),
   ("=", applied (mkApp (mkConst ``Eq [1]) real) [.real, .real] .prop),
   ("<", comparison ``LT.lt `Geoint.Real.lt),
   ("<=", comparison ``LE.le `Geoint.Real.le),
   ("same", applied (mkApp (mkConst ``Eq [1]) space.type) [.point, .point] .prop),
   ("not", negation),
   ("and", applied (mkConst ``And) [.prop, .prop] .prop),
   ("or", applied (mkConst ``Or) [.prop, .prop] .prop),
   ("implies", implication),
   ("moving", applied moving [] .point),
   ("moving_number", applied movingNumber [] .real),
   ("forall", quantifier moving (mkForall `X .default space.type)),
   ("forall_number", quantifier movingNumber (mkForall `t .default real)),
   ("exists", quantifier moving (existence space.type)),
   ("some_point", again .point space.type),
   ("some_number", again .real real),
   ("OnSegment", part space `Geoint.Segment `Geoint.segment),
   ("OnRay", part space `Geoint.Ray `Geoint.ray),
   ("OnLine", flat `Geoint.Line .line),
   ("OnPlane", flat `Geoint.Plane .plane),
   ("OnCircle", membership Space.plane.type (mkConst `Geoint.Circle)
     (mkConst `Geoint.Circle.membership) .circle)]

/-- The full name of a constant in the namespace `Geoint`. -/
def qualify (name : String) : Name := (name.splitOn ".").foldl .str `Geoint

/-- The words of one space, by key. -/
structure Vocabulary where
  space : Space
  words : Std.HashMap String Word

def Vocabulary.load (library : Kernel.Environment) (space : Space) : Except String Vocabulary := do
  let defined ← definitions.mapM fun (key, arguments, result) => do
    let some constant := library.find? (qualify key) | throw s!"the library does not define {key}"
    return (key, applied (space.specialize constant) arguments result)
  return ⟨space, .ofList (defined ++ symbols space ++ vectorSymbols)⟩

end Worker
