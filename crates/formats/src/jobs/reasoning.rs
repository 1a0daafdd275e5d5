//! Hints, explanations and ratings.

use std::{iter, ops::ControlFlow, slice};

use ninefold::{
    Cancelled, Hint, Ladder, Level, Obstacle, PathProgress, Position, Rating, Solver, Step,
    Technique, TechniqueSet, Tutor,
};
use serde_json::Value;

use super::{
    Entries, JsonObject,
    entries::saved_position,
    error::{ErrorKind, Result},
    options::{rating, text, word},
    request::{Input, Reply, Request, Series, Timeout},
    view, work,
};
use crate::{Board, CheckReport, HintDegree, HintReport, PathReport, RatingReport, StepReport};

type Progress<'a> = &'a mut dyn FnMut(PathProgress) -> ControlFlow<()>;

pub fn hint(mut request: Request) -> Result<Reply> {
    let options = &mut request.options;
    let (show, ladder) = (options.word("show")?.unwrap_or_default(), options.word("techniques")?);
    let (all, only) =
        (options.flag("all")?, options.list("only", |it| listable_technique(&text(it)))?);
    let has_view = options.flag("view")?;
    let listed = if only.is_empty() {
        all.then_some(TechniqueSet::ALL)
    } else {
        Some(only.into_iter().collect())
    };
    if listed.is_some() && ladder == Some(Ladder::Explainer) {
        return Err(ErrorKind::Option.because("all and only list steps of the human ladder"));
    } else if has_view && show != HintDegree::Step {
        return Err(ErrorKind::Option.because("view gives whole steps away; leave out show"));
    }
    let (mut work, timeout) = (request.work(), request.timeout()?);

    request.answer(&mut |record, object| {
        let board = record.board()?;
        let position = work::entries(&mut work)?.onto(saved_position(board))?;
        timeout.fail_if_too_slow(&board, 2)?;
        let tutor = Solver::new().tutor_sukaku(&board.clues(), &position);
        let ladder = ladder.unwrap_or(Ladder::Explainer);
        let hint = match find_hint(tutor, listed, ladder, &mut timeout.start())? {
            Ok(hint) => hint,
            Err(obstacle) => return write_obstacle(obstacle, board, object),
        };
        let report = HintReport::new(&hint, show).with_list(listed.is_some());
        let (mut json, mut before) = (report.to_json(), position);
        for (index, step) in report.steps().iter().enumerate().filter(|_| has_view) {
            // An app shows one step at a time and keeps removals as marks, so none cites another.
            let mut view = view::of_step(slice::from_ref(step), before.into());
            let mut after = before;
            after.apply(step);
            view["after"] = view::of_position(&after);
            json["steps"][index]["view"] = view;
            before = if listed.is_some() { position } else { after };
        }
        object.report(json);
        Ok(report.status())
    })
}

/// The next steps on a ladder, or else the open steps of the `listed` techniques. Mistakes are a hint.
pub fn find_hint(
    tutor: Result<Tutor, Obstacle>,
    listed: Option<TechniqueSet>,
    ladder: Ladder,
    progress: Progress,
) -> Result<Result<Hint, Obstacle>, Cancelled> {
    Ok(Ok(match (tutor, listed) {
        (Err(Obstacle::Mistakes(mistakes)), _) => Hint::Mistakes(mistakes),
        (Err(obstacle), _) => return Ok(Err(obstacle)),
        (Ok(tutor), Some(techniques)) if !tutor.is_solved() => {
            Hint::Steps(tutor.open_steps_with(techniques, progress)?)
        }
        (Ok(tutor), _) => tutor.hint_with(ladder, progress)?.into(),
    }))
}

/// Reads the name of a technique whose steps can be listed.
pub fn listable_technique(name: &str) -> Result<Technique, String> {
    let findable = || Ladder::Human.techniques().filter(|&it| it != Technique::BruteForce);
    findable().find(|&it| name.parse() == Ok(it)).ok_or_else(|| {
        let names: Vec<_> = findable().map(Technique::name).collect();
        format!("not a pattern of the human ladder, which has: {}", names.join(", "))
    })
}

pub fn explain(mut request: Request) -> Result<Reply> {
    let (folds, is_compact) = (!request.options.flag("unfold")?, request.options.flag("compact")?);
    let (input, path) = PathOptions::read(request)?;
    if is_compact && (!folds || path.has_view) {
        return Err(ErrorKind::Option.because("compact has no room for unfold or view"));
    }
    input.answer(&mut |record, object| {
        let board = record.board()?;
        let (start, tutor) = match path.start(board)? {
            (start, Ok(tutor)) => (start, tutor),
            (_, Err(obstacle)) => return write_obstacle(obstacle, board, object),
        };
        let (steps, rating) = whole_path(&tutor, &start, path.ladder, &mut path.timeout.start())?;
        let report = PathReport::new(&steps).with_folding(folds).with_rating(rating);
        let mut json = if is_compact { report.to_compact_json() } else { report.to_json() };
        for end in (1..=steps.len()).filter(|_| path.has_view) {
            json["steps"][end - 1]["view"] = view::of_step(&steps[..end], start.givens.into());
        }
        object.report(json);
        Ok(rating.status())
    })
}

