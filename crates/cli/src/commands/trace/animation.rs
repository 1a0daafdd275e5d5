//! The search on a terminal: one frame, redrawn in place, and a few keys to steer it.

use std::{
    env,
    io::Write,
    process, thread,
    time::{Duration, Instant},
};

use crossterm::{
    event::{self, KeyCode, KeyEvent, KeyModifiers},
    terminal,
};
use indicatif::HumanCount;
use ninefold::textbook::Event;
use ninefold_formats::picture::{Highlight, Picture};

use super::Events;
use crate::{
    runner::{Session, Writer},
    terminal::{
        Drawing, diagnosis,
        style::{BOLD, FAINT},
    },
};

const FRAME: Duration = Duration::from_millis(40);
/// Searches run from dozens of events to millions, so by default the pace starts at this many a
/// second, and doubles every so many seconds.
const FIRST_SPEED: f64 = 3.0;
const DOUBLING: f64 = 2.0;
/// More than this in a frame would leave the keys waiting.
const FASTEST: f64 = 1e7;

const KEYS: &str = "space pause   n step   + - speed   q finish";
/// A frame's size. On a smaller screen it could not be redrawn in place.
const COLUMNS: u16 = 48;
const ROWS: u16 = 17;

/// Animates the search where that is possible, then writes how it ended.
pub fn show(session: &Session, writer: &mut Writer, events: &mut Events, speed: Option<u64>) {
    if session.sink.is_terminal() && can_redraw() {
        writer.flush();
        Animation::new(session, speed).play(events);
    }
    events.for_each(drop);

    writer.write(|out| {
        if events.is_unsolvable() {
            diagnosis::write_summary(out, &session.solver, events.board, None)?;
        } else {
            let grid = events.first_solution.unwrap_or(events.grid());
            let picture = Picture::from(&events.board.givens()).with_entries(&grid);
            write!(out, "{}", Drawing::labelled(picture))?;
        }
        writeln!(out, "{BOLD}{}{BOLD:#}", events.conclusion())
    });
}

fn can_redraw() -> bool {
    // A terminal that does not know its size says 0.
    let is_small = |size: terminal::WindowSize| {
        (1..=ROWS).contains(&size.rows) || (1..COLUMNS).contains(&size.columns)
    };
    env::var_os("TERM").is_none_or(|term| term != "dumb")
        && !terminal::window_size().is_ok_and(is_small)
}

struct Animation<'a> {
    session: &'a Session,
    /// Events a second.
    speed: f64,
    accelerates: bool,
    is_paused: bool,
    /// The events that are due, with the fraction left over from the last frame.
    due: f64,
    has_keys: bool,
    /// What the screen shows, with the cursor on the line below.
    shown: String,
}

impl<'a> Animation<'a> {
    fn new(session: &'a Session, speed: Option<u64>) -> Self {
        Self {
            session,
            speed: speed.map_or(FIRST_SPEED, |speed| speed as f64),
            accelerates: speed.is_none(),
            is_paused: false,
            due: 1.0,
            has_keys: terminal::enable_raw_mode().is_ok(),
            shown: String::new(),
        }
    }

    /// Plays until the search ends or the user has seen enough.
    fn play(mut self, events: &mut Events) {
        let mut clock = Instant::now();
        loop {
            if let Some(skipped) = (self.due as usize).checked_sub(1) {
                let Some(event) = events.nth(skipped) else { return };
                self.due = self.due.fract();
                self.draw(self.frame(events, event));
            }
            // The animation is its own sign of progress.
            self.session.progress().hidden(Duration::from_secs(1), || ());
            if self.key().is_some_and(|key| !self.obey(key)) {
                return;
            }
            self.pass(clock.elapsed().min(4 * FRAME).as_secs_f64());
            clock = Instant::now();
        }
    }

    fn pass(&mut self, seconds: f64) {
        if !self.is_paused {
            let growth = if self.accelerates { (seconds / DOUBLING).exp2() } else { 1.0 };
            self.speed = (self.speed * growth).clamp(0.25, FASTEST);
            self.due += self.speed * seconds;
        }
    }

    /// Waits for a key for the length of a frame.
    fn key(&mut self) -> Option<KeyEvent> {
        if !self.has_keys {
            thread::sleep(FRAME);
            return None;
        }
        match event::poll(FRAME).and_then(|is_ready| is_ready.then(event::read).transpose()) {
            Ok(event) => event?.as_key_press_event(),
            Err(_) => {
                (self.has_keys, self.is_paused) = (false, false);
                None
            }
        }
    }

    /// Acts on a key, and says whether to play on.
    fn obey(&mut self, key: KeyEvent) -> bool {
        match key.code {
            // In raw mode the terminal sends no signal for this.
            KeyCode::Char('c') if key.modifiers.contains(KeyModifiers::CONTROL) => {
                _ = terminal::disable_raw_mode();
                process::exit(130)
            }
            KeyCode::Char('q') | KeyCode::Esc => return false,
            KeyCode::Char(' ') => self.is_paused = !self.is_paused,
            KeyCode::Char('n') | KeyCode::Right => (self.is_paused, self.due) = (true, 1.0),
            KeyCode::Char('+' | '=') => (self.speed, self.accelerates) = (self.speed * 2.0, false),
            KeyCode::Char('-') => (self.speed, self.accelerates) = (self.speed / 2.0, false),
            _ => {}
        }
        true
    }

    fn frame(&self, events: &Events, event: Event) -> String {
        let mut grid = events.grid();
        let (marks, caption) = match event {
            Event::Try { cell, digit, blocker } => {
                grid.set(cell, digit);
                let verdict =
                    blocker.map_or("it fits".into(), |cell| format!("{cell} already has one"));
                let marks = [(Some(cell), Highlight::Notice), (blocker, Highlight::Wrong)];
                (marks.to_vec(), format!("Try {digit} in {cell}: {verdict}."))
            }
            Event::Place { cell, digit } => {
                (vec![(Some(cell), Highlight::Placed)], format!("Place {digit} in {cell}."))
            }
            Event::Undo { cell, digit } => (
                vec![(Some(cell), Highlight::Wrong)],
                format!("Nothing more follows: undo {digit} in {cell}."),
            ),
            Event::Solved => (Vec::new(), "The board is full: a solution.".into()),
            _ => (Vec::new(), String::new()),
        };
        let picture = Picture::from(&events.board.givens()).with_entries(&grid);
        let picture =
            marks.into_iter().fold(picture, |it, (cell, how)| it.with_highlight(cell, how));
        let drawing = Drawing::labelled(picture);
        let (tries, undos) = (HumanCount(events.work().tries), HumanCount(events.work().undos));
        let keys = if self.has_keys { KEYS } else { "" };
        format!("{drawing}{caption}\nTries: {tries}   Undos: {undos}\n{FAINT}{keys}{FAINT:#}\n")
    }

    /// Moves up over the last frame and writes on top of it, clearing only what is left over, so
    /// that the screen never flickers.
    fn draw(&mut self, frame: String) {
        let frame = match self.session.sink.has_colour() {
            true => frame,
            false => anstream::adapter::strip_str(&frame).to_string(),
        };
        let up = "\x1b[A".repeat(self.shown.lines().count());
        self.session.sink.write_unfiltered(
            format!("{up}{}\x1b[J", frame.replace('\n', "\x1b[K\r\n")).as_bytes(),
        );
        self.shown = frame;
    }
}

impl Drop for Animation<'_> {
    fn drop(&mut self) {
        self.draw(String::new());
        _ = terminal::disable_raw_mode();
    }
}
