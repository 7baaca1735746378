//! Shapes as a page of PDF. Text is in Helvetica, which every viewer and printer has.

use pdf_writer::{
    Content, Finish, Name, Pdf, Rect, Ref, Str, TextStr,
    types::{LineCapStyle, LineJoinStyle},
};

use super::{
    page::Page,
    shape::{Outline, Pen, Point, Rgb, Shape, Text},
};

const FONT: Name = Name(b"Helvetica");
const BOARD: Name = Name(b"Board");

/// Units to a cell. Viewers lay out very small font sizes badly, so the shapes are scaled up.
const SCALE: f32 = 100.0;

/// The width of each printable ASCII character in Helvetica, in thousandths of its size.
#[rustfmt::skip]
const WIDTHS: [u16; 95] = [
    278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278,
    556, 556, 556, 556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556,
    1015, 667, 667, 722, 722, 667, 611, 778, 722, 278, 500, 667, 556, 833, 722, 778,
    667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 278, 278, 278, 469, 556,
    333, 556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500, 222, 833, 556, 556,
    556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584,
];

/// The board is stored once, however many times the page shows it.
pub(super) fn write(page: &Page, extent: Point, shapes: &[Shape], title: &str) -> Vec<u8> {
    let [catalog, pages, sheet, contents, board, font, info] = [1, 2, 3, 4, 5, 6, 7].map(Ref::new);
    let mut pdf = Pdf::new();
    pdf.catalog(catalog).pages(pages);
    pdf.document_info(info).title(TextStr(title));
    pdf.pages(pages).kids([sheet]).count(1);
    pdf.type1_font(font).base_font(FONT).encoding_predefined(Name(b"WinAnsiEncoding"));

    let mut sheet = pdf.page(sheet);
    sheet.parent(pages).media_box(Rect::new(0.0, 0.0, page.extent.x, page.extent.y)).contents(contents);
    sheet.resources().x_objects().pair(BOARD, board);
    sheet.finish();

    let mut copies = Content::new();
    let scale = page.scale / SCALE;
    for corner in &page.corners {
        // In PDF y grows upwards.
        let placed = [scale, 0.0, 0.0, -scale, corner.x, page.extent.y - corner.y];
        copies.save_state().transform(placed).x_object(BOARD).restore_state();
    }
    pdf.stream(contents, &copies.finish());

    let drawing = draw(shapes);
    let mut board = pdf.form_xobject(board, &drawing);
    board.bbox(Rect::new(0.0, 0.0, units(extent.x), units(extent.y))).resources().fonts().pair(FONT, font);
    board.finish();
    pdf.finish()
}

fn units(cells: f32) -> f32 {
    (cells * SCALE * 10.0).round() / 10.0
}

fn shares(colour: Rgb) -> [f32; 3] {
    colour.map(|part| f32::from(part) / 255.0)
}

fn draw(shapes: &[Shape]) -> Vec<u8> {
    let mut content = Content::new();
    content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
    for shape in shapes {
        match shape {
            Shape::Figure { outline, fill, pen } => figure(&mut content, outline, *fill, *pen),
            Shape::Text(shown) => text(&mut content, shown),
        }
    }
    content.finish().to_vec()
}

fn figure(content: &mut Content, outline: &Outline, fill: Option<Rgb>, pen: Option<Pen>) {
    if let Some([red, green, blue]) = fill.map(shares) {
        content.set_fill_rgb(red, green, blue);
    }
    if let Some(pen) = pen {
        let [red, green, blue] = shares(pen.colour);
        content.set_stroke_rgb(red, green, blue).set_line_width(units(pen.width));
    }
    match outline {
        Outline::Circle { centre, radius } => circle(content, *centre, *radius),
        Outline::Polygon(points) | Outline::Line(points) => {
            for (index, point) in points.iter().enumerate() {
                let trace = if index == 0 { Content::move_to } else { Content::line_to };
                trace(content, units(point.x), units(point.y));
            }
        }
    }
    if !matches!(outline, Outline::Line(_)) {
        content.close_path();
    }
    match (fill, pen) {
        (Some(_), Some(_)) => content.fill_nonzero_and_stroke(),
        (Some(_), None) => content.fill_nonzero(),
        (None, _) => content.stroke(),
    };
}

/// PDF has no circles, so each quarter is a cubic curve.
fn circle(content: &mut Content, centre: Point, radius: f32) {
    let handle = radius * 0.552_285;
    content.move_to(units(centre.x + radius), units(centre.y));
    for start in [0.0, 90.0, 180.0, 270.0] {
        let first = centre.towards(start, radius).towards(start + 90.0, handle);
        let end = centre.towards(start + 90.0, radius);
        let second = end.towards(start, handle);
        content.cubic_to(
            units(first.x),
            units(first.y),
            units(second.x),
            units(second.y),
            units(end.x),
            units(end.y),
        );
    }
}

fn text(content: &mut Content, text: &Text) {
    let printable = |c: char| u8::try_from(c).ok().filter(|byte| (b' '..=b'~').contains(byte));
    let bytes: Vec<u8> = text.content.chars().map(|c| printable(c).unwrap_or(b'?')).collect();
    let thousandths: f32 = bytes.iter().map(|byte| f32::from(WIDTHS[usize::from(byte - b' ')])).sum();
    let left = text.centre.x - text.size * thousandths / 2000.0;
    let [red, green, blue] = shares(text.colour);
    content.set_fill_rgb(red, green, blue).begin_text().set_font(FONT, units(text.size));
    content.set_text_matrix([1.0, 0.0, 0.0, -1.0, units(left), units(text.baseline())]);
    content.show(Str(&bytes)).end_text();
}
