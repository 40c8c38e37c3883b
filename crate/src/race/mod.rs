//! The vector race: tracks, rules and games, in exact integer arithmetic.

pub mod builtin;
mod codec;
pub mod draft;
pub mod drivers;
mod file;
mod game;
pub mod geometry;
pub mod lesson;
mod record;
pub mod review;
mod rules;
pub mod shape;
mod sheet;
pub mod solver;
pub mod surroundings;
mod track;
pub mod view;

pub use file::TrackFile;
pub use game::{Car, Entry, Game, IllegalDrive, IllegalMove, Status, Turn, drive};
pub use geometry::{Corner, Point, Segment, Vector};
pub use record::{Driver, MAX_PLAYER_NAME, Player, Race, RaceError, Taken};
pub use rules::{Course, Outcome, Rules, RulesError, State};
pub use sheet::Sheet;
pub use track::{Track, TrackError};
