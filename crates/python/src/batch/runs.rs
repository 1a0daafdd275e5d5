//! Spreading a batch over threads, a run of rows at a time, and heeding Ctrl-C between runs.

use std::{collections::BTreeMap, ops::Range, sync::Mutex};

use ninefold::{Cancelled, for_each_on_threads};
use ninefold_formats::jobs::Boards;
use pyo3::prelude::*;

use super::rows::Rows;
use crate::{
    engine,
    errors::Fault,
    interrupt::{Interrupt, interruptible},
};

/// Rows solved at a time: enough to keep the lanes full, few enough to heed Ctrl-C between runs.
const RUN: usize = 2048;
/// Fewer rows than this are not worth another thread.
pub const SHORTEST_RUN: usize = 256;

pub fn run_length(rows: &dyn Rows, threads: Option<usize>) -> usize {
    (rows.len() / (4 * engine::threads(threads))).clamp(SHORTEST_RUN, RUN)
}

/// Reads the rows a run at a time, over threads. `work` gets a run's puzzles, the place of each in
/// the run, and the run's part of the output. With `coerce`, a row that is no puzzle is left out.
pub fn each_run<Output>(
    py: Python<'_>,
    rows: &dyn Rows,
    coerce: bool,
    threads: Option<usize>,
    outputs: impl Iterator<Item = Output> + Send,
    work: impl Fn(&Boards<'_>, Vec<usize>, Output) + Sync,
) -> PyResult<()> {
    each_range(
        py,
        rows.len(),
        run_length(rows, threads),
        threads,
        outputs,
        |range, output, stop| {
            rows.boards(range, coerce, stop).map(|(boards, places)| work(&boards, places, output))
        },
    )
}

/// The same for work that reads its own rows, in runs of this length.
pub fn each_range<Output>(
    py: Python<'_>,
    rows: usize,
    length: usize,
    threads: Option<usize>,
    outputs: impl Iterator<Item = Output> + Send,
    work: impl Fn(Range<usize>, Output, &Interrupt) -> Result<(), Fault> + Sync,
) -> PyResult<()> {
    let faults = Mutex::new(BTreeMap::new());
    let faults = || faults.lock().expect("no thread panics with the lock");
    interruptible(py, |interrupt| {
        let runs = (0..rows).step_by(length).zip(outputs);
        let runs = runs.take_while(|_| faults().is_empty() && !interrupt.is_raised());
        for_each_on_threads(engine::threads(threads), runs, |(start, output)| {
            if let Err(fault) = work(start..rows.min(start + length), output, interrupt) {
                faults().insert(start, fault);
            }
            interrupt.listen();
        });
        Ok(())
    })?;
    // Runs start in order and each one ends, so this is the first bad row of all.
    faults().pop_first().map_or(Ok(()), |(_, fault)| Err(fault.into()))
}

/// Raises for the first row that is no puzzle. Slow work asks this before it starts.
pub fn refuse_bad_rows(py: Python<'_>, rows: &dyn Rows, threads: Option<usize>) -> PyResult<()> {
    each_run(py, rows, false, threads, std::iter::repeat(()), |_, _, ()| {})
}

/// Does jobs that may each take long, over threads.
pub fn each_slow_job<Job>(
    py: Python<'_>,
    threads: Option<usize>,
    jobs: impl Iterator<Item = Job> + Send,
    work: impl Fn(Job, &Interrupt) -> Result<(), Cancelled> + Sync,
) -> PyResult<()> {
    interruptible(py, |interrupt| {
        let jobs = jobs.take_while(|_| !interrupt.is_raised());
        let work = |job| _ = work(job, interrupt);
        interrupt.listen_during(|| for_each_on_threads(engine::threads(threads), jobs, work));
        Ok(())
    })
}

/// The same for jobs that each have a result.
pub fn map_slow_jobs<Job: Sync, T: Send>(
    py: Python<'_>,
    threads: Option<usize>,
    jobs: &[Job],
    work: impl Fn(&Job, &Interrupt) -> Result<T, Cancelled> + Sync,
) -> PyResult<Vec<T>> {
    let mut results: Vec<_> = jobs.iter().map(|_| None).collect();
    each_slow_job(py, threads, jobs.iter().zip(&mut results), |(job, result), interrupt| {
        work(job, interrupt).map(|done| *result = Some(done))
    })?;
    Ok(results.into_iter().flatten().collect())
}
