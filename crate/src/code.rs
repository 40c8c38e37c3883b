//! Codes: data packed into letters and digits, to travel in a link or rest in storage.
//!
//! A code is `VL`, a [`Kind`] letter, a version digit, the body's length in three characters, the body, and a
//! checksum in five. Since it states its length, a cut code is told from a damaged one and anything that
//! follows a code is ignored. `docs/formats.md` gives the layout of each body.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use thiserror::Error;

use crate::input::MAX_TEXT_BYTES;

const ALPHABET: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const MARK: &str = "VL";
const VERSION: u8 = b'1';
const LENGTH_DIGITS: usize = 3;
const HEAD: usize = MARK.len() + 2 + LENGTH_DIGITS;
const CHECKSUM_DIGITS: usize = 5;
/// Five bits below this value take a sixth to fill a character. The two above it stand alone: 60 + 2 = 62.
const WIDE_GROUPS: u32 = 30;

/// The most bytes of text that a code may carry. Three digits of length could state a little more.
pub const MAX_SEALED_BYTES: usize = 150_000;

/// What a code holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Kind {
    /// A track and its rules.
    Course = b'T',
    /// A course, its players and their moves.
    Race = b'R',
    /// A drawing that may not be a track yet.
    Draft = b'D',
    /// The text of an assignment.
    Assignment = b'A',
    /// The text of a student's work.
    Work = b'W',
}

impl Kind {
    const ALL: [Self; 5] = [Self::Course, Self::Race, Self::Draft, Self::Assignment, Self::Work];
}

/// Why text does not hold a code that can be opened.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum CodeError {
    /// There is no code in the text.
    #[error("There is no Vector Lab code here, so the link may have been cut short. A code starts with VL.")]
    NotFound,
    /// The code stops before its stated length.
    #[error("This link was cut short. Ask for it again, and copy all of it.")]
    Cut,
    /// The checksum or the contents are wrong.
    #[error("This link is damaged: part of it was changed or cut out. Ask for it again.")]
    Damaged,
    /// The version is not known.
    #[error("This link is damaged, or was made by a newer Vector Lab. Reload the page and try again.")]
    Newer,
    /// The code is whole, but of another kind.
    #[error("This link is for another part of Vector Lab. Open it in the address bar.")]
    WrongKind,
    /// The text is past the limit for a paste.
    #[error("This is more than the limit of 5 MB. Paste only the link.")]
    TooLong,
}

/// Packs values into a code.
#[derive(Default)]
pub struct Writer {
    bits: Vec<bool>,
}

impl Writer {
    /// Writes one bit.
    pub fn flag(&mut self, flag: bool) {
        self.bits.push(flag);
    }

    /// Writes the low `width` bits of a value, highest first.
    pub fn bits(&mut self, value: u32, width: u32) {
        self.bits.extend((0..width).rev().map(|bit| value >> bit & 1 == 1));
    }

    /// Writes a value below 2³⁰ in an exponential Golomb code, which is shortest below 2^`order`.
    pub fn count(&mut self, value: u32, order: u32) {
        let shifted = value + (1 << order);
        self.bits(0, shifted.ilog2() - order);
        self.bits(shifted, shifted.ilog2() + 1);
    }

    /// Writes a signed value as a count, in the order 0, −1, 1, −2, 2 and so on.
    pub fn signed(&mut self, value: i32, order: u32) {
        self.count(zigzag(value), order);
    }

    /// How many bits [`Self::signed`] would write.
    pub fn signed_width(value: i32, order: u32) -> u32 {
        2 * (zigzag(value) + (1 << order)).ilog2() + 1 - order
    }

    /// Writes text as UTF-8.
    pub fn text(&mut self, text: &str) {
        self.count(text.len() as u32, 3);
        text.bytes().for_each(|byte| self.bits(byte.into(), 8));
    }

    /// Seals what was written into a code.
    pub fn finish(self, kind: Kind) -> String {
        let mut bits = self.bits.into_iter().map(u32::from).peekable();
        let mut body = String::new();
        while bits.peek().is_some() {
            let mut take = |width| (0..width).fold(0, |value, _| value << 1 | bits.next().unwrap_or(0));
            let group = take(5);
            let symbol = if group < WIDE_GROUPS { group << 1 | take(1) } else { group + WIDE_GROUPS };
            body.push(ALPHABET[symbol as usize].into());
        }
        let length = digits(body.len() as u32, LENGTH_DIGITS);
        let code = format!("{MARK}{}{}{length}{body}", char::from(kind as u8), char::from(VERSION));
        let checksum = checksum(code.as_bytes());
        code + &checksum
    }
}

/// Unpacks what a [`Writer`] packed. Reading past the end is an error, so no count can make it run long.
pub struct Reader {
    kind: Kind,
    bits: std::vec::IntoIter<bool>,
}

