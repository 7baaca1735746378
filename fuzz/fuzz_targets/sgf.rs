//! Every input goes to the SGF reader as it is, and to Little Golem's as the rest of a header.

#![no_main]

use hex_fuzz::check;
use hex_records::Format;
use libfuzzer_sys::{Corpus, fuzz_target};

fuzz_target!(|bytes: &[u8]| -> Corpus {
    let formats = [Format::Sgf, Format::LittleGolem];
    let little_golem = [b"(;FF[4]SO[http://www.littlegolem.com]".as_slice(), bytes].concat();
    match (check(bytes, &formats), check(&little_golem, &formats)) {
        (Corpus::Reject, Corpus::Reject) => Corpus::Reject,
        _ => Corpus::Keep,
    }
});
