//! Each worker alone, and both in turns, against brute force through the rules' own checkers; and how
//! they share the work.

mod against_checkers;
mod implied;
mod random;
mod turns;
