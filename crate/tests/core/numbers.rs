use proptest::prelude::*;
use vector_lab::number::{NumberError, fixed, read, short};

use crate::support::seeded;

#[test]
fn numbers_are_read_as_people_type_them() {
    for text in ["0.3", "0,3", ".3", ",3", " 0.3 ", "3e-1", "3E−1", "+0.3", "0,300", "\u{a0}0.3"] {
        assert_eq!(read(text), Ok(0.3), "{text}");
    }
    for text in ["-2", "−2", "–2"] {
        assert_eq!(read(text), Ok(-2.0), "{text}");
    }
    for text in ["abc", "1.2.3", "NaN", "inf", "1e999", "0x10", "1 2"] {
        assert_eq!(read(text), Err(NumberError::NotANumber), "{text}");
    }
    assert_eq!(read("1,500").unwrap_err().to_string(), "could mean 1.500 or 1500. Type one of those");
}

#[test]
fn numbers_are_written_without_noise() {
    assert_eq!(
        [fixed(-0.0001, 2), fixed(-1.5, 1), short(100.0, 3), short(0.1 + 0.2, 9)],
        ["0.00", "−1.5", "100", "0.3"]
    );
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn everyday_numerals_read_exactly_as_the_standard_library_reads_them(text in r"-?[0-9]{1,7}(\.[0-9]{1,8})?(e-?[0-9])?") {
        prop_assert_eq!(read(&text).ok(), text.parse().ok());
    }

    #[test]
    fn what_is_written_reads_back(number in -1e25..1e25_f64, shift in 0..30) {
        let number = number / 10_f64.powi(shift);
        prop_assert!((read(&short(number, 12)).unwrap() - number).abs() <= number.abs() * 1e-11);
    }
}
