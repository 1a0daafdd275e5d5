//! XML, such as OpenSudoku's. An element becomes an object of its attributes and children, and a
//! run of children with one name becomes a list.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion, escape::unescape};

use super::node::{Node, Value};
use super::{document::Document, walk::Walk};
use crate::read::{Cause, DEPTH_LIMIT, DOCUMENT_LIMIT, Fault, Form, Ledger, Line, VALUE_LIMIT};
use crate::read::{foreign, prose, span};

#[derive(Default)]
pub struct Xml {
    document: Document,
    /// The tag that ends the document, once its first has come.
    end: Option<String>,
    is_complete: bool,
}

impl Form for Xml {
    #[cfg(feature = "variants")]
    fn encloses(&self, _: &Line) -> bool {
        !self.is_complete
    }

    fn take(&mut self, line: &Line, ledger: &mut Ledger) -> bool {
        if self.is_complete {
            return false;
        }
        self.document.push(line, &line.written());
        let mut tags =
            line.text.split('<').skip(1).filter(|it| it.starts_with(char::is_alphabetic));
        let first = || Some(format!("</{}>", tags.next()?.split([' ', '\t', '>', '/']).next()?));
        self.end = self.end.take().or_else(first);
        let is_last = |end: &String| !line.goes_on && line.text.trim_end().ends_with(end);
        self.is_complete = self.end.as_ref().is_some_and(is_last);
        let excess = (self.document.text.len() > DOCUMENT_LIMIT).then_some(Cause::LargeDocument);
        match foreign::refusal(line.bytes()).or(excess) {
            Some(cause) => ledger.stop(line.invalid(cause)),
            None if self.is_complete => self.finish(ledger),
            None => {}
        }
        true
    }

    fn finish(&mut self, ledger: &mut Ledger) {
        let document = &std::mem::take(&mut self.document);
        let text = &document.text[..];
        let mut parser = Parser { text, reader: Reader::from_str(text), count: 0, fault: None };
        parser.reader.config_mut().expand_empty_elements = true;
        let mut tree = parser.element(text, Vec::new(), 0);
        // A collection may have no games in it.
        tree.is_partial = parser.fault.is_some() || !text.contains("<game ");
        Walk { document, ledger, carried: &mut Default::default(), is_cut: false }.top(&tree, "");
        parser.fault.into_iter().for_each(|fault| ledger.stop(document.invalid(fault)));
    }
}

/// Builds the tree up to the first fault.
struct Parser<'a> {
    text: &'a str,
    reader: Reader<&'a [u8]>,
    count: usize,
    fault: Option<Fault<'a>>,
}

impl<'a> Parser<'a> {
    /// The rest of the element that has this tag and these attributes.
    fn element(&mut self, tag: &'a str, mut members: Vec<Node<'a>>, depth: usize) -> Node<'a> {
        // Its own text, and where that starts.
        let (mut text, mut first) = (String::new(), None);
        while self.fault.is_none() {
            let (start, event) = (self.place(), self.reader.read_event());
            let source = &self.text[start..self.place().max(start)];
            let before = text.len();
            match event {
                Ok(Event::Start(tag)) => match self.child(&tag, source, depth + 1) {
                    Ok(child) => members.push(child),
                    Err(cause) => self.fault = Some((source, cause)),
                },
                Ok(Event::Eof) if depth > 0 => {
                    let last = &self.text[self.text.rfind('<').unwrap_or_default()..];
                    self.fault = Some((last, damaged("it ends before its closing tag")));
                }
                Ok(Event::End(_) | Event::Eof) => break,
                Ok(Event::GeneralRef(_)) => text += &unescape(source).unwrap_or(source.into()),
                Ok(Event::Text(_)) => text += source,
                Ok(Event::CData(inner)) => text += &inner,
                // The word that we write in the place of a game.
                Ok(Event::Comment(word))
                    if !word.trim().contains(' ') && prose::is_failure(&word) =>
                {
                    members.push(
                        Node::new(source, Value::Broken((source, Cause::NotAPuzzle))).named("game"),
                    );
                }
                Ok(_) => {}
                Err(error) => self.fault = Some((source, damaged(error))),
            }
            first = first.or((!text[before..].trim().is_empty()).then_some(source.trim()));
        }
        let words = Node::new(first.unwrap_or(tag), Value::Text(text.trim().to_owned().into()));
        if members.is_empty() {
            return words;
        }
        members.extend(first.map(|_| words.named("text")));
        Node { children: listed(members), ..Node::new(tag, Value::Object) }
    }

    /// The element that this tag starts.
    fn child(
        &mut self,
        tag: &BytesStart<'_>,
        source: &'a str,
        depth: usize,
    ) -> Result<Node<'a>, Cause> {
        if depth > DEPTH_LIMIT || self.count > VALUE_LIMIT {
            return Err(if depth > DEPTH_LIMIT { Cause::DeepNesting } else { Cause::ManyValues });
        }
        let (name, mut members) = (tag.local_name().as_ref().to_owned(), Vec::new());
        for attribute in tag.attributes().with_checks(false) {
            let attribute = attribute.map_err(damaged)?;
            let text = attribute.normalized_value(XmlVersion::Implicit1_0).map_err(damaged)?;
            let written = span(source, &attribute.value).map_or(source, |place| &source[place]);
            let is_puzzle = name.eq_ignore_ascii_case("game") && attribute.key.as_ref() == "data";
            let key = if is_puzzle { "puzzle" } else { attribute.key.as_ref() }.to_owned();
            members.push(Node::new(written, Value::Text(text.into_owned().into())).named(key));
        }
        self.count += 1 + members.len() / 16;
        Ok(self.element(source, members, depth).named(name))
    }

    fn place(&self) -> usize {
        self.text.floor_char_boundary(self.reader.buffer_position() as usize)
    }
}

fn damaged(error: impl ToString) -> Cause {
    Cause::Xml(error.to_string().replace(char::is_control, " "))
}

/// The members, with each run of one name as a list.
fn listed(members: Vec<Node<'_>>) -> Vec<Node<'_>> {
    let (mut members, mut listed) = (members.into_iter().peekable(), Vec::new());
    while let Some(first) = members.peek() {
        let mut list = Node::new(first.source, Value::List).named(first.name.clone());
        list.children.extend(std::iter::from_fn(|| members.next_if(|it| it.name == list.name)));
        listed.push(if list.children.len() == 1 { list.children.remove(0) } else { list });
    }
    listed
}
