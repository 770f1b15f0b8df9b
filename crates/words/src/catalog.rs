//! One language's messages.

use std::borrow::Cow;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::Language;

macro_rules! files {
    ($code:literal) => {
        [
            include_str!(concat!("../../../assets/i18n/", $code, "/asks.ftl")),
            include_str!(concat!("../../../assets/i18n/", $code, "/coaching.ftl")),
            include_str!(concat!("../../../assets/i18n/", $code, "/content.ftl")),
            include_str!(concat!("../../../assets/i18n/", $code, "/game.ftl")),
            include_str!(concat!("../../../assets/i18n/", $code, "/mahjong.ftl")),
            include_str!(concat!("../../../assets/i18n/", $code, "/mistakes.ftl")),
            include_str!(concat!("../../../assets/i18n/", $code, "/mods.ftl")),
            include_str!(concat!("../../../assets/i18n/", $code, "/online.ftl")),
            include_str!(concat!("../../../assets/i18n/", $code, "/packs.ftl")),
            include_str!(concat!("../../../assets/i18n/", $code, "/puzzles.ftl")),
            include_str!(concat!("../../../assets/i18n/", $code, "/records.ftl")),
            include_str!(concat!("../../../assets/i18n/", $code, "/rules.ftl")),
            include_str!(concat!("../../../assets/i18n/", $code, "/terminal.ftl")),
            include_str!(concat!("../../../assets/i18n/", $code, "/window.ftl")),
            include_str!(concat!("../../../assets/i18n/", $code, "/workshop.ftl")),
        ]
    };
}

fn sources(language: Language) -> &'static [&'static str] {
    match language {
        Language::Chinese => &files!("zh"),
        Language::English => &files!("en"),
    }
}

/// A value to put into a message.
#[derive(Clone, Debug)]
pub struct Arg<'a>(FluentValue<'a>);

impl<'a> From<&'a str> for Arg<'a> {
    fn from(text: &'a str) -> Self {
        Self(FluentValue::String(Cow::Borrowed(text)))
    }
}

impl From<String> for Arg<'_> {
    fn from(text: String) -> Self {
        Self(text.into())
    }
}

impl Arg<'_> {
    pub fn text(&self) -> Cow<'_, str> {
        match &self.0 {
            FluentValue::String(text) => Cow::Borrowed(text),
            FluentValue::Number(number) => number.as_string(),
            _ => Cow::Borrowed(""),
        }
    }
}

macro_rules! numbers {
    ($($type:ty),*) => {$(
        impl From<$type> for Arg<'_> {
            fn from(number: $type) -> Self {
                Self(number.into())
            }
        }
    )*};
}
numbers!(u8, u16, u32, i16, i32, usize);

/// Formats a message: `tr!(text, "log-drew", who = name, count = 2)`.
#[macro_export]
macro_rules! tr {
    ($text:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $text.format($key, &[$((stringify!($name), $crate::Arg::from($value))),*])
    };
}

pub struct Text {
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Text {
    pub fn new(language: Language) -> Self {
        let mut bundle = FluentBundle::new_concurrent(
            language.code().parse::<unic_langid::LanguageIdentifier>().into_iter().collect(),
        );
        // Neither language is written right to left, and fonts show the isolating marks as boxes.
        bundle.set_use_isolating(false);
        for &source in sources(language) {
            bundle.add_resource_overriding(
                FluentResource::try_new(source.to_owned()).unwrap_or_else(|(readable, _)| readable),
            );
        }
        Self { language, bundle }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// The message `key`, or its attribute if that is `key.attribute`.
    pub fn find(&self, key: &str, args: &[(&str, Arg)]) -> Option<String> {
        let pattern = match key.split_once('.') {
            Some((key, attribute)) => self.bundle.get_message(key)?.get_attribute(attribute)?.value(),
            None => self.bundle.get_message(key)?.value()?,
        };
        let args: FluentArgs = args.iter().map(|(name, Arg(value))| (*name, value.clone())).collect();
        Some(self.bundle.format_pattern(pattern, Some(&args), &mut Vec::new()).into_owned())
    }

    /// As [`find`](Self::find), but a missing message shows as its key in braces.
    pub fn format(&self, key: &str, args: &[(&str, Arg)]) -> String {
        self.find(key, args).unwrap_or_else(|| format!("{{{key}}}"))
    }

    pub fn list(&self, items: impl IntoIterator<Item = String>) -> String {
        items.into_iter().collect::<Vec<_>>().join(&self.format("list-separator", &[]))
    }

    /// The key of every message.
    pub fn keys(&self) -> impl Iterator<Item = &'static str> + use<> {
        let entries = sources(self.language)
            .iter()
            .filter_map(|&source| fluent_syntax::parser::parse(source).ok())
            .flat_map(|file| file.body);
        entries.filter_map(|entry| {
            if let fluent_syntax::ast::Entry::Message(message) = entry { Some(message.id.name) } else { None }
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use fluent_syntax::ast::Entry;

    use super::*;

    /// Every message and attribute. A language may add a `short` form of a name that is long in it.
    fn outline(language: Language) -> BTreeSet<String> {
        let mut keys = BTreeSet::new();
        for &source in sources(language) {
            let file = fluent_syntax::parser::parse(source)
                .unwrap_or_else(|(_, errors)| panic!("{language:?}: {errors:?}"));
            for entry in file.body {
                let Entry::Message(message) = entry else { continue };
                assert!(
                    keys.insert(message.id.name.to_owned()),
                    "{language:?} has {} twice",
                    message.id.name
                );
                let attributes = message.attributes.iter().filter(|attribute| attribute.id.name != "short");
                keys.extend(attributes.map(|attribute| format!("{}.{}", message.id.name, attribute.id.name)));
            }
        }
        keys
    }

    #[test]
    fn both_languages_have_the_same_keys() {
        let (chinese, english) = (outline(Language::Chinese), outline(Language::English));
        let lone: Vec<_> = chinese.symmetric_difference(&english).collect();
        assert!(lone.is_empty(), "in one language only: {lone:?}");
    }
}
