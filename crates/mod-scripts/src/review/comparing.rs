//! Comparisons that can never be true.

use taoyuan_sanguosha::modding::{Guide, Shape, Slip, Why};

use super::reading::Known;
use crate::tree::Node;

/// `for_equality` is false for `<` and the like.
pub(super) fn check(guide: &dyn Guide, one: Known, other: Known, for_equality: bool) -> Result<(), Why> {
    if one.shape == Shape::Unknown || other.shape == Shape::Unknown {
        return Ok(());
    }
    for (value, written) in [(one, other), (other, one)] {
        match (value.shape, written.literal) {
            (Shape::Text(vocabulary), Some(Node::Text(text))) if for_equality => {
                guide.check_text(vocabulary, text)?
            }
            (Shape::Rank, Some(Node::Text(text))) => Err(Slip::NeverRank { written: format!("\"{text}\"") })?,
            (Shape::Rank, Some(Node::Number(rank))) if for_equality && !(1..=13).contains(rank) => {
                Err(Slip::NeverRank { written: rank.to_string() })?
            }
            _ => {}
        }
        if let Some(field) = part_like(guide, value.shape, written) {
            let [noun, noun_other] = [value, written].map(|it| it.shape.noun().to_owned());
            Err(Slip::NeverWhole { noun, noun_other, field: field.to_owned() })?;
        }
    }
    let [noun, noun_other] = [one, other].map(|it| it.shape.noun().to_owned());
    if noun == noun_other { Ok(()) } else { Err(Slip::NeverAlike { noun, noun_other }.into()) }
}

/// The field of a whole value that was likely meant to be compared with `other`.
fn part_like(guide: &dyn Guide, whole: Shape, other: Known) -> Option<&'static str> {
    let fields: &[&str] = match (whole, other.shape) {
        (Shape::List(_), Shape::Number | Shape::Rank) => &["len"],
        (Shape::Seat | Shape::Card | Shape::Record(..), Shape::Number | Shape::Rank) => {
            &["hp", "amount", "rank"]
        }
        (Shape::Seat | Shape::Card | Shape::Record(..), Shape::Text(_)) => {
            &["name", "suit", "colour", "type", "nature", "kingdom", "gender"]
        }
        _ => return None,
    };
    let mut present = fields.iter().filter_map(|&field| Some((field, guide.field(whole, field).ok()?)));
    let fits = |&(_, shape): &(&str, Shape)| match (shape, other.literal) {
        (Shape::Text(vocabulary), Some(Node::Text(text))) => guide.check_text(vocabulary, text).is_ok(),
        _ => shape == other.shape,
    };
    present.clone().find(fits).or_else(|| present.next()).map(|(field, _)| field)
}
