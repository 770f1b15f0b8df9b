//! The shape that a type has on the wire, found by watching what its `Deserialize` asks for.
//!
//! Each run follows one path into the type and stops there, so no value has to pass a type's own checks, and
//! private types are found like any other. Rust's names for the types are left out, since they are not sent.

use std::cell::Cell;
use std::fmt;

use serde::de::value::{Error, MapDeserializer, SeqDeserializer};
use serde::de::{
    self, DeserializeOwned, DeserializeSeed, Deserializer, Error as _, IntoDeserializer, Visitor,
};

/// Every shape that has parts, each once, as a numbered line.
#[derive(Default)]
pub(crate) struct Shapes(Vec<String>);

impl fmt::Display for Shapes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(number, shape)| writeln!(f, "#{number} = {shape}"))
    }
}

impl Shapes {
    pub(crate) fn add<T: DeserializeOwned>(&mut self) {
        self.describe::<T>(&[]);
    }

    fn describe<T: DeserializeOwned>(&mut self, path: &[usize]) -> String {
        assert!(path.len() < 32, "a type that contains itself has no limit on the wire");
        let found = Cell::new(None);
        let failure = T::deserialize(Probe(Some((path, &found)))).err();
        let (kind, parts) = found.take().unwrap_or_else(|| panic!("{path:?} was not reached: {failure:?}"));
        if parts.is_empty() {
            return kind.to_owned();
        }
        let part =
            |(at, name): (usize, &&str)| format!("{name} {}", self.describe::<T>(&[path, &[at]].concat()));
        let parts = Vec::from_iter(parts.iter().enumerate().map(part));
        let shape = format!("{kind}: {}", Vec::from_iter(parts.iter().map(|part| part.trim())).join(", "));
        let number = self.0.iter().position(|known| *known == shape).unwrap_or(self.0.len());
        self.0.extend((number == self.0.len()).then_some(shape));
        format!("#{number}")
    }
}

/// A kind of value, and the names of its parts.
type Found = Cell<Option<(&'static str, Vec<&'static str>)>>;

/// With no path it gives the plainest value, as is needed to get past the first members of a tuple.
#[derive(Clone, Copy)]
struct Probe<'a>(Option<(&'a [usize], &'a Found)>);

impl Probe<'_> {
    /// Stops here if the path ends here. Otherwise it gives the part to go into, if there is a path.
    fn enter(self, kind: &'static str, parts: &[&'static str]) -> Result<Option<(usize, Self)>, Error> {
        match self.0 {
            None => Ok(None),
            Some(([part, rest @ ..], found)) => Ok(Some((*part, Self(Some((rest, found)))))),
            Some(([], found)) => {
                found.set(Some((kind, parts.to_vec())));
                Err(Error::custom("found"))
            }
        }
    }

    fn members(count: usize, way: Option<(usize, Self)>) -> impl Iterator<Item = Self> {
        (0..count).map(move |at| way.filter(|&(part, _)| part == at).map_or(Self(None), |(_, probe)| probe))
    }
}

impl<'de> IntoDeserializer<'de, Error> for Probe<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

macro_rules! leaves {
    ($($method:ident $visit:ident($($value:expr)?) $kind:literal,)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
            self.enter($kind, &[])?;
            visitor.$visit($($value)?)
        }
    )*};
}

impl<'de> Deserializer<'de> for Probe<'_> {
    type Error = Error;

    leaves! {
        deserialize_unit visit_unit() "",
        deserialize_bool visit_bool(false) "bool",
        deserialize_u8 visit_u8(1) "u8",
        deserialize_u16 visit_u16(1) "u16",
        deserialize_u32 visit_u32(1) "u32",
        deserialize_u64 visit_u64(1) "u64",
        deserialize_i8 visit_i8(1) "i8",
        deserialize_i16 visit_i16(1) "i16",
        deserialize_i32 visit_i32(1) "i32",
        deserialize_i64 visit_i64(1) "i64",
        deserialize_f32 visit_f32(1.0) "f32",
        deserialize_f64 visit_f64(1.0) "f64",
        deserialize_char visit_char('a') "char",
        // It passes for a tile too.
        deserialize_str visit_str("1m") "text",
        deserialize_string visit_str("1m") "text",
    }

    serde::forward_to_deserialize_any!(bytes byte_buf unit_struct identifier ignored_any);

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Error> {
        Err(Error::custom("the probe does not know this kind of value"))
    }

    fn is_human_readable(&self) -> bool {
        false
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.enter("option", &[""])? {
            Some((_, probe)) => visitor.visit_some(probe),
            None => visitor.visit_none(),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor
            .visit_seq(SeqDeserializer::new(self.enter("list", &[""])?.into_iter().map(|(_, probe)| probe)))
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, count: usize, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_seq(SeqDeserializer::new(Self::members(count, self.enter("tuple", &vec![""; count])?)))
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &str,
        count: usize,
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.deserialize_tuple(count, visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let way = self.enter("map", &["", ""])?;
        let mut members = Self::members(2, way);
        visitor.visit_map(MapDeserializer::new(way.and(members.next().zip(members.next())).into_iter()))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        match self.enter("struct", fields)? {
            Some((field, probe)) => {
                visitor.visit_map(MapDeserializer::new([(fields[field], probe)].into_iter()))
            }
            None => self.deserialize_tuple(fields.len(), visitor),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let (variant, probe) = self.enter("enum", variants)?.unwrap_or((0, self));
        visitor.visit_enum(Variant(variants[variant], probe))
    }
}

struct Variant<'a>(&'static str, Probe<'a>);

impl<'de, 'a> de::EnumAccess<'de> for Variant<'a> {
    type Error = Error;
    type Variant = Probe<'a>;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Probe<'a>), Error> {
        Ok((seed.deserialize(IntoDeserializer::<Error>::into_deserializer(self.0))?, self.1))
    }
}

impl<'de> de::VariantAccess<'de> for Probe<'_> {
    type Error = Error;

    fn unit_variant(self) -> Result<(), Error> {
        self.enter("", &[]).map(drop)
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Error> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, count: usize, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_tuple(count, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(
        self,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.deserialize_struct("", fields, visitor)
    }
}

#[test]
fn a_change_deep_inside_a_type_changes_its_shape_and_a_new_name_does_not() {
    #[derive(serde::Deserialize)]
    #[expect(dead_code, reason = "only its shape is read")]
    enum Outer<T> {
        Nothing,
        Some { list: Vec<(u8, Option<T>)> },
    }
    #[derive(serde::Deserialize)]
    #[expect(dead_code, reason = "only its shape is read")]
    struct Named(u16);

    fn shape<T: DeserializeOwned>() -> String {
        let mut shapes = Shapes::default();
        shapes.add::<Outer<T>>();
        shapes.to_string()
    }
    assert_ne!(shape::<u16>(), shape::<i16>());
    assert_eq!(shape::<u16>(), shape::<Named>());
}
