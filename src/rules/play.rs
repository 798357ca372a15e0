//! What one move does: the sowing, the capture, and who moves next.

use std::iter::successors;

use super::board::Board;
use super::{Answer, ExtraTurn, Observer, Pit, Rules, Step};

/// Plays the house `origin`, and says why its owner moves again, if they do.
pub fn play(rules: Rules, board: &mut Board, origin: Pit, observer: &mut impl Observer) -> Option<ExtraTurn> {
    if rules.sows_into_store() {
        play_mancala(rules, board, origin, observer)
    } else {
        play_oware(rules, board, origin, observer)
    }
}

/// Whether the harvest that an Oware move earns is all that the opponent has.
pub fn is_grand_slam(mut board: Board, origin: Pit) -> bool {
    let last = board.sow(origin, Pit::next_house, origin, &mut ());
    let harvest: u8 = ripe_houses(board, origin, last).map(|pit| board[pit]).sum();
    harvest > 0 && harvest == board.row_total(!origin.owner())
}

/// The run of the opponent's houses with 2 or 3 seeds that ends in `last`.
fn ripe_houses(sown: Board, origin: Pit, last: Pit) -> impl Iterator<Item = Pit> {
    let chain = successors(Some(last), |pit| Some(pit.previous_house()));
    chain.take_while(move |&pit| pit.owner() != origin.owner() && matches!(sown[pit], 2 | 3))
}

fn play_oware(
    rules: Rules,
    board: &mut Board,
    origin: Pit,
    observer: &mut impl Observer,
) -> Option<ExtraTurn> {
    let (mover, is_slam) = (origin.owner(), is_grand_slam(*board, origin));
    let last = board.sow(origin, Pit::next_house, origin, observer);
    let mut ripe = ripe_houses(*board, origin, last).peekable();
    if ripe.peek().is_none() && last.owner() != mover {
        observer.see(Step::Miss { pit: last, seeds: board[last] });
    }
    if is_slam && !rules.has(Answer::SlamTaken) {
        ripe.for_each(|pit| observer.see(Step::Forfeit { pit, seeds: board[pit] }));
        return None;
    }
    ripe.for_each(|pit| board.harvest(pit, mover, observer));
    // A move that ends the game is the last, so the turn passes as usual.
    (is_slam && board.decided(rules).is_none()).then_some(ExtraTurn::Feed)
}

fn play_mancala(
    rules: Rules,
    board: &mut Board,
    origin: Pit,
    observer: &mut impl Observer,
) -> Option<ExtraTurn> {
    let mover = origin.owner();
    let last = board.sow(origin, Pit::next, Pit::store(!mover), observer);
    if last == Pit::store(mover) {
        return Some(ExtraTurn::Store);
    }
    if last.owner() != mover || board[last] != 1 || rules.has(Answer::CaptureNone) {
        return None;
    }
    let has_seeds_opposite = board[last.opposite()] > 0;
    if has_seeds_opposite {
        board.harvest(last.opposite(), mover, observer);
    }
    if rules.has(Answer::CaptureAlways) || (has_seeds_opposite && rules.has(Answer::CaptureBoth)) {
        board.harvest(last, mover, observer);
    } else if !has_seeds_opposite {
        observer.see(Step::Miss { pit: last, seeds: 1 });
    }
    None
}
