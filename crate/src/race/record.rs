//! A race as it is kept: course, players and the list of turns. Everything else is derived from these.

use serde::{Deserialize, Serialize};
use thiserror::Error;
use tsify::Tsify;

use super::{
    game::{Car, Game, IllegalMove, Turn},
    geometry::Vector,
    rules::Course,
};

/// The most cars in a race.
pub const MAX_CARS: usize = 8;
/// The most characters in a player's name.
pub const MAX_PLAYER_NAME: usize = 24;
/// The most turns in a race, by all cars together.
pub const MAX_TURNS: usize = 20_000;

/// Why a race cannot be set up or go on.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum RaceError {
    #[error("A race needs from 1 car up to the limit of {MAX_CARS}.")]
    CarCount,
    #[error("This start line has room for only {0}. Remove a player or pick another track.")]
    NoRoom(usize),
    #[error("Each player needs a different car.")]
    SharedCar,
    #[error("A name can have at most {MAX_PLAYER_NAME} characters.")]
    LongName,
    #[error("This race has reached the limit of {MAX_TURNS} turns.")]
    TooManyTurns,
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
}

/// Who chooses a car's moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Driver {
    /// Someone at the device.
    #[default]
    Person,
    /// A computer that is shy of speed and easy to beat.
    Learner,
    /// A computer that gives away a move now and then.
    Racer,
    /// A computer that takes the fewest moves that it can.
    Perfect,
}

impl Driver {
    pub(super) const ALL: [Self; 4] = [Self::Person, Self::Learner, Self::Racer, Self::Perfect];
}

/// One seat in a race.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Player {
    /// What was typed for a name. It may be empty.
    pub name: String,
    /// Which colour and shape, from 0. It stays with the player when the order changes.
    pub car: u8,
    /// Who drives.
    pub driver: Driver,
}

/// A turn that has been taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Taken {
    /// Whose it was, in the order of play.
    pub car: usize,
    /// That car's velocity before it.
    pub before: Vector,
    /// What was done.
    pub turn: Turn,
}

/// A race whose turns are all legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Race {
    course: Course,
    players: Vec<Player>,
    seed: u16,
    turns: Vec<Taken>,
    /// Where those turns have left the cars, so that no question about the present needs a replay.
    cars: Vec<Car>,
}

impl Race {
    /// A race that has not begun, with players in their order of play. The seed varies the computer drivers.
    pub fn new(course: Course, players: Vec<Player>, seed: u16) -> Result<Self, RaceError> {
        let room = course.track().start_places().len();
        let has_own_car =
            |player: &Player| players.iter().filter(|other| other.car == player.car).count() == 1;
        if !(1..=MAX_CARS).contains(&players.len()) || players.iter().any(|p| usize::from(p.car) >= MAX_CARS)
        {
            Err(RaceError::CarCount)
        } else if players.len() > room {
            Err(RaceError::NoRoom(room))
        } else if !players.iter().all(has_own_car) {
            Err(RaceError::SharedCar)
        } else if players.iter().any(|player| player.name.chars().count() > MAX_PLAYER_NAME) {
            Err(RaceError::LongName)
        } else {
            Ok(Self { cars: vec![Car::default(); players.len()], course, players, seed, turns: Vec::new() })
        }
    }

    /// The track and rules.
    pub fn course(&self) -> &Course {
        &self.course
    }

    /// The players, in order of play.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// What makes this race's computer drivers differ from another's.
    pub fn seed(&self) -> u16 {
        self.seed
    }

    /// Every turn so far.
    pub fn turns(&self) -> &[Taken] {
        &self.turns
    }

    /// The game as it stands.
    pub fn game(&self) -> Game<'_> {
        Game::resume(&self.course, self.cars.clone())
    }

    /// The game as it stood after this many turns.
    pub fn game_after(&self, turns: usize) -> Game<'_> {
        if turns >= self.turns.len() {
            return self.game();
        }
        let mut game = Game::new(&self.course, self.players.len());
        for taken in &self.turns[..turns] {
            game.replay(taken.turn);
        }
        game
    }

    /// Plays on for as long as `next` gives turns. If one is illegal, none is kept.
    pub fn play_while<E: From<RaceError>>(
        &mut self,
        mut next: impl FnMut(&Game<'_>) -> Result<Option<Turn>, E>,
    ) -> Result<(), E> {
        let mut game = self.game();
        let mut turns = self.turns.clone();
        while let Some(turn) = next(&game)? {
            if turns.len() == MAX_TURNS {
                return Err(RaceError::TooManyTurns.into());
            }
            let car = game.current().ok_or(RaceError::Illegal(IllegalMove::RaceOver))?;
            turns.push(Taken { car, before: game.cars()[car].state.velocity, turn });
            game.play(turn).map_err(RaceError::Illegal)?;
        }
        (self.cars, self.turns) = (game.into_cars(), turns);
        Ok(())
    }

    /// Takes one turn.
    pub fn play(&mut self, turn: Turn) -> Result<(), RaceError> {
        let mut turn = Some(turn);
        self.play_while(|_| Ok(turn.take()))
    }

    fn is_person(&self, car: usize) -> bool {
        self.players[car].driver == Driver::Person
    }

    /// How many turns there were before a person last took one.
    pub fn last_person(&self) -> Option<usize> {
        self.turns.iter().rposition(|taken| self.is_person(taken.car))
    }

    /// Takes back a person's last turn, and the computers' turns since.
    pub fn undo(&mut self) {
        if let Some(kept) = self.last_person() {
            self.cars = self.game_after(kept).into_cars();
            self.turns.truncate(kept);
        }
    }

    /// The same race from the start, with the first player going last.
    pub fn rematch(mut self, seed: u16) -> Self {
        let first = self.players.remove(0);
        self.players.push(first);
        self.cars.fill(Car::default());
        Self { seed, turns: Vec::new(), ..self }
    }

    /// The same race with only its people, whose turns stay legal with fewer cars about. With no people it is unchanged.
    #[expect(clippy::missing_panics_doc, reason = "only a broken invariant could")]
    pub fn without_computers(self) -> Self {
        let people = self.players.iter().filter(|player| player.driver == Driver::Person);
        let Ok(mut race) = Self::new(self.course.clone(), people.cloned().collect(), self.seed) else {
            return self;
        };
        let mut turns = self.turns.iter().filter(|taken| self.is_person(taken.car));
        let replayed = race.play_while(|_| Ok::<_, RaceError>(turns.next().map(|taken| taken.turn)));
        assert!(replayed.is_ok(), "a legal turn stays legal");
        race
    }

    /// The same race with nobody's name in it.
    pub fn without_names(mut self) -> Self {
        self.players.iter_mut().for_each(|player| player.name.clear());
        self
    }
}
