//! Courses, drafts and races as codes. `docs/formats.md` gives the layout, which must never change within a version.

use super::{
    draft::Draft,
    game::{Game, Status, Turn},
    geometry::{Corner, Segment, Vector},
    record::{Driver, Player, Race, RaceError, Taken},
    rules::{Course, MAX_LAPS, Rules},
    sheet::Sheet,
    track::Track,
};
use crate::code::{CodeError, Kind, Reader, Writer};

/// A code that passes its checksum and then breaks a rule was not written by this program.
impl From<RaceError> for CodeError {
    fn from(_: RaceError) -> Self {
        Self::Damaged
    }
}

impl Course {
    /// The code that carries this track and its rules.
    pub fn to_code(&self) -> String {
        let mut writer = Writer::default();
        self.write(&mut writer);
        writer.finish(Kind::Course)
    }

    /// Opens the course in any text that holds a course's or a race's code.
    pub fn from_code(text: &str) -> Result<Self, CodeError> {
        let mut reader = Reader::find(text)?;
        match reader.kind() {
            Kind::Course | Kind::Race => Self::read(&mut reader),
            Kind::Draft | Kind::Assignment | Kind::Work => Err(CodeError::WrongKind),
        }
    }

    fn write(&self, writer: &mut Writer) {
        let (track, rules) = (self.track(), self.rules());
        write_sheet(writer, track.sheet());
        write_line(writer, track.start());
        writer.flag(track.finish() == track.start());
        if track.finish() != track.start() {
            write_line(writer, track.finish());
        }
        write_rules(writer, rules);
    }

    fn read(reader: &mut Reader) -> Result<Self, CodeError> {
        let sheet = read_sheet(reader)?;
        let start = read_line(reader)?;
        let finish = if reader.flag()? { start } else { read_line(reader)? };
        let rules = read_rules(reader)?;
        let track = Track::new(sheet, start, finish).map_err(|_| CodeError::Damaged)?;
        Self::new(track, rules).map_err(|_| CodeError::Damaged)
    }
}

impl Draft {
    /// The code that carries this drawing and its rules.
    pub fn to_code(&self) -> String {
        let mut writer = Writer::default();
        write_sheet(&mut writer, &self.sheet);
        for line in [self.start, self.finish] {
            writer.flag(line.is_some());
            if let Some(line) = line {
                write_line(&mut writer, line);
            }
        }
        write_rules(&mut writer, self.rules);
        writer.finish(Kind::Draft)
    }

    /// Opens a drawing, or the course in a course's or a race's code.
    pub fn from_code(text: &str) -> Result<Self, CodeError> {
        let reader = &mut Reader::find(text)?;
        if reader.kind() != Kind::Draft {
            return Ok((&Course::from_code(text)?).into());
        }
        let sheet = read_sheet(reader)?;
        let mut line = || if reader.flag()? { read_line(reader).map(Some) } else { Ok(None) };
        Ok(Self { sheet, start: line()?, finish: line()?, rules: read_rules(reader)? })
    }
}

impl Race {
    /// The code that carries the whole race, names included.
    pub fn to_code(&self) -> String {
        let mut writer = Writer::default();
        self.course().write(&mut writer);
        writer.bits(self.seed().into(), 16);
        writer.count(self.players().len() as u32, 2);
        for player in self.players() {
            writer.bits(player.car.into(), 3);
            writer.bits(player.driver as u32, 2);
            writer.text(&player.name);
        }
        writer.count(self.turns().len() as u32, 5);
        let places = self.course().track().start_places();
        for &Taken { before, turn, .. } in self.turns() {
            match turn {
                Turn::Place(point) => {
                    writer.count(places.iter().take_while(|&&p| p != point).count() as u32, 2);
                }
                Turn::Move(velocity) => {
                    let change = velocity - before;
                    writer.signed(change.x, 0);
                    writer.signed(change.y, 0);
                }
            }
        }
        writer.finish(Kind::Race)
    }

    /// Opens the race in any text that holds its code.
    pub fn from_code(text: &str) -> Result<Self, CodeError> {
        let reader = &mut Reader::expect(text, Kind::Race)?;
        let course = Course::read(reader)?;
        let seed = reader.bits(16)? as u16;
        let players = reader.list(2, |reader| {
            let (car, driver) = (reader.bits(3)? as u8, Driver::ALL[reader.bits(2)? as usize]);
            Ok(Player { car, driver, name: reader.text()? })
        })?;
        let mut race = Self::new(course, players, seed)?;
        let mut turns = 0..reader.count(5)?;
        race.play_while(|game| turns.next().map(|_| read_turn(reader, game)).transpose())?;
        Ok(race)
    }
}

