//! Puzzles of other sizes and with more rules: each notation, and the reader's use of them.

#![cfg(feature = "variants")]

mod real;
