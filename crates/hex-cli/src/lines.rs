//! Reading lines from a person or another program.

use std::io::{BufRead, Read};

use anyhow::{Result, bail};

/// Room for a setup line that fills the largest board.
const MAX_LINE_BYTES: u64 = 64 * 1024;

/// The next line, or `None` at the end. A line that never ends is refused, not collected.
pub fn read_line(input: &mut impl BufRead) -> Result<Option<String>> {
    let mut bytes = Vec::new();
    let length = input.take(MAX_LINE_BYTES + 1).read_until(b'\n', &mut bytes)?;
    if length as u64 > MAX_LINE_BYTES {
        bail!("the line is longer than {MAX_LINE_BYTES} bytes");
    }
    Ok((length > 0).then(|| String::from_utf8_lossy(&bytes).into_owned()))
}
