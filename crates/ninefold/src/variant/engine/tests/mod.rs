//! Each worker alone, and both in turns, against brute force through the rules' own checkers.

mod against_checkers;
mod random;
