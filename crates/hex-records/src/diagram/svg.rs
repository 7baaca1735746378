//! Shapes as SVG.

use super::shape::{Outline, Pen, Point, Rgb, Shape, Text};

/// Pixels to a cell. Browsers lay out very small font sizes badly, so the shapes are scaled up.
const SCALE: f32 = 48.0;

pub(super) fn write(extent: Point, shapes: &[Shape]) -> String {
    let (width, height) = ((extent.x * SCALE).ceil(), (extent.y * SCALE).ceil());
    let elements: String = shapes.iter().map(|shape| element(shape) + "\n").collect();
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" stroke-linecap=\"round\" stroke-linejoin=\"round\" \
         font-family=\"Helvetica, Arial, sans-serif\" text-anchor=\"middle\">\n\
         <rect width=\"{width}\" height=\"{height}\" fill=\"#ffffff\"/>\n{elements}</svg>\n"
    )
}

fn length(cells: f32) -> f32 {
    (cells * SCALE * 100.0).round() / 100.0
}

fn colour([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn element(shape: &Shape) -> String {
    match shape {
        Shape::Figure { outline, fill, pen } => figure(outline, *fill, *pen),
        Shape::Text(content) => text(content),
    }
}

fn figure(outline: &Outline, fill: Option<Rgb>, pen: Option<Pen>) -> String {
    let list = |points: &[Point]| {
        points
            .iter()
            .map(|point| format!("{},{}", length(point.x), length(point.y)))
            .collect::<Vec<_>>()
            .join(" ")
    };
    let geometry = match outline {
        Outline::Polygon(points) => format!("polygon points=\"{}\"", list(points)),
        Outline::Line(points) => format!("polyline points=\"{}\"", list(points)),
        Outline::Circle { centre, radius } => {
            format!(
                "circle cx=\"{}\" cy=\"{}\" r=\"{}\"",
                length(centre.x),
                length(centre.y),
                length(*radius)
            )
        }
    };
    let fill = fill.map_or_else(|| "none".to_owned(), colour);
    let stroke =
        pen.map(|pen| format!(" stroke=\"{}\" stroke-width=\"{}\"", colour(pen.colour), length(pen.width)));
    format!("<{geometry} fill=\"{fill}\"{}/>", stroke.unwrap_or_default())
}

fn text(text: &Text) -> String {
    format!(
        "<text x=\"{}\" y=\"{}\" font-size=\"{}\" fill=\"{}\">{}</text>",
        length(text.centre.x),
        length(text.baseline()),
        length(text.size),
        colour(text.colour),
        text.content.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;"),
    )
}
