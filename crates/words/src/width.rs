//! What Chinese input methods type in place of ASCII.

/// Turns the full-width digits, letters and signs that Chinese input methods type into plain ones.
pub fn half_width(typed: &str) -> String {
    let plain = |c: char| {
        if ('！'..='～').contains(&c) { char::from_u32(c as u32 - 0xfee0).unwrap_or(c) } else { c }
    };
    typed.chars().map(plain).collect()
}
