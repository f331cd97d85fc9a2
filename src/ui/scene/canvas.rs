//! Collects shapes, in the theme's style.

use super::primitives::{Primitive, Scene, Text};
use crate::rules::Mark;
use crate::ui::layout::Scale;
use crate::ui::layout::geometry::{Point, Rect};
use crate::ui::text::typeface::Typeface;
use crate::ui::theme::{Colour, Palette, Style};

/// Where text goes in its rectangle. All but `TopLeft` centre it from top to bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Centre,
    Left,
    TopLeft,
    Right,
}

/// The size, colour and alignment of some text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    /// In units. Text comes out smaller if that is what it takes to fit.
    size: f32,
    /// The largest size, in pixels.
    limit: u16,
    colour: Colour,
    align: Align,
}

impl Pen {
    pub fn new(size: f32, colour: Colour) -> Self {
        Self { size, limit: u16::MAX, colour, align: Align::Centre }
    }

    pub fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub fn at_most(self, limit: u16) -> Self {
        Self { limit, ..self }
    }
}

/// A scene that is being drawn.
pub struct Canvas {
    pub palette: &'static Palette,
    pub scale: Scale,
    /// Who has the black stones, if marks are drawn as stones.
    pub black: Option<Mark>,
    /// Whether the palette is a wooden board's.
    pub is_on_wood: bool,
    typeface: Typeface,
    /// Whether what is being drawn will be mirrored once it is done.
    is_mirroring: bool,
    primitives: Vec<Primitive>,
}

impl Canvas {
    pub fn new(palette: &'static Palette, scale: Scale, typeface: Typeface) -> Self {
        Self {
            palette,
            scale,
            black: None,
            is_on_wood: false,
            typeface,
            is_mirroring: false,
            primitives: Vec::new(),
        }
    }

    /// Draws something inside `rect`, the way that the words run. Whatever it is, it is written
    /// as if they ran left to right, and then mirrored if they do not.
    pub fn with_direction(
        &mut self,
        is_right_to_left: bool,
        rect: Rect,
        draw: impl FnOnce(&mut Self),
    ) {
        let (first, was_mirroring) = (self.primitives.len(), self.is_mirroring);
        self.is_mirroring = is_right_to_left;
        draw(self);
        if is_right_to_left != was_mirroring {
            self.primitives[first..].iter_mut().for_each(|primitive| primitive.mirror(rect));
        }
        self.is_mirroring = was_mirroring;
    }

    pub fn finish(self) -> Scene {
        Scene {
            background: self.palette.background,
            style: self.palette.style,
            primitives: self.primitives,
        }
    }

    pub fn is_dos(&self) -> bool {
        self.palette.style == Style::Dos
    }

    /// Whether a square is one of many, and needs bolder strokes for its size.
    pub fn is_small(&self, square: Rect) -> bool {
        square.width < self.scale.of(60.0)
    }

    pub fn line(&mut self, from: Point, to: Point, width: f32, colour: Colour) {
        self.primitives.push(Primitive::Line { from, to, width, colour });
    }

    pub fn path(&mut self, points: impl IntoIterator<Item = Point>, width: f32, colour: Colour) {
        points.into_iter().reduce(|from, to| {
            self.line(from, to, width, colour);
            to
        });
    }

    pub fn arc(&mut self, centre: Point, radius: f32, turn: f32, width: f32, colour: Colour) {
        self.primitives.push(Primitive::Arc { centre, radius, turn, width, colour });
    }

    pub fn dot(&mut self, centre: Point, width: f32, colour: Colour) {
        self.line(centre, centre, width, colour);
    }

    pub fn fill(&mut self, rect: Rect, radius: f32, colour: Colour) {
        let radius = self.corner(radius);
        self.primitives.push(Primitive::Fill { rect: rect.snapped(), radius, colour });
    }

    /// A fill with square corners.
    pub fn block(&mut self, rect: Rect, colour: Colour) {
        self.fill(rect, 0.0, colour);
    }

