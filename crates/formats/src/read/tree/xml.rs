//! XML, such as OpenSudoku's. An element becomes an object of its attributes and children, and a
//! run of children with one name becomes a list.

use std::borrow::Cow;

use quick_xml::{
    XmlVersion,
    events::{BytesStart, Event},
};

use super::node::{Node, Value};
use super::{document::Document, walk::Walk};
use crate::read::{
    Cause, DEPTH_LIMIT, DOCUMENT_LIMIT, Fault, Form, Invalid, Ledger, Line, Taken, VALUE_LIMIT,
    foreign, span,
};

#[derive(Default)]
pub struct Xml {
    document: Document,
    /// The tag that ends the document, once its first has come.
    end: Option<String>,
    is_complete: bool,
}

impl Xml {
    fn push(&mut self, line: &Line, ends: bool) -> Taken {
        if self.is_complete {
            return Ok(false);
        }
        let is_large = self.document.text.len() + line.text.len() > DOCUMENT_LIMIT;
        if let Some(cause) =
            foreign::refusal_of_line(&line.text).or(is_large.then_some(Cause::LargeDocument))
        {
            return Err(line.invalid(cause));
        }
        self.document.push(line.number, &line.written(), ends);
        if self.end.is_none() {
            let mut tags =
                line.text.split('<').skip(1).filter(|it| it.starts_with(char::is_alphabetic));
            let name = tags.next().and_then(|tag| tag.split([' ', '\t', '>', '/']).next());
            self.end = name.map(|name| format!("</{name}>"));
        }
        self.is_complete =
            ends && self.end.as_ref().is_some_and(|it| line.text.trim_end().ends_with(it));
        Ok(true)
    }
}

impl Form for Xml {
    fn take(&mut self, line: &Line, ledger: &mut Ledger) -> Taken {
        let is_taken = self.push(line, true)?;
        if self.is_complete {
            self.finish(ledger)?;
        }
        Ok(is_taken)
    }

    fn take_part(&mut self, line: &Line, _: &mut Ledger) -> Taken {
        self.push(line, false)
    }

    fn finish(&mut self, ledger: &mut Ledger) -> Result<(), Invalid> {
        let document = std::mem::take(&mut self.document);
        let (tree, fault) = parse(&document.text);
        // A collection may have no games in it.
        let is_partial = fault.is_some() || !document.text.contains("<game ");
        Walk::new(&document, ledger).top(&Node { is_partial, ..tree }, "");
        fault.map_or(Ok(()), |fault| Err(document.invalid(fault)))
    }
}

/// An element that is open.
#[derive(Default)]
struct Element<'a> {
    name: String,
    tag: &'a str,
    members: Vec<Node<'a>>,
    text: String,
    /// Where its text starts.
    source: Option<&'a str>,
}

/// The tree of the text up to its first fault, and that fault.
fn parse(text: &str) -> (Node<'_>, Option<Fault<'_>>) {
    let mut reader = quick_xml::Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let (mut open, mut count) = (vec![Element::default()], 0);
    let damaged =
        |error: &dyn ToString| Cause::Xml(error.to_string().replace(char::is_control, " "));
    let fault = loop {
        let start = text.floor_char_boundary(reader.buffer_position() as usize);
        let event = reader.read_event();
        let source =
            &text[start..text.floor_char_boundary(reader.buffer_position() as usize).max(start)];
        let depth = open.len() - 1;
        let words: Cow<'_, str> = match event {
            Err(error) => break Some((source, damaged(&error))),
            Ok(Event::Start(_)) if depth == DEPTH_LIMIT => {
                break Some((source, Cause::DeepNesting));
            }
            Ok(Event::Start(_)) if count > VALUE_LIMIT => break Some((source, Cause::ManyValues)),
            Ok(Event::Start(tag)) => match element(&tag, source) {
                Ok(element) => {
                    count += 1 + element.members.len() / 16;
                    open.push(element);
                    continue;
                }
                Err(error) => break Some((source, damaged(&error))),
            },
            Ok(Event::End(_)) if depth > 0 => {
                close(&mut open);
                continue;
            }
            Ok(Event::Eof) if depth == 0 => break None,
            Ok(Event::Eof) => {
                let last = &text[text.trim_end().rfind('<').unwrap_or_default()..];
                break Some((last, damaged(&"it ends before its closing tag")));
            }
            Ok(Event::Text(_) | Event::GeneralRef(_)) => {
                quick_xml::escape::unescape(source).unwrap_or(source.into())
            }
            Ok(Event::CData(_)) => {
                source.trim_start_matches("<![CDATA[").trim_end_matches("]]>").into()
            }
            Ok(_) => continue,
        };
        open[depth].text += &words;
        open[depth].source = open[depth].source.or(Some(source.trim()).filter(|it| !it.is_empty()));
    };
    while open.len() > 1 {
        close(&mut open);
    }
    (Node::new(text, Value::Object(listed(open.remove(0).members))), fault)
}

fn element<'a>(tag: &BytesStart<'_>, source: &'a str) -> Result<Element<'a>, quick_xml::Error> {
    let name = tag.local_name().as_ref().to_owned();
    let mut members = Vec::new();
    for attribute in tag.attributes().with_checks(false) {
        let attribute = attribute?;
        let text = attribute.normalized_value(XmlVersion::Implicit1_0)?.into_owned();
        let written = span(source, &attribute.value).map_or(source, |place| &source[place]);
        let key = match attribute.key.as_ref() {
            "data" if name.eq_ignore_ascii_case("game") => "puzzle",
            key => key,
        };
        members.push(Node {
            key: Some(key.to_owned().into()),
            ..Node::new(written, Value::Text(text.into()))
        });
    }
    Ok(Element { name, tag: source, members, ..Element::default() })
}

/// Makes the innermost open element a member of its parent.
fn close(open: &mut Vec<Element<'_>>) {
    let Some(Element { name, tag, mut members, text, source }) = open.pop() else { return };
    let words = Node::new(source.unwrap_or(tag), Value::Text(text.trim().to_owned().into()));
    let node = if members.is_empty() {
        words
    } else {
        members.extend(source.map(|_| Node { key: Some("text".into()), ..words }));
        Node::new(tag, Value::Object(listed(members)))
    };
    if let Some(parent) = open.last_mut() {
        parent.members.push(Node { key: Some(name.into()), ..node });
    }
}

fn listed(members: Vec<Node<'_>>) -> Vec<Node<'_>> {
    let (mut members, mut listed) = (members.into_iter().peekable(), Vec::new());
    while let Some(first) = members.next() {
        let (key, source) = (first.key.clone(), first.source);
        let mut run = vec![first];
        run.extend(std::iter::from_fn(|| members.next_if(|next| next.key == key)));
        listed.push(match run.len() {
            1 => run.remove(0),
            _ => Node { key, ..Node::new(source, Value::List(run)) },
        });
    }
    listed
}
