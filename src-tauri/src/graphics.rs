//! With no graphics card, as in many virtual machines, `WebKitGTK` draws through an OpenGL that the
//! processor emulates. Drawing directly starts sooner and takes about a third less memory.

#![expect(unsafe_code, reason = "WebKitGTK takes this setting from the environment")]

use std::{env, path::Path};

const DRAW_DIRECTLY: &str = "WEBKIT_DISABLE_DMABUF_RENDERER";
/// Those of the kernel's own drivers, of NVIDIA's, and of WSL.
const GRAPHICS_DEVICES: [&str; 3] = ["/dev/dri", "/dev/nvidiactl", "/dev/dxg"];

/// Call it before any thread is started.
pub fn avoid_emulated_opengl() {
    let has_card = GRAPHICS_DEVICES.iter().any(|device| Path::new(device).exists());
    if !has_card && env::var_os(DRAW_DIRECTLY).is_none() {
        // SAFETY: there is no other thread yet that could be reading the environment.
        unsafe { env::set_var(DRAW_DIRECTLY, "1") };
    }
}
