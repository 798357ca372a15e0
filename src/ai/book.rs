//! The Oware opening book, which `sementes-engine book` builds.
//!
//! The file lists boards depth first from the start. Each legal house, from the sixth down, has a signed byte: its
//! score in steps of [`STEP`], or [`GOES_ON`] if the board after it is in the book. That board's bytes follow at
//! once, unless another order of moves has led to it already. Its best score is then the house's.

use std::sync::LazyLock;

use serde::Serialize;

use super::board::Board;
use super::score::{Score, in_seeds};
use crate::rules::{House, Position, Rules};

pub(crate) const RULES: Rules = Rules::Oware;
pub(crate) const STEP: Score = 5;
pub(crate) const GOES_ON: i8 = i8::MIN;

/// Scores nearer than this may be equal: a longer search often moves one as far.
const UNCERTAINTY: Score = 30;

/// A board's houses with their scores, the best first.
type Houses = Vec<(usize, Score)>;
/// It is looked through once a move, so a list will do.
type Book = Vec<(Board, Houses)>;

static BOOK: LazyLock<Book> = LazyLock::new(|| {
    let mut book = Book::new();
    read(Position::start(RULES).into(), &mut include_bytes!("oware.book").iter(), &mut book);
    book
});

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct BookMove {
    pub house: House,
    /// The final lead that the mover can expect, in seeds.
    pub margin: f64,
}

/// Every legal house, the best first, or none if the position is not in the book.
///
/// ```
/// use sementes::ai::book_moves;
/// use sementes::rules::{Position, Rules};
///
/// assert_eq!(book_moves(Position::start(Rules::Oware)).len(), 6);
/// assert_eq!(book_moves(Position::start(Rules::OuriPt)), []);
/// ```
pub fn book_moves(position: Position) -> Vec<BookMove> {
    let book_move =
        |&(house, score): &(usize, Score)| BookMove { house: House::ALL[house], margin: in_seeds(score) };
    scored(position).iter().map(book_move).collect()
}

/// One of the houses that may be the best, as `random` decides. The better it looks, the likelier it is.
pub(super) fn pick(position: Position, random: u64) -> Option<usize> {
    let houses = scored(position);
    let &(_, best) = houses.first()?;
    let mut tickets =
        houses.iter().flat_map(|&(house, score)| (best..score + UNCERTAINTY).map(move |_| house));
    tickets.nth((random >> 32) as usize % tickets.clone().count())
}

fn scored(position: Position) -> &'static [(usize, Score)] {
    let applies = position.rules().same_as() == Some(RULES) && position.outcome().is_none();
    applies.then(|| find(&BOOK, position.into())).flatten().map_or(&[], Vec::as_slice)
}

fn find(book: &Book, board: Board) -> Option<&Houses> {
    book.iter().find(|(listed, _)| *listed == board).map(|(_, houses)| houses)
}

/// Reads the bytes of `board`, if it is new, and gives its best score.
fn read(board: Board, bytes: &mut std::slice::Iter<u8>, book: &mut Book) -> Score {
    if let Some(houses) = find(book, board) {
        return houses[0].1;
    }
    let mut houses = Houses::new();
    for house in board.moves(RULES) {
        let score = match bytes.next().expect("the book is whole").cast_signed() {
            GOES_ON => -read(board.play(RULES, house).board, bytes, book),
            steps => Score::from(steps) * STEP,
        };
        houses.insert(houses.partition_point(|&(_, better)| better >= score), (house, score));
    }
    let best = houses[0].1;
    book.push((board, houses));
    best
}
