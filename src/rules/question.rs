//! The points in which rule sheets differ: three questions for each family of games.

use serde::Serialize;

/// Games that sow alike, and so are asked the same questions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Family {
    Oware,
    Mancala,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Question {
    /// What a last seed takes when it falls in an empty house of the mover's.
    Capture,
    /// Whether an empty row ends the game.
    End,
    /// Whose the seeds are that remain in the houses at the end.
    Rest,
    /// What becomes of a harvest that would leave the opponent without seeds.
    Slam,
    /// When a house with a single seed may be played.
    Singles,
    /// Whether a player may leave their own row empty, out of the opponent's reach.
    Empty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The seeds opposite, if any. The last seed stays.
    CaptureOpposite,
    /// Those and the last seed, if there are any opposite.
    CaptureBoth,
    /// Those and the last seed, even with none opposite.
    CaptureAlways,
    CaptureNone,
    /// Only if the mover has no house that reaches the other row.
    EndReach,
    /// As soon as either row is empty.
    EndRow,
    RestNobody,
    RestOwner,
    /// The player whose row is empty takes them.
    RestEmptier,
    /// The move stands, and takes nothing.
    SlamSpared,
    /// It is taken, and the same player must then feed.
    SlamTaken,
    /// It may be played only if every other move is one too, and is then spared.
    SlamForbidden,
    SinglesFree,
    /// Only if no playable house holds more.
    SinglesWait,
    EmptyAllowed,
    /// Not unless the move wins. Having no other move, the player ends the game instead.
    EmptyForbidden,
}

impl Family {
    /// In the order that an id lists them.
    pub(super) const fn questions(self) -> [Question; 3] {
        match self {
            Self::Oware => [Question::Slam, Question::Singles, Question::Empty],
            Self::Mancala => [Question::Capture, Question::End, Question::Rest],
        }
    }
}

impl Question {
    pub const ALL: [Self; 6] = [Self::Capture, Self::End, Self::Rest, Self::Slam, Self::Singles, Self::Empty];

    pub const fn id(self) -> &'static str {
        ["capture", "end", "rest", "slam", "singles", "empty"][self as usize]
    }

    /// Links number a rule set by this order, so it never changes.
    pub const fn answers(self) -> &'static [Answer] {
        use Answer::*;
        match self {
            Self::Capture => &[CaptureOpposite, CaptureBoth, CaptureAlways, CaptureNone],
            Self::End => &[EndReach, EndRow],
            Self::Rest => &[RestNobody, RestOwner, RestEmptier],
            Self::Slam => &[SlamSpared, SlamTaken, SlamForbidden],
            Self::Singles => &[SinglesFree, SinglesWait],
            Self::Empty => &[EmptyAllowed, EmptyForbidden],
        }
    }

    /// Positions, each with a house for South to try, that together tell every two answers apart.
    pub const fn examples(self) -> &'static [(&'static str, u8)] {
        match self {
            Self::Capture => {
                &[("0-2-0-0-0-2-1-0-3-0-0-2-13-13-S", 2), ("0-2-0-0-0-2-1-0-0-0-0-2-14-15-S", 2)]
            }
            Self::End => &[("0-0-0-0-0-2-0-0-0-1-0-3-15-15-S", 6)],
            Self::Rest => &[("0-0-0-0-0-1-1-0-2-0-0-3-14-15-S", 6)],
            Self::Slam => &[("0-0-0-3-0-2-1-1-0-0-0-0-19-22-S", 6)],
            Self::Singles => &[("0-1-0-3-0-0-0-2-0-0-2-0-20-20-S", 2)],
            Self::Empty => &[("0-0-0-0-0-1-0-1-0-0-0-0-23-23-S", 6)],
        }
    }
}

impl Answer {
    /// The word that follows its question's in an id.
    pub const fn id(self) -> &'static str {
        match self {
            Self::CaptureOpposite => "opposite",
            Self::CaptureBoth => "both",
            Self::CaptureAlways => "always",
            Self::CaptureNone => "none",
            Self::EndReach => "reach",
            Self::EndRow => "row",
            Self::RestNobody => "nobody",
            Self::RestOwner => "owner",
            Self::RestEmptier => "emptier",
            Self::SlamSpared => "spared",
            Self::SlamTaken => "taken",
            Self::SinglesFree => "free",
            Self::SinglesWait => "wait",
            Self::EmptyAllowed => "allowed",
            Self::SlamForbidden | Self::EmptyForbidden => "forbidden",
        }
    }

    /// A set of answers, a bit each.
    pub(super) const fn set(answers: &[Self]) -> u16 {
        match answers {
            [] => 0,
            [first, rest @ ..] => 1 << *first as u16 | Self::set(rest),
        }
    }
}
