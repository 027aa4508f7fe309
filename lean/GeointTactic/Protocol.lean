import Lean
import GeointEngine

/-! # Requests and replies. `lean/plugin/src/protocol.rs` says what each field means. -/

namespace Geoint.Tactic
open Lean

/-- An expression in prefix form: the keys of words, numerals, and `$3` for the entry at that place. -/
abbrev Tokens := Array String

inductive Question
  | prove | test | exist | draw
  deriving ToJson

inductive Role
  | point | number | parameter | constructed | joined | named | supposed | cleared | proved | failed
  deriving ToJson, BEq, Inhabited

structure Entry where
  name : String
  role : Role
  stated : Bool := false
  term : Tokens := #[]
  theorems : Option (Array String) := some #[]
  deriving ToJson, Inhabited

structure Request where
  question : Question
  solid : Bool
  entries : Array Entry
  asked : Option Tokens
  goal : Option Tokens := none
  theorems : Option (Array String) := none
  steps : String
  stepDepth : Nat
  deriving ToJson

inductive Argument
  | entry (place : Nat)
  | condition (claim : Tokens) (premises : Nat)
  deriving FromJson

structure Reply where
  error : Option String
  verdict : Option String
  arguments : Array Argument
  theorems : Array String
  facts : Array Nat
  svg : Option String
  deriving FromJson

/-- The engine's reply, and the job that comes before it. -/
def Request.send (request : Request) : IO (Reply × ByteArray) := do
  let bytes ← IO.lazyPure fun _ => askEngine (toJson request).compress
  let stop := 4 + Worker.Input.littleEndian bytes 0 4
  let some text := String.fromUTF8? (bytes.extract stop bytes.size)
    | throw (.userError "the engine's reply is not UTF-8")
  return (← IO.ofExcept (Json.parse text >>= fromJson?), bytes.extract 4 stop)

end Geoint.Tactic
