//! The tracks that come with the app, from easiest to hardest.

use glam::DVec2;

use super::{
    shape::{Nib, Region, line_across, outline, smooth},
    sheet::Sheet,
    track::Track,
};

/// A track given by the middle of its road.
pub struct Design {
    name: &'static str,
    /// Width and height, in squares.
    size: [i32; 2],
    /// A place on the start line of a circuit. A sprint runs from one end of its road to the other.
    lap_line: Option<[f32; 2]>,
    /// The x, y and road width of the points that guide the curve.
    guides: &'static [[f32; 3]],
}

impl Design {
    /// Draws the track.
    #[expect(clippy::missing_panics_doc, reason = "a test builds every design")]
    pub fn build(&self) -> Track {
        let place = |x: f32, y: f32| DVec2::new(x.into(), y.into());
        let guides: Vec<Nib> =
            self.guides.iter().map(|&[x, y, w]| Nib { place: place(x, y), width: w.into() }).collect();
        let walls = Region::covered_by(&[outline(&smooth(&guides, self.lap_line.is_some(), 4))]).walls();
        let build = || {
            let sheet = Sheet::new(self.name.into(), self.size[0], self.size[1], walls).ok()?;
            let ([first, second, ..], [.., last_but_one, last]) = (&guides[..], &guides[..]) else {
                return None;
            };
            let start = self.lap_line.map_or(first.place, |[x, y]| place(x, y));
            let start = line_across(&sheet, start, second.place - first.place)?;
            let finish = match self.lap_line {
                Some(_) => start,
                None => line_across(&sheet, last.place, last.place - last_but_one.place)?,
            };
            Track::new(sheet, start, finish).ok()
        };
        build().expect("a built-in design is a valid track")
    }
}

/// Every built-in track. The first is the one that a newcomer sees.
#[rustfmt::skip]
pub const TRACKS: [Design; 10] = [
    Design { name: "First Bend", size: [40, 26], lap_line: None, guides: &[
        [6., 6., 7.], [8., 6., 7.], [10., 6., 7.], [33., 6., 7.], [33., 21., 7.],
    ] },
    Design { name: "Grand Oval", size: [52, 32], lap_line: Some([24., 6.5]), guides: &[
        [26., 6.5, 9.], [45.5, 6.5, 9.], [45.5, 25.5, 9.], [26., 25.5, 9.], [6.5, 25.5, 9.], [6.5, 6.5, 9.],
    ] },
    Design { name: "Big Dipper", size: [56, 34], lap_line: None, guides: &[
        [6., 26.5, 9.], [8., 26.5, 9.], [20., 26.5, 8.], [22., 6., 7.], [36., 6., 7.], [37., 27., 7.],
        [48., 27., 8.], [50., 27., 8.],
    ] },
    Design { name: "Hairpin", size: [48, 28], lap_line: None, guides: &[
        [6., 6., 7.], [14., 6., 7.], [32., 6., 7.], [44., 6., 6.], [44., 17., 5.5], [33., 17., 6.],
        [26., 16., 6.], [18., 22., 6.], [11., 22., 6.], [6., 22., 6.],
    ] },
    Design { name: "Kidney Bean", size: [54, 34], lap_line: Some([24., 6.]), guides: &[
        [27., 6., 7.], [49., 6., 7.], [49., 29., 6.5], [35., 29., 6.], [32., 17., 6.],
        [22., 17., 6.], [19., 29., 6.], [5., 29., 6.5], [5., 6., 7.],
    ] },
    Design { name: "Chicane", size: [58, 32], lap_line: None, guides: &[
        [5., 6., 6.], [10., 6., 6.], [18., 6., 5.5], [22., 13., 5.], [28., 13., 5.], [32., 5., 5.],
        [40., 5., 5.5], [53., 5., 6.], [53., 27., 6.], [41., 27., 5.5], [36., 21., 5.], [30., 21., 5.],
        [25., 27., 5.], [15., 27., 6.], [6., 27., 6.],
    ] },
    Design { name: "The Narrows", size: [56, 34], lap_line: Some([20., 6.]), guides: &[
        [18., 6., 7.], [25., 6., 7.], [31., 6., 3.], [37., 6., 3.], [51., 6., 6.], [51., 29., 6.5],
        [38., 29., 5.5], [32., 22., 3.], [24., 22., 3.], [18., 29., 5.5], [5., 29., 6.], [4.5, 6., 6.5],
    ] },
    Design { name: "Switchbacks", size: [52, 36], lap_line: None, guides: &[
        [5., 5., 6.], [12., 5., 6.], [37., 5., 6.], [47., 5., 5.], [47., 14., 4.5], [37., 14., 4.5],
        [19., 14., 5.], [9., 14., 4.5], [9., 23., 4.5], [19., 23., 4.5], [33., 23., 4.5], [43., 23., 4.],
        [43., 31.5, 4.], [33., 31.5, 4.5], [14., 31., 5.], [6., 31., 5.],
    ] },
    Design { name: "Snail", size: [54, 36], lap_line: None, guides: &[
        [5., 5., 6.], [12., 5., 6.], [33., 5., 6.], [49., 5., 6.], [49., 31., 5.5], [33., 31., 5.5],
        [19., 31., 5.], [7., 31., 5.], [7., 13.5, 5.], [19., 13.5, 4.5], [30., 13.5, 4.5], [39., 13.5, 4.5],
        [39., 22.5, 4.], [30., 22.5, 4.], [24., 22.5, 4.], [18., 22.5, 4.],
    ] },
    Design { name: "Grand Prix", size: [64, 40], lap_line: Some([28., 5.]), guides: &[
        [24., 5., 7.], [44., 5., 7.], [61., 5., 6.], [59., 18., 5.], [41., 15., 4.5], [41., 27., 4.5],
        [61., 24., 4.5], [59., 36., 5.], [31., 36., 5.], [33., 15., 4.], [19., 15., 4.5], [21., 36., 4.],
        [4., 36., 5.5], [5., 5., 6.5],
    ] },
];
