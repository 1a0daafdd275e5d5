//! Finds the records in a tree. A list is a grid or a collection, and an object's grids are a
//! puzzle with what belongs to it, or several puzzles.

use super::node::{Node, Value};
use super::{array, document::Document, members, opensudoku};
use crate::Board;
use crate::read::{Cause, Fault, Found, Invalid, Ledger, Meaning, Named, Role};
use crate::read::{cell, choose, names, prose, puzzle, span};

pub struct Walk<'w> {
    pub document: &'w Document,
    pub ledger: &'w mut Ledger,
    pub carried: Carried,
}

/// What the earlier slabs of a collection have shown.
#[derive(Default)]
pub struct Carried {
    /// Whether the list that the last one ended in had puzzles.
    had_puzzles: bool,
    rule: Option<Invalid>,
}

impl<'w> Walk<'w> {
    pub fn new(document: &'w Document, ledger: &'w mut Ledger) -> Self {
        Self { document, ledger, carried: Carried::default() }
    }

    /// Reads a value that stands alone, after these words. Small ones, such as the sizes in a
    /// declaration, are not meant as puzzles.
    pub fn top(&mut self, node: &Node<'_>, words: &str) {
        let (mut found, items) = (self.records(node, false), node.children());
        let is_meant = || {
            node.is_object()
                || items.iter().any(Node::is_object)
                || items.len() > 3 && array::are_cells(items)
        };
        if found.is_empty() && !node.is_partial && is_meant() {
            found.push(self.damage(node));
        }
        if !found.is_empty() {
            self.ledger.name_next(words);
        }
        self.ledger.put_all(found);
    }

    /// The puzzles in a node, sound or damaged. A tuple is a list within a list.
    fn records(&mut self, node: &Node<'_>, is_tuple: bool) -> Vec<Found> {
        match &node.value {
            Value::Word | Value::Text(_) => {
                let found = self.scalar(node);
                if found.is_none() && node.scalar().is_some_and(|text| prose::hides_puzzle(&text)) {
                    self.ledger.warn(self.document.invalid((node.source, Cause::HiddenPuzzle)));
                }
                Vec::from_iter(found)
            }
            Value::Grid(grid) => vec![self.found(node, Ok((*grid).into()))],
            Value::List(items) => self.list(node, items, is_tuple),
            Value::Object(members) | Value::Code(members) => self.object(node, members),
            Value::Broken(spot, cause) => vec![self.found(node, Err((spot, cause.clone())))],
        }
    }

    fn scalar(&self, node: &Node<'_>) -> Option<Found> {
        let text = node.scalar().filter(|text| text.len() > 5)?;
        if let Some(grid) = cell::plain(text.as_bytes()) {
            return Some(self.found(node, Ok(grid.into())));
        }
        if let Some(game) = opensudoku::read(&text) {
            return Some(self.found(node, game.map_err(|cause| (node.source, cause))));
        }
        let board = puzzle::is_meant(&text).then(|| read(node, &text))?;
        // Any long word would be the remains of a puzzle on a line, but may well be an id here.
        let is_cells = || cell::count(&text) * 2 > text.len() || text.len() == 81;
        (board.is_ok() || is_cells()).then(|| self.found(node, board))
    }

