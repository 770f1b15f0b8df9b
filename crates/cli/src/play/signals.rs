//! Signals, as they are typed.

use taoyuan_game::{Seat, Signal};

/// `None` for any other words, and `Some(None)` for an attack that names no seat.
pub(super) fn typed(words: &str) -> Option<Option<Signal>> {
    Some(match words {
        "/saveme" => Some(Signal::SaveMe),
        "/peach" => Some(Signal::CanHeal),
        _ => {
            let number = words.strip_prefix("/attack")?.trim().parse::<usize>().ok();
            number.and_then(|number| Seat::new(number.checked_sub(1)?)).map(Signal::Attack)
        }
    })
}
