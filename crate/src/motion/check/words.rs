//! Splits a line into numbers and words, whatever stands between them.

use crate::number::Numeral;

/// One piece of a line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token<'a> {
    Number(Numeral),
    Word(&'a [u8]),
}

/// How a text writes its numbers.
#[derive(Clone, Copy)]
pub struct Notation {
    /// Bare commas stand between numbers that have decimal points, so a comma is never part of one.
    commas_separate: bool,
}

/// Whether this mark stands anywhere between two digits.
fn joins_digits(text: &[u8], mark: u8) -> bool {
    text.windows(3).any(|three| three[1] == mark && three[0].is_ascii_digit() && three[2].is_ascii_digit())
}

/// Whether the text begins with a mark and exactly three digits.
fn is_thousands(text: &[u8], mark: u8) -> bool {
    text.first() == Some(&mark)
        && text[1..].iter().take(4).take_while(|byte| byte.is_ascii_digit()).count() == 3
}

impl Notation {
    pub fn of(text: &[u8]) -> Self {
        // "0.25,3.5" is two numbers, where "1.250,5" is one.
        let (mut at, mut separated, mut grouped) = (0, 0, 0);
        while at < text.len() {
            let Some(numeral) = Numeral::scan(&text[at..], false) else {
                at += 1;
                continue;
            };
            at += numeral.length;
            if text.get(at) == Some(&b',')
                && let Some(next) = Numeral::scan(&text[at + 1..], false)
            {
                separated += i32::from(numeral.last_place < 0 && next.last_place < 0);
                grouped += i32::from(numeral.last_place == 0 && next.last_place == 0);
            }
        }
        Self { commas_separate: separated > 0 && separated * 8 > grouped }
    }

    /// Replaces `tokens` with those of a line.
    pub fn split<'a>(self, line: &'a [u8], tokens: &mut Vec<Token<'a>>) {
        tokens.clear();
        let has_letters = line.iter().any(u8::is_ascii_alphabetic);
        let comma_is_decimal =
            !self.commas_separate && joins_digits(line, b',') && !is_grouped(line, b',', b'.');
        let is_sum = has_letters && has_unit_vectors(line);
        let mut at = 0;
        while at < line.len() {
            let rest = &line[at..];
            let length = if let Some(numeral) = self.number(rest, comma_is_decimal) {
                // A date or a time of day is no result.
                let is_date = numeral.last_place == 0
                    && matches!(rest[numeral.length..], [b'-' | b'/' | b':', b'0'..=b'9', ..]);
                if is_date {
                    rest.iter()
                        .take_while(|byte| byte.is_ascii_digit() || b"+-/:".contains(byte))
                        .count()
                        .max(1)
                } else {
                    let basis = if is_sum { unit_vector(&rest[numeral.length..]) } else { None };
                    // Spreadsheets can write a negative number as (0.29) or as 0.29-.
                    let negative = match (&line[..at], &rest[numeral.length..]) {
                        (before, _) if basis.is_some() => ends_with_minus(before),
                        ([.., b'('], [b')', ..]) => !has_letters,
                        (_, [b'-'] | [b'-', b',' | b';' | b'"' | b'\t' | b'\r', ..]) => true,
                        _ => false,
                    };
                    tokens.push(Token::Number(Numeral {
                        value: if negative { -numeral.value } else { numeral.value },
                        ..numeral
                    }));
                    numeral.length + basis.map_or(0, |(_, length)| length)
                }
            } else if is_letter(rest) {
                let continues = |at: &usize| {
                    is_letter(&rest[*at..]) || rest[*at].is_ascii_digit() || b"/^".contains(&rest[*at])
                };
                let word = &rest[..(0..rest.len()).take_while(continues).count()];
                let blown_up = Numeral { value: f64::NAN, last_place: 0, digits: 0, length: word.len() };
                tokens.push(if super::vocabulary::is_among(word, "nan inf infinity") {
                    Token::Number(blown_up)
                } else {
                    Token::Word(word)
                });
                word.len()
            } else {
                // A dash, a byte order mark or a box-drawing line is three bytes, and a hard space is two.
                match rest[0] {
                    // A terminal's colour code.
                    0x1B => rest.iter().take_while(|byte| !byte.is_ascii_alphabetic()).count() + 1,
                    0xE0.. => 3,
                    0xC2 => 2,
                    _ => 1,
                }
            };
            at += length;
        }
    }

    fn number(self, text: &[u8], comma_is_decimal: bool) -> Option<Numeral> {
        let group = if comma_is_decimal { b'.' } else { b',' };
        let head = text.iter().take(5).position(|&byte| byte == group).unwrap_or(text.len());
        let thousands = Numeral::scan(&text[..head], false)
            .filter(|n| n.length == head && n.last_place == 0 && n.value != 0.0);
        match thousands.filter(|_| !self.commas_separate && is_thousands(&text[head..], group)) {
            Some(thousands) => {
                let rest = Numeral::scan(&text[head + 1..], comma_is_decimal)?;
                let value = thousands.value * 1000.0 + rest.value.copysign(thousands.value);
                Some(Numeral {
                    value,
                    digits: thousands.digits + 3 - rest.last_place,
                    length: head + 1 + rest.length,
                    ..rest
                })
            }
            None => Numeral::scan(text, comma_is_decimal),
        }
    }
}

/// The axis and length of the unit vector that follows a number, as in `1i + (2) ĵ - 3*K`.
fn unit_vector(text: &[u8]) -> Option<(u8, usize)> {
    let gap = text.iter().take_while(|byte| b" )*".contains(byte)).count();
    let (axis, after) = match &text[gap..] {
        [b'i' | b'I', after @ ..] | [0xC3, 0xAE, after @ ..] => (0, after),
        [b'j' | b'J', after @ ..] | [0xC4, 0xB5, after @ ..] => (1, after),
        [b'k' | b'K', after @ ..] => (2, after),
        _ => return None,
    };
    let after = after.strip_prefix("\u{302}".as_bytes()).unwrap_or(after);
    (!is_letter(after)).then_some((axis, text.len() - after.len()))
}

/// Whether a line has i, j and k in that order, each after a number. One alone may be joules or thousands.
fn has_unit_vectors(line: &[u8]) -> bool {
    let mut found =
        (1..line.len()).filter(|&at| line[at - 1].is_ascii_digit()).filter_map(|at| unit_vector(&line[at..]));
    (0..3).all(|wanted| found.any(|(axis, _)| axis == wanted))
}

/// Whether the term that follows this text is subtracted.
fn ends_with_minus(text: &[u8]) -> bool {
    let text = text.strip_suffix(b"(").unwrap_or(text).trim_ascii_end();
    text.ends_with(b"-") || text.ends_with("−".as_bytes())
}

/// Whether a line has a number like 1,234.5, with these marks for thousands and decimals.
fn is_grouped(line: &[u8], thousands: u8, decimals: u8) -> bool {
    (0..line.len()).any(|at| is_thousands(&line[at..], thousands) && line.get(at + 4) == Some(&decimals))
}

/// Whether the text begins with a letter of a European language, or a degree sign.
fn is_letter(text: &[u8]) -> bool {
    matches!(text, [b'a'..=b'z' | b'A'..=b'Z' | 0x80..=0xBF | 0xC3..=0xDF, ..] | [0xC2, 0xB0..=0xB5, ..])
}
