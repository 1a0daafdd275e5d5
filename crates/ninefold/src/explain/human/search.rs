//! The search for the next digit, and for every step that is open.

use std::ops::ControlFlow;

use super::plan::{Log, Plan};
use super::rungs::{BRANCHING, Rung, TIERS, effort, rank};
use crate::explain::chains::Chains;
use crate::explain::patterns::singles;
use crate::explain::state::{Deduction, Effect, State};
use crate::explain::survey::Survey;
use crate::explain::view::View;
use crate::explain::{Candidate, Reason, Technique, TechniqueSet};
use crate::progress::Poll;
use crate::{Cancelled, Candidates, Grid, sorting};

/// The work allowed for one digit, in turns of an inner loop. It is counted and not timed, so that
/// every machine gives the same hint.
const WORK: usize = 100_000_000;
/// What a tier of patterns counts, besides its chains.
const TIER_WORK: usize = 30_000;
/// A way to a digit with more steps than this is no help to a person.
const MOST_STEPS: usize = 25;
/// How many of the steps that free a digit by themselves are compared, in one position.
const MOST_RIVALS: usize = 12;
/// How many branching chains are taken in one position.
const MOST_BRANCHING: usize = 24;

/// A puzzle with one solution, to be solved on the human ladder.
#[derive(Clone)]
pub struct Human {
    pub clues: Candidates,
    pub solution: Grid,
}

impl Human {
    /// The steps to the next digit, or none if the grid is full.
    pub fn next_digit(&self, state: &State, poll: Poll) -> Result<Vec<Deduction>, Cancelled> {
        let steps = self.search(state, TIERS.len() + BRANCHING.len(), poll)?;
        Ok(steps.unwrap_or_else(|| self.give_away(state).into_iter().collect()))
    }

    /// The same, but only if it takes nothing harder than this technique.
    pub fn next_digit_up_to(&self, state: &State, hardest: Technique) -> Option<Vec<Deduction>> {
        let in_tier = |tier: &&[Rung]| tier.iter().any(|rung| rung.0.contains(&hardest));
        let tiers =
            TIERS.iter().position(in_tier).map_or(TIERS.len() + BRANCHING.len(), |at| at + 1);
        let steps = self.search(state, tiers, &mut || ControlFlow::Continue(())).ok()??;
        steps.iter().all(|step| rank(step.technique) <= rank(hardest)).then_some(steps)
    }

    fn search(
        &self,
        start: &State,
        tiers: usize,
        poll: Poll,
    ) -> Result<Option<Vec<Deduction>>, Cancelled> {
        if let Some(single) = singles::easiest(start) {
            return Ok(Some(vec![single]));
        }
        let (mut log, mut view) = (Log::new(*start), View::new(start));
        let (mut tier, mut work) = (0, 0);
        while tier < tiers && work < WORK && !start.open().is_empty() {
            let found = self.survey(&view, tier, TechniqueSet::ALL, &mut work, poll)?;
            if found.is_empty() {
                tier += 1;
                continue;
            }
            let (state, plan) = take_all(&mut log, &view, found);
            if let Some(Plan { steps, .. }) = plan {
                return Ok(Some(steps).filter(|steps| steps.len() <= MOST_STEPS));
            }
            view.update(&state);
            tier = 0;
        }
        Ok(None)
    }

    /// The steps of some techniques that one tier finds, unless that would take too much `work`.
    fn survey(
        &self,
        view: &View,
        tier: usize,
        wanted: TechniqueSet,
        work: &mut usize,
        poll: Poll,
    ) -> Result<Vec<Deduction>, Cancelled> {
        let is_wanted = |techniques: &[Technique]| techniques.iter().any(|&it| wanted.contains(it));
        let mut found = if let Some(rungs) = TIERS.get(tier) {
            if tier > 1 && poll().is_break() {
                return Err(Cancelled);
            }
            let mut survey = Survey::new(view, &self.clues);
            rungs.iter().filter(|rung| is_wanted(rung.0)).for_each(|rung| rung.1(&mut survey));
            *work += TIER_WORK + survey.work;
            survey.found
        } else {
            let (techniques, family, factor) = BRANCHING[tier - TIERS.len()];
            *work += factor * view.remaining().len().pow(2);
            match is_wanted(techniques) && *work < WORK {
                true => Chains::default().several(view, family, MOST_BRANCHING, poll)?,
                false => Vec::new(),
            }
        };
        found.retain(|step| wanted.contains(step.technique));
        Ok(found)
    }

    /// The digit of the solution after which singles fill the most cells.
    fn give_away(&self, state: &State) -> Option<Deduction> {
        let left_after = |&placed: &Candidate| {
            let mut state = *state;
            state.place(placed);
            singles::fill(&mut state, true);
            state.remaining().len()
        };
        let truth = |cell| Some(Candidate { cell, digit: self.solution.get(cell)? });
        let placed = state.open().iter().filter_map(truth).min_by_key(left_after)?;
        Some(Deduction::new(Technique::BruteForce, Effect::Place(placed), Reason::BruteForce))
    }

    /// Every step of some techniques, easiest first. Of two steps of one technique with the same
    /// result, only the easier is given. Nearly any position has chains that branch, so those are
    /// sought only if nothing else is found.
    pub fn open_steps(
        &self,
        state: &State,
        wanted: TechniqueSet,
        poll: Poll,
    ) -> Result<Vec<Deduction>, Cancelled> {
        let mut found = singles::all(state);
        found.retain(|step| wanted.contains(step.technique));
        let (view, mut work) = (View::new(state), 0);
        for tier in 0..TIERS.len() + BRANCHING.len() {
            if tier < TIERS.len() || found.is_empty() {
                found.extend(self.survey(&view, tier, wanted, &mut work, poll)?);
            }
        }
        sorting::sort_rarely(&mut found, |step| (rank(step.technique), effort(step)));
        let mut distinct: Vec<Deduction> = Vec::new();
        for step in found {
            if !distinct.iter().any(|it| (it.technique, it.effect) == (step.technique, step.effect))
            {
                distinct.push(step);
            }
        }
        Ok(distinct)
    }
}

/// Logs the steps found in one position. It gives the position after them, and the easiest way to a
/// digit if they have freed one.
fn take_all(log: &mut Log, view: &View, mut steps: Vec<Deduction>) -> (State, Option<Plan>) {
    sorting::sort_rarely(&mut steps, effort);

    // A step that frees a digit by itself is tried alone, as the others may break up its pattern.
    let (mut plans, mut rest) = (Vec::new(), Vec::new());
    for step in steps {
        let entry = log.entry(view, step);
        let mut alone: State = **view;
        alone.remove(&entry.removes);
        log.entries.push(entry);
        if plans.len() < MOST_RIVALS && singles::any(&alone) {
            plans.extend(log.best_plan(&alone));
        }
        rest.extend(log.entries.pop());
    }

    // Any step whose pattern is broken up will be found again in its new shape.
    let mut state: State = **view;
    for entry in rest {
        if (entry.uses - state.remaining()).is_empty() {
            state.remove(&entry.removes);
            log.entries.push(entry);
        }
    }
    plans.extend(log.best_plan(&state));
    (state, plans.into_iter().min_by_key(|plan| plan.effort))
}
