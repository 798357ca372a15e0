//! The name of a single pit.

use crate::rules::{House, Pit, Side};

/// `S3` and `N5` are houses, and `S` and `N` stores. A bare number counts on from South's houses to North's.
///
/// ```
/// use sementes::notation::parse_pit;
/// use sementes::rules::{Pit, Side};
///
/// assert_eq!(parse_pit("n"), Some(Pit::store(Side::North)));
/// assert_eq!(parse_pit("N5"), parse_pit("11"));
/// assert_eq!(parse_pit("S7"), None);
/// ```
pub fn parse_pit(name: &str) -> Option<Pit> {
    let (side, house) = match *name.as_bytes() {
        [b'S' | b's'] => return Some(Pit::store(Side::South)),
        [b'N' | b'n'] => return Some(Pit::store(Side::North)),
        [b'S' | b's', digit @ b'1'..=b'6'] | [digit @ b'1'..=b'6'] => (Side::South, digit - b'0'),
        [b'N' | b'n', digit @ b'1'..=b'6'] => (Side::North, digit - b'0'),
        [digit @ b'7'..=b'9'] => (Side::North, digit - b'6'),
        [b'1', digit @ b'0'..=b'2'] => (Side::North, 10 + (digit - b'0') - 6),
        _ => return None,
    };
    Some(Pit::of(side, House::new(house).ok()?))
}
