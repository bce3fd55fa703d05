//! What the WebAssembly module exports. Requests and replies pass through one buffer in its memory.

use std::cell::RefCell;

use cgt_eval::Session;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static SESSION: RefCell<Session> = RefCell::new(Session::new());
}

/// Makes the buffer so many bytes long, keeping what it holds, and gives its address.
#[unsafe(no_mangle)]
extern "C" fn cgt_buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces the request in the buffer by its reply, and gives the reply's length.
#[unsafe(no_mangle)]
extern "C" fn cgt_respond() -> usize {
    // The size of WebAssembly's own stack is unknown, so without this each outermost recursion would make a new one.
    let reply = cgt_core::recurse(|| SESSION.with_borrow_mut(|session| crate::respond(session, &BUFFER.take())));
    BUFFER.set(reply.to_string().into_bytes());
    BUFFER.with_borrow(Vec::len)
}
