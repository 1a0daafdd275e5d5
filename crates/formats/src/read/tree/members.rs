//! What the members of an object that hold no grid say about its puzzle.

use super::node::{self, Node, Value};
use super::{array, document::Document};
use crate::Board;
use crate::read::{Cause, Found, Invalid, Kept, Named, names, rules};

/// The fault of a variant's rule that holds for every puzzle of an object. A rule that heads some
/// puzzles of its own, as in `{"classic": […], "killer": […]}`, is put on those alone.
pub fn rule(
    members: &[Node<'_>],
    holders: &[&Node<'_>],
    grids: &mut [Named],
    document: &Document,
) -> Option<Invalid> {
    members.iter().find_map(|member| {
        let rule = setter(member)?;
        let invalid = document.invalid((rule.head(), Cause::Rule(rule.name().into())));
        let own = holders.iter().position(|holder| std::ptr::eq(*holder, member));
        let is_sound = |grid: &&mut Named| grid.found.grid().is_some_and(|grid| !grid.has_clash());
        let Some(Named { found, rest, .. }) = own.map(|at| &mut grids[at]).filter(is_sound) else {
            return Some(invalid);
        };
        rest.iter_mut().chain([found]).for_each(|found| found.board = Err(invalid.clone()));
        None
    })
}

/// The member that sets a rule: this one, or one of its own if it describes the puzzle.
fn setter<'n, 'a>(member: &'n Node<'a>) -> Option<&'n Node<'a>> {
    let stem = names::stem(member.name());
    if rules::can_set_rule(&stem) {
        let mut value = String::new();
        member.write_json(&mut value);
        return rules::sets_rule(&stem, &value).then_some(member);
    }
    let is_about = ["meta", "metadata", "info", "setting", "option", "config"].contains(&&*stem);
    member.children().iter().filter(|_| is_about).find_map(setter)
}

/// Adds a player's marks to the puzzle that `own` holds, and keeps the other members with it.
pub fn complete(found: &mut Found, members: &[Node<'_>], own: &Node<'_>, document: &Document) {
    let mut others = String::new();
    for member in members.iter().filter(|member| member.key.is_some()) {
        let is_new = |inner: &&Node<'_>| members.iter().all(|outer| outer.key != inner.key);
        match (&member.value, &found.kept) {
            (_, Kept::Members(inner)) if std::ptr::eq(member, own) => {
                node::write_key(&mut others, member.name());
                others += inner;
            }
            _ if std::ptr::eq(member, own) || member.name() == "entries" => {}
            // What an earlier run kept is not wrapped again.
            (Value::Object(inner), _) if member.name() == "other" && members.len() < 100 => {
                inner.iter().filter(is_new).for_each(|inner| inner.write_member(&mut others));
            }
            (Value::List(cells), _) if cells.len() == 81 && names::same(member.name(), "marks") => {
                if let Ok(Board::Position(mut game)) = found.board {
                    let marks = array::pencil_marks(cells).map(|marks| game.marks = Some(marks));
                    let game = marks.map(|()| game.tidied().into());
                    found.board = game.map_err(|fault| document.invalid(fault));
                }
            }
            _ if found.grid().is_some_and(|board| array::hides_givens(member, &board)) => {
                let cause = Cause::UnclearMask(member.name().into());
                found.board = Err(document.invalid((member.head(), cause)));
            }
            _ => member.write_member(&mut others),
        }
    }
    if !others.is_empty() {
        found.kept = Kept::Members(others + "}");
    }
}

/// Keeps the key of one of several puzzles, which is often its id.
pub fn keep_key(grid: &mut Named) {
    if grid.rest.is_empty() && !grid.name.is_empty() && matches!(grid.found.kept, Kept::Nothing) {
        grid.found.kept = Kept::Members(serde_json::json!({ "key": grid.name }).to_string());
    }
}
