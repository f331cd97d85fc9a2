//! Puts a scene on the screen.

use macroquad::color::Color;
use macroquad::math::{Vec2, Vec3, Vec4};
use macroquad::models::{self, Vertex};

use super::glyphs::Atlas;
use super::mesh::Mesh;
use crate::ui::{Colour, Point, Primitive, Rect, Scene, Style, Text};

pub const VERTEX_CAPACITY: usize = 8_000;
pub const INDEX_CAPACITY: usize = 5 * VERTEX_CAPACITY;
/// A batch is sent once it holds this many, which leaves room for the largest single shape.
const BATCH: usize = VERTEX_CAPACITY - 2_000;

pub struct Painter {
    atlas: Atlas,
    mesh: Mesh,
}

impl Painter {
    pub fn new() -> Self {
        Self { atlas: Atlas::new(), mesh: Mesh::default() }
    }

    pub fn paint(&mut self, scene: &Scene) {
        let Colour([red, green, blue]) = scene.background;
        macroquad::window::clear_background(Color::from_rgba(red, green, blue, u8::MAX));
        self.make_room_for_text(scene);
        self.mesh.is_soft = scene.style == Style::Smooth;
        for primitive in &scene.primitives {
            match *primitive {
                Primitive::Line { from, to, width, colour } => {
                    self.mesh.line(from, to, width, colour)
                }
                Primitive::Arc { centre, radius, turn, width, colour } => {
                    self.mesh.arc(centre, radius, turn, width, colour)
                }
                Primitive::Fill { rect, radius, colour } => self.mesh.fill(rect, radius, colour),
                Primitive::Outline { rect, radius, width, colour } => {
                    self.mesh.outline(rect, radius, width, colour)
                }
                Primitive::Text(ref text) => self.text(text),
            }
            if self.mesh.corners.len() >= BATCH {
                self.send();
            }
        }
        self.send();
    }

    /// The atlas can be emptied only before a frame uses it.
    fn make_room_for_text(&mut self, scene: &Scene) {
        let texts = scene.primitives.iter().filter_map(|primitive| {
            if let Primitive::Text(text) = primitive { Some(text) } else { None }
        });
        if !texts
            .flat_map(|text| &text.line.glyphs)
            .all(|&(key, _)| self.atlas.glyph(key).is_some())
        {
            self.atlas.make_room();
        }
    }

    fn text(&mut self, text: &Text) {
        for &(key, pen) in &text.line.glyphs {
            if let Some(glyph) = self.atlas.glyph(key) {
                let Point { x, y } = text.origin + pen + glyph.offset;
                let colour = if glyph.is_coloured { Colour([u8::MAX; 3]) } else { text.colour };
                self.mesh.glyph(Rect { x, y, ..glyph.source }, glyph.source, colour);
            }
        }
    }

    fn send(&mut self) {
        // macroquad draws in points.
        let dpi = macroquad::miniquad::window::dpi_scale();
        let vertices = self.mesh.corners.drain(..).map(|corner| Vertex {
            position: Vec3::new(corner.at.x, corner.at.y, 0.0) / dpi,
            uv: Vec2::new(corner.texel.x, corner.texel.y) / self.atlas.side,
            color: corner.rgba,
            normal: Vec4::ZERO,
        });
        models::draw_mesh(&models::Mesh {
            vertices: vertices.collect(),
            indices: std::mem::take(&mut self.mesh.triangles),
            texture: Some(self.atlas.texture.clone()),
        });
    }
}
