//! What Chinese input methods type in place of ASCII.

use unicode_normalization::UnicodeNormalization;

/// Turns the full-width digits, letters and signs that Chinese input methods type into plain ones.
pub fn half_width(typed: &str) -> String {
    typed.nfkc().collect()
}
