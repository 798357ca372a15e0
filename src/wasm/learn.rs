use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Failure, side_named, typed, typed_list};
use crate::notation::{Move, link};
use crate::rules::{House, Pit, Position, Rules, Step, Winner};
use crate::teach::exercise::{self, Answer, Exercise, Judgement, Question, Shown};
use crate::teach::goal::Goal;
use crate::teach::lessons::{LESSONS, Lesson, Part};
use crate::teach::puzzles::{Puzzle, Theme};
use crate::teach::remedy;

#[derive(Serialize, Tsify)]
pub struct LessonEntry {
    id: &'static str,
    rules: Rules,
    part: Part,
    stages: usize,
}

/// The lessons that are true of `rules`, in teaching order and under that id. Without, every lesson once.
#[wasm_bindgen(js_name = lessonEntries)]
pub fn lesson_entries(rules: Option<String>) -> Result<Vec<Ts<LessonEntry>>, Failure> {
    let rules: Option<Rules> = rules.map(|id| id.parse()).transpose()?;
    let lessons = rules.map_or_else(|| LESSONS.to_vec(), |rules| Lesson::course(rules).collect());
    Ok(typed_list(lessons.into_iter().map(|it| LessonEntry {
        id: it.id,
        rules: rules.unwrap_or(it.rules),
        part: it.part,
        stages: it.stages.len(),
    })))
}

/// The id of the lesson that fits what went wrong for one player, in the game of a link's `code`.
#[wasm_bindgen(js_name = lessonFor)]
pub fn lesson_for(
    code: &str,
    #[wasm_bindgen(unchecked_param_type = "Side")] player: &str,
) -> Result<Option<String>, Failure> {
    Ok(remedy(&link::read(code)?, side_named(player)).map(|lesson| lesson.id.into()))
}

/// How to present a lesson's stage.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct StageNotes {
    /// Whether it brings an idea that the pupil should be shown first.
    is_new: bool,
    /// Whether it only asks for sowing, so that pointing at a house gives nothing away.
    is_any_move_right: bool,
    /// The pits that its sentences speak of.
    named: Vec<Pit>,
}

/// `stage` is counted from 0.
#[wasm_bindgen(js_name = stageNotes)]
pub fn stage_notes(lesson: &str, stage: usize) -> Option<Ts<StageNotes>> {
    let stage = Lesson::find(lesson)?.stages.get(stage)?;
    let named = stage.named().collect();
    Some(typed(&StageNotes { is_new: stage.is_new, is_any_move_right: stage.is_any_move_right(), named }))
}

#[derive(Serialize, Tsify)]
pub struct PuzzleEntry {
    id: u16,
    rules: Rules,
    pits: Vec<u8>,
    goal: Goal,
    theme: Theme,
    grade: u8,
}

/// The puzzles that are true of `rules`, by id and under those rules. Without, every puzzle.
#[wasm_bindgen(js_name = puzzleEntries)]
pub fn puzzle_entries(rules: Option<String>) -> Result<Vec<Ts<PuzzleEntry>>, Failure> {
    let rules: Option<Rules> = rules.map(|id| id.parse()).transpose()?;
    let puzzles: Vec<Puzzle> =
        rules.map_or_else(|| Puzzle::all().collect(), |it| Puzzle::for_rules(it).collect());
    Ok(typed_list(puzzles.into_iter().map(|Puzzle { id, position, goal, theme, grade }| PuzzleEntry {
        id,
        rules: rules.unwrap_or(position.rules()),
        pits: position.pits().into(),
        goal,
        theme,
        grade,
    })))
}

/// A puzzle's right moves, with North's replies.
#[wasm_bindgen(js_name = puzzleSolution)]
pub fn puzzle_solution(id: u16) -> Vec<Ts<Move>> {
    typed_list(Puzzle::find(id).map(|puzzle| puzzle.solution()).unwrap_or_default())
}

/// A position, as far as an exercise shows it.
#[derive(Serialize, Tsify)]
pub struct ExerciseBoard {
    oasis: bool,
    pits: Vec<u8>,
    legal: Vec<House>,
}

#[derive(Serialize, Tsify)]
pub struct ShownMove {
    /// Absent for the agreed end of a cycle.
    played: Option<Move>,
    steps: Vec<Step>,
    after: ExerciseBoard,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Feedback {
    judgement: Judgement,
    costs_first_try: bool,
    moves: Vec<ShownMove>,
}

#[wasm_bindgen]
pub struct ExerciseCore {
    exercise: Exercise,
    is_lesson: bool,
}

#[wasm_bindgen]
impl ExerciseCore {
    /// A lesson's stage, counted from 0.
    pub fn stage(lesson: &str, stage: usize) -> Option<Self> {
        Lesson::find(lesson)?.exercises().nth(stage).map(|exercise| Self { exercise, is_lesson: true })
    }

    pub fn puzzle(id: u16) -> Option<Self> {
        Puzzle::find(id).map(|puzzle| Self { exercise: puzzle.exercise(), is_lesson: false })
    }

    pub fn question(&self) -> Ts<Question> {
        typed(&self.exercise.question())
    }

    pub fn board(&self) -> Ts<ExerciseBoard> {
        typed(&self.board_of(self.exercise.position()))
    }

    pub fn play(&mut self, house: u8) -> Result<Option<Ts<Feedback>>, Failure> {
        Ok(self.answer(Answer::House(House::new(house)?)))
    }

    #[wasm_bindgen(js_name = pickPit)]
    pub fn pick_pit(&mut self, pit: usize) -> Option<Ts<Feedback>> {
        self.answer(Answer::Pit(pit))
    }

    #[wasm_bindgen(js_name = pickWinner)]
    pub fn pick_winner(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Winner")] winner: &str,
    ) -> Option<Ts<Feedback>> {
        self.answer(Answer::Winner(match winner {
            "south" => Winner::South,
            "north" => Winner::North,
            _ => Winner::Draw,
        }))
    }

    /// What to press now, until the exercise is solved.
    #[wasm_bindgen(js_name = rightAnswer)]
    pub fn right_answer(&self) -> Option<Ts<Answer>> {
        self.exercise.right_answer().as_ref().map(typed)
    }

    /// The right moves from here to the goal, with North's replies. It leaves the exercise as it is.
    pub fn demonstration(&self) -> Vec<Ts<ShownMove>> {
        typed_list(self.shown(self.exercise.demonstration()))
    }

    fn answer(&mut self, answer: Answer) -> Option<Ts<Feedback>> {
        let exercise::Feedback { judgement, line } = self.exercise.answer(answer)?;
        let costs_first_try = judgement.costs_first_try(self.is_lesson);
        Some(typed(&Feedback { judgement, costs_first_try, moves: self.shown(line) }))
    }

    fn shown(&self, line: Vec<Shown>) -> Vec<ShownMove> {
        let show = |Shown { played, steps, after }| ShownMove { played, steps, after: self.board_of(after) };
        line.into_iter().map(show).collect()
    }

    fn board_of(&self, position: Position) -> ExerciseBoard {
        ExerciseBoard {
            oasis: position.rules().sows_into_store(),
            pits: self.exercise.shown_pits(position).into(),
            legal: position.legal_moves().collect(),
        }
    }
}
