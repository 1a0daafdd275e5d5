//! Making puzzles.

use ninefold::{Level, Rating, Recipe, Solver, Technique};

use super::{
    JsonObject,
    error::{ErrorKind, Result},
    options::{Options, rating, word},
    request::{Reply, Request},
};

/// An array of `count` puzzles. The request has no text.
pub fn generate(mut request: Request) -> Result<Reply> {
    let seed = request.options.take("seed", word)?.unwrap_or_else(request.host.random);
    let (timeout, options) = (request.timeout()?, &mut request.options);
    let (count, skip) = (options.whole("count", 1)?.unwrap_or(1), options.whole("skip", 0)?);
    let (recipe, has_position) = (recipe(seed, options)?, options.flag("position")?);
    options.finish()?;

    let skip = skip.unwrap_or(0);
    let too_many = || ErrorKind::Option.because("skip and count add up to too many");
    let end = skip.checked_add(count).ok_or_else(too_many)?;
    let puzzles = Solver::new().generate(&recipe, skip..end);
    let mut puzzles = puzzles.map_err(|error| ErrorKind::Option.because(error))?;
    let mut out = Vec::new();
    while let Some(made) = puzzles.next_with(timeout.start())? {
        let made = made.map_err(|error| ErrorKind::Unfinished.because(error))?;
        let position = has_position.then(|| recipe.position(&made.puzzle)).flatten();
        out.push(if out.is_empty() { b'[' } else { b',' });
        JsonObject::append(&mut out, |object| {
            object.grid("puzzle", Some(made.puzzle)).generated(&made, position.as_ref());
        });
    }
    out.push(b']');
    Ok(Reply::from_bytes(out))
}

fn recipe(seed: u64, options: &mut Options) -> Result<Recipe> {
    let mut recipe = Recipe::new(seed)
        .with_always_rate(true)
        .with_symmetry(options.word("symmetry")?.unwrap_or_default())
        .with_effort(options.whole("effort", 1)?.unwrap_or(Recipe::DEFAULT_EFFORT));
    let level: Option<Level> = options.word("difficulty")?;
    recipe = match (level, options.range("rating", Rating::MIN..=Rating::MAX, rating)?) {
        (Some(_), Some(_)) => {
            return Err(ErrorKind::Option.because("give difficulty or rating, not both"));
        }
        (Some(level), None) => recipe.with_ratings(level.ratings()),
        (None, Some(ratings)) => recipe.with_ratings(ratings),
        (None, None) => recipe,
    };
    if let Some(clues) = options.range("clues", 0..=81, word)? {
        recipe = recipe.with_clues(clues);
    }
    Ok(options.list("requires", word::<Technique>)?.into_iter().fold(recipe, Recipe::requiring))
}
