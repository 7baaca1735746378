//! A record as people really save and paste it gives the same game as a clean one.

use hex_records::Record;

use crate::games::one;

const SAMPLES: [&str; 7] = [
    "(;FF[4]GM[11]SZ[5]PB[José]RE[B+R]\n;B[a2];W[swap-pieces]\n;B[b2];W[c3])\n",
    "(;FF[4]EV[null]PB[Zoë;]]PW[Bob]SZ[11]RE[B]SO[http://www.littlegolem.com];W[ac];B[swap];W[dh])\n",
    "https://hexworld.org/board/#5r9c1,a2:pb2,c3:rb\n",
    "http://www.trmph.com/hex/board#13,c13c13m3\n",
    "1.a3 2.swap\n3.f6 4.a3 5.resign\n",
    "a3\nswap-sides\nf6\n",
    "new 5x5 swap\na2  # Red (José)\nswap\nb2\nundo\nc3\n",
];

const MAIL_HEADER: &str = "From: Ann <ann@example.org>\nDate: Tue, 4 Mar 2025 10:01:02 +0100\nSubject: Re: a3 swap f6 (;-)\n\nHi Bob,\n\n";

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn encodings_make_no_difference() {
    for text in SAMPLES {
        let marked = format!("\u{feff}{text}");
        let latin1 = text.chars().map(|c| u8::try_from(c).unwrap()).collect();
        let saved = [&marked, text]
            .map(|text| [utf16(text, u16::to_le_bytes), utf16(text, u16::to_be_bytes)])
            .concat();
        for bytes in saved.into_iter().chain([marked.clone().into_bytes(), latin1]) {
            assert_eq!(one(bytes), one(text));
        }
    }
}

#[test]
fn a_declared_character_set_counts_only_if_the_file_is_not_utf8() {
    assert_eq!(one(b"(;GM[11]CA[Shift_JIS]PB[\x95\x5c]PW[x])").info.names.first, "表");
    assert_eq!(one("(;GM[11]CA[ISO-8859-1]PB[José])").info.names.first, "José");
    assert_eq!(one(b"(;GM[11]CA[UTF-8]PB[Jos\xe9])").info.names.first, "José");
    let mixed = one(b"(;GM[11]PB[Jos\xe9]\nPW[Zo\xc3\xab])").info.names;
    assert_eq!((mixed.first.as_str(), mixed.second.as_str()), ("José", "Zoë"));
}

#[test]
fn line_breaks_and_text_above_make_no_difference() {
    for text in SAMPLES {
        for saved in [
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            text.replace('\n', " \t\n\n"),
            text.trim_end().to_owned(),
            format!("\n\n  {text}"),
            format!("Club final, round 2\n{text}"),
            format!("New game of 2025-03-04\n=====\n{text}"),
            format!("{MAIL_HEADER}{text}"),
        ] {
            assert_eq!(one(&saved), one(text), "{saved}");
        }
    }
}

#[test]
fn case_makes_no_difference_to_the_moves() {
    let moves = |record: Record| {
        record
            .tree
            .descendants(hex_core::NodeId::ROOT)
            .map(|(_, node)| node.action().clone())
            .collect::<Vec<_>>()
    };
    for text in SAMPLES {
        assert_eq!(moves(one(text.to_uppercase())), moves(one(text)), "{text}");
        assert_eq!(moves(one(text.to_lowercase())), moves(one(text)), "{text}");
    }
}

#[test]
fn a_link_is_found_in_a_sentence_and_through_any_encoding() {
    let link = "https://hexworld.org/board/#11c1,a2:sb2c3d4e5f6g7h8i9j10k11a5a6a7a8a10:rb";
    let encoded = link.replace(':', "%3A").replace('#', "%23").replace(',', "%2c").replace('/', "%2F");
    for pasted in [
        format!("Look at {link}, and tell me."),
        format!("100% lost ({link})."),
        format!("<{link}>: why?"),
        format!("[{link}]({link})"),
        format!("{}\n{}\n\nAnn", &link[..68], &link[68..]),
        format!("https://filter.example.org/?url={}&data=1", encoded.replace('%', "%25")),
        encoded,
    ] {
        assert_eq!(one(&pasted), one(link), "{pasted}");
    }
}

#[test]
fn a_list_may_be_punctuated_in_any_way() {
    for pasted in [
        "a3swapf6pass",
        "A3; SWAP-PIECES; F6; Pass.",
        "1) a3 swap\n2) f6 pass",
        "[\"a3\", \"swap\", \"f6\", \"pass\"]",
        "Size 11\nMoves: a3 swap\nf6 pass # why?\n\nThanks",
        "Here is our game: a3 swap f6 pass",
        "Here is our game: a3 swap\nf6 pass",
        "Subject: b2 or c2\na3 swap f6 pass",
        "A3 opening\n\n1.a3 2.swap 3.f6 4.pass",
        "> a3 swap\n> f6 pass\nWhat do you think?",
    ] {
        assert_eq!(one(pasted), one("a3 swap f6 pass"), "{pasted}");
    }
}

#[test]
fn sgf_may_be_quoted_in_a_mail() {
    assert_eq!(
        one("Ann wrote:\n> (;GM[11]SZ[5]\n> ;B[a1]\n> ;W[b2])\nNice!"),
        one("(;GM[11]SZ[5];B[a1];W[b2])")
    );
}
