//! Writes and reads ids as names in text formats, since indices change from one version to the next.
//!
//! Serde hands no context down to a field, so the content that knows the names is lent to the thread.

use std::cell::RefCell;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serializer, de, ser};

use super::Content;

const NO_CONTENT: &str = "ids have names only within Content::by_name";

thread_local! {
    static LENT: RefCell<Option<Arc<Content>>> = const { RefCell::new(None) };
}

impl Content {
    /// Does `work`, in which events and views can be written to a text format and read from one.
    pub fn by_name<T>(self: &Arc<Self>, work: impl FnOnce() -> T) -> T {
        let before = LENT.replace(Some(self.clone()));
        let done = work();
        LENT.set(before);
        done
    }
}

pub(super) fn write<S: Serializer, Id>(
    serializer: S,
    id: Id,
    name: fn(&Content, Id) -> &str,
) -> Result<S::Ok, S::Error> {
    LENT.with_borrow(|content| match content {
        Some(content) => serializer.serialize_str(name(content, id)),
        None => Err(ser::Error::custom(NO_CONTENT)),
    })
}

pub(super) fn read<'de, D: Deserializer<'de>, Id>(
    deserializer: D,
    what: &str,
    find: fn(&Content, &str) -> Option<Id>,
) -> Result<Id, D::Error> {
    let name = String::deserialize(deserializer)?;
    LENT.with_borrow(|content| {
        let content = content.as_ref().ok_or_else(|| de::Error::custom(NO_CONTENT))?;
        find(content, &name)
            .ok_or_else(|| de::Error::custom(format_args!("there is no {what} called {name:?}")))
    })
}
