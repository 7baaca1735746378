//! A small font of pen strokes, for the one format that has no text of its own.

use super::shape::{Outline, Point, Text};

/// The pen's width, as a share of the font's size.
pub(super) const WEIGHT: f32 = 0.1;

/// Digits and capitals are this tall, small letters 10, and tails go down to -4.
const HEIGHT: f32 = 14.0;
/// Between the strokes of neighbouring characters.
const GAP: f32 = 4.0;
const ARC_STEPS: u8 = 24;

/// Each character's width and strokes. Strokes are divided by `|`, and y grows upwards. A stroke
/// runs through points, `x,y`, and along arcs, `x,y,x radius,y radius,from,to` in degrees.
const GLYPHS: [(char, f32, &str); 68] = [
    ('?', 7.0, "3.5,10.7,3.5,3.3,170,-50 3.5,6 3.5,4.5 | 3.5,0.3 3.5,0"),
    ('!', 1.0, "0.5,14 0.5,4.5 | 0.5,0.3 0.5,0"),
    ('+', 8.0, "0,7 8,7 | 4,3 4,11"),
    ('-', 6.0, "0,6 6,6"),
    ('.', 1.0, "0.5,0.3 0.5,0"),
    (' ', 2.0, ""),
    ('0', 8.0, "4,9.5,4,4.5,0,180 4,4.5,4,4.5,180,360 8,9.5"),
    ('1', 6.0, "0.5,11 4.5,14 4.5,0"),
    ('2', 8.0, "4,10.2,3.8,3.8,170,-40 0,0 8,0"),
    ('3', 8.0, "3.9,10.7,3.6,3.3,160,-90 3,7.4 3.9,3.7,4.1,3.7,90,-160"),
    ('4', 9.0, "6.8,0 6.8,14 0,3.8 9,3.8"),
    ('5', 8.0, "7.3,14 1.4,14 3.7,4.5,4.3,4.5,135,-150"),
    ('6', 8.0, "4.6,8,4.6,6,55,180 4,4.3,4,4.3,180,540"),
    ('7', 8.0, "0,14 8,14 2.7,0"),
    ('8', 8.0, "4,10.8,3.5,3.2,0,360 | 4,3.8,4,3.8,0,360"),
    ('9', 8.0, "3.4,6,4.6,6,235,360 4,9.7,4,4.3,0,360"),
    ('a', 7.5, "3.9,7,3.6,3,160,0 7.5,0 | 7.5,5.7 3.3,2.8,3.3,2.8,90,290 7.5,2.5"),
    ('b', 8.0, "0,14 0,0 | 4,5,4,5,0,360"),
    ('c', 7.5, "4.3,5,4.3,5,42,318"),
    ('d', 8.0, "8,14 8,0 | 4,5,4,5,0,360"),
    ('e', 8.0, "0,5.2 4,5,4,5,2,322"),
    ('f', 5.5, "4.7,11.5,2.7,2.5,75,180 2,0 | 0,9.7 5.3,9.7"),
    ('g', 8.0, "8,10 4,-0.7,4,3.3,0,-150 | 4,5.3,4,4.7,0,360"),
    ('h', 7.5, "0,14 0,0 | 3.75,6.3,3.75,3.7,180,0 7.5,0"),
    ('i', 1.0, "0.5,10 0.5,0 | 0.5,14 0.5,13.7"),
    ('j', 3.0, "2.5,10 0,-1.5,2.5,2.5,0,-90 | 2.5,14 2.5,13.7"),
    ('k', 7.0, "0,14 0,0 | 6.5,10 0,3.7 | 2.5,6 7,0"),
    ('l', 2.5, "0,14 2.3,2.3,2.3,2.3,180,270"),
    ('m', 12.0, "0,10 0,0 | 3,7,3,3,180,0 6,0 | 9,7,3,3,180,0 12,0"),
    ('n', 7.5, "0,10 0,0 | 3.75,6.3,3.75,3.7,180,0 7.5,0"),
    ('o', 8.5, "4.25,5,4.25,5,0,360"),
    ('p', 8.0, "0,10 0,-4 | 4,5,4,5,0,360"),
    ('q', 8.0, "8,10 8,-4 | 4,5,4,5,0,360"),
    ('r', 5.0, "0,10 0,0 | 4.2,5.8,4.2,4.2,180,80"),
    ('s', 7.0, "3.5,7.6,3.2,2.4,25,250 3.5,2.6,3.5,2.6,70,-155"),
    ('t', 5.5, "2,13 4.3,2.3,2.3,2.3,180,295 | 0,9.7 5.3,9.7"),
    ('u', 7.5, "0,10 3.75,3.7,3.75,3.7,180,360 | 7.5,10 7.5,0"),
    ('v', 8.0, "0,10 4,0 8,10"),
    ('w', 12.0, "0,10 3,0 6,9.5 9,0 12,10"),
    ('x', 7.5, "0,10 7.5,0 | 7.5,10 0,0"),
    ('y', 8.0, "0,10 4.1,0 | 8,10 2.9,-3.2 2,-4 0.7,-4"),
    ('z', 7.0, "0.3,10 7,10 0,0 7,0"),
    ('A', 11.0, "0,0 5.5,14 11,0 | 1.8,4.3 9.2,4.3"),
    ('B', 9.0, "0,7.4 5,10.7,3.3,3.3,-90,90 0,14 0,0 5.3,3.7,3.7,3.7,-90,90"),
    ('C', 10.5, "6,7,6,7,42,318"),
    ('D', 10.0, "0,0 0,14 3.7,7,6.3,7,90,-90 0,0"),
    ('E', 8.5, "8.5,14 0,14 0,0 8.5,0 | 0,7.2 7.5,7.2"),
    ('F', 8.0, "8,14 0,14 0,0 | 0,7 7,7"),
    ('G', 11.5, "6,7,6,7,42,335 11.5,6.6 6.8,6.6"),
    ('H', 10.0, "0,14 0,0 | 10,14 10,0 | 0,7.2 10,7.2"),
    ('I', 1.0, "0.5,14 0.5,0"),
    ('J', 7.0, "7,14 3.5,3.6,3.5,3.6,0,-175"),
    ('K', 9.5, "0,14 0,0 | 9,14 0,4.8 | 3.3,8 9.5,0"),
    ('L', 8.0, "0,14 0,0 8,0"),
    ('M', 12.0, "0,0 0,14 6,1.5 12,14 12,0"),
    ('N', 10.0, "0,0 0,14 10,0 10,14"),
    ('O', 12.0, "6,7,6,7,0,360"),
    ('P', 9.0, "0,0 0,14 5,10,4,4,90,-90 0,6"),
    ('Q', 12.0, "6,7,6,7,0,360 | 7.3,3.5 12,-0.7"),
    ('R', 9.0, "0,0 0,14 5,10.2,3.8,3.8,90,-90 0,6.4 | 5,6.4 9,0"),
    ('S', 9.0, "4.5,10.6,4.2,3.4,20,250 4.5,3.6,4.5,3.6,70,-160"),
    ('T', 10.0, "0,14 10,14 | 5,14 5,0"),
    ('U', 10.0, "0,14 5,4.8,5,4.8,180,360 10,14"),
    ('V', 11.0, "0,14 5.5,0 11,14"),
    ('W', 15.0, "0,14 3.7,0 7.5,13.5 11.3,0 15,14"),
    ('X', 10.0, "0,14 10,0 | 10,14 0,0"),
    ('Y', 10.0, "0,14 5,6.3 10,14 | 5,6.3 5,0"),
    ('Z', 9.5, "0.3,14 9.5,14 0,0 9.5,0"),
];