fn read_turn(reader: &mut Reader, game: &Game<'_>) -> Result<Turn, CodeError> {
    if let Some(car) = game.current_car().filter(|car| car.status == Status::Racing) {
        return Ok(Turn::Move(car.state.velocity + Vector::new(reader.signed(0)?, reader.signed(0)?)));
    }
    let place = game.course().track().start_places().get(reader.count(2)? as usize);
    place.copied().map(Turn::Place).ok_or(CodeError::Damaged)
}

/// Guesses each corner of a ring from those before it. Only the difference from the guess is written.
struct Guesser {
    /// Guess that the wall carries straight on, which suits curves. Otherwise guess the last corner again.
    carries_on: bool,
    last: Corner,
    guess: Corner,
}

impl Guesser {
    fn new(carries_on: bool, first: Corner) -> Self {
        Self { carries_on, last: first, guess: first }
    }

    fn learn(&mut self, corner: Corner) {
        let onward = |now: i32, before: i32| now.wrapping_add(now.wrapping_sub(before));
        let ahead = Corner { x: onward(corner.x, self.last.x), y: onward(corner.y, self.last.y) };
        (self.last, self.guess) = (corner, if self.carries_on { ahead } else { corner });
    }

    /// The x and y differences for every corner after the first.
    fn misses(carries_on: bool, ring: &[Corner]) -> Vec<i32> {
        let mut guesser = Self::new(carries_on, ring[0]);
        let mut misses = Vec::new();
        for &corner in &ring[1..] {
            misses.extend([corner.x - guesser.guess.x, corner.y - guesser.guess.y]);
            guesser.learn(corner);
        }
        misses
    }
}

fn write_sheet(writer: &mut Writer, sheet: &Sheet) {
    writer.text(sheet.name());
    writer.bits(sheet.width() as u32, 9);
    writer.bits(sheet.height() as u32, 8);
    writer.count(sheet.rings().len() as u32, 1);
    for ring in sheet.rings() {
        let misses = [false, true].map(|carries_on| Guesser::misses(carries_on, ring));
        let width = |&style: &u32| -> u32 {
            misses[style as usize & 1].iter().map(|&miss| Writer::signed_width(miss, style >> 1)).sum()
        };
        let style = (0..16).min_by_key(width).unwrap_or(0);
        writer.bits(style, 4);
        write_corner(writer, ring[0]);
        writer.count(ring.len() as u32 - 1, 4);
        misses[style as usize & 1].iter().for_each(|&miss| writer.signed(miss, style >> 1));
    }
}

fn read_sheet(reader: &mut Reader) -> Result<Sheet, CodeError> {
    let (name, width, height) = (reader.text()?, reader.bits(9)?, reader.bits(8)?);
    let rings = reader.list(1, |reader| {
        let style = reader.bits(4)?;
        let mut ring = vec![read_corner(reader)?];
        let mut guesser = Guesser::new(style & 1 == 1, ring[0]);
        for _ in 0..reader.count(4)? {
            let x = guesser.guess.x.wrapping_add(reader.signed(style >> 1)?);
            let y = guesser.guess.y.wrapping_add(reader.signed(style >> 1)?);
            ring.push(Corner { x, y });
            guesser.learn(Corner { x, y });
        }
        Ok(ring)
    })?;
    Sheet::new(name, width as i32, height as i32, rings).map_err(|_| CodeError::Damaged)
}

fn write_corner(writer: &mut Writer, corner: Corner) {
    writer.bits(corner.x as u32, 11);
    writer.bits(corner.y as u32, 10);
}

fn read_corner(reader: &mut Reader) -> Result<Corner, CodeError> {
    Ok(Corner { x: reader.bits(11)? as i32, y: reader.bits(10)? as i32 })
}

fn write_line(writer: &mut Writer, line: Segment) {
    write_corner(writer, line.from);
    write_corner(writer, line.to);
}

fn read_line(reader: &mut Reader) -> Result<Segment, CodeError> {
    Ok(Segment { from: read_corner(reader)?, to: read_corner(reader)? })
}

fn write_rules(writer: &mut Writer, rules: Rules) {
    for count in [rules.speed_up, rules.slow_down, rules.laps] {
        writer.count((count.clamp(1, MAX_LAPS) - 1) as u32, 0);
    }
    writer.flag(rules.restart);
    writer.flag(rules.fair_finish);
}

fn read_rules(reader: &mut Reader) -> Result<Rules, CodeError> {
    let mut count = || Ok::<_, CodeError>(reader.count(0)? as i32 + 1);
    let (speed_up, slow_down, laps) = (count()?, count()?, count()?);
    Ok(Rules { speed_up, slow_down, laps, restart: reader.flag()?, fair_finish: reader.flag()? })
}
