//! The rules page: which sections a rule set has, and what their figures show. Each example is played
//! out, so no figure can disagree with the game.

use serde::Serialize;

use super::aids::landing;
use super::house_rules::Trial;
use crate::rules::{Answer, House, Pit, Position, Rules, Setup, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum RuleTopic {
    OwareBoard,
    OwareSow,
    Harvest,
    Feed,
    Forfeit,
    TakeAll,
    SlamForbidden,
    Single,
    LastSeeds,
    OwareEnd,
    Cycle,
    MancalaBoard,
    KalahBoard,
    OasisSow,
    Again,
    CaptureOpposite,
    CaptureBoth,
    CaptureAlways,
    CaptureNone,
    EndReach,
    EndRow,
    RestNobody,
    RestOwner,
    RestEmptier,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct RuleSection {
    pub topic: RuleTopic,
    pub figures: Vec<RuleFigure>,
}

/// A board on which South is to move, or has just moved.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct RuleFigure {
    pub caption: Caption,
    /// The house that South is about to play, or may not. It is 0 in any other figure.
    pub house: u8,
    /// The seeds that the move took.
    pub taken: u8,
    pub pits: Vec<u8>,
    /// The pit that South sows or, in the figure after, the one where the last seed fell.
    pub marked: Option<Pit>,
    /// The pits that hold seeds and may not be played.
    pub refused: Vec<Pit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Caption {
    Start,
    /// Nobody can harvest again.
    Stuck,
    /// South's only house may not be played, so the game ends.
    Barred,
    Before,
    After,
    Over,
}

/// A position, or the usual start, and what South does there.
#[derive(Clone, Copy)]
enum Example {
    Start,
    Opening(u8),
    Move(&'static str, u8),
    Stuck(&'static str),
}

/// The sections of the page for `rules`, in reading order.
///
/// ```
/// use sementes::rules::Rules;
/// use sementes::teach::rulebook::{RuleTopic, sections};
///
/// let harvest = &sections(Rules::Oware)[2];
/// assert_eq!((harvest.topic, harvest.figures[1].taken), (RuleTopic::Harvest, 7));
/// ```
pub fn sections(rules: Rules) -> Vec<RuleSection> {
    use {Example::*, RuleTopic::*};
    let mut sections = Vec::new();
    let mut add = |topic, example| {
        sections.push(RuleSection { topic, figures: figures(rules, example).unwrap_or_default() });
    };
    if rules.sows_into_store() {
        add(if rules.base() == Rules::Kalah { KalahBoard } else { MancalaBoard }, Start);
        add(OasisSow, Opening(6));
        add(Again, Opening(7 - rules.usual_seeds()));
    } else {
        add(OwareBoard, Start);
        add(OwareSow, Opening(4));
        add(Harvest, Move("2-2-0-2-0-4-4-1-2-1-5-0-12-13-S", 6));
        add(Feed, Move("3-1-0-0-3-0-0-0-0-0-0-0-20-21-S", 5));
    }
    for (_, answer) in rules.answers() {
        if let Some((topic, example)) = section_on(answer) {
            add(topic, example);
        }
    }
    if rules.can_cycle() {
        add(OwareEnd, Move("1-0-1-0-0-2-3-1-1-0-2-0-23-14-S", 6));
        add(Cycle, Stuck("1-0-0-0-0-0-1-0-0-0-0-0-23-23-S"));
    }
    sections
}

/// An answer that forbids nothing needs no section.
fn section_on(answer: Answer) -> Option<(RuleTopic, Example)> {
    use {Example::*, RuleTopic::*};
    const GRAND_SLAM: &str = "4-0-0-0-2-2-1-2-0-0-0-0-18-19-S";
    const CAPTURE: Example = Move("2-1-0-4-0-2-1-3-0-5-2-1-7-8-S", 1);
    const LAST_SEED: Example = Move("0-0-0-0-0-1-2-0-3-0-1-0-15-14-S", 6);
    Some(match answer {
        Answer::SinglesFree | Answer::EmptyAllowed => return None,
        Answer::SlamSpared => (Forfeit, Move(GRAND_SLAM, 6)),
        Answer::SlamTaken => (TakeAll, Move(GRAND_SLAM, 6)),
        Answer::SlamForbidden => (SlamForbidden, Move(GRAND_SLAM, 5)),
        Answer::SinglesWait => (Single, Move("1-3-0-1-0-1-2-0-4-1-0-2-16-17-S", 2)),
        Answer::EmptyForbidden => (LastSeeds, Move("0-0-0-0-0-1-0-1-0-0-0-0-23-23-S", 6)),
        Answer::CaptureOpposite => (CaptureOpposite, CAPTURE),
        Answer::CaptureBoth => (CaptureBoth, CAPTURE),
        Answer::CaptureAlways => (CaptureAlways, Move("2-1-0-4-0-2-1-3-0-0-2-1-10-10-S", 1)),
        Answer::CaptureNone => (CaptureNone, CAPTURE),
        Answer::EndReach => (EndReach, Move("0-0-0-0-0-2-1-0-2-0-0-0-15-16-S", 6)),
        Answer::EndRow => (EndRow, Move("0-0-0-0-0-2-1-0-0-0-0-3-16-14-S", 6)),
        Answer::RestNobody => (RestNobody, LAST_SEED),
        Answer::RestOwner => (RestOwner, LAST_SEED),
        Answer::RestEmptier => (RestEmptier, LAST_SEED),
    })
}

/// None if the example cannot be played under these rules, which a test rules out.
fn figures(rules: Rules, example: Example) -> Option<Vec<RuleFigure>> {
    let start = Position::start(rules).setup();
    let (setup, house) = match example {
        Example::Start => return Some(vec![figure(start, Caption::Start)]),
        Example::Stuck(text) => return Some(vec![figure(text.parse().ok()?, Caption::Stuck)]),
        Example::Opening(house) => (start, house),
        Example::Move(text, house) => (text.parse().ok()?, house),
    };
    let trial = Trial::new(rules, setup, House::new(house).ok()?)?;
    let mut before = figure(setup, if trial.steps.is_empty() { Caption::Barred } else { Caption::Before });
    before.house = house;
    for each in House::ALL {
        let pit = Pit::of(Side::South, each);
        if setup.pits[pit.index()] > 0 && Trial::new(rules, setup, each)?.steps.is_empty() {
            before.refused.push(pit);
        } else if each == trial.house {
            before.marked = Some(pit);
        }
    }
    let is_over = trial.after.outcome().is_some();
    let mut after = figure(trial.after.setup(), if is_over { Caption::Over } else { Caption::After });
    after.taken = trial.taken;
    after.marked = landing(setup.validate(rules).ok()?, trial.house);
    Some(vec![before, after])
}

#[inline(never)]
fn figure(Setup { pits, .. }: Setup, caption: Caption) -> RuleFigure {
    RuleFigure { caption, house: 0, taken: 0, pits: pits.into(), marked: None, refused: Vec::new() }
}