    pub fn outline(&mut self, rect: Rect, radius: f32, width: f32, colour: Colour) {
        let radius = self.corner(radius);
        self.primitives.push(Primitive::Outline { rect: rect.snapped(), radius, width, colour });
    }

    /// A filled rectangle with the theme's border, if it has one.
    pub fn card(&mut self, rect: Rect, radius: f32, colour: Colour) {
        self.fill(rect, radius, colour);
        if let Some(border) = self.palette.border {
            self.outline(rect, radius, self.scale.stroke(1.5), border);
        }
    }

    /// The lines between `count` by `count` squares.
    pub fn grid(&mut self, rect: Rect, count: u8, width: f32, colour: Colour) {
        // An odd width is sharp only through the middle of a pixel.
        let sharp = |at: f32| (at - width / 2.0).round() + width / 2.0;
        let ends = rect.snapped().inset(width / 2.0);
        for share in (1..count).map(|n| f32::from(n) / f32::from(count)) {
            let Point { x, y } = rect.at(share, share);
            let (x, y) = (sharp(x), sharp(y));
            self.line(Point::new(x, ends.y), Point::new(x, ends.bottom()), width, colour);
            self.line(Point::new(ends.x, y), Point::new(ends.right(), y), width, colour);
        }
    }

    /// The box of each line of text that has been set so far.
    pub fn text_boxes(&self) -> impl Iterator<Item = Rect> {
        self.primitives.iter().filter_map(|primitive| {
            let Primitive::Text(Text { line, origin, size, .. }) = primitive else { return None };
            Some(Rect::new(origin.x, origin.y - 0.8 * f32::from(*size), line.width, (*size).into()))
        })
    }

    /// The width in pixels of one line of text at a size in units.
    pub fn width(&self, text: &str, size: f32) -> f32 {
        self.typeface.natural_width(text, self.scale.text(size))
    }

    /// The size in pixels at which `text` would be set.
    pub fn fit(&self, text: &str, rect: Rect, pen: Pen) -> u16 {
        let wanted = self.scale.text(pen.size).min(pen.limit.into());
        let (face, least) = (self.typeface, self.scale.smallest_text());
        face.fit(text, wanted, least, rect.width, rect.height).min(pen.limit)
    }

    /// Sets text inside `rect`, wrapped and shrunk as needed. Returns the box around the capitals
    /// of its last line.
    pub fn text(&mut self, text: &str, rect: Rect, pen: Pen) -> Rect {
        let (face, size) = (self.typeface, self.fit(text, rect, pen));
        let width = match pen.align {
            Align::Centre => face.even_width(text, size, rect.width),
            _ => rect.width,
        };
        let lines = face.set(text, size, width, rect.height);
        let capital = face.font.cap_height * f32::from(size);
        // Lines are set a little apart where there is room.
        let step = (rect.height / lines.len() as f32)
            .floor()
            .clamp(0.0, (face.leading.max(1.3) * f32::from(size)).round());
        let top = match pen.align {
            Align::TopLeft => rect.y,
            _ => rect.centre().y - step * lines.len() as f32 / 2.0,
        };
        let mut ink = rect;
        for (line, number) in lines.into_iter().zip(0_u16..) {
            let width = line.width;
            let x = match pen.align {
                Align::Centre => rect.centre().x - width / 2.0,
                Align::Left | Align::TopLeft => rect.x,
                Align::Right => rect.right() - width,
            };
            let baseline = top + step * (f32::from(number) + 0.5) + capital / 2.0;
            let lowest = rect.bottom() - face.descent * f32::from(size);
            let origin = Point::new(x.round(), baseline.round().min(lowest.floor()));
            ink = Rect::new(origin.x, origin.y - capital, width, capital);
            self.primitives.push(Primitive::Text(Text { line, origin, size, colour: pen.colour }));
        }
        ink
    }

    fn corner(&self, radius: f32) -> f32 {
        if self.is_dos() { 0.0 } else { radius }
    }
}
