//! A plotters back end that writes compact SVG for the page's style sheet to colour.
//!
//! plotters rounds to whole pixels, which makes curves ragged, so everything is drawn [`ZOOM`] times too large
//! and scaled back here. Elements carry a class in place of a colour, so that one plot serves the light and
//! dark schemes, forced colours and print, and so that each pen can have a line style of its own.

use std::{
    convert::Infallible,
    fmt::{self, Write},
};

use plotters::style::RGBColor;
use plotters_backend::{
    BackendColor, BackendCoord, BackendStyle, BackendTextStyle, DrawingBackend, DrawingErrorKind,
    text_anchor::HPos, text_anchor::VPos,
};

/// plotters' pixels to one of the page's.
pub const ZOOM: i32 = 10;

/// What something is drawn with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pen {
    /// Grid lines.
    Grid,
    /// Axes and their numbers.
    Axis,
    /// Titles and labels.
    Ink,
    /// The true motion.
    Exact,
    /// A run: 0 is the current one, and others are there to compare with it.
    Run(u8),
}

impl Pen {
    /// The stand-in colour that carries this pen through plotters.
    pub(super) fn color(self) -> RGBColor {
        let (kind, number) = match self {
            Self::Grid => (b'g', 0),
            Self::Axis => (b'a', 0),
            Self::Ink => (b'i', 0),
            Self::Exact => (b'e', 0),
            Self::Run(number) => (b'r', number),
        };
        RGBColor(kind, number, 0)
    }
}

/// The class for a stand-in colour, such as `pen-r0`.
fn class(color: BackendColor) -> String {
    format!("pen-{}{}", char::from(color.rgb.0), color.rgb.1)
}

/// A length in plotters' pixels, written in the page's.
struct Pixels(i32);

impl fmt::Display for Pixels {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}.{}", self.0.max(0) / ZOOM, self.0.max(0) % ZOOM)
    }
}

/// Appends elements to the inside of an `<svg>`.
pub struct Svg<'a> {
    markup: &'a mut String,
    size: (u32, u32),
    /// The colour of the last path, and where in the markup it ends.
    open_path: Option<((u8, u8, u8), usize)>,
}

type Drawn = Result<(), DrawingErrorKind<Infallible>>;

impl<'a> Svg<'a> {
    /// For a drawing of this size in the page's pixels.
    pub fn new(markup: &'a mut String, width: i32, height: i32) -> Self {
        Self { markup, size: ((width * ZOOM) as u32, (height * ZOOM) as u32), open_path: None }
    }

    #[expect(clippy::unnecessary_wraps, reason = "it ends each of the trait's methods")]
    fn add(&mut self, element: fmt::Arguments<'_>) -> Drawn {
        let _ = self.markup.write_fmt(element);
        Ok(())
    }
}

impl DrawingBackend for Svg<'_> {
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
        self.draw_circle(point, 1, &color, true)
    }

    fn draw_line<S: BackendStyle>(&mut self, from: BackendCoord, to: BackendCoord, style: &S) -> Drawn {
        self.draw_path([from, to], style)
    }

    fn draw_path<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(
        &mut self,
        path: I,
        style: &S,
    ) -> Drawn {
        // Lines of one pen that follow each other share an element, which leaves the page less to lay out.
        const END: &str = r#""/>"#;
        let class = class(style.color());
        if self.open_path == Some((style.color().rgb, self.markup.len())) {
            self.markup.truncate(self.markup.len() - END.len());
        } else {
            self.add(format_args!(r#"<path class="{class}" d=""#))?;
        }
        self.markup.push('M');
        for (x, y) in path {
            self.add(format_args!(" {} {}", Pixels(x), Pixels(y)))?;
        }
        self.markup.push_str(END);
        self.open_path = Some((style.color().rgb, self.markup.len()));
        Ok(())
    }

    fn draw_circle<S: BackendStyle>(
        &mut self,
        (x, y): BackendCoord,
        radius: u32,
        style: &S,
        _: bool,
    ) -> Drawn {
        let [x, y, radius] = [x, y, radius as i32].map(Pixels);
        self.add(format_args!(r#"<circle class="{}" cx="{x}" cy="{y}" r="{radius}"/>"#, class(style.color())))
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
        let (class, x, y) = (class(style.color()), Pixels(x), Pixels(y + baseline * ZOOM));
        let text = text.replace('&', "&amp;").replace('<', "&lt;");
        self.add(format_args!(
            r#"<text class="{class}" x="{x}" y="{y}" text-anchor="{anchor}">{text}</text>"#
        ))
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
