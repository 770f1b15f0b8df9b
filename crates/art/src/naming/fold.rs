//! Brings the ways of writing a name to one.

use std::collections::HashMap;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;

/// The traditional characters of the game's names, each followed by its simplified form.
static SIMPLIFIED: LazyLock<HashMap<char, char>> = LazyLock::new(|| {
    let pairs = include_str!("../../data/traditional.txt").split_whitespace();
    pairs.filter_map(|pair| pair.chars().next().zip(pair.chars().nth(1))).collect()
});

/// Lower case, simplified and half width, with nothing but letters and digits. Pinyin loses its tones, and ü is v.
pub(crate) fn fold(name: &str) -> String {
    let name = name.nfkd().collect::<String>().to_lowercase().replace("u\u{308}", "v");
    name.chars().filter(|c| c.is_alphanumeric()).map(|c| *SIMPLIFIED.get(&c).unwrap_or(&c)).collect()
}

/// The folded forms that a file of this name can have. A few names in GBK are valid UTF-8 too: 杀 comes as "ɱ".
pub(super) fn forms(name: &str) -> impl Iterator<Item = String> + use<> {
    let misread = String::from_utf8(encoding_rs::GBK.encode(name).0.into_owned()).ok();
    let misread = misread.filter(|it| !it.is_ascii()).map(|it| fold(&it)).filter(|it| !it.is_ascii());
    [fold(name)].into_iter().chain(misread)
}
