//! On Windows the app has no console, so that none opens beside its window. When a terminal started
//! it, this borrows that terminal's for the transcript.

#![expect(unsafe_code, reason = "the standard library cannot attach a console")]

use std::{io, os::windows::io::AsRawHandle};

use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};

pub fn join_the_terminal() {
    // Output that goes to a file or a pipe stays there.
    if io::stdout().as_raw_handle().is_null() {
        // SAFETY: it takes no pointer. It fails harmlessly when the parent has no console.
        unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
    }
}