    fn list(&mut self, list: &Node<'_>, items: &[Node<'_>], is_tuple: bool) -> Vec<Found> {
        let is_cut_at =
            |end: Option<&Node<'_>>| list.is_partial && end.is_none_or(|it| !it.is_partial);
        let was_collection = is_cut_at(items.first()) && self.carried.had_puzzles;
        let found: Vec<Vec<Found>> = items.iter().map(|item| self.records(item, true)).collect();
        let is_collection = was_collection || found.iter().any(|found| !found.is_empty());
        if is_cut_at(items.last()) {
            self.carried.had_puzzles = is_collection;
        }
        if !is_collection {
            let grid = array::grid(list, self.document).filter(|_| !list.is_partial);
            return Vec::from_iter(grid.map(|grid| self.found(list, grid.map(Board::from))));
        }
        // In a collection, what is no puzzle keeps its place. But a tuple may have words in it, and
        // so may code and XML.
        let is_strict = list.source.starts_with('[') || Meaning::of(list.name()).is_puzzle();
        let is_damage = |item: &Node<'_>| match (&item.value, item.scalar()) {
            _ if item.is_partial || !is_strict => false,
            (Value::Word, Some(word)) => cell::is_null(&word) && !is_tuple,
            (_, Some(text)) => !is_tuple || text.len() > 9 && cell::count(&text) == text.len(),
            _ => !is_tuple,
        };
        let mut grids: Vec<Named> = Vec::with_capacity(items.len());
        for (item, found) in items.iter().zip(found) {
            grids.extend((found.is_empty() && is_damage(item)).then(|| self.damage(item).into()));
            grids.extend(found.into_iter().map(Named::from));
        }
        let roles = match grids.len() {
            count if items.iter().any(Node::is_object) => vec![Role::Puzzle; count],
            2 if is_tuple => choose::roles(&grids, choose::likeliest(&grids)),
            _ => choose::in_sequence(&grids),
        };
        self.ledger.combine(grids, &roles)
    }

    fn object(&mut self, object: &Node<'_>, members: &[Node<'_>]) -> Vec<Found> {
        if members.first().is_some_and(|it| it.name().len() >= 81 && puzzle::is_meant(it.name())) {
            return members.iter().map(|member| self.puzzle_as_key(member)).collect();
        }
        let (holders, mut grids) = self.grids(members);
        let main = match holders.iter().position(|member| self.is_wanted(member)) {
            None if members.iter().any(|member| self.is_wanted(member)) => return Vec::new(),
            None => choose::likeliest(&grids),
            wanted => wanted,
        };
        if grids.is_empty() {
            return Vec::new();
        }
        let mut rule = members::rule(members, &holders, &mut grids, self.document);
        if object.is_partial {
            rule = rule.or(self.carried.rule.take());
            self.carried.rule.clone_from(&rule);
        }
        let mut roles = choose::roles(&grids, main);
        if main.is_some_and(|main| self.is_wanted(holders[main])) {
            choose::keep_to_main(&mut roles, main, Role::Spare);
        }
        let mut puzzles = (0..roles.len()).filter(|&at| roles[at] == Role::Puzzle);
        match puzzles.clone().count() {
            1 if !object.is_partial && puzzles.all(|at| grids[at].rest.is_empty()) => {
                let at = main.unwrap_or_default();
                members::complete(&mut grids[at].found, members, holders[at], self.document);
            }
            _ => grids.iter_mut().for_each(members::keep_key),
        }
        let mut found = self.ledger.combine(grids, &roles);
        if let Some(rule) = rule {
            found.iter_mut().for_each(|found| found.board = Err(rule.clone()));
        }
        found
    }

    /// The members of an object that hold grids, and their grids.
    fn grids<'n, 'a>(&mut self, members: &'n [Node<'a>]) -> (Vec<&'n Node<'a>>, Vec<Named>) {
        // Where the user's key is not, the search goes on in the brackets below.
        let is_elsewhere =
            self.ledger.options.column.is_some() && !members.iter().any(|it| self.is_wanted(it));
        // Steps, marks and what an earlier run kept go with a puzzle, if there is one.
        let has_own = members.iter().any(|member| Meaning::of(member.name()).is_puzzle());
        let (mut held, mut empty) = (Vec::new(), Vec::new());
        for (at, member) in members.iter().enumerate() {
            let is_passed = match member.scalar() {
                Some(_) => is_elsewhere,
                None if self.is_wanted(member) => false,
                None => {
                    has_own
                        && (member.name() == "other"
                            || Meaning::of(member.name()) == Meaning::Companion)
                }
            };
            if is_passed || members.len() > 1 && array::mask(member).is_some() {
                continue;
            }
            let mut found = self.records(member, false);
            match found.is_empty() {
                true => empty.push(at),
                false => held.push((
                    at,
                    Named {
                        rest: found.split_off(1),
                        ..Named::new(member.name(), found.remove(0))
                    },
                )),
            }
        }
        // A member with no grid is a missing puzzle if it is numbered like others that have one, or
        // if it is null and nothing but a solution is left.
        let is_numbered = |at: usize| members[at].name().parse::<u64>().is_ok();
        let has_numbered = held.iter().any(|&(at, _)| is_numbered(at));
        let is_left = |(_, grid): &(_, Named)| !grid.found.is_open();
        let least =
            held.iter().map(|(_, grid)| grid.meaning).max().filter(|_| held.iter().all(is_left));
        for at in empty.into_iter().filter(|&at| !members[at].is_partial) {
            let member = &members[at];
            let is_null =
                member.scalar().is_some_and(|text| text.is_empty() || cell::is_null(&text));
            let outranks = |least| {
                let meaning = Meaning::of(member.name());
                meaning.is_puzzle() || meaning >= least && members.len() <= 3
            };
            if has_numbered && is_numbered(at) || is_null && least.is_some_and(outranks) {
                held.push((at, Named::new(member.name(), self.damage(member))));
            }
        }
        for (_, grid) in held.iter_mut().filter(|(_, grid)| !has_own && grid.found.is_open()) {
            if grid.meaning == Meaning::Companion {
                grid.meaning = Meaning::Unknown;
            }
        }
        held.sort_by_key(|&(at, _)| at);
        held.into_iter().map(|(at, grid)| (&members[at], grid)).unzip()
    }

    /// A member of a map from puzzles to their solutions.
    fn puzzle_as_key(&self, member: &Node<'_>) -> Found {
        let board = puzzle::read(member.name()).map_err(|(_, cause)| (member.head(), cause));
        let solution = self.scalar(member).map(|found| found.as_solution());
        Found { solution, ..self.found(member, board) }
    }

    fn is_wanted(&self, member: &Node<'_>) -> bool {
        self.ledger.options.column.as_ref().is_some_and(|it| names::same(member.name(), it))
    }

    /// Why a node that should be a puzzle is none.
    fn damage(&self, node: &Node<'_>) -> Found {
        if let Some(text) = node.scalar() {
            return self.found(node, read(node, &text));
        }
        let (items, column) = (node.children(), &self.ledger.options.column);
        let is_named = |it: &&Node<'_>| {
            self.is_wanted(it) || column.is_none() && Meaning::of(it.name()).is_puzzle()
        };
        let named = items.iter().rev().filter(is_named).max_by_key(|it| Meaning::of(it.name()));
        let cause = match (named, column) {
            _ if node.source.matches("value").count() > 16 => Cause::CellObjects,
            (Some(member), _) => return self.damage(member),
            (_, Some(column)) if node.is_object() => Cause::NoSuchColumn(column.clone()),
            _ if node.is_object() || items.is_empty() => Cause::Missing,
            _ if array::are_cells(items) => Cause::cell_count(items.len()),
            _ => Cause::NotAPuzzle,
        };
        self.found(node, Err((node.head(), cause)))
    }

    fn found(&self, node: &Node<'_>, board: Result<Board, Fault<'_>>) -> Found {
        let board = board.map_err(|fault| self.document.invalid(fault));
        Found::new(self.document.line(node.source), board)
    }
}

/// Reads a scalar with this text. A fault points into its source if the two are alike.
fn read<'a>(node: &Node<'a>, text: &str) -> Result<Board, Fault<'a>> {
    puzzle::read(text).map_err(|(part, cause)| {
        let place = node.source.find(text).zip(span(text, part));
        (place.map_or(node.source, |(start, part)| &node.source[start..][part]), cause)
    })
}
