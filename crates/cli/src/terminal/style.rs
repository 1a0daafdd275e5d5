//! The palette, and the rule for when to use it.
//!
//! Text is always written with its styles, as in `format!("{BOLD}Solved{BOLD:#}")`. They are
//! stripped on the way out wherever colour is not wanted.

use std::{env, sync::Once};

use anstyle::{AnsiColor, Style};

/// A digit of a solution that was not given.
pub const FILLED: Style = AnsiColor::Red.on_default();
/// A digit that was filled in during play, where red means wrong.
pub const ENTERED: Style = AnsiColor::BrightBlue.on_default();
/// Whatever should stay in the background: rules, labels, blanks.
pub const FAINT: Style = Style::new().dimmed();
/// A heading or a verdict.
pub const BOLD: Style = Style::new().bold();
/// A fault.
pub const BAD: Style = AnsiColor::Red.on_default().bold();
/// Something gained.
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
/// Something to look at.
pub const NOTICE: Style = AnsiColor::Cyan.on_default().bold();

/// Whether to colour a stream, by the conventions of `NO_COLOR`, `CLICOLOR` and `CLICOLOR_FORCE`.
///
/// The libraries' own choices each break one: `anstream` takes `CLICOLOR_FORCE=0` for yes, and
/// `console` lets `CLICOLOR_FORCE` override `NO_COLOR`.
pub fn wants_colour(is_terminal: bool) -> bool {
    static ENABLE: Once = Once::new();
    ENABLE.call_once(|| _ = anstyle_query::windows::enable_ansi_colors());
    let is = |name, value| env::var_os(name).is_some_and(|it| it == value);
    let is_forced = anstyle_query::clicolor_force() && !is("CLICOLOR_FORCE", "0");
    let is_usual = is_terminal && !is("TERM", "dumb") && !is("CLICOLOR", "0");
    !anstyle_query::no_color() && (is_forced || is_usual)
}
