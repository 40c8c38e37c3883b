//! Lays a chart out on a pair of axes, with plotters.

use std::convert::Infallible;

use glam::DVec2;
use plotters::{
    coord::Shift,
    prelude::{
        ChartBuilder, DrawingArea, DrawingAreaErrorKind, FontDesc, FontFamily, FontStyle, IntoDrawingArea,
        PathElement, TextStyle,
    },
    style::text_anchor::{HPos, Pos, VPos},
};
use serde::Serialize;
use tsify::Tsify;

use super::{
    axis::Axis,
    chart::{Chart, Series},
    picture::{Pen, Picture, Recorder, ZOOM, text_width},
};

/// The margins beside and under the plotting area, in the page's pixels. The other two depend on their labels.
const RIGHT: i32 = 14;
const BOTTOM: i32 = 34;
/// The room that the page needs for its buttons, at the top right.
const TOOLS: i32 = 48;
/// The height of a row of the title and legend.
const ROW: i32 = 14;
/// A line is thinned to about this many stretches, of which each keeps its highest and lowest point.
const STRETCHES: usize = 90;

/// A drawn chart.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Plot {
    /// The grid, the numbers and the legend. They often stay the same when the data changes.
    pub axes: Picture,
    /// The lines and the marked points.
    pub data: Picture,
    /// What runs along the bottom and up the side.
    pub headings: [String; 2],
    /// The pixel at which both values are zero.
    #[tsify(type = "[number, number]")]
    pub origin: DVec2,
    /// Pixels to a unit of each value. y is negative, since pixels count downwards.
    #[tsify(type = "[number, number]")]
    pub scale: DVec2,
    /// The top and bottom of the plotting area.
    pub rows: [i32; 2],
    /// What it shows, in words.
    pub summary: String,
}

impl Chart {
    /// Draws the chart at a size in the page's pixels.
    pub fn draw(&self, width: u32, height: u32) -> Plot {
        let frame = self.frame(width.clamp(160, 4000) as i32, height.clamp(130, 4000) as i32);
        let Frame { across, up, left, top, width, height } = frame;
        let scale = frame.area() / DVec2::new(across.span(), -up.span());
        let origin = DVec2::new(left.into(), top.into()) - DVec2::new(across.low, up.high) * scale;
        let [mut axes, mut data] = [Picture::default(), Picture::default()];
        let page = |picture| Recorder::new(picture, width, height).into_drawing_area();
        let framed = self.paint_frame(&page(&mut axes), frame);
        let plotted = self.paint_data(&page(&mut data), frame, &|at| origin + at * scale);
        debug_assert!(framed.and(plotted).is_ok(), "recording cannot fail");
        let headings = [self.across.clone(), self.up.clone()];
        Plot { axes, data, headings, origin, scale, rows: [top, height - BOTTOM], summary: self.summary() }
    }

    /// Where each entry of the legend begins. They follow the title, on as many rows as they need.
    fn legend(&self, width: i32) -> Vec<(&Series, (i32, i32))> {
        let (mut x, mut y) = (text_width(&self.up) / ZOOM + 14, 11);
        let widths = self.series.iter().rev().map(|series| (series, text_width(&series.name) / ZOOM + 26));
        if x + widths.clone().map(|(_, entry)| entry).sum::<i32>() > width - TOOLS {
            (x, y) = (6, y + ROW + 3);
        }
        let place = |(series, entry)| {
            if x > 6 && x + entry > width {
                (x, y) = (6, y + ROW);
            }
            x += entry;
            (series, (x - entry, y))
        };
        widths.map(place).collect()
    }

    fn frame(&self, width: i32, height: i32) -> Frame {
        let around = |part: usize| {
            let points =
                self.series.iter().flat_map(|series| &series.points).chain(self.marks.iter().map(|m| &m.at));
            Axis::around(&points.map(|point| point[part]).collect::<Vec<_>>(), self.logarithmic)
        };
        let top = (self.legend(width).last().map_or(11, |&(_, (_, y))| y) + 13).min(height - BOTTOM - 30);
        let up = Axis { room: f64::from(height - top - BOTTOM) / 28.0, ..around(1) };
        let widest = up.ticks().iter().map(|&tick| text_width(&up.label(tick))).max().unwrap_or(0);
        let mut frame = Frame {
            across: around(0),
            up,
            left: (widest / ZOOM + 12).clamp(36, width / 2),
            top,
            width,
            height,
        };
        frame.across.room = frame.area().x / 50.0;
        if self.to_scale {
            let spans =
                frame.area() * (DVec2::new(frame.across.span(), up.span()) / frame.area()).max_element();
            (frame.across, frame.up) = (frame.across.stretched(spans.x), up.stretched(spans.y));
        }
        frame
    }

