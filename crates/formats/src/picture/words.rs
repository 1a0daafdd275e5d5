//! The fixed words that go with a drawn puzzle, which can be put into another language.

use std::collections::BTreeMap;

/// Every fixed word of a booklet, each under a name. [`Words::ENGLISH`] lists them.
///
/// ```
/// use ninefold_formats::picture::Words;
///
/// let mut words = Words::default();
/// words.replace("puzzle = Zadanie {number}\nanswers = Rozwiązania")?;
/// assert!(words.replace("anwsers = Rozwiązania").is_err());
/// # Ok::<(), ninefold_formats::picture::WordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Words(BTreeMap<&'static str, String>);

/// Why a word cannot be replaced.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
#[non_exhaustive]
pub struct WordError {
    /// The line at fault, from 1.
    pub line: usize,
    cause: String,
}

impl Words {
    /// The words that are used unless replaced, in the form that [`replace`](Self::replace) takes.
    pub const ENGLISH: &str = include_str!("words.txt");

    /// Replaces a word for each line of the form `name = text`. A line that starts with `#` is a comment.
    pub fn replace(&mut self, lines: &str) -> Result<(), WordError> {
        for (line, text) in settings(lines) {
            let (name, text) = checked(text).map_err(|cause| WordError { line, cause })?;
            self.0.insert(name, text);
        }
        Ok(())
    }

    /// The word of this name, with each value in the place of its `{name}`. An empty value takes with it
    /// the words that lead up to it, and any that would end the text.
    pub(crate) fn fill(&self, name: &str, values: &[(&str, &str)]) -> String {
        let mut pieces = self.0[name].split('{');
        let (mut text, mut words) = (String::new(), pieces.next().unwrap_or_default());
        let mut is_filled = true;
        for (place, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
            let value = values.iter().find(|it| it.0 == place).map_or("", |it| it.1);
            is_filled = !value.is_empty();
            if is_filled {
                text.extend([words, value]);
            }
            words = rest;
        }
        text.extend(is_filled.then_some(words));
        text.trim_start().into()
    }
}

impl Default for Words {
    fn default() -> Self {
        Self(english().map(|(name, text)| (name, text.to_owned())).collect())
    }
}

/// The lines that set a word, with their numbers.
fn settings(lines: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(lines.lines().map(str::trim)).filter(|(_, it)| !it.is_empty() && !it.starts_with('#'))
}

fn english() -> impl Iterator<Item = (&'static str, &'static str)> {
    settings(Words::ENGLISH).filter_map(|(_, line)| line.split_once(" = "))
}

/// The name and the text of a line, if that is a word's name and the text has only its places to fill.
fn checked(line: &str) -> Result<(&'static str, String), String> {
    let (name, text) = line.split_once('=').ok_or("expected NAME=TEXT, as in answers=Solutions")?;
    let (name, usual) = (english().find(|it| it.0.eq_ignore_ascii_case(name.trim())))
        .ok_or_else(|| format!("there is no word named {:?}", name.trim()))?;
    let usual = if name == "puzzle" { "{number} {title} {author}" } else { usual };
    let places = |text: &str| -> Vec<String> {
        let place = |(at, _)| text[at..].split_inclusive('}').next().map(str::to_owned);
        text.match_indices('{').filter_map(place).collect()
    };
    let known = places(usual);
    if let Some(place) = places(text).iter().find(|it| !known.contains(it)) {
        let known = if known.is_empty() { "nothing".into() } else { known.join(" ") };
        return Err(format!("{name} cannot fill in {place:?}; it fills in {known}"));
    }
    let mut text = text.trim().replace('\t', " ");
    // Without its number, a puzzle could not be matched with its answer.
    if name == "puzzle" && !text.contains("{number}") {
        text += " {number}";
    }
    Ok((name, text))
}
