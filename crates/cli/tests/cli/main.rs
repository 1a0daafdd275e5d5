//! The command, tested as users run it. One binary holds every test, as each binary costs a link.

mod check;
mod collections;
mod convert;
mod count;
mod entries;
mod explain;
mod generate;
mod guards;
mod guesses;
mod help;
mod hint;
mod human;
mod inputs;
mod json;
#[cfg(unix)]
mod outputs;
mod photos;
mod print;
mod rate;
#[cfg(unix)]
mod readme;
mod shuffle;
mod solve;
mod streaming;
mod support;
#[cfg(unix)]
mod terminal;
mod trace;
mod variants;
mod verify;
