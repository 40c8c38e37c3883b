//! Lines and marked points on a pair of axes.

use std::convert::Infallible;

use glam::DVec2;
use plotters::{
    prelude::{
        ChartBuilder, Circle, Color, DrawingAreaErrorKind, FontDesc, FontFamily, FontStyle, IntoDrawingArea,
        PathElement, TextStyle,
    },
    style::text_anchor::{HPos, Pos, VPos},
};
use serde::Serialize;
use tsify::Tsify;

use super::{
    axis::Axis,
    svg::{Pen, Svg, ZOOM, text_width},
};

/// The margins round the plotting area, in the page's pixels. The left one depends on the axis labels.
const TOP: i32 = 24;
const RIGHT: i32 = 14;
const BOTTOM: i32 = 34;
/// A line is thinned to about this many stretches, of which each keeps its highest and lowest point.
const STRETCHES: usize = 120;

/// One line.
#[derive(Clone, Debug)]
pub struct Series {
    /// Its name in the legend.
    pub name: String,
    /// Its colour and line style.
    pub pen: Pen,
    /// Its points in order.
    pub points: Vec<DVec2>,
    /// Whether the points are drawn as dots, in place of a line.
    pub dots: bool,
}

impl Series {
    /// A line through these points.
    pub fn line(name: &str, pen: Pen, points: Vec<DVec2>) -> Self {
        Self { name: name.into(), pen, points, dots: false }
    }
}

/// A labelled point.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    /// What it is called.
    pub label: &'static str,
    /// Where it is.
    pub at: DVec2,
}

/// What to plot.
#[derive(Clone, Debug, Default)]
pub struct Chart {
    /// What runs along the bottom, with its unit.
    pub across: String,
    /// What runs up the side, with its unit. It serves as the title.
    pub up: String,
    /// The lines, with the topmost last.
    pub series: Vec<Series>,
    /// Points to label.
    pub marks: Vec<Mark>,
    /// A metre is as long on one axis as on the other.
    pub to_scale: bool,
    /// The points are logarithms to base ten.
    pub logarithmic: bool,
}

/// A drawn chart.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Plot {
    /// The inside of an `<svg>` of the size that was asked for.
    pub markup: String,
    /// The pixel at which both values are zero.
    #[tsify(type = "[number, number]")]
    pub origin: DVec2,
    /// Pixels to a unit of each value. y is negative, since pixels count downwards.
    #[tsify(type = "[number, number]")]
    pub scale: DVec2,
    /// The top and bottom of the plotting area.
    pub rows: [i32; 2],
}

impl Chart {
    /// Draws the chart at a size in the page's pixels.
    pub fn draw(&self, width: u32, height: u32) -> Plot {
        let size = (width.clamp(160, 4000) as i32, height.clamp(100, 4000) as i32);
        let (across, up, left) = self.axes(size);
        let mut plot = Plot {
            markup: String::new(),
            origin: DVec2::ZERO,
            scale: DVec2::ONE,
            rows: [TOP, size.1 - BOTTOM],
        };
        plot.scale = area(size, left) / DVec2::new(across.span(), -up.span());
        plot.origin = DVec2::new(left.into(), TOP.into()) - DVec2::new(across.low, up.high) * plot.scale;
        let mut markup = String::new();
        let drawn = self.paint(&mut markup, size, (across, up, left), &plot);
        debug_assert!(drawn.is_ok(), "writing to a string cannot fail");
        Plot { markup, ..plot }
    }

    /// Both axes, and the left margin that the upright one needs.
    fn axes(&self, size: (i32, i32)) -> (Axis, Axis, i32) {
        let around = |part: usize| {
            let points =
                self.series.iter().flat_map(|series| &series.points).chain(self.marks.iter().map(|m| &m.at));
            Axis::around(&points.map(|point| point[part]).collect::<Vec<_>>(), self.logarithmic)
        };
        let (mut across, mut up) = (around(0), around(1));
        up.room = f64::from(size.1 - TOP - BOTTOM) / 28.0;
        let widest = up.ticks().iter().map(|&tick| text_width(&up.label(tick))).max().unwrap_or(0);
        let left = (widest / ZOOM + 14).max(42);
        across.room = area(size, left).x / 50.0;
        if self.to_scale {
            let area = area(size, left);
            let spans = area * (DVec2::new(across.span(), up.span()) / area).max_element();
            (across, up) = (across.stretched(spans.x), up.stretched(spans.y));
        }
        (across, up, left)
    }

