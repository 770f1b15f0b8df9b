//! Brings the ways of writing a name to one.

use std::collections::HashMap;
use std::sync::LazyLock;

use taoyuan_words::half_width;

/// The traditional characters of the game's names, each followed by its simplified form.
static SIMPLIFIED: LazyLock<HashMap<char, char>> = LazyLock::new(|| {
    let pairs = include_str!("../../data/traditional.txt").split_whitespace();
    pairs.filter_map(|pair| pair.chars().next().zip(pair.chars().nth(1))).collect()
});

/// Lower case, simplified and half width, with nothing but letters and digits. As in pinyin, ü is v.
pub(crate) fn fold(name: &str) -> String {
    let name = half_width(name).to_lowercase().replace("u\u{308}", "v").replace('ü', "v");
    name.chars().filter(|c| c.is_alphanumeric()).map(|c| *SIMPLIFIED.get(&c).unwrap_or(&c)).collect()
}