impl Reader {
    /// Finds the first whole code in a link, a message or a bare code, even if mail has wrapped its lines.
    pub fn find(text: &str) -> Result<Self, CodeError> {
        /// Each try costs a checksum, and no real text has this many false starts.
        const MOST_TRIES: usize = 32;
        if text.len() > MAX_TEXT_BYTES {
            return Err(CodeError::TooLong);
        }
        let is_wrapping = |c: char| c.is_whitespace() || matches!(c, '>' | '\u{ad}' | '\u{200b}');
        let text: String = text.chars().filter(|&c| !is_wrapping(c)).collect();
        let text = text.as_bytes();
        let mut first_error = None;
        for start in (0..text.len()).filter(|&at| text[at..].starts_with(MARK.as_bytes())).take(MOST_TRIES) {
            match Self::open(&text[start..]) {
                Ok(reader) => return Ok(reader),
                Err(CodeError::NotFound) => {}
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
        Err(first_error.unwrap_or(CodeError::NotFound))
    }

    fn open(text: &[u8]) -> Result<Self, CodeError> {
        let letter = *text.get(MARK.len()).ok_or(CodeError::Cut)?;
        let kind = Kind::ALL.into_iter().find(|&kind| kind as u8 == letter).ok_or(CodeError::NotFound)?;
        match *text.get(MARK.len() + 1).ok_or(CodeError::Cut)? {
            VERSION => {}
            b'0'..=b'9' => return Err(CodeError::Newer),
            _ => return Err(CodeError::NotFound),
        }
        let symbols = |from: usize, count: usize| -> Result<Vec<u32>, CodeError> {
            text.get(from..from + count)
                .ok_or(CodeError::Cut)?
                .iter()
                .map(|&c| symbol(c).ok_or(CodeError::Cut))
                .collect()
        };
        let length =
            symbols(HEAD - LENGTH_DIGITS, LENGTH_DIGITS)?.iter().fold(0, |sum, &d| sum * 62 + d as usize);
        let body = symbols(HEAD, length + CHECKSUM_DIGITS)?;
        let (signed, rest) = text.split_at(HEAD + length);
        if !rest.starts_with(checksum(signed).as_bytes()) {
            return Err(CodeError::Damaged);
        }
        let mut unpacked = Writer::default();
        for &symbol in &body[..length] {
            if symbol < 2 * WIDE_GROUPS {
                unpacked.bits(symbol, 6);
            } else {
                unpacked.bits(symbol - WIDE_GROUPS, 5);
            }
        }
        Ok(Self { kind, bits: unpacked.bits.into_iter() })
    }

    /// Like [`Self::find`], for when only one kind will do.
    pub fn expect(text: &str, kind: Kind) -> Result<Self, CodeError> {
        let reader = Self::find(text)?;
        if reader.kind == kind { Ok(reader) } else { Err(CodeError::WrongKind) }
    }

    /// What the code holds.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// Reads what [`Writer::flag`] wrote.
    pub fn flag(&mut self) -> Result<bool, CodeError> {
        self.bits.next().ok_or(CodeError::Damaged)
    }

    /// Reads what [`Writer::bits`] wrote.
    pub fn bits(&mut self, width: u32) -> Result<u32, CodeError> {
        (0..width).try_fold(0, |value, _| Ok(value << 1 | u32::from(self.flag()?)))
    }

    /// Reads what [`Writer::count`] wrote.
    pub fn count(&mut self, order: u32) -> Result<u32, CodeError> {
        let mut width = order;
        while !self.flag()? {
            width += 1;
            if width > 30 {
                return Err(CodeError::Damaged);
            }
        }
        Ok((1 << width | self.bits(width)?) - (1 << order))
    }

    /// Reads what [`Writer::signed`] wrote.
    pub fn signed(&mut self, order: u32) -> Result<i32, CodeError> {
        let count = self.count(order)? as i32;
        Ok((count >> 1) ^ -(count & 1))
    }

    /// Reads what [`Writer::text`] wrote.
    pub fn text(&mut self) -> Result<String, CodeError> {
        let bytes = self.list(3, |reader| Ok(reader.bits(8)? as u8))?;
        String::from_utf8(bytes).map_err(|_| CodeError::Damaged)
    }

    /// Reads a count, then that many items. Each item must take at least one bit.
    pub fn list<T>(
        &mut self,
        order: u32,
        mut item: impl FnMut(&mut Self) -> Result<T, CodeError>,
    ) -> Result<Vec<T>, CodeError> {
        let mut items = Vec::new();
        for _ in 0..self.count(order)? {
            items.push(item(self)?);
        }
        Ok(items)
    }
}

fn zigzag(value: i32) -> u32 {
    ((value << 1) ^ (value >> 31)) as u32
}

fn symbol(character: u8) -> Option<u32> {
    let value = match character {
        b'0'..=b'9' => character - b'0',
        b'A'..=b'Z' => character - b'A' + 10,
        b'a'..=b'z' => character - b'a' + 36,
        _ => return None,
    };
    Some(value.into())
}

/// The last `count` digits of a value in base 62.
fn digits(value: u32, count: usize) -> String {
    (0..count as u32)
        .rev()
        .map(|place| char::from(ALPHABET[(value / 62_u32.pow(place) % 62) as usize]))
        .collect()
}

/// A number that stands for these bytes: their CRC-32.
pub fn fingerprint(bytes: &[u8]) -> u32 {
    Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC).checksum(bytes)
}

fn checksum(bytes: &[u8]) -> String {
    digits(fingerprint(bytes), CHECKSUM_DIGITS)
}
