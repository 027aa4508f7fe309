import Worker.Job

/-!
# The worker: a process that holds the library and puts jobs before the kernel

It finds the library through `LEAN_PATH` and prints `greeting`. It then reads jobs, each after its
length in four bytes, lowest first, and answers each with one line:

    accepted NANOSECONDS | limit NANOSECONDS | rejected NANOSECONDS REASON

The time is the kernel's. The worker ends when its input does.
-/

namespace Worker
open Lean

/-- The name and version of the protocol. -/
def greeting := "geoint-worker 3"

/-- The most bytes in a job. -/
def sizeLimit := 4 * 1024 * 1024

/-- How deeply the kernel may recurse. -/
def depthLimit : USize := 20000

unsafe def Library.load : IO Library := do
  searchPathRef.set (← addSearchPathFromEnv [])
  let environment := (← importModules #[{ module := `Geoint.Library }] {} (leakEnv := true)).toKernelEnv
  let plane ← IO.ofExcept (Vocabulary.load environment .plane)
  let solid ← IO.ofExcept (Vocabulary.load environment .solid)
  -- Tasks then share the library without counting references to it. No other thread holds it yet.
  Runtime.markPersistent (Library.mk environment plane solid)

private def head (term : Expr) : String :=
  match term.getAppFn with
  | .const name _ => name.toString
  | _ => "an assumption"

private def explain : Kernel.Exception → String
  | .appTypeMismatch _ _ application@(.app function argument) _ _ =>
    if application.isAppOfArity ``id 2 then s!"a step's claim does not follow from {head argument}"
    else if argument == reflBoolTrue then s!"the arithmetic does not hold, in {head function}"
    else s!"argument {application.getAppNumArgs} of {head function} does not fit"
  | .funExpected _ _ application => s!"{head application} is given too many arguments"
  | .declTypeMismatch .. => "the proof is of another statement"
  | _ => "the proof is not well formed"

/-- Asks the kernel. The environment that holds the new theorem is dropped. -/
def judge (library : Library) (bytes : ByteArray) : IO String := do
  match Job.read library bytes 0 with
  | .error reason _ => return s!"rejected 0 {reason}"
  | .ok job _ =>
    let start ← IO.monoNanosNow
    let result ← IO.lazyPure fun _ =>
      library.environment.addDeclCore (max job.work 1).toUSize depthLimit job.declaration none
    let time := (← IO.monoNanosNow) - start
    match result with
    | .ok _ => return s!"accepted {time}"
    | .error .deterministicTimeout | .error .deepRecursion => return s!"limit {time}"
    | .error .excessiveMemory | .error .interrupted => throw (.userError "the kernel was stopped")
    | .error exception => return s!"rejected {time} {explain exception}"

/-- Reads past a job without holding it. -/
private partial def skip (input : IO.FS.Stream) (length : Nat) : IO Unit := do
  let piece ← input.read (min length sizeLimit).toUSize
  if 0 < piece.size ∧ piece.size < length then skip input (length - piece.size)

private def say (line : String) : IO Unit := do
  let output ← IO.getStdout
  output.putStr (line ++ "\n")
  output.flush

/-- Answers one job, unless the input has ended. -/
def serve (library : Library) : IO Bool := do
  let input ← IO.getStdin
  let header ← input.read 4
  if header.size < 4 then return false
  let length := Input.littleEndian header
  if length > sizeLimit then
    skip input length
    say "limit 0"
  else
    say (← judge library (← input.read length.toUSize))
  return true

end Worker

open Worker in
unsafe def main : IO Unit := do
  let library ← Library.load
  say greeting
  -- The kernel counts heartbeats from the start of a task, so each job is one.
  while ← IO.ofExcept (← IO.wait (← IO.asTask (serve library))) do
    pure ()