    fn paint_frame(&self, page: &Page<'_>, frame: Frame) -> Painted {
        let Frame { across, up, left, top, width, height } = frame;
        let mut chart = ChartBuilder::on(page)
            .margin_top(top * ZOOM)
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
        write(page, &self.up, Pen::Ink, HPos::Left, (6, 11))?;
        write(page, &self.across, Pen::Ink, HPos::Right, (width - 6, height - 8))?;
        for (series, (x, row)) in self.legend(width) {
            let [from, to] = [x, x + 16].map(|x| (x * ZOOM, row * ZOOM));
            if series.dots {
                dot(page, (to.0 - 4 * ZOOM, to.1), series.pen)?;
            } else {
                line(page, vec![from, to], series.pen)?;
            }
            write(page, &series.name, Pen::Ink, HPos::Left, (x + 20, row))?;
        }
        Ok(())
    }

    fn paint_data(
        &self,
        page: &Page<'_>,
        Frame { top, width, height, .. }: Frame,
        place: &dyn Fn(DVec2) -> DVec2,
    ) -> Painted {
        let pixel = |point: DVec2| {
            let at = place(point) * f64::from(ZOOM);
            (at.x.round() as i32, at.y.round() as i32)
        };
        for series in &self.series {
            let points: Vec<_> = thin(&series.points).into_iter().map(pixel).collect();
            if series.dots {
                points.into_iter().try_for_each(|at| dot(page, at, series.pen))?;
            } else {
                line(page, points, series.pen)?;
            }
        }
        let mut labelled: Vec<(i32, i32)> = Vec::new();
        for mark in &self.marks {
            let (x, y) = pixel(mark.at);
            dot(page, (x, y), Pen::Mark)?;
            let (x, mut y) = (x / ZOOM, (y / ZOOM - 9).max(top + 2));
            let away = if y > height / 2 { -13 } else { 13 };
            while labelled.iter().any(|other| (other.0 - x).abs() < 60 && (other.1 - y).abs() < 13) {
                y += away;
            }
            labelled.push((x, y));
            let fits_right = x + 6 + text_width(mark.label) / ZOOM < width;
            let (side, x) = if fits_right { (HPos::Left, x + 6) } else { (HPos::Right, x - 6) };
            write(page, mark.label, Pen::Mark, side, (x, y))?;
        }
        Ok(())
    }
}

/// A chart's axes, its size and its margins at the left and top.
#[derive(Clone, Copy)]
struct Frame {
    across: Axis,
    up: Axis,
    left: i32,
    top: i32,
    width: i32,
    height: i32,
}

impl Frame {
    /// The size of the plotting area.
    fn area(&self) -> DVec2 {
        DVec2::new((self.width - self.left - RIGHT).into(), (self.height - self.top - BOTTOM).into())
    }
}

type Page<'a> = DrawingArea<Recorder<'a>, Shift>;
type Painted = Result<(), DrawingAreaErrorKind<Infallible>>;

/// Text at a place in the page's pixels.
fn write(page: &Page<'_>, text: &str, pen: Pen, side: HPos, (x, y): (i32, i32)) -> Painted {
    page.draw_text(text, &text_style(pen, side), (x * ZOOM, y * ZOOM))
}

fn dot(page: &Page<'_>, at: (i32, i32), pen: Pen) -> Painted {
    page.draw_pixel(at, &pen.color())
}

fn line(page: &Page<'_>, points: Vec<(i32, i32)>, pen: Pen) -> Painted {
    page.draw(&PathElement::new(points, pen.color()))
}

fn text_style(pen: Pen, side: HPos) -> TextStyle<'static> {
    FontDesc::new(FontFamily::SansSerif, f64::from(12 * ZOOM), FontStyle::Normal)
        .color(&pen.color())
        .pos(Pos::new(side, VPos::Center))
}

/// Few enough points to draw quickly, with both ends and every peak kept.
fn thin(points: &[DVec2]) -> Vec<DVec2> {
    let (mut kept, length) = (Vec::new(), points.len().div_ceil(STRETCHES).max(1));
    for start in (0..points.len()).step_by(length) {
        // Each stretch reaches the start of the next, so one that only rises or falls adds a single point.
        let stretch = &points[start..points.len().min(start + length + 1)];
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
