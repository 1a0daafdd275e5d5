//! Finds the records in a tree. A list is a grid or a collection, and an object's grids are a
//! puzzle with what belongs to it, or several puzzles.

use super::node::{self, Node, Value};
use super::{array, document::Document, mask, opensudoku};
use crate::Board;
use crate::read::{
    Cause, Fault, Found, Invalid, Kept, Ledger, Meaning, Named, Role, cell, choose, names, puzzle,
    rules, span,
};

pub struct Walk<'w> {
    document: &'w Document,

    ledger: &'w mut Ledger,
    /// Whether the list that the last slab ended in had puzzles.
    pub had_puzzles: bool,
}

/// A member of an object that holds grids.
struct Holder {
    index: usize,
    first: Named,
    rest: Vec<Found>,
}

impl<'w> Walk<'w> {
    pub fn new(document: &'w Document, ledger: &'w mut Ledger) -> Self {
        Self { document, ledger, had_puzzles: false }
    }

    /// Reads a value that stands alone, after these words. Small ones, such as the sizes in a
    /// declaration, are not meant as puzzles.
    pub fn top(&mut self, node: &Node<'_>, words: &str) {
        let mut found = self.records(node, false);
        let is_meant = match &node.value {
            Value::Object(_) => true,
            Value::List(items) => {
                items.len() > 3 && array::are_cells(items)
                    || items.first().is_some_and(|it| matches!(it.value, Value::Object(_)))
            }
            _ => false,
        };
        if found.is_empty() && is_meant && !node.is_partial {
            found.push(self.damage(node));
        }
        if !found.is_empty() {
            self.ledger.name_next(words);
        }
        found.into_iter().for_each(|found| self.ledger.put(found));
    }

    /// The puzzles in a node, sound or damaged. A tuple is a list within a list.
    fn records(&mut self, node: &Node<'_>, is_tuple: bool) -> Vec<Found> {
        match &node.value {
            Value::Word | Value::Text(_) => Vec::from_iter(self.scalar(node)),
            Value::List(items) => self.list(node, items, is_tuple),
            Value::Object(members) | Value::Code(members) => self.object(node, members),
            Value::Broken(spot, cause) => vec![self.found(node, Err((spot, cause.clone())))],
        }
    }

    fn scalar(&self, node: &Node<'_>) -> Option<Found> {
        let text = node.scalar().filter(|_| node.source.len() > 5)?;
        if let Some(grid) = cell::plain(text.as_bytes()) {
            return Some(self.found(node, Ok(grid.into())));
        }
        if let Some(game) = opensudoku::read(&text) {
            return Some(self.found(node, game.map_err(|cause| (node.source, cause))));
        }
        let found = puzzle::is_meant(&text).then(|| self.found(node, read(node, &text)))?;
        // Any long word would be the remains of a puzzle on a line, but may well be an id here.
        let is_cells = cell::count(&text) * 2 > text.len() || text.len() == 81;
        (found.board.is_ok() || is_cells).then_some(found)
    }

