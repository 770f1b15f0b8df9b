//! Finds the lines of a script that compile, and then fail or do nothing.
//!
//! The shapes of what the game tells a function are followed through its variables and into the functions that it
//! calls. A function is blamed only for what is wrong however it is called, so nothing that can work is reported.

mod comparing;
mod reading;

use std::collections::{BTreeMap, BTreeSet};

use taoyuan_sanguosha::modding::{Entry, Guide, MOST_FAULTS, ModFault, Places, Shape, Slip, Why};

use crate::compiling::in_order;
use crate::program::Scripts;
use crate::sandbox::OWNER;
use crate::tree::{Node, Tree};
use reading::{Called, Reading};

/// After so many readings of a function, nothing is taken to be known of its parameters.
const MOST_READINGS: u8 = 6;

/// What holds of all the calls to one function.
#[derive(Default)]
struct Context<'a> {
    told: Vec<Shape>,
    places: Places,
    readings: u8,
    /// Those that run in the same places as it does.
    callees: BTreeSet<&'a str>,
}

struct Review<'a> {
    scripts: &'a Scripts,
    guide: &'a dyn Guide,
    contexts: BTreeMap<&'a str, Context<'a>>,
    /// The functions whose contexts have changed since they were read.
    unread: BTreeSet<&'a str>,
}

pub(crate) fn review(scripts: &Scripts, guide: &dyn Guide) -> Vec<ModFault> {
    let (mut review, entries) =
        (Review { scripts, guide, contexts: [].into(), unread: [].into() }, guide.entries());
    entries.iter().for_each(|entry| review.call(entry.function, entry.told, entry.place));
    review.follow_calls();
    for name in scripts.functions.keys() {
        if !review.contexts.contains_key(&**name) {
            review.call(name, &[], Places::default());
            review.follow_calls();
        }
    }
    review.spread_places();

    let owned: BTreeMap<&str, &Entry> =
        entries.iter().filter(|it| it.owned.is_some()).map(|it| (it.function, it)).collect();
    let mut faults = Vec::from_iter(owned.values().filter_map(|entry| never_fires(scripts, entry)));
    for (name, function) in scripts.as_written() {
        let Some(Context { told, places, .. }) = review.contexts.get(name) else { continue };
        let room = MOST_FAULTS.saturating_sub(faults.len());
        let slips = Reading::of(scripts, guide, function, told, *places, room).slips;
        faults
            .extend(slips.into_iter().map(|(line, why)| why.in_file(&function.file, line.or(function.line))));
    }
    in_order(faults)
}

impl<'a> Review<'a> {
    fn call(&mut self, name: &str, told: &[Shape], place: Places) {
        let Some((name, function)) = self.scripts.functions.get_key_value(name) else { return };
        let told =
            told.iter().copied().chain(std::iter::repeat(Shape::Unknown)).take(function.parameters.len());
        let context = self.contexts.entry(name).or_insert_with(|| {
            self.unread.insert(name);
            Context { told: told.clone().collect(), ..Context::default() }
        });
        context.places = context.places | place;
        for (known, shape) in context.told.iter_mut().zip(told) {
            if *known != shape && std::mem::replace(known, Shape::Unknown) != Shape::Unknown {
                self.unread.insert(name);
            }
        }
    }

    fn follow_calls(&mut self) {
        while let Some(name) = self.unread.pop_first() {
            let (Some(context), Some(function)) =
                (self.contexts.get_mut(name), self.scripts.functions.get(name))
            else {
                continue;
            };
            context.readings += 1;
            if context.readings == MOST_READINGS {
                context.told.fill(Shape::Unknown);
            }
            let calls =
                Reading::of(self.scripts, self.guide, function, &context.told, Places::default(), 0).calls;
            context.callees.extend(calls.iter().filter(|it| !it.is_rule).map(|it| it.function));
            for Called { function, told, is_rule } in calls {
                self.call(function, &told, if is_rule { Places::RULE } else { Places::default() });
            }
        }
    }

    /// A function runs wherever any of its callers does.
    fn spread_places(&mut self) {
        let mut waiting = BTreeSet::from_iter(self.contexts.keys().copied());
        while let Some(caller) = waiting.pop_first() {
            let Some(Context { places, callees, .. }) = self.contexts.get(caller) else { continue };
            let places = *places;
            for name in callees.clone() {
                let Some(callee) = self.contexts.get_mut(name) else { continue };
                if callee.places | places != callee.places {
                    callee.places = callee.places | places;
                    waiting.insert(name);
                }
            }
        }
    }
}

/// A condition that ends by asking whether its owner's own event is another's.
fn never_fires(scripts: &Scripts, entry: &Entry) -> Option<ModFault> {
    let (function, owned) = (scripts.functions.get(entry.function)?, entry.owned?);
    let (Node::Block(statements), told) = (&function.code.node, function.parameters.first()?) else {
        return None;
    };
    let last = statements.last()?;
    let last = if let Node::Return(value) = &last.node { value } else { last };
    let tests = if let Node::All(tests) = &last.node { tests } else { std::slice::from_ref(last) };
    let is_variable = |tree: &Tree, name: &str| matches!(&tree.node, Node::Variable(it) if it == name);
    let is_subject = |tree: &Tree| match (&tree.node, owned.field) {
        (Node::Property(of, name), Some(field)) => name == field && is_variable(of, told),
        (_, field) => field.is_none() && is_variable(tree, told),
    };
    let test = tests.iter().find(|test| match &test.node {
        Node::Call { name, arguments, .. } if name == "!=" => {
            arguments.iter().any(is_subject) && arguments.iter().any(|it| is_variable(it, OWNER))
        }
        _ => false,
    })?;
    let why = Why::from(Slip::NeverAnother { timing: owned.timing.to_owned() });
    Some(why.in_file(&function.file, test.line))
}
