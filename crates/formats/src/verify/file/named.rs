//! The name that a file's answers go under, in a table's header or in each JSON object.

use std::io;

use super::lines::cell_count;
use crate::read::names::{self, Meaning};
use crate::verify::answer::{is_nothing, says_unsolvable};
use crate::verify::field::{members, names_answers, unquoted};

/// JSON may have new names in every object, so only this many are remembered.
const MOST_NAMES: usize = 100;

/// The name that the answers go under: the user's, or else the only likely one in the file.
pub struct Column {
    pub name: Option<String>,
    /// Whether the user gave the name.
    pub is_users: bool,
    /// Names that have been judged already, and are not those of answers.
    unlikely: Vec<String>,
}

impl Column {
    pub fn new(name: Option<&str>) -> Self {
        Self { name: name.map(String::from), is_users: name.is_some(), unlikely: Vec::new() }
    }

    /// Its place among the names of a header or an object.
    pub fn find(&mut self, all: &[&str]) -> io::Result<Option<usize>> {
        for &name in all.iter().filter(|_| !self.is_users) {
            if self.name.as_deref() == Some(name) || self.unlikely.iter().any(|it| it == name) {
                continue;
            } else if !names_answers(name) {
                self.unlikely.extend((self.unlikely.len() < MOST_NAMES).then(|| name.into()));
            } else if let Some(other) = self.name.replace(name.into()) {
                return Err(rivals(&other, name));
            }
        }
        let all = all.iter().map(|name| name.as_bytes());
        Ok(self.name.as_ref().and_then(|name| names::position(all, name)))
    }

    /// Refuses another field with a full grid in it, unless the user has chosen. It may be the answer, and
    /// the one with the likely name the truth.
    pub fn refuse_rival(&self, name: &str, text: &[u8], side: usize) -> io::Result<()> {
        let blanks = || text.iter().filter(|byte| b".0_".contains(byte)).count();
        let is_rival = !self.is_users
            && self.name.as_deref() != Some(name)
            // `ninefold solve` writes the rest of its input under `other`.
            && !matches!(name, "puzzle" | "other")
            && cell_count(text, side) >= side * side + blanks()
            && Meaning::of(name) < Meaning::LikePuzzle;
        match &self.name {
            _ if !is_rival => Ok(()),
            Some(likely) => Err(rivals(likely, name)),
            None => Err(unnamed("member")),
        }
    }

    /// The place of the `status` that `ninefold solve` writes beside each `solution`.
    pub fn find_status(&self, all: &[&str]) -> Option<usize> {
        let is_ours = self.name.as_deref().is_none_or(|name| name == "solution");
        all.iter().position(|&name| is_ours && name == "status")
    }

    /// The answer in a JSON string or object. Damaged JSON is left as it stands.
    pub fn in_json(&mut self, json: &str, side: usize) -> io::Result<Vec<u8>> {
        let Some(members) = members(json) else { return Ok(unquoted(json).into_owned().into()) };
        let all: Vec<&str> = members.iter().map(|(name, _)| &**name).collect();
        let (answer, status) = (self.find(&all)?, self.find_status(&all));
        members
            .iter()
            .try_for_each(|(name, text)| self.refuse_rival(name, text.as_bytes(), side))?;
        let text = |at: Option<usize>| at.map_or(&[][..], |at| members[at].1.as_bytes());
        Ok(or_status(text(answer), text(status)).into())
    }
}

fn rivals(first: &str, second: &str) -> io::Error {
    io::Error::other(format!(
        "{first:?} and {second:?} could each hold the answers; name one with --answer-column"
    ))
}

pub fn unnamed(place: &str) -> io::Error {
    io::Error::other(format!(
        "no {place} has a name such as \"solution\" or \"prediction\"; name one with --answer-column"
    ))
}

/// An answer or, if there is none, a status that says that there is no solution.
pub fn or_status<'a>(answer: &'a [u8], status: &'a [u8]) -> &'a [u8] {
    let text = String::from_utf8_lossy;
    if answer.len() < 9 && is_nothing(&text(answer)) && says_unsolvable(&text(status)) {
        status
    } else {
        answer
    }
}
