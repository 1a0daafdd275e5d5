//! Making puzzles.

use ninefold::{Cancelled, Level, OutOfEffort, Rating, Recipe, Solver, Technique};
use serde_json::Value;

use super::{
    JsonObject,
    error::{ErrorKind, Result},
    options::{Options, rating, text, word},
    request::{Reply, Request},
};

/// An array of `count` puzzles of each level. The request has no text.
pub fn generate(mut request: Request) -> Result<Reply> {
    let seeded = request.options.take("seed", seeded)?;
    let seeded = seeded.unwrap_or_else(|| Recipe::new((request.host.random)()));
    let (timeout, options) = (request.timeout()?, &mut request.options);
    let count = options.whole("count", 0)?.unwrap_or(1);
    let skip = options.whole("skip", 0)?.unwrap_or(0);
    let has_position = options.flag("position")?;
    let recipe = recipe(seeded, has_position, options)?;
    #[cfg(feature = "variants")]
    let kind = kind(options)?;
    #[cfg(not(feature = "variants"))]
    options.refuse_variant()?;
    options.finish()?;

    let end = skip.checked_add(count).filter(|&end| end < u64::MAX);
    let indexes =
        skip..end.ok_or_else(|| ErrorKind::Option.because("skip and count are too many"))?;
    let impossible = |why| ErrorKind::Option.because(why);
    #[cfg(feature = "variants")]
    if !kind.is_classic() {
        let mut puzzles =
            Solver::new().generate_variant(&recipe, &kind, indexes).map_err(impossible)?;
        return write_all(
            || puzzles.next_with(timeout.start()),
            |made, object| {
                let board = crate::variant::VariantBoard::from(made.puzzle);
                object.puzzle(crate::Batch::from(board.clone()).record(0));
                object.generated_variant(&board, &made.solution, made.level);
            },
        );
    }
    let mut puzzles = Solver::new().generate(&recipe, indexes).map_err(impossible)?;
    write_all(
        || puzzles.next_with(timeout.start()),
        |made, object| {
            let position = has_position.then(|| recipe.position(&made.puzzle)).flatten();
            object.grid("puzzle", Some(made.puzzle)).generated(&made, position.as_ref());
        },
    )
}

fn write_all<T>(
    mut next: impl FnMut() -> Result<Option<Result<T, OutOfEffort>>, Cancelled>,
    write: impl Fn(T, &mut JsonObject),
) -> Result<Reply> {
    let mut out = vec![b'['];
    while let Some(made) = next()? {
        let made = made.map_err(|error| ErrorKind::Unfinished.because(error))?;
        out.extend((out.len() > 1).then_some(b','));
        JsonObject::append(&mut out, |object| write(made, object));
    }
    out.push(b']');
    Ok(Reply::from_bytes(out))
}

fn seeded(seed: &Value) -> Result<Recipe, String> {
    let is_seed = seed.is_number() || seed.as_str().is_some_and(|text| !text.is_empty());
    is_seed.then(|| Recipe::from_text(&text(seed))).ok_or("expected a number or some text".into())
}

fn recipe(seeded: Recipe, has_position: bool, options: &mut Options) -> Result<Recipe> {
    let levels = options.list("difficulty", word::<Level>)?;
    let ratings = options.range("rating", Rating::MIN..=Rating::MAX, rating)?;
    if ratings.is_some() && !levels.is_empty() {
        return Err(ErrorKind::Option.because("give difficulty or rating, not both"));
    }
    let symmetry = options.word("symmetry")?.unwrap_or_default();
    let recipe = seeded.with_always_rate(true).with_symmetry(symmetry).with_levels(levels);
    let recipe = ratings.into_iter().fold(recipe, Recipe::with_ratings);
    let clues = options.range("clues", 0..=usize::MAX, word)?;
    let recipe = clues.into_iter().fold(recipe, Recipe::with_clues);
    let recipe = options.whole("effort", 1)?.into_iter().fold(recipe, Recipe::with_effort);
    let required = options.list("requires", word::<Technique>)?;
    if has_position && required.is_empty() {
        return Err(ErrorKind::Option.because("position needs a technique in requires"));
    }
    Ok(required.into_iter().fold(recipe, Recipe::requiring))
}

#[cfg(feature = "variants")]
fn kind(options: &mut Options) -> Result<ninefold::variant::Kind> {
    use ninefold::variant::{Kind, RuleName};
    let kind = options.size()?.into_iter().fold(Kind::default(), Kind::with_size);
    let kind =
        options.boxes()?.into_iter().fold(kind, |it, (rows, columns)| it.with_boxes(rows, columns));
    Ok(options.list("rules", word::<RuleName>)?.into_iter().fold(kind, Kind::with_rule))
}
