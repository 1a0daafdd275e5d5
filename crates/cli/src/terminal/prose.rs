//! Sentences, wrapped to fit the narrowest usual terminal.

use std::io::{self, Write};

use anstyle::Style;
use indicatif::HumanCount;

pub const WIDTH: usize = 79;

/// Writes a sentence. If it is indented, the rest of it hangs further in than the next level does.
pub fn write(out: &mut Vec<u8>, sentence: &str) -> io::Result<()> {
    write_styled(out, sentence, Style::new())
}

/// The same in a style.
pub fn write_styled(out: &mut Vec<u8>, sentence: &str, style: Style) -> io::Result<()> {
    let text = sentence.trim_start();
    let indent = &sentence[..sentence.len() - text.len()];
    let hanging = if indent.is_empty() { String::new() } else { format!("{indent}    ") };
    let options = textwrap::Options::new(WIDTH).initial_indent(indent).subsequent_indent(&hanging);
    let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation);
    writeln!(out, "{style}{}{style:#}", textwrap::fill(text, options))
}

/// Writes a verdict in bold, and the sentences that follow it.
pub fn write_verdict(out: &mut Vec<u8>, sentences: &[String]) -> io::Result<()> {
    let style = |index| if index == 0 { super::style::BOLD } else { Style::new() };
    sentences.iter().enumerate().try_for_each(|(index, it)| write_styled(out, it, style(index)))
}

/// A number and its noun, such as `1 try` or `1,000 tries`.
pub fn counted(count: u64, one: &str, many: &str) -> String {
    format!("{} {}", HumanCount(count), if count == 1 { one } else { many })
}
