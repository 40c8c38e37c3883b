//! The words that programs put beside their numbers.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::motion::{lab::LabName, quantity::Quantity};

/// What a printed number is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "components of position and velocity")]
pub enum Role {
    Time,
    X,
    Y,
    Z,
    Vx,
    Vy,
    Vz,
    /// The size of the velocity.
    Speed,
    /// The number of the step.
    Step,
    /// Something that is not checked.
    Other,
}

impl Role {
    pub(super) const POSITION: [Self; 3] = [Self::X, Self::Y, Self::Z];
    pub(super) const VELOCITY: [Self; 3] = [Self::Vx, Self::Vy, Self::Vz];

    /// The quantity that it is compared with. Time and step are not compared: they say which step is meant.
    pub(super) fn quantity(self) -> Option<Quantity> {
        use Quantity::{Speed, Vx, Vy, Vz, X, Y, Z};
        [X, Y, Z, Vx, Vy, Vz, Speed].get((self as usize).checked_sub(1)?).copied()
    }
}

/// What a word says about the numbers after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Time,
    Step,
    Position,
    Velocity,
    /// A parameter, a force or an acceleration.
    Unchecked,
    /// The next number is an input or a starting value.
    Initial,
    /// The rest of the line is about some other moment, or is not the program's own result.
    Aside,
    /// The line gives the final answer.
    Final,
}

/// Each meaning with its words, in English, German, Spanish and French. A `*` stands for any ending.
const MEANINGS: [(Meaning, &str); 8] = [
    (
        Meaning::Unchecked,
        "a acc* beschl* acel* dt timestep* delta* g grav* mu μ µ coef* friction mass* thrust* force* f drag heading pitch angle energy wind* range",
    ),
    (Meaning::Time, "t time* elapsed zeit* tiempo temps duration"),
    (Meaning::Step, "step* n i iter* index frame tick schritt* paso"),
    (Meaning::Position, "r p d pos* dist* displ* loc* coord* ort weg strecke"),
    (Meaning::Velocity, "v vel* speed geschw* vitesse rapidez"),
    (Meaning::Initial, "init* start* enter input launch*"),
    (Meaning::Aside, "max* apex apogee peak highest burn* exact* analyt* theor* expected error"),
    (
        Meaning::Final,
        "final* answer result land* stop* ground hit* impact rest total travel* slid* return* touch* gelandet",
    ),
];

/// Whether a word is in a list, in any letter case.
pub fn is_among(word: &[u8], list: &str) -> bool {
    list.as_bytes().split(|&byte| byte == b' ').any(|known| match known {
        [stem @ .., b'*'] => word.get(..stem.len()).is_some_and(|start| start.eq_ignore_ascii_case(stem)),
        _ => word.eq_ignore_ascii_case(known),
    })
}

/// What a word means, and the axis that it names: `vx`, `xpos` and `posZ` have both.
pub fn meaning(word: &[u8]) -> (Option<Meaning>, Option<usize>) {
    let lookup =
        |word: &[u8]| MEANINGS.iter().find(|(_, list)| is_among(word, list)).map(|&(meaning, _)| meaning);
    let axis = |letter: &u8| b"xyz".iter().position(|axis| axis.eq_ignore_ascii_case(letter));
    let is_vector =
        |rest: &[u8]| is_among(rest, "a acc accel acceleration f r p pos position v vel velocity");
    match word {
        [letter] if axis(letter).is_some() => (None, axis(letter)),
        [letter, rest @ ..] | [rest @ .., letter] if axis(letter).is_some() && is_vector(rest) => {
            (lookup(rest), axis(letter))
        }
        [b'v' | b'x' | b'y' | b'z' | b't', b'0'] => (Some(Meaning::Initial), None),
        _ if is_among(word, "h height alt altitude altura hauteur höhe") => {
            (Some(Meaning::Position), Some(2))
        }
        _ => (lookup(word), None),
    }
}

/// What a unit says about the number before it.
pub fn unit(word: &[u8]) -> Option<Meaning> {
    const UNITS: [(Meaning, &str); 5] = [
        (Meaning::Time, "s sec* sek* seg*"),
        (Meaning::Position, "m meter* metre* metro*"),
        (Meaning::Velocity, "m/s mps"),
        (Meaning::Step, "steps iterations"),
        (Meaning::Unchecked, "m/s* kg n deg* °"),
    ];
    UNITS.iter().find(|(_, list)| is_among(word, list)).map(|&(meaning, _)| meaning)
}

/// What the words so far say about the next numbers.
#[derive(Clone, Copy, Debug, Default)]
pub struct Label {
    pub meaning: Option<Meaning>,
    pub axis: Option<usize>,
}

impl Label {
    /// The roles of the numbers that it stands for, when they come singly or as a vector.
    pub fn roles(self, lab: LabName, vector: bool) -> &'static [Role] {
        let (all, size): (&[Role], &[Role]) = match self.meaning {
            Some(Meaning::Time) => return &[Role::Time],
            Some(Meaning::Step) => return &[Role::Step],
            Some(Meaning::Velocity) => (&Role::VELOCITY, &[Role::Speed]),
            Some(Meaning::Position) => (&Role::POSITION, &[Role::Other]),
            None if self.axis.is_some() || vector => (&Role::POSITION, &[]),
            _ => (&[Role::Other; 3], &[Role::Other]),
        };
        match self.axis {
            _ if vector => all,
            Some(axis) => &all[axis..=axis],
            None if lab == LabName::Box => &all[..1],
            None => size,
        }
    }
}
