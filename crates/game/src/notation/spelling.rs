//! Guesses what a misspelt name was meant to be.

/// In characters.
const LONGEST: usize = 500;

/// The known name that is most like this one, if any is close.
pub fn nearest<S: AsRef<str>>(name: &str, known: impl IntoIterator<Item = S>) -> Option<S> {
    let name: String = name.to_lowercase().chars().take(LONGEST).collect();
    let length = name.chars().count();
    let allowed = length.div_ceil(3);
    let scored = known.into_iter().filter_map(|it| {
        let (is_part, other) = (name.len() > 3 && it.as_ref().contains(&name), it.as_ref().to_lowercase());
        // Counting the edits is slow, and there are at least as many as either of these.
        let might_be_close = other.chars().count().abs_diff(length) <= allowed
            && name.chars().filter(|&c| !other.contains(c)).count() <= allowed;
        let edits = (is_part || might_be_close).then(|| strsim::damerau_levenshtein(&name, &other))?;
        (is_part || edits <= allowed).then_some((edits, it))
    });
    scored.min_by_key(|&(edits, _)| edits).map(|(_, it)| it)
}