/// [`explain`] a step at a time. After the last step comes the rating, or whatever stands in for it.
pub fn steps(request: Request) -> Result<Series> {
    let (input, path) = PathOptions::read(request)?;
    let board = input.only_record()?.board()?;
    let end = move |answer: &mut dyn FnMut(&mut JsonObject) -> Result<&'static str>| {
        input.answer(&mut |_, object| answer(object)).map(|reply| reply.text)
    };
    let (start, tutor) = match path.start(board) {
        Ok((start, Ok(tutor))) => (start, tutor),
        stopped => {
            let text = end(&mut |object| {
                let obstacle = stopped.clone()?.1.expect_err("there is no tutor");
                write_obstacle(obstacle, board, object)
            })?;
            return Ok(Box::new(move |_| text.clone()));
        }
    };
    let (mut rest, mut steps) = (tutor.path(path.ladder), Vec::new());
    Ok(Box::new(move |_| {
        let mut progress = path.timeout.start();
        let rating = match rest.next_with(progress) {
            Ok(Some(step)) => {
                steps.push(step);
                return path.step_json(&steps, &start).to_string();
            }
            Ok(None) => rating_of(&steps, &tutor, &start, path.ladder, &mut progress),
            Err(cancelled) => Err(cancelled),
        };
        let text = end(&mut |object| {
            object.report(rating?.to_json());
            Ok("")
        });
        text.expect("only the time can run out, and that is a result")
    }))
}

/// The steps from `start` to the solution, and the rating of the puzzle.
pub fn whole_path(
    tutor: &Tutor,
    start: &Position,
    ladder: Ladder,
    progress: Progress,
) -> Result<(Vec<Step>, RatingReport), Cancelled> {
    let mut path = tutor.path(ladder);
    let steps = iter::from_fn(|| path.next_with(&mut *progress).transpose());
    let steps: Vec<_> = steps.collect::<Result<_, _>>()?;
    let rating = rating_of(&steps, tutor, start, ladder, progress)?;
    Ok((steps, rating))
}

/// Sudoku Explainer's path from the givens comes to the rating itself. Any other needs a search.
fn rating_of(
    steps: &[Step],
    tutor: &Tutor,
    start: &Position,
    ladder: Ladder,
    progress: Progress,
) -> Result<RatingReport, Cancelled> {
    match ladder == Ladder::Explainer && *start == start.givens.into() {
        true => Ok(PathReport::new(steps).rating()),
        false => Ok(tutor.rate_with(progress)?.into()),
    }
}

struct PathOptions {
    ladder: Ladder,
    resumes: bool,
    has_view: bool,
    entries: Entries,
    timeout: Timeout,
}

impl PathOptions {
    fn read(mut request: Request) -> Result<(Input, Self)> {
        let ladder = request.options.word("techniques")?.unwrap_or(Ladder::Explainer);
        let (resumes, has_view) = (request.options.flag("resume")?, request.options.flag("view")?);
        let timeout = request.timeout()?;
        let (input, mut work) = request.read_with_work()?;
        // A fault in the puzzle comes first, as the work may be sound for what it was meant to be.
        input.only_record()?.board()?;
        Ok((input, Self { ladder, resumes, has_view, entries: work::entries(&mut work)?, timeout }))
    }

    fn start(&self, board: Board) -> Result<(Position, Result<Tutor, Obstacle>)> {
        let resumes = self.resumes || !self.entries.is_empty();
        let start = if resumes { saved_position(board) } else { board.givens().into() };
        let start = self.entries.onto(start)?;
        self.timeout.fail_if_too_slow(&board, 2)?;
        Ok((start, Solver::new().tutor_sukaku(&board.clues(), &start)))
    }

    /// The last of these steps.
    fn step_json(&self, steps: &[Step], start: &Position) -> Value {
        let mut json = StepReport::last_of(steps).to_json(HintDegree::Step);
        if self.has_view {
            json["view"] = view::of_step(steps, start.givens.into());
        }
        json
    }
}

/// `up_to` is a rating, or a level for the highest rating that it has.
pub fn rate(mut request: Request) -> Result<Reply> {
    let up_to = request.options.take("up_to", |value| match word::<Level>(value) {
        Ok(level) => Ok(*level.ratings().end()),
        Err(_) => rating(value).map_err(|expected| expected + ", or a level"),
    })?;
    let (up_to, timeout) = (up_to.unwrap_or(Rating::MAX), request.timeout()?);
    request.answer(&mut |record, object| {
        let board = record.board()?;
        timeout.fail_if_too_slow(&board, 2)?;
        let report = match Solver::new().rate_with(&board.clues(), up_to, timeout.start())? {
            Ok(found) => found.map_or(RatingReport::Above(up_to), RatingReport::Rated),
            Err(fault) => return write_obstacle(fault.into(), board, object),
        };
        object.report(report.to_json());
        Ok(report.status())
    })
}

fn write_obstacle(
    obstacle: Obstacle,
    board: Board,
    object: &mut JsonObject,
) -> Result<&'static str> {
    match obstacle {
        Obstacle::NotUnique(fault) => {
            let report = CheckReport::new(&Solver::new(), board, CheckReport::DEFAULT_LIMIT);
            Ok(object.not_unique(fault, &report))
        }
        Obstacle::Mistakes(mistakes) => {
            let hint = Hint::Mistakes(mistakes);
            let report = HintReport::new(&hint, HintDegree::Step);
            object.report(report.to_json());
            Ok(report.status())
        }
        other => Err(ErrorKind::Invalid.because(other)),
    }
}
