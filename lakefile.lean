import Lake
open Lake DSL

package geoint where
  srcDir := "lean"
  leanOptions := #[⟨`autoImplicit, false⟩]

/-- What users import: the library and the tactics. -/
lean_lib Geoint

/-- Numbers, geometry, theorems and certificate checkers. Nothing in it imports `Lean`, or needs Rust.
It comes after `Geoint`, since Lake gives a module to the last library that has it. -/
@[default_target]
lean_lib GeointLibrary where
  roots := #[`Geoint.Library]
  globs := #[.submodules `Geoint]

/-- The modules of the worker. With one root, Lake would load them for the tactics as a plugin. -/
lean_lib Worker where
  roots := #[`Worker.Job, `Worker.Main]
  globs := #[.submodules `Worker]

/-- On Linux the worker uses Lean's shared library. A static link copies in all of Lean: over 100 MB,
and several times as long. -/
def sharedLean : Array String := run_io do
  let folder ← Lean.getLibDir (← Lean.getBuildDir)
  let linux := !System.Platform.isWindows && !System.Platform.isOSX
  unless linux && (← (folder / "libleanshared.so").pathExists) do return #[]
  return #["-lleanshared", "-Wl,--allow-shlib-undefined", "-Xlinker", s!"-rpath={folder}"]

/-- The process that puts certificates before the kernel. It loads `Geoint` when it starts. -/
lean_exe «geoint-worker» where
  root := `Worker.Main
  moreLinkArgs := sharedLean

/-- Runs Cargo on `lean/plugin`, and gives the path of the shared library. -/
def cargoBuild (pkg : Package) (profile file : String) : JobM System.FilePath := do
  unless ← testProc { cmd := "cargo", args := #["--version"] } do
    error "Geoint's tactics call an engine written in Rust, and there is no `cargo` on the PATH.\n\
      Install Rust from https://rustup.rs, or use `import Geoint.Library`, which has no tactics."
  let shared := (← IO.getEnv "GEOINT_PLUGIN_TARGET").filter (!·.isEmpty)
  let folder := (← IO.currentDir) / shared.elim (pkg.lakeDir / "cargo") (⟨·⟩)
  -- `lean-sys` asks `lean` where its libraries are.
  let path := (← getSearchPath "PATH") ++ [(← getLeanInstall).binDir]
  proc (quiet := true) {
    cmd := "cargo", cwd := pkg.dir / "lean" / "plugin"
    args := #["build", "--quiet", "--profile", profile, "--target-dir", folder.toString]
    env := #[("PATH", System.SearchPath.toString path), ("CARGO_BUILD_TARGET", none)] }
  return folder / (if profile == "dev" then "debug" else profile) / file

/-- The engine, as a shared library. -/
target plugin pkg : Dynlib := do
  let sources ← ["lean/plugin", "engine", "apps/drawing"].mapM fun (crate : String) =>
    return (← inputDir (pkg.dir / crate / "src") (text := false) fun _ => true).mix
      (← inputTextFile (pkg.dir / crate / "Cargo.toml"))
  (Job.mixList sources).mapM fun _ => do
    let profile := ((← IO.getEnv "GEOINT_PLUGIN_PROFILE").filter (!·.isEmpty)).getD "release"
    addPureTrace profile "profile"
    addPlatformTrace
    addLeanTrace
    let name := "geoint_plugin"
    let path := pkg.sharedLibDir / nameToSharedLib name
    buildFileUnlessUpToDate' path do
      let built ← cargoBuild pkg profile (nameToSharedLib name)
      createParentDirs path
      -- An editor may have the old file loaded, so it is replaced and not written over.
      removeFileIfExists path
      copyFile built path
    return { path, name }

/-- The call into the engine. Lean can make it only from compiled code. -/
lean_lib GeointEngine where
  precompileModules := true
  moreLinkLibs := #[plugin]

/-- `geo`, `construct` and the rest. -/
lean_lib GeointTactic

/-- Instances of every word, and the audit of axioms. `cargo test` runs them. -/
lean_lib Tests where
  globs := #[.submodules `Tests]
