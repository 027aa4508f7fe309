//! The engine, as Lean's tactics call it. Nothing here is trusted: a step comes back as a job of the
//! worker's form, and Lean's kernel checks the term that is built from it.

mod answer;
mod names;
mod protocol;
mod recent;
mod scene;
mod setting;
mod term;

use std::thread;

use lean_sys::{
    b_lean_obj_arg, lean_alloc_sarray, lean_obj_res, lean_sarray_cptr, lean_string_cstr,
    lean_string_size,
};

use protocol::Reply;

/// The stack of the thread that searches. Lean's own may be nearly spent.
const STACK: usize = 16 << 20;

/// Answers a request. `lean/GeointEngine.lean` declares this function.
///
/// # Safety
///
/// `request` is a Lean string, which is borrowed. The result is a `ByteArray` that the caller owns.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn geoint_ask(request: b_lean_obj_arg) -> lean_obj_res {
    // SAFETY: a Lean string is its size in bytes, the last of which is a zero.
    let request = unsafe {
        std::slice::from_raw_parts(lean_string_cstr(request), lean_string_size(request) - 1)
    };
    let reply = guarded(|| match serde_json::from_slice(request) {
        Ok(request) => answer::to(&request).unwrap_or_else(Reply::from),
        Err(error) => Reply::failure(&format!("the engine cannot read the request: {error}")),
    });
    let bytes = reply.into_bytes();
    // SAFETY: the array is new, and has room for just these bytes.
    unsafe {
        let array = lean_alloc_sarray(1, bytes.len(), bytes.len());
        lean_sarray_cptr(array).copy_from_nonoverlapping(bytes.as_ptr(), bytes.len());
        array
    }
}

/// Works on a thread of its own, so that a panic ends only that.
fn guarded(work: impl FnOnce() -> Reply + Send) -> Reply {
    thread::scope(|scope| {
        let thread = thread::Builder::new().name("geoint".to_owned()).stack_size(STACK);
        match thread.spawn_scoped(scope, work).map(|thread| thread.join()) {
            Ok(Ok(reply)) => reply,
            Ok(Err(panic)) => {
                let text = panic.downcast_ref::<String>().map(String::as_str);
                let why = text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no reason");
                Reply::failure(&format!("the engine stopped, which is a fault of Geoint: {why}"))
            }
            Err(error) => Reply::failure(&format!("the engine cannot start a thread: {error}")),
        }
    })
}
