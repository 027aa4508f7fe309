import Worker.Job

/-! # The engine, in this process. Importing the worker here has its term builder compiled too. -/

/-- Answers a request, in the forms of `GeointTactic.Protocol`. It is `lean/plugin/src/lib.rs`. -/
@[extern "geoint_ask"] opaque Geoint.Tactic.askEngine (request : @& String) : ByteArray
