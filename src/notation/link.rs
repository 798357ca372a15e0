//! A whole game as one short word for a URL.
//!
//! It is made of base-36 digits alone, because chat apps take `_`, `*` and `-` for styling or
//! punctuation. It ends in a check, so that a link that was cut short never opens as an earlier move.
//!
//! ```
//! use sementes::notation::{link, replay};
//! use sementes::rules::{Position, Rules};
//!
//! let game = replay(Position::start(Rules::Oware), "FfEb")?;
//! assert_eq!(link::read(&link::write(&game))?, game);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use serde::Serialize;
use thiserror::Error;

use super::moves;
use super::record::Limit;
use crate::game::Game;
use crate::rules::{EarlyEnd, House, Pit, Rules, Setup, Side};

const BASE: u8 = 36;
/// The largest prime that three digits hold.
const CHECK_MODULUS: u32 = 46_649;
/// In place of the seeds a house: a position follows.
const SET_UP: u8 = 0;

const NORTH_STARTS: u8 = 1;
const ODD_MOVES: u8 = 2;
const ENDED_EARLY: u8 = 4;

/// Each version adds to the one before, and a game is written in the first that holds it, so that every release
/// opens the links that it can. In version 1 the only early end is an agreed cycle.
const PLAIN: u8 = 1;
/// A further digit names the early end.
const WITH_ENDS: u8 = 2;
/// Before that, a digit gives the place of the house rules among the variants of their base.
const WITH_HOUSE_RULES: u8 = 3;

const ENDS: [EarlyEnd; 6] = [
    EarlyEnd::Counted,
    EarlyEnd::SouthResigned,
    EarlyEnd::NorthResigned,
    EarlyEnd::SouthOutOfTime,
    EarlyEnd::NorthOutOfTime,
    EarlyEnd::AgreedCycle,
];

/// Why a link cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum LinkError {
    #[error("the link's game is cut short or altered")]
    DamagedLink,
    #[error("the link was made by a newer release")]
    NewerLink,
}

pub fn write(game: &Game) -> String {
    let (rules, start) = (game.start().rules(), game.start().setup());
    let houses: Vec<u8> = moves(game).map(|played| played.house.number() - 1).collect();
    let flags = NORTH_STARTS * u8::from(start.turn == Side::North)
        + ODD_MOVES * u8::from(houses.len() % 2 == 1)
        + ENDED_EARLY * u8::from(game.early_end().is_some());
    let version = match game.early_end() {
        _ if rules != rules.base() => WITH_HOUSE_RULES,
        None | Some(EarlyEnd::AgreedCycle) => PLAIN,
        Some(_) => WITH_ENDS,
    };
    let seeds = start.fresh_seeds(rules);

    let mut digits = vec![version, rules.base_index() as u8, seeds.unwrap_or(SET_UP), flags];
    let variant =
        rules.variants().position(|variant| variant == rules).filter(|_| version >= WITH_HOUSE_RULES);
    let end = ENDS.iter().position(|&end| Some(end) == game.early_end()).filter(|_| version >= WITH_ENDS);
    digits.extend([variant, end].into_iter().flatten().map(|place| place as u8));
    if seeds.is_none() {
        digits.extend(start.pits.iter().flat_map(|seeds| [seeds / 10, seeds % 10]));
    }
    digits.extend(houses.chunks(2).map(|pair| pair[0] * 6 + pair.get(1).unwrap_or(&0)));
    digits.extend(check(&digits));
    digits.into_iter().filter_map(|digit| char::from_digit(digit.into(), BASE.into())).collect()
}

/// Reads a link's game in either letter case, and with any punctuation that has stuck to its ends.
pub fn read(text: &str) -> Result<Game, LinkError> {
    let digits = digits(text).unwrap_or_default();
    let (&[version, base, seeds, flags], mut rest) =
        checked(&digits).and_then(<[u8]>::split_first_chunk).ok_or(LinkError::DamagedLink)?;
    let has_ended = flags & ENDED_EARLY != 0;
    let mut place = || rest.split_off_first().map(|&digit| usize::from(digit)).ok_or(LinkError::NewerLink);
    let base = rules_of(base).ok_or(LinkError::NewerLink);
    let rules = match version {
        0 => return Err(LinkError::DamagedLink),
        PLAIN => base?,
        WITH_ENDS if has_ended => base?,
        WITH_HOUSE_RULES => base?.variants().nth(place()?).ok_or(LinkError::NewerLink)?,
        _ => return Err(LinkError::NewerLink),
    };
    let end = match version {
        _ if !has_ended => None,
        PLAIN => Some(EarlyEnd::AgreedCycle),
        _ => Some(*ENDS.get(place()?).ok_or(LinkError::NewerLink)?),
    };
    let mut game = play(rules, seeds, flags, rest).ok_or(LinkError::DamagedLink)?;
    if let Some(end) = end {
        game.end_early(end).map_err(|_| LinkError::DamagedLink)?;
    }
    Ok(game)
}

/// Whether `text` looks like a link's game, be it whole, damaged or newer, and so is not a record.
pub fn is_code(text: &str) -> bool {
    match digits(text).unwrap_or_default()[..] {
        ref all @ [1..=9, rules, seeds, flags, _, _, _, ..] => {
            let is_offered = |rules: Rules| rules.offered_seeds().contains(&seeds);
            let has_start = seeds == SET_UP || Rules::NAMED.into_iter().any(is_offered);
            (rules_of(rules).is_some() && has_start && flags < 2 * ENDED_EARLY) || checked(all).is_some()
        }
        _ => false,
    }
}

fn digits(text: &str) -> Option<Vec<u8>> {
    let word = text.trim_matches(|c: char| !c.is_ascii_alphanumeric());
    word.chars().map(|c| c.to_digit(BASE.into()).map(|digit| digit as u8)).collect()
}

/// The digits before the check, if it is right.
fn checked(digits: &[u8]) -> Option<&[u8]> {
    digits.split_last_chunk().filter(|(body, end)| check(body) == **end).map(|(body, _)| body)
}

fn rules_of(digit: u8) -> Option<Rules> {
    Rules::NAMED.get(usize::from(digit)).copied()
}

fn play(rules: Rules, seeds: u8, flags: u8, mut rest: &[u8]) -> Option<Game> {
    if flags >= 2 * ENDED_EARLY {
        return None;
    }
    let turn = if flags & NORTH_STARTS == 0 { Side::South } else { Side::North };
    let setup = if seeds == SET_UP {
        let mut pits = [0; Pit::COUNT];
        for seeds in &mut pits {
            let (&[tens, units], after) = rest.split_first_chunk()?;
            (*seeds, rest) = (tens.checked_mul(10)?.checked_add(units)?, after);
        }
        Setup { pits, turn }
    } else {
        Setup::start(rules, seeds, turn).ok()?
    };

    let moves = (2 * rest.len()).checked_sub(usize::from(flags & ODD_MOVES != 0))?;
    Limit::Moves.check(moves).ok()?;
    let mut game = Game::new(setup.validate(rules).ok()?);
    for index in rest.iter().flat_map(|pair| [pair / 6, pair % 6]).take(moves) {
        game.play(House::ALL[usize::from(index)]).ok()?;
    }
    Some(game)
}

/// Every version ends in this check, which is how a newer link is told from a damaged one.
fn check(digits: &[u8]) -> [u8; 3] {
    let sum = digits.iter().fold(1, |sum, &digit| (sum * 1_009 + u32::from(digit)) % CHECK_MODULUS);
    let base = u32::from(BASE);
    [sum / base / base, sum / base % base, sum % base].map(|digit| digit as u8)
}
