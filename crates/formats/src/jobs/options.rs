//! A job's options, from a JSON object. A job takes those that it knows, and any left are refused.

use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

use ninefold::Rating;
use serde_json::{Map, Value};

use super::error::{Error, ErrorKind, Result};
use crate::{prose::all_of, read::LINE_LIMIT};

/// The most characters of a bad value that a message repeats.
const LONGEST_SHOWN: usize = 40;

#[derive(Default)]
pub struct Options {
    left: Map<String, Value>,
    known: Vec<&'static str>,
}

impl Options {
    /// Empty text is no options.
    pub fn parse(json: &str) -> Result<Self> {
        let refuse = |cause| ErrorKind::Option.because(format!("the options {cause}"));
        if json.len() > LINE_LIMIT {
            return Err(refuse("are longer than the limit of 1 MiB".into()));
        }
        match (!json.trim().is_empty()).then(|| serde_json::from_str(json)) {
            None => Ok(Self::default()),
            Some(Ok(Value::Object(left))) => Ok(Self { left, known: Vec::new() }),
            Some(Ok(other)) => Err(refuse(format!("must be an object, not {}", shown(&other)))),
            Some(Err(error)) => Err(refuse(format!("are not JSON: {error}"))),
        }
    }

    /// Takes an option, unless it is missing or `null`. `read` says what it expected instead.
    pub fn take<T>(
        &mut self,
        name: &'static str,
        read: impl FnOnce(&Value) -> Result<T, String>,
    ) -> Result<Option<T>> {
        let Some(value) = self.remove(name) else { return Ok(None) };
        read(&value).map(Some).map_err(|cause| refusal(name, &value, &cause))
    }

    fn remove(&mut self, name: &'static str) -> Option<Value> {
        self.known.push(name);
        self.left.swap_remove(name).filter(|value| !value.is_null())
    }

    /// Takes some options, to be read later.
    pub fn split(&mut self, names: &[&'static str]) -> Self {
        let left = names.iter().filter_map(|&name| Some((name.into(), self.remove(name)?)));
        Self { left: left.collect(), known: Vec::new() }
    }

    pub fn flag(&mut self, name: &'static str) -> Result<bool> {
        let read = |value: &Value| value.as_bool().ok_or("expected true or false".into());
        Ok(self.take(name, read)?.unwrap_or(false))
    }

    pub fn whole(&mut self, name: &'static str, least: u64) -> Result<Option<u64>> {
        self.take(name, |value| whole(value, least))
    }

    pub fn word<T: FromStr<Err: Display>>(&mut self, name: &'static str) -> Result<Option<T>> {
        self.take(name, word)
    }

    /// Takes a list, or one item alone.
    pub fn list<T>(
        &mut self,
        name: &'static str,
        mut read: impl FnMut(&Value) -> Result<T, String>,
    ) -> Result<Vec<T>> {
        let items = match self.remove(name) {
            Some(Value::Array(items)) => items,
            one => Vec::from_iter(one),
        };
        items.iter().map(|item| read(item).map_err(|cause| refusal(name, item, &cause))).collect()
    }

    /// Takes `[least, most]`, in which `null` leaves an end open, or one value alone.
    pub fn range<T: Copy>(
        &mut self,
        name: &'static str,
        whole: RangeInclusive<T>,
        read: fn(&Value) -> Result<T, String>,
    ) -> Result<Option<RangeInclusive<T>>> {
        let end = |value: &Value, open: &T| if value.is_null() { Ok(*open) } else { read(value) };
        self.take(name, |value| match value.as_array().map(Vec::as_slice) {
            None => Ok(read(value)?..=read(value)?),
            Some([least, most]) => Ok(end(least, whole.start())?..=end(most, whole.end())?),
            Some(_) => Err("expected one number, or [least, most]".into()),
        })
    }

    /// Refuses any option that was not taken.
    pub fn finish(&self) -> Result<()> {
        let Some(name) = self.left.keys().next() else { return Ok(()) };
        let known = if self.known.is_empty() { "none".into() } else { all_of(&self.known) };
        let name = shown(&name.as_str().into());
        Err(ErrorKind::Option.because(format!("there is no option {name}; this takes {known}")))
    }
}

/// A string as it stands, or else the JSON, so that a number may come as either.
pub fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), Into::into)
}

pub fn word<T: FromStr<Err: Display>>(value: &Value) -> Result<T, String> {
    text(value).parse().map_err(|error: T::Err| error.to_string())
}

/// JSON has no infinity, so that comes as a string. Reading any other from text would link 15 KiB of
/// tables into the browser's download.
pub fn number(value: &Value) -> Option<f64> {
    if value == "Infinity" { Some(f64::INFINITY) } else { value.as_f64() }
}

/// It may be written `1e6`. Anything too large is the largest.
pub fn whole(value: &Value, least: u64) -> Result<u64, String> {
    let float = || number(value).filter(|&it| it >= 0.0 && it == it.trunc());
    let number = word(value).ok().or_else(|| Some(float()? as u64));
    number.filter(|&it| it >= least).ok_or_else(|| format!("expected a whole number from {least}"))
}

pub fn rating(value: &Value) -> Result<Rating, String> {
    let mut ratings = (0..=Rating::MAX.tenths()).map(Rating::from_tenths);
    let is_meant = |&it: &Rating| number(value).is_some_and(|to| (f64::from(it) - to).abs() < 1e-6);
    let rating = ratings.find(is_meant);
    rating.ok_or("expected a rating from 0.0 to 20.0 with at most one decimal".into())
}

fn refusal(name: &str, value: &Value, cause: &str) -> Error {
    ErrorKind::Option.because(format!("the option {name} is {}: {cause}", shown(value)))
}

fn shown(value: &Value) -> String {
    let json = value.to_string();
    match json.char_indices().nth(LONGEST_SHOWN) {
        Some((end, _)) => format!("{}…", &json[..end]),
        None => json,
    }
}

#[cfg(feature = "variants")]
impl Options {
    /// Takes `size`, `boxes` and `rules`.
    pub fn variant(&mut self) -> Result<crate::variant::Options> {
        let (size, boxes) = (self.size()?, self.boxes()?);
        Ok(crate::variant::Options { size, boxes, rules: self.list("rules", word)? })
    }

    pub fn size(&mut self) -> Result<Option<usize>> {
        self.take("size", |value| {
            let side = word(value).ok().filter(|it| ninefold::variant::Shape::SIDES.contains(it));
            side.ok_or("expected a number from 4 to 25".into())
        })
    }

    pub fn boxes(&mut self) -> Result<Option<(usize, usize)>> {
        self.take("boxes", |value| {
            let sides = match value.as_array().map(Vec::as_slice) {
                Some([rows, columns]) => word(rows).ok().zip(word(columns).ok()),
                _ => None,
            };
            let (rows, columns) = sides.ok_or("expected rows and columns, such as [3, 2]")?;
            let shape = ninefold::variant::Shape::with_boxes(rows, columns);
            shape.map(|_| (rows, columns)).map_err(|error| error.to_string())
        })
    }
}

#[cfg(not(feature = "variants"))]
impl Options {
    /// Refuses `size`, `boxes` and `rules`.
    pub fn refuse_variant(&mut self) -> Result<()> {
        let refuse = |_: &Value| Err::<(), _>("this build has classic 9×9 puzzles only".into());
        ["size", "boxes", "rules"].into_iter().try_for_each(|it| self.take(it, refuse).map(drop))
    }
}
