//! A game as Aualé would write it.

use super::text::after_result;
use super::{Notes, tag};
use crate::game::{Action, Game};
use crate::notation::Move;
use crate::rules::{Pit, Position, Side, Step};

const COLUMNS: usize = 79;

/// The record of `game`: its tags, then its moves with their comments.
pub fn write(game: &Game, notes: &Notes) -> String {
    let result = notes.result(game);
    let mut out = header(game, notes, result.as_deref().unwrap_or("*"));
    let mut column = COLUMNS;
    let mut put = |word: &str| {
        let width = word.chars().count();
        let fits = column + 1 + width <= COLUMNS;
        column = if fits { column + 1 + width } else { width };
        out.extend([if fits { " " } else { "\n" }, word]);
    };

    let mut comments = notes.comments(game);
    let (mut number, mut previous) = (0, None);
    for (played, seeds) in harvests(game) {
        if played.side == game.start().turn() && previous != Some(played.side) {
            number += 1;
            put(&format!("{number}."));
        }
        previous = Some(played.side);
        let letter = played.letter();
        put(&if seeds > 0 { format!("{letter}+{seeds}") } else { letter.into() });
        if let Some(comment) = comments.next().filter(|comment| !comment.is_empty()) {
            ["{"].into_iter().chain(comment.split(' ')).chain(["}"]).for_each(&mut put);
        }
    }
    if number > 0 {
        // A result in words stays in its tag, since Aualé would take its letters for moves.
        result.filter(|result| after_result(result) == Some("")).inspect(|score| put(score));
        out.push('\n');
    }
    out
}

fn header(game: &Game, notes: &Notes, result: &str) -> String {
    let start = game.start();
    let variant = start.rules().record_tag();
    let mut out = String::new();
    for name in tag::ROSTER {
        let value = match name {
            "Variant" => &variant,
            "Result" => result,
            _ => notes.tag(name).unwrap_or("?"),
        };
        tag::write(&mut out, name, value);
    }
    if start != Position::start(start.rules()) {
        tag::write(&mut out, "FEN", &start.to_string());
    }
    for (name, value) in notes.tags_for(game).filter(|(name, _)| !tag::ROSTER.contains(name)) {
        tag::write(&mut out, name, value);
    }
    out
}

/// Each move with the seeds that it took. The last one counts the mover's swept row too.
fn harvests(game: &Game) -> Vec<(Move, u8)> {
    let mut moves = Vec::new();
    let mut again = Game::new(game.start());
    for &(position, action) in game.history() {
        if let Action::Sow(house) = action {
            moves.push((Move { side: position.turn(), house }, 0));
        }
        if let (Ok(steps), Some((played, seeds))) = (again.act(action), moves.last_mut()) {
            *seeds += steps.iter().map(|step| taken(step, played.side)).sum::<u8>();
        }
    }
    moves
}

fn taken(step: &Step, side: Side) -> u8 {
    match *step {
        Step::Harvest { seeds, store, .. } | Step::Sweep { seeds, store, .. }
            if store == Pit::store(side) =>
        {
            seeds
        }
        _ => 0,
    }
}