    fn paint(
        &self,
        markup: &mut String,
        (width, height): (i32, i32),
        (across, up, left): (Axis, Axis, i32),
        plot: &Plot,
    ) -> Result<(), DrawingAreaErrorKind<Infallible>> {
        let page = Svg { markup, size: ((width * ZOOM) as u32, (height * ZOOM) as u32) }.into_drawing_area();
        let mut chart = ChartBuilder::on(&page)
            .margin_top(TOP * ZOOM)
            .margin_right(RIGHT * ZOOM)
            .x_label_area_size(BOTTOM * ZOOM)
            .y_label_area_size(left * ZOOM)
            .build_cartesian_2d(across, up)?;
        chart
            .configure_mesh()
            .bold_line_style(Pen::Grid.color())
            .axis_style(Pen::Axis.color())
            .label_style(text_style(Pen::Axis, HPos::Left))
            .set_all_tick_mark_size(3 * ZOOM)
            .draw()?;
        let write = |text: &str, side, (x, y): (i32, i32)| {
            page.draw_text(text, &text_style(Pen::Ink, side), (x * ZOOM, y * ZOOM))
        };
        write(&self.up, HPos::Left, (6, 10))?;
        write(&self.across, HPos::Center, ((left + width - RIGHT) / 2, height - 8))?;
        let pixel = |point: DVec2| {
            let at = (plot.origin + point * plot.scale) * f64::from(ZOOM);
            (at.x.round() as i32, at.y.round() as i32)
        };
        let dot = |at, pen: Pen| page.draw(&Circle::new(at, 3 * ZOOM, pen.color().filled()));
        let line = |points: Vec<(i32, i32)>, pen: Pen| page.draw(&PathElement::new(points, pen.color()));
        for series in &self.series {
            let points: Vec<_> = thin(&series.points).into_iter().map(pixel).collect();
            if series.dots {
                points.into_iter().try_for_each(|at| dot(at, series.pen))?;
            } else {
                line(points, series.pen)?;
            }
        }
        // The legend runs leftwards from the top right, and moves inside the plot when it meets the title.
        let (mut right, mut row) = (width - RIGHT, 10);
        for series in self.series.iter().filter(|series| !series.name.is_empty()) {
            let entry = text_width(&series.name) / ZOOM + 26;
            if right - entry < if row == 10 { text_width(&self.up) / ZOOM + 12 } else { left } {
                (right, row) = (width - RIGHT, row.max(TOP - 6) + 15);
            }
            let [from, to] = [right - entry, right - entry + 20].map(|x| (x * ZOOM, row * ZOOM));
            if series.dots {
                dot((to.0 - 4 * ZOOM, to.1), series.pen)?;
            } else {
                line(vec![from, to], series.pen)?;
            }
            write(&series.name, HPos::Left, (right - entry + 24, row))?;
            right -= entry + 8;
        }
        let mut labelled: Vec<(i32, i32)> = Vec::new();
        for mark in &self.marks {
            let (x, y) = pixel(mark.at);
            dot((x, y), Pen::Ink)?;
            let (x, mut y) = (x / ZOOM, (y / ZOOM - 9).max(TOP + 2));
            let away = if y > height / 2 { -13 } else { 13 };
            while labelled.iter().any(|other| (other.0 - x).abs() < 60 && (other.1 - y).abs() < 13) {
                y += away;
            }
            labelled.push((x, y));
            let fits_right = x + 6 + text_width(mark.label) / ZOOM < width;
            if fits_right {
                write(mark.label, HPos::Left, (x + 6, y))?;
            } else {
                write(mark.label, HPos::Right, (x - 6, y))?;
            }
        }
        Ok(())
    }
}

/// The size of the plotting area.
fn area((width, height): (i32, i32), left: i32) -> DVec2 {
    DVec2::new((width - left - RIGHT).into(), (height - TOP - BOTTOM).into())
}

fn text_style(pen: Pen, side: HPos) -> TextStyle<'static> {
    FontDesc::new(FontFamily::SansSerif, f64::from(12 * ZOOM), FontStyle::Normal)
        .color(&pen.color())
        .pos(Pos::new(side, VPos::Center))
}

/// Few enough points to draw quickly, with both ends and every peak kept.
fn thin(points: &[DVec2]) -> Vec<DVec2> {
    let mut kept = Vec::new();
    for stretch in points.chunks(points.len().div_ceil(STRETCHES).max(1)) {
        let (mut lowest, mut highest) = (0, 0);
        for (index, point) in stretch.iter().enumerate() {
            lowest = if point.y < stretch[lowest].y { index } else { lowest };
            highest = if point.y > stretch[highest].y { index } else { highest };
        }
        kept.extend([0, lowest.min(highest), lowest.max(highest)].map(|index| stretch[index]));
    }
    kept.extend(points.last());
    kept.dedup();
    kept
}
