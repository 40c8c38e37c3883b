//! Plain snapshots of a course and a race: all that the page needs in order to draw them.

use glam::DVec2;
use serde::Serialize;
use tsify::Tsify;

use super::{
    file::TrackFile,
    game::{Car, Entry, Game, Status, Turn},
    geometry::{Point, Segment, Vector},
    record::{MAX_CARS, Player, Race},
    rules::{Course, Outcome, Rules, State},
};

/// A course, ready to draw.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CourseView {
    /// The course's code.
    pub code: String,
    /// The sheet, walls and lines.
    pub track: TrackFile,
    /// The rules.
    pub rules: Rules,
    /// Whether it can have laps.
    pub circuit: bool,
    /// The most cars that can race on it.
    pub room: usize,
}

impl From<&Course> for CourseView {
    fn from(course: &Course) -> Self {
        let track = course.track();
        Self {
            code: course.to_code(),
            track: track.into(),
            rules: course.rules(),
            circuit: track.is_circuit(),
            room: track.start_places().len().min(MAX_CARS),
        }
    }
}

/// What a move comes to, or would.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Fate {
    /// The car lands on the raceway.
    Lands,
    /// It touches a wall.
    Crashes,
    /// It completes the race.
    Finishes,
    /// Another car is in the way, so the move is not allowed.
    Blocked,
}

/// A move that was made or could be. Picking a start place is move 0, with no velocity.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct MoveView {
    /// Which of the car's moves this is.
    pub number: u32,
    /// Where it begins.
    pub from: Point,
    /// The change of velocity.
    pub change: Vector,
    /// The new velocity.
    pub velocity: Vector,
    /// Where it is aimed.
    pub to: Point,
    /// What it comes to.
    pub fate: Fate,
    /// Exactly where it touches the wall or the finish.
    #[tsify(type = "[number, number] | undefined")]
    pub contact: Option<DVec2>,
    /// For a crash that has happened: the turns that are missed for it.
    pub missed: u32,
}

impl MoveView {
    /// A turn that the current car might take.
    pub fn of(game: &Game<'_>, turn: Turn) -> Self {
        match turn {
            Turn::Place(point) => {
                let state = State::start(point);
                Self::new(0, state, Vector::ZERO, (!game.is_occupied(point)).then_some(Outcome::Lands(state)))
            }
            Turn::Move(velocity) => {
                let (moves, state) =
                    game.current_car().map_or((0, State::default()), |car| (car.moves, car.state));
                Self::new(moves + 1, state, velocity, game.preview(velocity).ok())
            }
        }
    }

    pub(super) fn new(number: u32, before: State, velocity: Vector, outcome: Option<Outcome>) -> Self {
        let (fate, contact) = match outcome {
            Some(Outcome::Lands(_)) => (Fate::Lands, None),
            Some(Outcome::Crashes(at)) => (Fate::Crashes, Some(at)),
            Some(Outcome::Finishes(at)) => (Fate::Finishes, Some(at)),
            None => (Fate::Blocked, None),
        };
        let from = before.position;
        let contact = contact.map(|at| Segment::path(from, velocity).place_at(at));
        Self {
            number,
            from,
            change: velocity - before.velocity,
            velocity,
            to: from + velocity,
            fate,
            contact,
            missed: 0,
        }
    }
}

impl From<&Entry> for MoveView {
    fn from(entry: &Entry) -> Self {
        Self {
            missed: entry.missed,
            ..Self::new(entry.number, entry.before, entry.velocity, Some(entry.outcome))
        }
    }
}

/// One car in a snapshot.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct CarView {
    /// Whose it is.
    pub player: Player,
    /// Where it is in its race.
    pub status: Status,
    /// Where it last stood on the raceway.
    pub position: Point,
    /// Its velocity there.
    pub velocity: Vector,
    /// Its moves, with missed turns.
    pub moves: u32,
    /// The lap that it is on, from 1.
    pub lap: i32,
    /// Its place, once that is settled.
    pub place: Option<usize>,
    /// For a finished car: its moves, counting only the part of the last that it needed.
    pub time: Option<f64>,
    /// The moves that it made.
    pub record: Vec<MoveView>,
}

/// A race at one moment.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RaceView {
    /// The code of its course.
    pub course: String,
    /// The cars, in order of play.
    pub cars: Vec<CarView>,
    /// Whose turn it is, unless the race is over.
    pub current: Option<usize>,
    /// Who took the last turn.
    pub previous: Option<usize>,
    /// The current car's start places, or the moves within its reach in reading order.
    pub choices: Vec<MoveView>,
    /// How many turns the whole race has.
    pub turns: usize,
    /// The last person to take a turn in the whole race. Undo takes that turn back.
    pub last_person: Option<usize>,
}

impl RaceView {
    /// The race as it stood after this many turns, or after all of them.
    pub fn new(race: &Race, after: Option<usize>) -> Self {
        let shown = after.unwrap_or(usize::MAX).min(race.turns().len());
        let game = race.game_after(shown);
        let car_view = |(index, car): (usize, &Car)| CarView {
            player: race.players()[index].clone(),
            status: car.status,
            position: car.state.position,
            velocity: car.state.velocity,
            moves: car.moves,
            lap: car.state.crossings.max(0) + 1,
            place: game.place_of(index),
            time: car.finished_at().map(|at| f64::from(car.moves - 1) + at.value()),
            record: car.record.iter().map(MoveView::from).collect(),
        };
        Self {
            course: race.course().to_code(),
            cars: game.cars().iter().enumerate().map(car_view).collect(),
            current: game.current(),
            previous: race.turns()[..shown].last().map(|taken| taken.car),
            choices: game.current_car().map(|car| choices(&game, car)).unwrap_or_default(),
            turns: race.turns().len(),
            last_person: race.last_person().map(|index| race.turns()[index].car),
        }
    }
}

fn choices(game: &Game<'_>, car: &Car) -> Vec<MoveView> {
    let course = game.course();
    let turns: Vec<Turn> = match car.status {
        Status::Waiting => course.track().start_places().iter().copied().map(Turn::Place).collect(),
        _ => course.rules().next_velocities(car.state.velocity).map(Turn::Move).collect(),
    };
    turns.into_iter().map(|turn| MoveView::of(game, turn)).collect()
}
