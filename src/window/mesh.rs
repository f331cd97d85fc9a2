//! Shapes as triangles. A fringe one pixel wide, fading to nothing, makes their edges smooth.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use crate::ui::{Colour, Point, Rect};

#[derive(Clone, Copy, Debug)]
pub struct Corner {
    pub at: Point,
    /// Where in the glyph atlas it takes its coverage from. The origin there is solid.
    pub texel: Point,
    pub rgba: [u8; 4],
}

/// A point on a shape's edge, and the way out of the shape there.
type Rim = (Point, Point);

#[derive(Default)]
pub struct Mesh {
    pub corners: Vec<Corner>,
    pub triangles: Vec<u16>,
    /// Without the fringe, edges are hard pixels.
    pub is_soft: bool,
}

impl Mesh {
    pub fn line(&mut self, from: Point, to: Point, width: f32, colour: Colour) {
        let (along, radius) = (to - from, width / 2.0);
        let heading = along.y.atan2(along.x);
        let rim: Vec<_> = if self.is_soft {
            let caps = [(to, heading - FRAC_PI_2), (from, heading + FRAC_PI_2)];
            caps.into_iter().flat_map(|(end, start)| bend(end, radius, start, PI)).collect()
        } else {
            let (ahead, aside) =
                (Point::from_angle(heading), Point::from_angle(heading + FRAC_PI_2));
            let corners = [
                (to, ahead - aside),
                (to, ahead + aside),
                (from, aside - ahead),
                (from, Point::default() - aside - ahead),
            ];
            corners.map(|(end, out)| (end + out * radius, out)).into()
        };
        self.solid(&rim, colour);
    }

    pub fn arc(&mut self, centre: Point, radius: f32, turn: f32, width: f32, colour: Colour) {
        let rim: Vec<_> = bend(centre, radius + width / 2.0, -FRAC_PI_2, turn * TAU).collect();
        self.band(&rim, width, colour);
        if turn < 1.0 {
            for (_, out) in [rim[0], rim[rim.len() - 1]] {
                let end = centre + out * radius;
                self.line(end, end, width, colour);
            }
        }
    }

    pub fn fill(&mut self, rect: Rect, radius: f32, colour: Colour) {
        self.solid(&rounded(rect, radius), colour);
    }

    pub fn outline(&mut self, rect: Rect, radius: f32, width: f32, colour: Colour) {
        let mut rim = rounded(rect, radius);
        rim.push(rim[0]);
        self.band(&rim, width, colour);
    }

    pub fn glyph(&mut self, rect: Rect, source: Rect, Colour([red, green, blue]): Colour) {
        let first = self.corners.len() as u16;
        for (across, down) in [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)] {
            let (at, texel) = (rect.at(across, down), source.at(across, down));
            self.corners.push(Corner { at, texel, rgba: [red, green, blue, u8::MAX] });
        }
        self.triangles.extend([0, 1, 2, 0, 2, 3].map(|n| first + n));
    }

    /// A convex shape.
    fn solid(&mut self, rim: &[Rim], colour: Colour) {
        let (first, half) = (self.corners.len() as u16, self.half_fringe());
        let closed = [rim, &rim[..1]].concat();
        self.strips(&closed, &[(-half, u8::MAX), (half, 0)], colour);
        self.triangles
            .extend((2..rim.len() as u16).flat_map(|n| [first, first + 2 * n - 2, first + 2 * n]));
    }

    /// A stroke along the inside of a rim.
    fn band(&mut self, rim: &[Rim], width: f32, colour: Colour) {
        let half = self.half_fringe();
        let lanes = [(half, 0), (-half, u8::MAX), (half - width, u8::MAX), (-half - width, 0)];
        self.strips(rim, &lanes, colour);
    }

    /// Fills in between lanes that follow a rim, each at its own distance out and opacity.
    fn strips(&mut self, rim: &[Rim], lanes: &[(f32, u8)], Colour([red, green, blue]): Colour) {
        let (first, across) = (self.corners.len() as u16, lanes.len() as u16);
        for &(point, out) in rim {
            self.corners.extend(lanes.iter().map(|&(distance, alpha)| Corner {
                at: point + out * distance,
                texel: Point::default(),
                rgba: [red, green, blue, alpha],
            }));
        }
        for along in 1..rim.len() as u16 {
            for lane in 1..across {
                let here = first + along * across + lane;
                let behind = here - across;
                self.triangles.extend([behind - 1, behind, here, behind - 1, here, here - 1]);
            }
        }
    }

    fn half_fringe(&self) -> f32 {
        if self.is_soft { 0.5 } else { 0.0 }
    }
}

/// Part of a circle, in steps that stray from it by about a tenth of a pixel.
fn bend(centre: Point, radius: f32, start: f32, sweep: f32) -> impl Iterator<Item = Rim> {
    let steps = (sweep * radius.sqrt() * 1.1).ceil().clamp(2.0, 128.0) as u8;
    (0..=steps).map(move |step| {
        let out = Point::from_angle(start + sweep * f32::from(step) / f32::from(steps));
        (centre + out * radius, out)
    })
}

fn rounded(rect: Rect, radius: f32) -> Vec<Rim> {
    let radius = radius.min(rect.width / 2.0).min(rect.height / 2.0);
    let corners = [(1.0, 1.0), (0.0, 1.0), (0.0, 0.0), (1.0, 0.0)].into_iter();
    if radius < 1.0 {
        return corners
            .map(|(x, y)| (rect.at(x, y), Point::new(2.0 * x - 1.0, 2.0 * y - 1.0)))
            .collect();
    }
    let centres = corners.map(|(x, y)| rect.inset(radius).at(x, y)).zip(0_u8..);
    centres
        .flat_map(|(centre, quarter)| {
            bend(centre, radius, f32::from(quarter) * FRAC_PI_2, FRAC_PI_2)
        })
        .collect()
}
