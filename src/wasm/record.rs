//! Records, and the tree of moves that one holds. A game crosses this bridge as its link's code.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Failure, typed, typed_list};
use crate::notation::record::{self, LeftOut, Limit, Notes, Opened, Study};
use crate::notation::{ListedMove, link};
use crate::rules::House;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct OpenedRecord {
    link: String,
    /// The same game as we write it, with its tags, comments and variations.
    record: String,
    tags: Vec<(String, String)>,
    /// False if the rules are the caller's choice, which a person should then be told.
    names_rules: bool,
    left_out: Vec<LeftOut>,
}

#[wasm_bindgen(js_name = mostRecordBytes)]
pub fn most_record_bytes() -> usize {
    Limit::Bytes.most()
}

#[wasm_bindgen(js_name = isFreeTag)]
pub fn is_free_tag(name: &str) -> bool {
    Notes::is_free_tag(name)
}

#[wasm_bindgen(js_name = openRecord)]
pub fn open_record(
    text: &str,
    index: Option<usize>,
    rules: Option<String>,
) -> Result<Ts<OpenedRecord>, Failure> {
    let rules = rules.map(|id| id.parse()).transpose()?.unwrap_or_default();
    let Opened { game, notes, names_rules, left_out } = record::open(text, index, rules)?;
    let link = link::write(&game);
    let study = Study::new(game, &notes);
    Ok(typed(&OpenedRecord { link, record: study.record(), tags: study.tags(), names_rules, left_out }))
}

#[derive(Serialize, Tsify)]
pub struct TagPair(String, String);

#[wasm_bindgen]
pub struct StudyCore(Study);

#[wasm_bindgen]
impl StudyCore {
    /// The game of `code`, with what `record` says of it, if that has the same start.
    #[wasm_bindgen(constructor)]
    pub fn new(code: &str, record: Option<String>) -> Result<Self, Failure> {
        let game = link::read(code)?;
        let recorded = record.map(|text| record::read_back(&text)).transpose()?;
        let notes = recorded.filter(|(other, _)| other.start() == game.start()).map(|(_, notes)| notes);
        Ok(Self(Study::new(game, &notes.unwrap_or_default())))
    }

    pub fn record(&self) -> String {
        self.0.record()
    }

    pub fn tags(&self) -> Vec<Ts<TagPair>> {
        typed_list(self.0.tags().into_iter().map(|(name, value)| TagPair(name, value)))
    }

    #[wasm_bindgen(js_name = setTag)]
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), Failure> {
        Ok(self.0.set_tag(name, value)?)
    }

    /// The start's node, 0, and then those of the game that was played.
    pub fn played(&self) -> Vec<usize> {
        self.0.played().into()
    }

    pub fn moves(&self) -> Vec<Ts<ListedMove>> {
        typed_list(self.0.moves())
    }

    #[wasm_bindgen(js_name = linkTo)]
    pub fn link_to(&self, node: usize) -> String {
        link::write(&self.0.game_at(node))
    }

    pub fn play(&mut self, node: usize, house: u8) -> Result<usize, Failure> {
        Ok(self.0.play(node, House::new(house)?)?)
    }

    pub fn promote(&mut self, node: usize) {
        self.0.promote(node);
    }

    pub fn remove(&mut self, node: usize) {
        self.0.remove(node);
    }

    pub fn comment(&self, node: usize) -> String {
        self.0.comment(node).into()
    }

    #[wasm_bindgen(js_name = setComment)]
    pub fn set_comment(&mut self, node: usize, text: &str) -> Result<(), Failure> {
        Ok(self.0.set_comment(node, text)?)
    }
}
