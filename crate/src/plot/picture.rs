//! A plotters back end that records strokes and labels, for the page to show as SVG.
//!
//! plotters rounds to whole pixels, which makes curves ragged, so everything is drawn [`ZOOM`] times too large
//! and scaled back here. Each mark names a pen in place of a colour, so that one plot serves the light and
//! dark schemes, forced colours and print, and so that each pen can have a line style of its own.

use std::{convert::Infallible, fmt::Write};

use plotters::style::RGBColor;
use plotters_backend::{
    BackendColor, BackendCoord, BackendStyle, BackendTextStyle, DrawingBackend, DrawingErrorKind,
    text_anchor::{HPos, VPos},
};
use serde::Serialize;
use tsify::Tsify;

/// plotters' pixels to one of the page's.
pub const ZOOM: i32 = 10;

/// What something is drawn with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Pen {
    /// The run that the plot is about.
    First,
    /// A run to compare it with.
    Second,
    /// Another.
    Third,
    /// And another.
    Fourth,
    /// The true motion.
    Exact,
    /// Grid lines.
    Grid,
    /// Axes and their numbers.
    Axis,
    /// Titles and the legend.
    Ink,
    /// Marked points and their labels.
    Mark,
}

impl Pen {
    pub(super) const ALL: [Self; 9] = {
        use Pen::{Axis, Exact, First, Fourth, Grid, Ink, Mark, Second, Third};
        [First, Second, Third, Fourth, Exact, Grid, Axis, Ink, Mark]
    };

    /// The pen for one of up to four runs, counted from 0.
    pub fn for_run(index: usize) -> Self {
        Self::ALL[index.min(Self::Fourth as usize)]
    }

    /// The stand-in colour that carries this pen through plotters.
    pub(super) fn color(self) -> RGBColor {
        RGBColor(self as u8, 0, 0)
    }

    fn carried_by(color: BackendColor) -> Self {
        Self::ALL[usize::from(color.rgb.0)]
    }
}

/// Lines or dots of one pen.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Stroke {
    /// The pen.
    pub pen: Pen,
    /// Whether the path is dots: lines of no length, to be drawn with round ends.
    pub dots: bool,
    /// SVG path data, in tenths of a pixel.
    pub path: String,
}

/// One line of text.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Label {
    /// The pen.
    pub pen: Pen,
    /// What it says.
    pub text: String,
    /// The pixel that its baseline passes through.
    pub at: [i32; 2],
    /// Which part of it is at that pixel.
    #[tsify(type = r#""start" | "middle" | "end""#)]
    pub anchor: &'static str,
}

/// All that has been drawn. The labels lie over the strokes.
#[derive(Clone, Debug, Default, Serialize, Tsify)]
pub struct Picture {
    /// The topmost is last.
    pub strokes: Vec<Stroke>,
    /// In the order that they were written.
    pub labels: Vec<Label>,
}

/// Draws into a picture.
pub struct Recorder<'a> {
    picture: &'a mut Picture,
    size: (u32, u32),
}

type Drawn = Result<(), DrawingErrorKind<Infallible>>;

impl<'a> Recorder<'a> {
    /// For a drawing of this size in the page's pixels.
    pub fn new(picture: &'a mut Picture, width: i32, height: i32) -> Self {
        Self { picture, size: ((width * ZOOM) as u32, (height * ZOOM) as u32) }
    }

    /// Strokes of one pen that follow each other share a path, which leaves the page less to lay out.
    fn stroke(&mut self, pen: Pen, dots: bool, points: &mut dyn Iterator<Item = BackendCoord>) {
        let strokes = &mut self.picture.strokes;
        let open = strokes.pop_if(|last| (last.pen, last.dots) == (pen, dots));
        let mut path = open.map(|stroke| stroke.path).unwrap_or_default();
        for (index, (x, y)) in points.enumerate() {
            let _ = write!(path, "{}{x} {y}", if index == 0 { "M" } else { " " });
        }
        strokes.push(Stroke { pen, dots, path });
    }
}

impl DrawingBackend for Recorder<'_> {
    type ErrorType = Infallible;

    fn get_size(&self) -> (u32, u32) {
        self.size
    }

    fn ensure_prepared(&mut self) -> Drawn {
        Ok(())
    }

    fn present(&mut self) -> Drawn {
        Ok(())
    }

    fn draw_pixel(&mut self, point: BackendCoord, color: BackendColor) -> Drawn {
        self.stroke(Pen::carried_by(color), true, &mut [point; 2].into_iter());
        Ok(())
    }

    fn draw_line<S: BackendStyle>(&mut self, from: BackendCoord, to: BackendCoord, style: &S) -> Drawn {
        self.draw_path([from, to], style)
    }

    fn draw_path<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(
        &mut self,
        path: I,
        style: &S,
    ) -> Drawn {
        self.stroke(Pen::carried_by(style.color()), false, &mut path.into_iter());
        Ok(())
    }

    fn draw_text<T: BackendTextStyle>(&mut self, text: &str, style: &T, (x, y): BackendCoord) -> Drawn {
        let anchor = match style.anchor().h_pos {
            HPos::Left => "start",
            HPos::Center => "middle",
            HPos::Right => "end",
        };
        let baseline = match style.anchor().v_pos {
            VPos::Top => 10,
            VPos::Center => 4,
            VPos::Bottom => -2,
        };
        let at = [(x + ZOOM / 2) / ZOOM, (y + ZOOM / 2) / ZOOM + baseline];
        self.picture.labels.push(Label {
            pen: Pen::carried_by(style.color()),
            text: text.into(),
            at,
            anchor,
        });
        Ok(())
    }

    fn estimate_text_size<T: BackendTextStyle>(
        &self,
        text: &str,
        _: &T,
    ) -> Result<(u32, u32), DrawingErrorKind<Infallible>> {
        Ok((text_width(text) as u32, 12 * ZOOM as u32))
    }
}

/// About how wide text is at the page's plot font size, in plotters' pixels.
pub fn text_width(text: &str) -> i32 {
    text.chars().count() as i32 * ZOOM * 13 / 2
}
