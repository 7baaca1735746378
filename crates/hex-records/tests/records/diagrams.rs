//! Pictures of positions, and boards to print.

use hex_core::Size;
use hex_records::diagram::{Diagram, DiagramError, Options, Paper};

use crate::games::one;

fn diagram(text: &str, move_numbers: bool) -> Diagram {
    let tree = one(text).tree;
    let mut options = Options::default();
    options.move_numbers = move_numbers;
    Diagram::position(&tree, tree.end().node(), options).unwrap()
}

fn attribute(element: &str, name: &str) -> f32 {
    element.split_once(&format!(" {name}=\"")).unwrap().1.split('"').next().unwrap().parse().unwrap()
}

/// Each text that is drawn on a stone, row by row.
fn on_stones(svg: &str) -> Vec<&str> {
    let is_on_stone = |text: &&str| {
        svg.lines().filter(|line| line.starts_with("<circle")).any(|stone| {
            let (x, y) = (
                attribute(text, "x") - attribute(stone, "cx"),
                attribute(text, "y") - attribute(stone, "cy"),
            );
            x.hypot(y) < attribute(stone, "r")
        })
    };
    let texts = svg.lines().filter(|line| line.starts_with("<text")).filter(is_on_stone);
    texts.map(|text| text.split(['>', '<']).nth(2).unwrap()).collect()
}

#[test]
fn numbers_follow_a_swapped_stone_and_skip_set_up_ones() {
    let game = "(;GM[11]SZ[3];B[a3];W[swap-pieces];B[b2];W[pass];B[a1];W[c3];AB[c3])";
    assert_eq!(on_stones(&diagram(game, true).svg()), ["5", "2", "3"]);
    assert_eq!(on_stones(&diagram(game, false).svg()), [""; 0]);
}

#[test]
fn a_label_cannot_break_the_svg() {
    let svg = diagram("(;GM[11]SZ[2];B[a1]LB[a1:<&\u{1}>too long])", true).svg();
    assert_eq!(on_stones(&svg), ["&lt;&amp;&gt;t"]);
}

#[test]
fn the_png_shows_what_the_svg_shows() {
    let diagram = diagram("(;GM[11]SZ[4:3];B[d1];W[a3];B[b2])", false);
    let (svg, png) = (diagram.svg(), tiny_skia::Pixmap::decode_png(&diagram.png().unwrap()).unwrap());
    let scale = f32::from(u16::try_from(png.width()).unwrap()) / attribute(&svg, "width");
    #[allow(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "inside the picture")]
    let is_red = |stone: &str| {
        let (x, y) = (attribute(stone, "cx") + attribute(stone, "r") / 2.0, attribute(stone, "cy"));
        let pixel = png.pixel((x * scale) as u32, (y * scale) as u32).unwrap();
        assert!(pixel.red().abs_diff(pixel.blue()) > 100);
        pixel.red() > pixel.blue()
    };
    let stones = svg.lines().filter(|line| line.starts_with("<circle")).take(3);
    assert_eq!(stones.map(is_red).collect::<Vec<_>>(), [true, true, false]);
}

#[test]
fn every_board_of_a_page_lies_on_the_paper() {
    let numbers =
        |line: &str| line.split([' ', '[', ']']).filter_map(|word| word.parse().ok()).collect::<Vec<f32>>();
    for (paper, sides) in [(Paper::A4, [595.276, 841.89]), (Paper::Letter, [612.0, 792.0])] {
        for (width, height) in [(1, 1), (7, 7), (11, 11), (19, 5), (2, 53), (53, 53)] {
            let size = Size::new(width, height).unwrap();
            for count in 1..=paper.most_boards(size) {
                let pdf = Diagram::blank(size).pdf(paper, count).unwrap();
                let pdf = String::from_utf8_lossy(&pdf);
                let find = |key: &str| numbers(pdf.lines().find(|line| line.contains(key)).unwrap());
                let (page, board) = (find("/MediaBox"), find("/BBox"));
                assert!(page[2..] == sides || page[2..] == [sides[1], sides[0]], "{page:?}");

                let places: Vec<_> = pdf.lines().filter(|line| line.ends_with(" cm")).map(numbers).collect();
                assert_eq!(places.len(), usize::from(count));
                for place in places {
                    let (left, top) = (place[4], place[5]);
                    let (right, bottom) = (left + board[2] * place[0], top + board[3] * place[3]);
                    assert!(
                        left.min(bottom).min(page[2] - right).min(page[3] - top) > 20.0,
                        "{size}, {count}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_page_refuses_boards_too_small_to_play_on() {
    let size = Size::default();
    let most = Paper::A4.most_boards(size);
    assert!((4..12).contains(&most));
    for count in [0, most + 1, u8::MAX] {
        assert_eq!(Diagram::blank(size).pdf(Paper::A4, count), Err(DiagramError::BoardsPerPage { most }));
    }
}
