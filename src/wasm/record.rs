use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::game::GameCore;
use super::{Failure, typed_list};
use crate::notation::link;
use crate::notation::record::{self, Limit, Notes, Opened};

#[derive(Serialize, Tsify)]
pub struct Tag {
    name: String,
    value: String,
}

#[wasm_bindgen(js_name = mostRecordBytes)]
pub fn most_record_bytes() -> usize {
    Limit::Bytes.most()
}

#[wasm_bindgen(js_name = decodeRecord)]
pub fn decode_record(bytes: &[u8]) -> Result<String, Failure> {
    Ok(record::decode(bytes)?)
}

#[wasm_bindgen(js_name = isFreeTag)]
pub fn is_free_tag(name: &str) -> bool {
    Notes::is_free_tag(name)
}

#[wasm_bindgen(js_name = isLinkCode)]
pub fn is_link_code(text: &str) -> bool {
    link::is_code(text)
}

#[wasm_bindgen]
impl GameCore {
    #[wasm_bindgen(js_name = fromRecord)]
    pub fn from_record(text: &str, index: Option<usize>, rules: Option<String>) -> Result<Self, Failure> {
        let rules = rules.map(|id| id.parse()).transpose()?.unwrap_or_default();
        let Opened { game, notes, names_rules } = record::open(text, index, rules)?;
        Ok(Self { game, notes, names_rules })
    }

    /// False for a game from a record that left the rules to its reader.
    #[wasm_bindgen(js_name = namesRules)]
    pub fn names_rules(&self) -> bool {
        self.names_rules
    }

    #[wasm_bindgen(js_name = toRecord)]
    pub fn to_record(&self) -> String {
        record::write(&self.game, &self.notes)
    }

    #[wasm_bindgen(js_name = fromLink)]
    pub fn from_link(text: &str) -> Result<Self, Failure> {
        Ok(link::read(text)?.into())
    }

    #[wasm_bindgen(js_name = toLink)]
    pub fn to_link(&self) -> String {
        link::write(&self.game)
    }

    /// The tags that have a value, with `Result` if there is one.
    pub fn tags(&self) -> Vec<Ts<Tag>> {
        let result = self.notes.result(&self.game);
        let tags = self.notes.tags_for(&self.game).chain(result.as_deref().map(|result| ("Result", result)));
        typed_list(tags.map(|(name, value)| Tag { name: name.into(), value: value.into() }))
    }

    /// One for each recorded action that the game still follows. Most are empty.
    pub fn comments(&self) -> Vec<String> {
        self.notes.comments(&self.game).map(String::from).collect()
    }

    #[wasm_bindgen(js_name = setTag)]
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), Failure> {
        Ok(self.notes.set_tag(name, value)?)
    }

    pub fn copy(&self) -> Self {
        Self { game: self.game.clone(), notes: self.notes.clone(), ..*self }
    }
}