/// The lines that spell a text. A character that the font lacks is a question mark.
pub(super) fn strokes(text: &Text) -> Vec<Outline> {
    let glyphs = text.content.chars().map(|c| GLYPHS.iter().find(|glyph| glyph.0 == c).unwrap_or(&GLYPHS[0]));
    // The pen's own width makes up the rest of a digit's height.
    let unit = text.size * (Text::DIGIT_HEIGHT - WEIGHT / 2.0) / HEIGHT;
    let mut left = -(glyphs.clone().map(|(_, width, _)| width + GAP).sum::<f32>() - GAP) / 2.0;
    let mut lines = Vec::new();
    for (_, width, strokes) in glyphs {
        let place =
            |point: Point| text.centre + Point::new((left + point.x) * unit, (HEIGHT / 2.0 - point.y) * unit);
        for stroke in strokes.split('|') {
            lines.push(Outline::Line(stroke.split_whitespace().flat_map(points).map(place).collect()));
        }
        left += width + GAP;
    }
    lines
}

fn points(piece: &str) -> Vec<Point> {
    let numbers: Vec<f32> = piece.split(',').filter_map(|number| number.parse().ok()).collect();
    match numbers[..] {
        [x, y] => vec![Point::new(x, y)],
        [x, y, x_radius, y_radius, from, to] => (0..=ARC_STEPS)
            .map(|step| (from + (to - from) * f32::from(step) / f32::from(ARC_STEPS)).to_radians().sin_cos())
            .map(|(sin, cos)| Point::new(x + x_radius * cos, y + y_radius * sin))
            .collect(),
        _ => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_letter_and_digit_is_well_formed_and_stays_in_its_box() {
        for wanted in ('0'..='9').chain('a'..='z').chain('A'..='Z') {
            let (_, width, strokes) = GLYPHS.iter().find(|glyph| glyph.0 == wanted).unwrap();
            for points in strokes.split(['|', ' ']).filter(|piece| !piece.is_empty()).map(points) {
                let is_inside =
                    |point: &Point| (-0.1..width + 0.1).contains(&point.x) && (-4.1..14.1).contains(&point.y);
                assert!(!points.is_empty() && points.iter().all(is_inside), "{wanted}");
            }
        }
    }
}
