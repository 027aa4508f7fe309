

-- Lists each declaration of the file that this is appended to, with its axioms.
open _root_.Lean in
set_option maxHeartbeats 0 in
run_meta do
  let env ← _root_.Lean.MonadEnv.getEnv
  let mut rows : Array _root_.Lean.Json := #[]
  for (constant, info) in env.constants.map₂.toList do
    let some ranges := _root_.Lean.declRangeExt.find? env constant | continue
    let name := (_root_.Lean.privateToUserName? constant).getD constant
    let isSyntax := [``Lean.ParserDescr, ``Lean.TrailingParserDescr].any info.type.isConstOf
    if name.isInternal || isSyntax || info.isCtor || env.isProjectionFn constant then continue
    let axioms ← _root_.Lean.collectAxioms constant
    rows := rows.push <| .mkObj [
      ("name", .str (name.toString (escape := false))),
      ("first", .num (.fromNat ranges.range.pos.line)),
      ("line", .num (.fromNat ranges.selectionRange.pos.line)),
      ("last", .num (.fromNat ranges.range.endPos.line)),
      ("axioms", .arr (axioms.map fun used => .str used.toString))]
  _root_.Lean.logInfo (.ofFormat (.text (_root_.Lean.Json.arr rows).compress))
