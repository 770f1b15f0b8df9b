//! Writes and reads ids as names in text formats, since indices change from one version to the next.
//!
//! Serde hands no context down to a field, so whatever knows the names is lent to the thread.

use std::cell::RefCell;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serializer, de, ser};

use super::fault::Noun;

const NO_NAMES: &str = "ids have names only within Content::by_name";

pub(crate) trait Names {
    fn name(&self, what: Noun, index: usize) -> &str;

    fn find(&self, what: Noun, name: &str) -> Option<usize>;
}

thread_local! {
    static LENT: RefCell<Option<Arc<dyn Names>>> = const { RefCell::new(None) };
}

pub(crate) fn lending<T>(names: Arc<dyn Names>, work: impl FnOnce() -> T) -> T {
    let before = LENT.replace(Some(names));
    let done = work();
    LENT.set(before);
    done
}

pub(super) fn write<S: Serializer>(serializer: S, what: Noun, index: usize) -> Result<S::Ok, S::Error> {
    LENT.with_borrow(|names| match names {
        Some(names) => serializer.serialize_str(names.name(what, index)),
        None => Err(ser::Error::custom(NO_NAMES)),
    })
}

pub(super) fn read<'de, D: Deserializer<'de>>(deserializer: D, what: Noun) -> Result<usize, D::Error> {
    let name = String::deserialize(deserializer)?;
    LENT.with_borrow(|names| {
        let names = names.as_ref().ok_or_else(|| de::Error::custom(NO_NAMES))?;
        let unknown = || de::Error::custom(format_args!("there is no {} called {name:?}", what.id()));
        names.find(what, &name).ok_or_else(unknown)
    })
}