    fn list(&mut self, list: &Node<'_>, items: &[Node<'_>], is_tuple: bool) -> Vec<Found> {
        let was_collection =
            list.is_partial && self.had_puzzles && items.first().is_none_or(|it| !it.is_partial);
        let found: Vec<Vec<Found>> = items.iter().map(|item| self.records(item, true)).collect();
        let is_collection = was_collection || found.iter().any(|found| !found.is_empty());
        if list.is_partial && items.last().is_none_or(|it| !it.is_partial) {
            self.had_puzzles = is_collection;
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
        let roles = match items.iter().any(|it| matches!(it.value, Value::Object(_))) {
            true => vec![Role::Puzzle; grids.len()],
            false if is_tuple && grids.len() == 2 => {
                choose::roles(&grids, choose::likeliest(&grids))
            }
            false => choose::in_sequence(&grids),
        };
        self.ledger.combine(grids, &roles)
    }

    fn object(&mut self, object: &Node<'_>, members: &[Node<'_>]) -> Vec<Found> {
        // A map from puzzles to their solutions.
        if members.first().is_some_and(|member| puzzle::is_meant(member.name())) {
            let pair = |member: &Node<'_>| Found {
                solution: self.scalar(member).map(|found| found.as_solution()),
                ..self
                    .found(member, puzzle::read(member.name()).map_err(|it| (member.source, it.1)))
            };
            return members.iter().map(pair).collect();
        }
        let stems: Vec<String> = members.iter().map(|member| names::stem(member.name())).collect();
        let mut holders = self.holders(members, &stems);
        let Some(roles) = self.roles(members, &mut holders) else {
            return Vec::new();
        };
        let mut records: Vec<Vec<Found>> = Vec::with_capacity(holders.len());
        let mut indices = Vec::with_capacity(holders.len());
        for (Holder { index, first, mut rest }, &role) in holders.into_iter().zip(&roles) {
            if role == Role::Unread {
                self.ledger.warn(Invalid::on_line(first.found.line, Cause::unread(&first.name)));
            }
            rest.insert(0, first.found);
            records.push(rest);
            indices.push(index);
        }
        for (at, &role) in roles.iter().enumerate() {
            if let Role::SolutionOf(owner) | Role::EntriesOf(owner) = role {
                let others = std::mem::take(&mut records[at]);
                records[owner]
                    .iter_mut()
                    .zip(&others)
                    .for_each(|(it, other)| choose::attach(it, other, role));
            }
        }
        let puzzles = indices.into_iter().zip(records).zip(roles).filter(|it| it.1 == Role::Puzzle);
        let mut puzzles: Vec<(usize, Vec<Found>)> = puzzles.map(|(it, _)| it).collect();

        match &mut puzzles[..] {
            [(index, found)] if found.len() == 1 && !object.is_partial => {
                self.complete(&mut found[0], members, &stems, *index);
            }
            several => {
                several.iter_mut().for_each(|(index, found)| keep_key(&members[*index], found))
            }
        }
        // A rule is that of every puzzle here, unless it heads some puzzles of its own.
        for (index, rule) in
            members.iter().enumerate().filter_map(|(at, it)| Some((at, rule(it, &stems[at])?)))
        {
            let is_sound = |found: &Found| found.grid().is_some_and(|grid| !grid.has_clash());
            let is_heading =
                puzzles.iter().any(|(at, found)| *at == index && found.iter().any(is_sound));
            let invalid = self.document.invalid((rule.head(), Cause::Rule(rule.name().into())));
            let affected = puzzles.iter_mut().filter(|(at, _)| *at == index || !is_heading);
            affected
                .flat_map(|(_, found)| found)
                .for_each(|found| found.board = Err(invalid.clone()));
        }
        puzzles.into_iter().flat_map(|(_, found)| found).collect()
    }

    /// The members that hold grids.
    fn holders(&mut self, members: &[Node<'_>], stems: &[String]) -> Vec<Holder> {
        let mut holders: Vec<Holder> = Vec::new();
        let mut hold = |index: usize, meaning, mut found: Vec<Found>| {
            let first =
                Named { name: members[index].name().into(), meaning, found: found.remove(0) };
            holders.push(Holder { index, first, rest: found });
        };
        let mut has_puzzle = false;
        for (index, member) in members.iter().enumerate() {
            if member.source.len() <= 5 && member.children().is_empty() {
                continue;
            }
            let meaning = Meaning::of_stem(&stems[index]);
            // Steps and the like are puzzles only if there is no other.
            let is_passed = meaning == Meaning::Companion && has_puzzle && !self.is_wanted(member);
            let is_mask =
                members.len() > 1 && member.source.len() > 80 && mask::read(member).is_some();
            let found = if is_passed || is_mask { Vec::new() } else { self.records(member, false) };
            if !found.is_empty() {
                has_puzzle |= meaning.is_puzzle() && found[0].board.is_ok() && !found[0].is_full();
                hold(index, meaning, found);
            }
        }
        // A null under a puzzle's name, or under a number, is a puzzle that is missing.
        for (index, member) in members.iter().enumerate() {
            let is_null =
                member.scalar().is_some_and(|text| text.is_empty() || cell::is_null(&text));
            let meaning = if is_null { Meaning::of_stem(&stems[index]) } else { continue };
            let is_open = |it: &Holder| it.first.found.board.is_ok() && !it.first.found.is_full();
            let is_numbered =
                stems[index].is_empty() && holders.iter().any(|it| stems[it.index].is_empty());
            if is_numbered
                || meaning.is_puzzle() && !holders.is_empty() && !holders.iter().any(is_open)
            {
                let first =
                    Named { name: member.name().into(), meaning, found: self.damage(member) };
                let at = holders.partition_point(|holder| holder.index < index);
                holders.insert(at, Holder { index, first, rest: Vec::new() });
            }
        }
        holders
    }

    /// What each holder is. The first grid of a collection stands for the rest.
    fn roles(&self, members: &[Node<'_>], holders: &mut Vec<Holder>) -> Option<Vec<Role>> {
        let wanted = members.iter().position(|member| self.is_wanted(member));
        if self.ledger.options.column.is_some() && wanted.is_none() {
            holders.retain(|holder| members[holder.index].scalar().is_none());
        }
        if let ([only], None) = (&holders[..], wanted)
            && only.first.meaning >= Meaning::Unknown
        {
            return Some(vec![Role::Puzzle]);
        }
        let firsts: Vec<Named> = holders.iter().map(|holder| holder.first.clone()).collect();
        let main = match wanted {
            Some(index) => Some(holders.iter().position(|holder| holder.index == index)?),
            None => choose::likeliest(&firsts),
        };
        let mut roles = choose::roles(&firsts, main);
        let base = main.and_then(|main| firsts[main].found.grid());
        for (at, Holder { first, rest, index }) in
            holders.iter().enumerate().filter(|it| Some(it.0) != main)
        {
            let is_new = |found: &Found| {
                let is_new =
                    |grid| !found.is_full() && base.is_none_or(|it| !choose::extends(&grid, &it));
                found.grid().is_some_and(|grid| is_new(grid) && !grid.has_clash())
            };
            let has_new = || {
                first.meaning >= Meaning::Unknown
                    && [&first.found].into_iter().chain(rest).any(is_new)
            };
            let is_collection = !rest.is_empty() || members[*index].children().len() == 1;
            roles[at] = match roles[at] {
                Role::SolutionOf(to) | Role::EntriesOf(to)
                    if holders[to].rest.len() == rest.len() =>
                {
                    continue;
                }
                _ if wanted.is_some() => Role::Spare,
                _ if is_collection && has_new() => Role::Puzzle,
                Role::SolutionOf(_) | Role::EntriesOf(_) => Role::Unread,
                role => role,
            };
        }
        Some(roles)
    }

    /// Adds what the other members of its object say about a puzzle, and keeps the rest with it.
    fn complete(&mut self, found: &mut Found, members: &[Node<'_>], stems: &[String], own: usize) {
        let (mut others, kept) = (String::new(), found.kept.clone());
        for (index, member) in members.iter().enumerate() {
            match (&kept, &member.value) {
                (Kept::Members(inner), _) if index == own => {
                    others.push(',');
                    node::write_string(&mut others, member.name());
                    others += &format!(":{inner}");
                }
                _ if index == own => {}
                // What an earlier run kept is not wrapped again.
                (_, Value::Object(inner)) if member.name() == "other" => {
                    for member in
                        inner.iter().filter(|it| members.iter().all(|outer| outer.key != it.key))
                    {
                        others.push(',');
                        member.write_member(&mut others);
                    }
                }
                _ if member.source.len() > 80 && self.play(found, member, &stems[index]) => {}
                _ if member.key.is_some() => {
                    others.push(',');
                    member.write_member(&mut others);
                }
                _ => {}
            }
        }
        if let Some(others) = others.strip_prefix(',') {
            found.kept = Kept::Members(format!("{{{others}}}"));
        }
    }

    /// Adds a player's entries, marks or mask to a puzzle, if that is what a member holds.
    fn play(&mut self, found: &mut Found, member: &Node<'_>, stem: &str) -> bool {
        let Ok(Board::Position(mut game)) = found.board else { return false };
        let (result, is_used_up) = match (stem, &member.value, mask::read(member)) {
            ("mark", Value::List(cells), _) if cells.len() == 81 => {
                let marks =
                    array::pencil_marks(cells).map_err(|fault| self.document.invalid(fault));
                (marks.map(|marks| game.marks = Some(marks)), true)
            }
            ("entrie", ..) => match self.records(member, false).first() {
                Some(entries) => (entries.as_solution().map(|grid| game.entries = grid), true),
                None => return false,
            },
            (.., Some(mask)) if mask::hides_givens(mask, &game.givens) => {
                let cause = Cause::UnclearMask(member.name().into());
                (Err(self.document.invalid((member.head(), cause))), false)
            }
            _ => return false,
        };
        found.board = result.map(|()| game.tidied().into());
        is_used_up
    }

    fn is_wanted(&self, member: &Node<'_>) -> bool {
        self.ledger
            .options
            .column
            .as_deref()
            .is_some_and(|column| names::same(member.name(), column))
    }

    /// Why a node that should be a puzzle is none.
    fn damage(&self, node: &Node<'_>) -> Found {
        if let Some(text) = node.scalar() {
            return self.found(node, read(node, &text));
        }
        let rank = |member: &&Node<'_>| (self.is_wanted(member), Meaning::of(member.name()));
        let named = node.children().iter().rev().max_by_key(rank);
        let named = named.filter(|it| {
            self.is_wanted(it) || self.ledger.options.column.is_none() && rank(it).1.is_puzzle()
        });
        let cause = match (&node.value, named, self.ledger.options.column.as_deref()) {
            _ if node.source.matches("value").count() > 16 => Cause::CellObjects,
            (Value::List(items), ..) if array::are_cells(items) => Cause::cell_count(items.len()),
            (Value::List(items), ..) if !items.is_empty() => Cause::NotAPuzzle,
            (_, Some(member), _) => return self.damage(member),
            (Value::Object(_), _, Some(column)) => Cause::NoSuchColumn(column.into()),
            _ => Cause::Missing,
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
        let part = place.map(|(start, part)| &node.source[start..][part]);
        (part.unwrap_or(node.source), cause)
    })
}

/// The member that sets a rule: this one, or one of its own if it describes the puzzle.
fn rule<'n, 'a>(member: &'n Node<'a>, stem: &str) -> Option<&'n Node<'a>> {
    if rules::can_set_rule(stem) {
        let mut value = String::new();
        member.write_json(&mut value);
        return rules::sets_rule(stem, &value).then_some(member);
    }
    let is_about = ["meta", "metadata", "info", "setting", "option", "config"].contains(&stem);
    let mut members = member.children().iter().filter(|_| is_about);
    members.find_map(|member| rule(member, &names::stem(member.name())))
}

/// Keeps the key of one of several puzzles, which is often its id.
fn keep_key(member: &Node<'_>, found: &mut [Found]) {
    if let ([only], Some(key)) = (found, &member.key)
        && matches!(only.kept, Kept::Nothing)
    {
        only.kept = Kept::Members(serde_json::json!({ "key": key }).to_string());
    }
}
