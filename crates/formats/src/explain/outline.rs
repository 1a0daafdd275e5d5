//! Sentences that may have details under them, such as the moves of a chain.

/// One sentence of an explanation. It displays indented by two spaces for each level of depth.
#[derive(Clone, Debug, PartialEq, Eq, derive_more::Display)]
#[display("{}{text}", "  ".repeat(*depth))]
#[non_exhaustive]
pub struct Sentence {
    /// 0 for the main argument. A deeper sentence is a detail of the last shallower one, and the
    /// argument makes sense without it.
    pub depth: usize,
    /// The words.
    pub text: String,
}

/// Sentences being put together.
#[derive(Default)]
pub struct Outline(pub Vec<Sentence>);

impl Outline {
    pub fn new(sentences: impl IntoIterator<Item = String>) -> Self {
        Self(sentences.into_iter().map(|text| Sentence { depth: 0, text }).collect())
    }

    pub fn push(&mut self, text: String) {
        self.0.push(Sentence { depth: 0, text });
    }

    pub fn append(&mut self, more: Self) {
        self.0.extend(more.0);
    }

    /// Adds details under the last sentence.
    pub fn nest(&mut self, details: Self) {
        self.0.extend(details.0.into_iter().map(|it| Sentence { depth: it.depth + 1, ..it }));
    }
}

pub fn indented(outline: &[Sentence]) -> Vec<String> {
    outline.iter().map(Sentence::to_string).collect()
}
