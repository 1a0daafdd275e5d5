//! The progress bar, on standard error when that is a terminal.
//!
//! Workers only update counters. One thread draws them, and only once the run has proved long and
//! while work is under way, so a quick run or a person still typing never sees a bar.

use std::{
    io::{self, IsTerminal},
    sync::{
        Arc, Weak,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    thread,
    time::{Duration, Instant},
};

use indicatif::{FormattedDuration, HumanCount, HumanDuration, ProgressBar, ProgressStyle};
use parking_lot::Mutex;

const DELAY: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);

/// How far the run has come.
pub struct Progress {
    /// The puzzles done and expected, and the time taken. It is never drawn itself.
    pub counter: ProgressBar,
    busy: AtomicU64,
    screen: Mutex<Screen>,
}

struct Screen {
    /// Erasing a bar ends it, so a new one is made each time that it comes back.
    bar: Option<ProgressBar>,
    hidden_until: Instant,
}

impl Progress {
    /// Starts the clock.
    pub fn start() -> Arc<Self> {
        let progress = Arc::new(Self {
            counter: ProgressBar::hidden(),
            busy: 0.into(),
            screen: Mutex::new(Screen { bar: None, hidden_until: Instant::now() + DELAY }),
        });
        if io::stderr().is_terminal() {
            let progress = Arc::downgrade(&progress);
            // The run is no worse for going without a bar.
            _ = thread::Builder::new().spawn(move || tick(&progress));
        }
        progress
    }

    /// Sets a few words to show beside the bar, about one long piece of work.
    pub fn note(&self, note: impl Into<String>) {
        self.counter.set_message(note.into());
    }

    /// Runs `work`, letting the bar show meanwhile.
    pub fn during<T>(&self, work: impl FnOnce() -> T) -> T {
        self.busy.fetch_add(1, Relaxed);
        let result = work();
        self.busy.fetch_sub(1, Relaxed);
        result
    }

    /// Erases the bar, and keeps it off the screen while `write` runs and for `pause` after.
    pub fn hidden<T>(&self, pause: Duration, write: impl FnOnce() -> T) -> T {
        let mut screen = self.screen.lock();
        if let Some(bar) = screen.bar.take() {
            bar.finish_and_clear();
        }
        let result = write();
        screen.hidden_until = screen.hidden_until.max(Instant::now() + pause);
        result
    }

    fn draw(&self) {
        let mut screen = self.screen.lock();
        if self.busy.load(Relaxed) == 0 || Instant::now() < screen.hidden_until {
            return;
        }
        let (done, total) = (self.counter.position(), self.counter.length().unwrap_or(0));
        let has_total = total > done.max(1);
        let note = Some(self.counter.message()).filter(|note| !note.is_empty());
        // The bar is short, so that a note shows in full on 80 columns.
        let template = if has_total { "{bar:12} {percent:>2}% {wide_msg}" } else { "{wide_msg}" };
        let Ok(style) = ProgressStyle::with_template(template) else { return };

        let mut parts = vec![FormattedDuration(self.counter.elapsed()).to_string()];
        parts.extend((done > 0).then(|| format!("{} done", HumanCount(done))));
        parts.extend(note);
        if has_total && done > 0 {
            parts.push(format!("about {} left", HumanDuration(self.counter.eta())));
        }

        let bar = screen.bar.get_or_insert_with(|| ProgressBar::new(total));
        bar.set_style(style);
        bar.update(|state| {
            state.set_len(total);
            state.set_pos(done);
        });
        bar.set_message(parts.join(" · "));
    }
}

fn tick(progress: &Weak<Progress>) {
    while progress.upgrade().inspect(|progress| progress.draw()).is_some() {
        thread::sleep(TICK);
    }
}
