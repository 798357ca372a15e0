//! The rules page: which sections a rule set has, and what their figures show. Each example is played
//! out, so no figure can disagree with the game.

use serde::Serialize;

use crate::notation::parse_position;
use crate::rules::{Answer, House, Outcome, Pit, Position, Rules, Side, Step};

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
    pub pits: Vec<u8>,
    /// The house that South sows or, in the figure after, the pit where the last seed fell.
    pub marked: Option<Pit>,
    /// The houses that hold seeds and may not be played.
    pub refused: Vec<Pit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Caption {
    Start,
    /// Nobody can harvest again.
    Stuck,
    /// South's only house may not be played, so the game ends.
    Barred {
        house: House,
    },
    Before {
        house: House,
    },
    /// The move took so many `seeds`, or none.
    After {
        seeds: u8,
    },
    Over {
        outcome: Outcome,
    },
}

/// A position, or the usual start, and what South does there.
#[derive(Clone, Copy)]
enum Example {
    Start,
    Opening(u8),
    Move(&'static str, u8),
    Barred(&'static str, u8),
    Stuck(&'static str),
}

/// The sections of the page for `rules`, in reading order.
///
/// ```
/// use sementes::rules::Rules;
/// use sementes::teach::rulebook::{Caption, RuleTopic, sections};
///
/// let harvest = &sections(Rules::Oware)[2];
/// assert_eq!((harvest.topic, harvest.figures[1].caption), (RuleTopic::Harvest, Caption::After { seeds: 7 }));
/// ```
pub fn sections(rules: Rules) -> Vec<RuleSection> {
    use {Example::*, RuleTopic::*};
    let (before, after): (&[_], &[_]) = if rules.sows_into_store() {
        let board = if rules.base() == Rules::Kalah { KalahBoard } else { MancalaBoard };
        (&[(board, Start), (OasisSow, Opening(6)), (Again, Opening(7 - rules.usual_seeds()))], &[])
    } else {
        (
            &[
                (OwareBoard, Start),
                (OwareSow, Opening(4)),
                (Harvest, Move("2-2-0-2-0-4-4-1-2-1-5-0-12-13-S", 6)),
                (Feed, Move("3-1-0-0-3-0-0-0-0-0-0-0-20-21-S", 5)),
            ],
            &[
                (OwareEnd, Move("1-0-1-0-0-2-3-1-1-0-2-0-23-14-S", 6)),
                (Cycle, Stuck("1-0-0-0-0-0-1-0-0-0-0-0-23-23-S")),
            ],
        )
    };
    let answered = rules.answers().filter_map(|(_, answer)| section_on(answer));
    let all = before.iter().copied().chain(answered).chain(after.iter().copied());
    all.map(|(topic, example)| RuleSection { topic, figures: figures(rules, example).unwrap_or_default() })
        .collect()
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
        Answer::EmptyForbidden => (LastSeeds, Barred("0-0-0-0-0-1-0-1-0-0-0-0-23-23-S", 6)),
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
    let at = |text| parse_position(rules, text).ok();
    match example {
        Example::Start => Some(vec![figure(Position::start(rules), Caption::Start)]),
        Example::Stuck(text) => Some(vec![figure(at(text)?, Caption::Stuck)]),
        Example::Opening(house) => before_and_after(Position::start(rules), House::new(house).ok()?),
        Example::Move(text, house) => before_and_after(at(text)?, House::new(house).ok()?),
        Example::Barred(text, house) => {
            // These rules end the game as soon as it is set up, so the first figure is made without them.
            let (unended, ended) = (parse_position(rules.base(), text).ok()?, at(text)?);
            let house = House::new(house).ok()?;
            let refused = vec![Pit::of(Side::South, house)];
            let barred = RuleFigure { refused, ..figure(unended, Caption::Barred { house }) };
            Some(vec![barred, figure(ended, Caption::Over { outcome: ended.outcome()? })])
        }
    }
}

fn before_and_after(before: Position, house: House) -> Option<Vec<RuleFigure>> {
    let mut steps = Vec::new();
    let after = before.play_observed(house, &mut steps).ok()?;
    let (mut landing, mut seeds) = (None, 0);
    for step in steps {
        match step {
            Step::Drop { pit } => landing = Some(pit),
            Step::Harvest { seeds: taken, .. } => seeds += taken,
            _ => {}
        }
    }
    let pit = |house| Pit::of(Side::South, house);
    let is_refused = |&each: &House| before.seeds(pit(each)) > 0 && before.play(each).is_err();
    let refused = House::ALL.into_iter().filter(is_refused).map(pit).collect();
    let caption = after.outcome().map_or(Caption::After { seeds }, |outcome| Caption::Over { outcome });
    Some(vec![
        RuleFigure { marked: Some(pit(house)), refused, ..figure(before, Caption::Before { house }) },
        RuleFigure { marked: landing, ..figure(after, caption) },
    ])
}

fn figure(position: Position, caption: Caption) -> RuleFigure {
    RuleFigure { caption, pits: position.pits().into(), marked: None, refused: Vec::new() }
}
