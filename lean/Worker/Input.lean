/-! # Numbers, text and lists, read from the bytes of a job -/

namespace Worker

/-- Reads from an array of bytes, at a position that it advances. -/
abbrev Input := ReaderT ByteArray (EStateM String Nat)

namespace Input

@[inline] def byte : Input UInt8 := do
  let bytes ← read
  let position ← get
  if inside : position < bytes.size then
    set (position + 1)
    return bytes[position]
  else throw "the job ends too soon"

/-- A number below 2⁶³: seven bits to a byte, lowest first, with the top bit set in all but the last. -/
def count : Input Nat := go 9 where
  go : Nat → Input Nat
    | 0 => throw "a count is too long"
    | room + 1 => do
      let low ← byte
      if low < 128 then return low.toNat else return low.toNat - 128 + 128 * (← go room)

/-- A count, then that many bytes. -/
def bytes : Input ByteArray := do
  let length ← count
  let start ← get
  if start + length > (← read).size then throw "the job ends too soon"
  set (start + length)
  return (← read).extract start (start + length)

def text : Input String := do
  let some text := String.fromUTF8? (← bytes) | throw "a name is not UTF-8"
  return text

/-- The number with these digits in base 256, lowest first. Halving keeps long ones quick. -/
def littleEndian (digits : ByteArray) (start := 0) (length := digits.size) : Nat :=
  if length ≤ 7 then
    length.foldRev (fun i _ value => 256 * value + digits[start + i]!.toNat) 0
  else
    let half := length / 2
    littleEndian digits start half + littleEndian digits (start + half) (length - half) <<< (8 * half)
termination_by length

/-- A number of any size. -/
def natural : Input Nat := return littleEndian (← bytes)

/-- A count, then that many items. Each takes a byte at least, so a false count soon fails. -/
@[specialize] def list {α : Type} (item : Input α) : Input (Array α) := do
  (← count).foldM (fun _ _ items => items.push <$> item) #[]

end Input
end Worker
