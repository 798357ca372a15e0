use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Failure, ending_named, replay_line, side_named, typed, typed_list};
use crate::game::{Action, Effect, Game, Handicap, Rest};
use crate::notation::{Move, link, moves, moves_text, parse_pit, parse_position, without_name};
use crate::rules::{EarlyEnd, House, Outcome, Pit, Position, Rules, Setup, Side, Step};

/// The text of a new board.
#[wasm_bindgen(js_name = startPosition)]
pub fn start_position(
    rules: &str,
    seeds: Option<u8>,
    #[wasm_bindgen(unchecked_param_type = "Side")] first: &str,
) -> Result<String, Failure> {
    let rules: Rules = rules.parse()?;
    let first = side_named(first);
    Ok(Setup::start(rules, seeds.unwrap_or(rules.usual_seeds()), first)?.validate(rules)?.to_string())
}

/// The text of a new board, once `seeds` of it are in the store of one side.
#[wasm_bindgen(js_name = withHandicap)]
pub fn with_handicap(
    rules: &str,
    start: &str,
    #[wasm_bindgen(unchecked_param_type = "Side")] side: &str,
    seeds: u8,
) -> Result<String, Failure> {
    let board = parse_position(rules.parse()?, start)?.setup();
    Ok(Handicap { side: side_named(side), seeds }.applied_to(board).to_string())
}

#[wasm_bindgen(js_name = isLinkCode)]
pub fn is_link_code(text: &str) -> bool {
    link::is_code(text)
}

/// The pit that a name such as `S3` stands for.
#[wasm_bindgen(js_name = readPit)]
pub fn read_pit(name: &str) -> Option<usize> {
    parse_pit(name).map(Pit::index)
}

/// A record that we wrote, less the name of one side.
#[wasm_bindgen(js_name = withoutName)]
pub fn record_without_name(
    record: &str,
    #[wasm_bindgen(unchecked_param_type = "Side")] side: &str,
) -> String {
    without_name(record, side_named(side))
}

/// Everything about a game's present.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GameState {
    rules: Rules,
    /// Whether a store is called an oasis.
    oasis: bool,
    position: String,
    pits: Vec<u8>,
    turn: Side,
    legal: Vec<House>,
    outcome: Option<Outcome>,
    repeated: bool,
    can_end_cycle: bool,
    /// What became of the seeds in the houses or, while the game lasts, what would if they were counted now.
    rest: Option<Rest>,
    /// The actions taken so far: the moves, and an early end.
    played: usize,
    last_move: Option<Move>,
    /// Those of the last move.
    effects: Vec<Effect>,
    can_redo: bool,
}

/// A game as plain data, from which `replayLine` makes it again.
#[derive(Serialize, Tsify)]
pub struct Line {
    rules: Rules,
    start: String,
    moves: String,
    #[tsify(optional)]
    #[serde(skip_serializing_if = "Option::is_none")]
    ending: Option<EarlyEnd>,
}

impl From<&Game> for Line {
    fn from(game: &Game) -> Self {
        let start = game.start();
        Self {
            rules: start.rules(),
            start: start.to_string(),
            moves: moves_text(game),
            ending: game.early_end(),
        }
    }
}

/// The board that a game began with.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Start {
    pits: Vec<u8>,
    first: Side,
    /// The seeds a house, unless the position was set up.
    seeds: Option<u8>,
    handicap: Option<Handicap>,
    /// Whether it is a new board with the usual seeds, whoever is first.
    is_usual: bool,
}

#[wasm_bindgen]
pub struct GameCore {
    pub(super) game: Game,
}

impl From<Game> for GameCore {
    fn from(game: Game) -> Self {
        Self { game }
    }
}

#[wasm_bindgen]
impl GameCore {
    #[wasm_bindgen(constructor)]
    pub fn new(rules: &str, position: Option<String>) -> Result<Self, Failure> {
        let rules = rules.parse()?;
        let start = position.map_or(Ok(Position::start(rules)), |text| parse_position(rules, &text))?;
        Ok(Game::new(start).into())
    }

    /// From the fields of a `Line`.
    pub fn replay(rules: &str, start: &str, moves: &str, ending: Option<String>) -> Result<Self, Failure> {
        replay_line(rules, start, moves, ending).map(Self::from)
    }

    #[wasm_bindgen(js_name = fromLink)]
    pub fn from_link(text: &str) -> Result<Self, Failure> {
        Ok(link::read(text)?.into())
    }

    #[wasm_bindgen(js_name = toLink)]
    pub fn to_link(&self) -> String {
        link::write(&self.game)
    }

    pub fn copy(&self) -> Self {
        self.game.clone().into()
    }

    pub fn state(&self) -> Ts<GameState> {
        let position = self.game.position();
        let last_move = match self.game.history().last() {
            Some(&(before, Action::Sow(house))) => Some(Move { side: before.turn(), house }),
            _ => None,
        };
        typed(&GameState {
            rules: position.rules(),
            oasis: position.rules().sows_into_store(),
            position: position.to_string(),
            pits: position.pits().into(),
            turn: position.turn(),
            legal: position.legal_moves().collect(),
            outcome: position.outcome(),
            repeated: self.game.repeated(),
            can_end_cycle: position.rules().can_cycle() && position.outcome().is_none(),
            rest: Rest::of(position).or_else(|| Rest::if_counted(position)),
            played: self.game.history().len(),
            last_move,
            effects: self.game.effects(),
            can_redo: self.game.can_redo(),
        })
    }

    pub fn line(&self) -> Ts<Line> {
        typed(&Line::from(&self.game))
    }

    pub fn start(&self) -> Ts<Start> {
        let (rules, setup) = (self.game.start().rules(), self.game.start().setup());
        let fresh = setup.fresh_seeds(rules);
        let (handicap, seeds) = Handicap::of(setup, rules).unzip();
        typed(&Start {
            pits: setup.pits.into(),
            first: setup.turn,
            seeds: fresh.or(seeds),
            handicap,
            is_usual: fresh == Some(rules.usual_seeds()),
        })
    }

    /// Every move so far. An early end is not one.
    pub fn moves(&self) -> Vec<Ts<Move>> {
        typed_list(moves(&self.game))
    }

    pub fn play(&mut self, house: u8) -> Result<Vec<Ts<Step>>, Failure> {
        Ok(typed_list(self.game.play(House::new(house)?)?))
    }

    /// Plays many houses, without the cost of handing over their steps.
    #[wasm_bindgen(js_name = playAll)]
    pub fn play_all(&mut self, houses: &[u8]) -> Result<(), Failure> {
        Ok(houses.iter().try_for_each(|&house| self.game.play(House::new(house)?).map(drop))?)
    }

    #[wasm_bindgen(js_name = endEarly)]
    pub fn end_early(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "EarlyEnd")] ending: &str,
    ) -> Result<Vec<Ts<Step>>, Failure> {
        Ok(typed_list(self.game.end_early(ending_named(ending))?))
    }

    pub fn undo(&mut self) -> bool {
        self.game.undo().is_some()
    }

    pub fn redo(&mut self) -> Option<Vec<Ts<Step>>> {
        self.game.redo().map(typed_list)
    }
}
