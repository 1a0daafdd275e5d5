//! Finds the records in a tree. A list is a grid or a collection, and an object's grids are a
//! puzzle with what belongs to it, or several puzzles.

use serde_json::json;

use super::lost::{may_be_lost, missing};
use super::node::{Node, Value};
use super::{array, document::Document, opensudoku};
use crate::Board;
#[cfg(feature = "variants")]
use crate::read::variants;
use crate::read::{Cause, Fault, Found, Invalid, Kept, Ledger, Meaning, Named, Role};
use crate::read::{cell, choose, names, prose, puzzle, rules, span};

pub struct Walk<'w> {
    pub document: &'w Document,
    pub ledger: &'w mut Ledger,
    pub carried: &'w mut Carried,
    /// Whether the text ends inside brackets. That gets an error, which stands for the last record.
    pub is_cut: bool,
}

/// What the earlier slabs of a collection have shown.
#[derive(Default)]
pub struct Carried {
    had_puzzles: bool,
    rule: Option<Invalid>,
}

impl Walk<'_> {
    /// Reads a value that stands alone, after these words. Small ones, such as the sizes in a
    /// declaration, are not meant as puzzles.
    pub fn top(&mut self, node: &Node<'_>, words: &str) {
        let (mut found, items) = (self.records(node, false), &node.children);
        let has_objects = node.is_object() || items.iter().any(Node::is_object);
        let is_meant = has_objects || items.len() > 3 && array::are_cells(items);
        if found.is_empty() && is_meant && !node.is_partial {
            found.push(self.damage(node));
        }
        if !found.is_empty() {
            self.ledger.name_next(words);
        }
        found.into_iter().for_each(|found| self.ledger.put(found));
    }

    /// The puzzles in a node, sound or damaged. `is_tuple` says that it is an item of a list, where a
    /// list may be one record: a puzzle with its id and its solution.
    fn records(&mut self, node: &Node<'_>, is_tuple: bool) -> Vec<Found> {
        match &node.value {
            Value::Word | Value::Text(_) => Vec::from_iter(self.scalar(node)),
            Value::Grid(grid) => vec![self.found(node, Ok((*grid).into()))],
            Value::List => self.list(node, is_tuple),
            Value::Object | Value::Code => self.object(node),
            Value::Broken(fault) => vec![self.found(node, Err(fault.clone()))],
        }
    }

    fn scalar(&mut self, node: &Node<'_>) -> Option<Found> {
        let text = node.scalar().filter(|text| text.len() > 5)?;
        #[cfg(feature = "variants")]
        if let Some(found) = self.variant_in_string(node, &text) {
            return Some(found);
        }
        let game = || opensudoku::read(&text).map(|it| it.map_err(|cause| (node.source, cause)));
        // Any long word would be the remains of a puzzle on a line, but may well be an id here.
        let is_cells = || cell::count(&text) * 2 > text.len() || text.len() == 81;
        let is_meant = |it: &Result<_, _>| puzzle::is_meant(&text) && (it.is_ok() || is_cells());
        let other = || puzzle::is_possible(&text).then(|| read(node, &text)).filter(is_meant);
        let board = puzzle::exact(&text).map(Ok).or_else(game).or_else(other);
        if board.is_none() && prose::hides_puzzle(&text) {
            self.ledger.warn(self.document.invalid((node.source, Cause::HiddenPuzzle)));
        }
        board.map(|board| self.found(node, board))
    }

    /// The puzzle in a string that is in a strict notation or of another size. Under a key that is no
    /// puzzle's, ISS text gets a warning.
    #[cfg(feature = "variants")]
    fn variant_in_string(&mut self, node: &Node<'_>, text: &str) -> Option<Found> {
        if text.len() != 81 && (node.name.is_empty() || self.is_named_puzzle(node)) {
            let read = self.ledger.scanner.read_string(text, !self.ledger.has_classic)?;
            return Some(variants::found(self.place(node), read));
        } else if crate::variant::is_iss(text) && node.meaning() >= Meaning::Unknown {
            let cause = Cause::UnreadRules(node.name.to_string());
            self.ledger.warn(self.document.invalid((node.source, cause)));
        }
        None
    }

    #[cfg(feature = "variants")]
    fn is_named_puzzle(&self, member: &Node<'_>) -> bool {
        member.meaning().is_puzzle() || self.is_wanted(member)
    }

    /// The place of a node, for a variant's record.
    #[cfg(feature = "variants")]
    fn place(&self, node: &Node<'_>) -> Invalid {
        self.document.invalid((node.source, Cause::NotAPuzzle))
    }

    /// The puzzle in a list of cells or of rows, if the user has given a size other than 9.
    #[cfg(feature = "variants")]
    fn other_size(&self, list: &Node<'_>) -> Option<Found> {
        let (scanner, items) = (&self.ledger.scanner, &list.children);
        let side = scanner.options.side().filter(|&side| side != 9)?;
        let is_cell = |it: &Node<'_>| it.scalar().is_some_and(|text| text.len() <= 2);
        let are_cells = |all: &[Node<'_>], count| all.len() == count && all.iter().all(is_cell);
        let is_grid = are_cells(items, side * side)
            || items.len() == side && items.iter().all(|row| are_cells(&row.children, side));
        let is_puzzle = is_grid && self.is_named_puzzle(list);
        let line = is_puzzle.then(|| list.source.replace(['\n', '\r'], " "))?;
        Some(variants::found(self.place(list), scanner.read_string(&line, true)?))
    }

    fn list(&mut self, list: &Node<'_>, is_tuple: bool) -> Vec<Found> {
        #[cfg(feature = "variants")]
        if let Some(found) = self.other_size(list) {
            return vec![found];
        }
        let mut found: Vec<_> = list.children.iter().map(|item| self.records(item, true)).collect();
        if self.is_cut_short(list) && list.children.last().is_some_and(Node::lacks_end_quote) {
            found.pop();
        }
        let has_puzzles = found.iter().any(|found| !found.is_empty());
        self.carried.had_puzzles |= list.is_partial && has_puzzles;
        if !(has_puzzles || list.is_partial && self.carried.had_puzzles) {
            let grid = array::grid(list, self.document).filter(|_| !list.is_partial);
            return Vec::from_iter(grid.map(|grid| self.found(list, grid.map(Board::from))));
        }
        // In a collection, what is no puzzle keeps its place. But a tuple may have words in it, and
        // so may code and XML.
        let is_strict = list.source.starts_with('[') || list.meaning().is_puzzle();
        let lacks_puzzle = |item: &Node<'_>| {
            let is_own = |it: &Node<'_>| it.name == self.ledger.puzzle_key && may_be_lost(it);
            item.is(cell::is_lost) || item.children.iter().any(is_own)
        };
        let is_damage = |item: &Node<'_>| match (&item.value, item.scalar()) {
            _ if item.is_partial => false,
            // Elements of one name are a collection too.
            _ if !is_strict => !item.name.is_empty() && lacks_puzzle(item),
            (Value::Word, Some(word)) => cell::is_null(&word) && !is_tuple,
            (_, Some(text)) if text.len() > 9 && cell::count(&text) == text.len() => true,
            _ => !is_tuple,
        };
        let mut all = Vec::with_capacity(found.len());
        for (item, found) in list.children.iter().zip(found) {
            all.extend((found.is_empty() && is_damage(item)).then(|| self.damage(item)));
            all.extend(found);
        }
        match all.len() {
            _ if list.children.iter().any(Node::is_object) => all,
            2 if is_tuple => {
                let pair: Vec<Named> = all.into_iter().map(Named::from).collect();
                let roles = choose::roles(&pair, choose::likeliest(&pair));
                self.ledger.combine(pair, &roles)
            }
            _ => choose::in_sequence(all),
        }
    }

    fn object(&mut self, object: &Node<'_>) -> Vec<Found> {
        #[cfg(feature = "variants")]
        if let Some(read) = self.ledger.scanner.read_object(object.source) {
            return vec![variants::found(self.place(object), read)];
        }
        let members = &object.children;
        if members.first().is_some_and(|it| it.name.len() >= 81 && puzzle::is_meant(&it.name)) {
            return members.iter().map(|member| self.puzzle_as_key(member)).collect();
        }
        let (holders, mut grids) = self.grids(members);
        let wanted = holders.iter().position(|member| self.is_wanted(member));
        if grids.is_empty() || wanted.is_none() && members.iter().any(|it| self.is_wanted(it)) {
            return Vec::new();
        }
        let mut roles = choose::roles(&grids, wanted.or_else(|| choose::likeliest(&grids)));
        wanted.into_iter().for_each(|main| choose::keep_to_main(&mut roles, main, Role::Spare));
        let count = roles.iter().filter(|&&role| role == Role::Puzzle).count();
        // A collection keeps the puzzles before the cut, but one record is only the error.
        let is_one_grid = |(holder, grid): (&&Node<'_>, &Named)| {
            grid.all.len() == 1 && !(holder.is_partial && holder.scalar().is_none())
        };
        if self.is_cut_short(object) && count == 1 && holders.iter().zip(&grids).all(is_one_grid) {
            return Vec::new();
        }
        for at in (0..roles.len()).filter(|&at| roles[at] == Role::Puzzle) {
            let ([only], own) = (&mut grids[at].all[..], holders[at]) else { continue };
            if count == 1 && !object.is_partial {
                self.complete(only, members, own);
                if own.keys().is_none() {
                    let belongs =
                        |role: &Role| [Role::EntriesOf(at), Role::SolutionOf(at)].contains(role);
                    let beside = holders.iter().zip(&roles).filter(|it| belongs(it.1));
                    self.remember_key(own, only, beside.map(|it| &*it.0.name));
                }
            } else if only.kept.is_none() && !own.name.is_empty() {
                // The key of one of several puzzles is often its id.
                only.kept = Some(Kept::Members(json!({ "key": own.name }).to_string()));
            }
        }
        self.refuse_variants(object, &holders, &mut grids);
        self.ledger.combine(grids, &roles)
    }

    /// Remembers the key of a record's puzzle. If the record before was read from a key that here has
    /// a solution or a player's progress, that record had lost its puzzle.
    fn remember_key<'k>(
        &mut self,
        own: &Node<'_>,
        found: &Found,
        mut beside: impl Iterator<Item = &'k str>,
    ) {
        let last = std::mem::replace(&mut self.ledger.last_key, own.name.to_string());
        if !last.is_empty() && beside.any(|key| key == last) {
            self.ledger.warn(self.document.invalid((own.head(), Cause::OtherKey(last))));
        }
        if found.is_open() {
            (*own.name).clone_into(&mut self.ledger.puzzle_key);
        }
    }

    /// Puts the fault of a variant's rule on an object's puzzles. A rule that heads some of its own,
    /// as in `{"classic": […], "killer": […]}`, holds for those alone.
    fn refuse_variants(&mut self, object: &Node<'_>, holders: &[&Node<'_>], grids: &mut [Named]) {
        let refuse = |grid: &mut Named, invalid: &Invalid| {
            for found in &mut grid.all {
                *found = Found {
                    kept: found.kept.take(),
                    ..Found::new(found.line, Err(invalid.clone()))
                };
            }
        };
        let mut for_all = self.carried.rule.clone().filter(|_| object.is_partial);
        for (member, rule) in object.children.iter().filter_map(|it| Some((it, rule(it)?))) {
            let invalid = self.document.invalid((rule.head(), Cause::Rule(rule.name.to_string())));
            let own = holders.iter().position(|holder| std::ptr::eq(*holder, member));
            match own.filter(|&at| grids[at].found().grid().is_some_and(|grid| !grid.has_clash())) {
                Some(at) => refuse(&mut grids[at], &invalid),
                None => for_all = for_all.or(Some(invalid)),
            }
        }
        let Some(invalid) = for_all else { return };
        grids.iter_mut().for_each(|grid| refuse(grid, &invalid));
        self.carried.rule = object.is_partial.then_some(invalid).or(self.carried.rule.take());
    }

    /// The members of an object that hold grids, and their grids.
    fn grids<'n, 'a>(&mut self, members: &'n [Node<'a>]) -> (Vec<&'n Node<'a>>, Vec<Named>) {
        // Where the user's key is not, the search goes on in the brackets below.
        let is_here = members.iter().any(|member| self.is_wanted(member));
        let is_elsewhere = self.ledger.options.column.is_some() && !is_here;
        // Steps, marks and what an earlier run kept go with a puzzle, if there is one.
        let has_own = members.iter().any(|member| member.meaning().is_puzzle());
        let is_aside = |it: &Node<'_>| it.name == "other" || it.meaning() == Meaning::Companion;
        let mut held = Vec::new();
        for member in members.iter().filter(|it| members.len() == 1 || array::mask(it).is_none()) {
            match member.scalar() {
                _ if self.ledger.is_answer(&member.name) => {}
                Some(_) if is_elsewhere => {}
                None if has_own && is_aside(member) && !self.is_wanted(member) => {}
                _ => held.push((member, self.records(member, false))),
            }
        }
        let usual = &self.ledger.puzzle_key;
        for at in missing(&held, usual) {
            held[at].1 = vec![self.damage(held[at].0)];
        }
        let named = |(member, found): (&'n Node<'a>, _)| {
            let mut grid = Named::new(&member.name, found);
            if !has_own && grid.meaning == Meaning::Companion && grid.found().is_open() {
                grid.meaning = Meaning::Unknown;
            } else if !usual.is_empty() && member.name == *usual && grid.found().board.is_err() {
                grid.meaning = grid.meaning.max(Meaning::LikePuzzle);
            }
            (member, grid)
        };
        held.into_iter().filter(|(_, found)| !found.is_empty()).map(named).unzip()
    }

    /// Adds a player's marks to the puzzle that `own` holds, and keeps the other members with it.
    fn complete(&self, found: &mut Found, members: &[Node<'_>], own: &Node<'_>) {
        let mut others = Vec::new();
        for member in members.iter().filter(|it| !it.name.is_empty() && it.name != "entries") {
            let is_new = |inner: &&Node<'_>| members.iter().all(|outer| outer.name != inner.name);
            let is_marks = member.children.len() == 81 && names::same(&member.name, "marks");
            match (&mut found.board, &found.kept) {
                (_, Some(Kept::Members(inner))) if std::ptr::eq(member, own) => {
                    others.push(format!("{}:{inner}", json!(member.name)));
                }
                _ if std::ptr::eq(member, own) => {}
                // What an earlier run kept is not wrapped again.
                _ if member.name == "other" && member.is_object() && members.len() < 100 => {
                    others.extend(member.children.iter().filter(is_new).map(Node::to_member));
                }
                (&mut Ok(Board::Position(game)), _) if is_marks => {
                    let game = array::with_marks(game, &member.children);
                    found.board = game.map_err(|fault| self.document.invalid(fault));
                }
                (Ok(Board::Position(game)), _) if array::hides_givens(member, &game.givens) => {
                    let cause = Cause::UnclearMask(member.name.to_string());
                    found.board = Err(self.document.invalid((member.head(), cause)));
                }
                _ => others.push(member.to_member()),
            }
        }
        if !others.is_empty() {
            found.kept = Some(Kept::Members(format!("{{{}}}", others.join(","))));
        }
    }

    /// A member of a map from puzzles to their solutions.
    fn puzzle_as_key(&mut self, member: &Node<'_>) -> Found {
        let board = puzzle::read(&member.name).map_err(|(_, cause)| (member.head(), cause));
        let solution = self.scalar(member).map(|found| found.as_solution());
        Found { solution, ..self.found(member, board) }
    }

    /// Whether these brackets are still open where the text ends.
    fn is_cut_short(&self, node: &Node<'_>) -> bool {
        let text = &self.document.text;
        self.is_cut
            && node.is_partial
            && span(text, node.source).is_some_and(|it| it.end >= text.trim_end().len())
    }

    fn is_wanted(&self, member: &Node<'_>) -> bool {
        self.ledger.options.column.as_ref().is_some_and(|it| names::same(&member.name, it))
    }

    /// Why a node that should be a puzzle is none.
    fn damage(&self, node: &Node<'_>) -> Found {
        let (items, column) = (&node.children, &self.ledger.options.column);
        let is_puzzle = |it: &Node<'_>| column.is_none() && it.meaning().is_puzzle();
        let is_named = |it: &&Node<'_>| self.is_wanted(it) || is_puzzle(it);
        let named = items.iter().rev().filter(is_named).max_by_key(|it| it.meaning());
        let cause = match (node.scalar(), named, column) {
            (Some(text), ..) => return self.found(node, read(node, &text)),
            _ if node.source.matches("value").count() > 16 => Cause::CellObjects,
            (_, Some(member), _) => {
                let mut found = self.damage(member);
                self.complete(&mut found, items, member);
                return found;
            }
            (.., Some(column)) if node.is_object() => Cause::NoSuchColumn(column.clone()),
            _ if node.is_object() || items.is_empty() => Cause::Missing,
            _ if array::are_cells(items) => Cause::cell_count(items.len()),
            _ => Cause::NotAPuzzle,
        };
        self.found(node, Err((node.head(), cause)))
    }

    fn found(&self, node: &Node<'_>, board: Result<Board, Fault<'_>>) -> Found {
        Found::new(self.document.line(node.source), board.map_err(|it| self.document.invalid(it)))
    }
}

/// Reads a scalar with this text. A fault points into its source if the two are alike.
fn read<'a>(node: &Node<'a>, text: &str) -> Result<Board, Fault<'a>> {
    puzzle::read(text).map_err(|(part, cause)| {
        let place = node.source.find(text).zip(span(text, part));
        (place.map_or(node.source, |(start, part)| &node.source[start..][part]), cause)
    })
}

/// The member that sets a variant's rule: this one, or one of its own if it describes the puzzle.
fn rule<'n, 'a>(member: &'n Node<'a>) -> Option<&'n Node<'a>> {
    let stem = &*names::stem(&member.name);
    if rules::DESCRIPTIONS.contains(&stem) {
        return member.children.iter().find_map(rule);
    }
    (rules::can_set_rule(stem) && rules::sets_rule(stem, &member.to_json())).then_some(member)
}
