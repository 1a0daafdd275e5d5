//! What was read from a photo or a screenshot, so that the user can compare the two.

use std::io::{self, IsTerminal};

use ninefold_formats::PhotoReport;

use super::{Drawing, message::Message, style::FAINT};

/// The grid as read, if standard error is a terminal, and a warning about any doubtful cells.
pub fn messages(name: &str, report: &PhotoReport) -> Vec<Message> {
    let (mut messages, is_terminal) = (Vec::new(), io::stderr().is_terminal());
    if is_terminal {
        messages.push(Message::plain(drawing(name, report)));
    }
    if let Some(warning) = report.warning() {
        messages.push(Message::warning(format!("{name}: {warning}")));
        messages.push(Message::note(format!(
            "to put a cell right, edit and use the file that this saves: \
             ninefold convert {} --format sdk -o puzzle.sdk",
            as_argument(name)
        )));
        messages.extend(is_terminal.then(|| Message::plain("")));
    }
    messages
}

fn drawing(name: &str, report: &PhotoReport) -> String {
    let reading = &report.reading;
    let keys = [
        ("< > corrected", !reading.corrected.is_empty()),
        ("( ) unsure", reading.doubtful != reading.corrected),
    ];
    let keys: Vec<_> =
        keys.into_iter().filter_map(|(key, is_used)| is_used.then_some(key)).collect();
    let key = if keys.is_empty() {
        String::new()
    } else {
        format!("  {FAINT}{}{FAINT:#}", keys.join("   "))
    };
    format!("Read from {name}:\n{}{key}", Drawing::labelled(report.picture()))
}

/// The name, if it can be pasted into any shell as it is.
fn as_argument(name: &str) -> &str {
    let is_plain = name.chars().all(|it| it.is_alphanumeric() || "._-/".contains(it));
    if is_plain && !name.starts_with('-') { name } else { "PICTURE" }
}
