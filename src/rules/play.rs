//! What one move does: the sowing, the capture, and who moves next.

use std::iter::successors;

use super::board::Board;
use super::{Capture, ExtraTurn, GrandSlam, Observer, Pit, Rules, Sowing, Step};

/// Plays the house `origin`, and says why its owner moves again, if they do.
pub fn play(rules: Rules, board: &mut Board, origin: Pit, observer: &mut impl Observer) -> Option<ExtraTurn> {
    let mover = origin.owner();
    let last = match rules.sowing() {
        Sowing::PastStores => board.sow(origin, Pit::next_house, origin, observer),
        Sowing::IntoOwnStore => board.sow(origin, Pit::next, Pit::store(!mover), observer),
    };
    if last == Pit::store(mover) {
        return Some(ExtraTurn::Store);
    }

    let sown = *board;
    let is_at_home = last.owner() == mover;
    let taken = match rules.capture() {
        Capture::TwosAndThrees if !is_at_home => {
            let chain = successors(Some(last), |pit| Some(pit.previous_house()));
            let is_ripe = |&pit: &Pit| pit.owner() != mover && matches!(sown[pit], 2 | 3);
            take(rules, board, last, chain.take_while(is_ripe), observer)
        }
        Capture::Opposite | Capture::OppositeAndOwn if is_at_home && sown[last] == 1 => {
            take(rules, board, last, [last.opposite()].into_iter().filter(|&pit| sown[pit] > 0), observer)
        }
        _ => false,
    };
    if taken && rules.capture() == Capture::OppositeAndOwn {
        board.harvest(last, mover, observer);
    }
    // A move that wins is the last, so the turn passes as usual.
    let has_won = board.decided(rules).is_some();
    (taken && rules.must_feed() && board.is_row_empty(!mover) && !has_won).then_some(ExtraTurn::Feed)
}

/// Takes the opponent's `houses`, which the seed in `last` has earned. Says whether it took any.
fn take(
    rules: Rules,
    board: &mut Board,
    last: Pit,
    houses: impl Iterator<Item = Pit> + Clone,
    observer: &mut impl Observer,
) -> bool {
    let Some(opponent) = houses.clone().next().map(Pit::owner) else {
        observer.see(Step::Miss { pit: last, seeds: board[last] });
        return false;
    };
    let takes_all = houses.clone().map(|pit| board[pit]).sum::<u8>() == board.row_total(opponent);
    if takes_all && rules.grand_slam() == GrandSlam::Forfeited {
        houses.for_each(|pit| observer.see(Step::Forfeit { pit, seeds: board[pit] }));
        return false;
    }
    houses.for_each(|pit| board.harvest(pit, !opponent, observer));
    true
}
