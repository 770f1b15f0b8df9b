//! Goes through one function, working out what can be known of each value.

use std::collections::BTreeSet;

use taoyuan_sanguosha::modding::{Guide, Places, Shape, Slip, Vocabulary, Why, Word, read_only};

use super::comparing;
use crate::parsing::Fault;
use crate::program::{Function, Scripts};
use crate::sandbox::OWNER;
use crate::tree::{Name, Node, Style, Tree};

/// Rhai's functions that hand each item of a list to a function.
const OVER_ITEMS: &[&str] =
    &["filter", "map", "some", "all", "find", "find_map", "index_of", "retain", "drain"];

#[derive(Clone, Copy)]
pub(super) struct Known<'a> {
    pub(super) shape: Shape,
    /// The value itself, where it is written out.
    pub(super) literal: Option<&'a Node>,
}

impl From<Shape> for Known<'_> {
    fn from(shape: Shape) -> Self {
        Self { shape, literal: None }
    }
}

/// A call to one of the script's own functions.
pub(super) struct Called<'a> {
    pub(super) function: &'a str,
    pub(super) told: Vec<Shape>,
    /// The game calls it, for a selection.
    pub(super) is_rule: bool,
}

struct Variable<'a> {
    name: &'a str,
    value: Known<'a>,
    /// A write to the game's record in it, which nothing has read since.
    idle_write: Option<(Option<usize>, &'a Name)>,
}

pub(super) struct Reading<'a> {
    pub(super) calls: Vec<Called<'a>>,
    pub(super) slips: Vec<Fault>,
    /// For slips.
    room: usize,
    scripts: &'a Scripts,
    guide: &'a dyn Guide,
    places: Places,
    variables: Vec<Variable<'a>>,
    /// Of these nothing is known, since they are given other values.
    reassigned: BTreeSet<&'a str>,
    loops: usize,
}

impl<'a> Reading<'a> {
    pub(super) fn of(
        scripts: &'a Scripts,
        guide: &'a dyn Guide,
        function: &'a Function,
        told: &[Shape],
        places: Places,
        room: usize,
    ) -> Self {
        let mut reassigned = BTreeSet::new();
        function.code.visit(&mut |tree| {
            if let Node::Assign(target, _) = &tree.node
                && let Node::Variable(name) = &target.node
            {
                reassigned.insert(name.as_str());
            }
        });
        let (calls, slips, variables) = Default::default();
        let mut reading =
            Self { calls, slips, room, scripts, guide, places, variables, reassigned, loops: 0 };
        function.parameters.iter().zip(told).for_each(|(name, &shape)| reading.declare(name, shape.into()));
        reading.value(&function.code);
        reading.leave_scope(0);
        reading
    }

    /// The check is made only if its result is wanted, since it searches for what was meant.
    fn check(&mut self, line: Option<usize>, check: impl FnOnce(&dyn Guide) -> Result<(), Why>) {
        if self.slips.len() < self.room {
            self.slips.extend(check(self.guide).err().map(|why| (line, why)));
        }
    }

    fn declare(&mut self, name: &'a str, value: Known<'a>) {
        let value = if self.reassigned.contains(name) { Shape::Unknown.into() } else { value };
        self.variables.push(Variable { name, value, idle_write: None });
    }

    fn variable(&mut self, name: &str) -> Option<&mut Variable<'a>> {
        self.variables.iter_mut().rfind(|it| it.name == name)
    }

    fn leave_scope(&mut self, start: usize) {
        for (line, field) in self.variables.split_off(start).into_iter().filter_map(|it| it.idle_write) {
            self.check(line, |_| Err(Slip::Copy { name: field.to_string() }.into()));
        }
    }

    fn each(&mut self, trees: &'a [Tree]) -> Vec<Known<'a>> {
        trees.iter().map(|tree| self.value(tree)).collect()
    }

    fn condition(&mut self, tree: &'a Tree) {
        if !matches!(self.value(tree).shape, Shape::Unknown | Shape::Flag) {
            self.check(tree.line, |_| Err(Slip::NotFlag.into()));
        }
    }

    /// The function that this stands for, if it can be taken for one.
    fn function_in(&mut self, tree: &'a Tree) -> Option<&'a str> {
        match &tree.node {
            Node::Variable(name) if self.variable(name).is_some() => None,
            Node::Closure(name) | Node::Text(name) | Node::Variable(name) => {
                self.scripts.functions.contains_key(name.as_str()).then_some(name.as_str())
            }
            _ => None,
        }
    }

    /// A value that will be called with these arguments, if it is a function.
    fn callback(&mut self, tree: &'a Tree, told: &[Shape], is_rule: bool) -> Known<'a> {
        match self.function_in(tree) {
            Some(function) => self.calls.push(Called { function, told: told.to_vec(), is_rule }),
            None => return self.value(tree),
        }
        Shape::Unknown.into()
    }

    fn value(&mut self, tree: &'a Tree) -> Known<'a> {
        let (start, literal) = (self.variables.len(), |shape| Known { shape, literal: Some(&tree.node) });
        match &tree.node {
            Node::Flag => return literal(Shape::Flag),
            Node::Number(_) => return literal(Shape::Number),
            Node::Text(_) => return literal(Shape::Text(Vocabulary::Any)),
            Node::Variable(name) if let Some(variable) = self.variable(name) => {
                variable.idle_write = None;
                return variable.value;
            }
            Node::Variable(name) if name == OWNER => return Shape::Seat.into(),
            Node::Variable(function) | Node::Closure(function) => {
                self.calls.push(Called { function, told: Vec::new(), is_rule: false })
            }
            Node::List(items) => {
                self.each(items);
                return literal(Shape::List(&Shape::Unknown));
            }
            Node::Map(fields) => fields.iter().for_each(|(key, value)| match self.guide.rule(key) {
                Some(told) => _ = self.callback(value, told, true),
                None => _ = self.value(value),
            }),
            Node::Call { name, arguments, style } => {
                return self.call(tree.line, name, arguments, *style).into();
            }
            Node::Property(of, name) => {
                let of = self.value(of).shape;
                return self.field(tree.line, of, name).into();
            }
            Node::Index(of, index) => {
                if let (Shape::List(&item), Shape::Number) = (self.value(of).shape, self.value(index).shape) {
                    return item.into();
                }
            }
            Node::All(tests) | Node::Any(tests) => {
                tests.iter().for_each(|test| self.condition(test));
                return Shape::Flag.into();
            }
            Node::First(choices) => {
                if let [first, rest @ ..] = &self.each(choices)[..]
                    && rest.iter().all(|it| it.shape == first.shape)
                {
                    return first.shape.into();
                }
            }
            Node::Let(name, value) => {
                let value = self.value(value);
                // A list may yet be added to.
                self.declare(name, if let Shape::List(_) = value.shape { value.shape.into() } else { value });
            }
            Node::Assign(target, value) => {
                self.value(value);
                self.assign(target);
            }
            Node::Return(value) => _ = self.value(value),
            Node::If(test, branches) => {
                self.condition(test);
                self.each(branches);
            }
            Node::Switch(subject, labels, cases) => {
                let subject = self.value(subject);
                self.compare_with_each(subject, labels);
                self.each(cases);
            }
            Node::For(names, list, body) => {
                let item =
                    if let Shape::List(&item) = self.value(list).shape { item } else { Shape::Unknown };
                names
                    .iter()
                    .zip([item, Shape::Number])
                    .for_each(|(name, shape)| self.declare(name, shape.into()));
                self.repeat(std::slice::from_ref(body));
                self.leave_scope(start);
            }
            Node::Loop(parts) => self.repeat(parts),
            Node::Block(parts) => {
                self.each(parts);
                self.leave_scope(start);
            }
        }
        Shape::Unknown.into()
    }

    fn repeat(&mut self, parts: &'a [Tree]) {
        self.loops += 1;
        self.each(parts);
        self.loops -= 1;
    }

    fn field(&mut self, line: Option<usize>, of: Shape, name: &str) -> Shape {
        match of {
            Shape::Unknown if self.scripts.keys.contains(name) || self.scripts.assigned.contains(name) => {
                Shape::Unknown
            }
            Shape::Unknown => self.guide.any_field(name),
            _ => self.guide.field(of, name).unwrap_or_else(|why| {
                self.check(line, |_| Err(why));
                Shape::Unknown
            }),
        }
    }

    fn assign(&mut self, target: &'a Tree) {
        let (of, field) = match &target.node {
            Node::Property(of, field) => (of, Some(field)),
            Node::Index(of, index) => {
                self.value(index);
                (of, None)
            }
            _ => return,
        };
        let mut root = of;
        while let Node::Property(inner, _) | Node::Index(inner, _) = &root.node {
            root = inner;
        }
        let root = if let Node::Variable(name) = &root.node { name.as_str() } else { "" };
        // Writing to a record again is no use of it.
        let earlier = self.variable(root).and_then(|it| it.idle_write);
        let (owner, is_repeated) = (self.value(of).shape, self.loops > 0);
        if let (Shape::Seat | Shape::Card, Some(field)) = (owner, field) {
            self.check(target.line, |_| Err(read_only(field)));
        } else if let Some(variable) = self.variable(root) {
            let is_idle = matches!(owner, Shape::Record(..)) && !is_repeated;
            variable.idle_write = earlier.or(field.filter(|_| is_idle).map(|field| (target.line, field)));
            variable.value = Shape::Unknown.into();
        }
    }

    fn compare_with_each(&mut self, value: Known<'a>, others: &'a [Tree]) {
        for other in others {
            if let Node::Text(_) | Node::Number(_) = other.node {
                let written = self.value(other);
                self.check(other.line, |guide| comparing::check(guide, value, written, true));
            }
        }
    }

    fn call(&mut self, line: Option<usize>, name: &'a str, arguments: &'a [Tree], style: Style) -> Shape {
        let is_own = |it: &Function| it.parameters.len() == arguments.len() && style != Style::Method;
        let takes = |word: &&Word| (word.required..=word.parameters.len()).contains(&arguments.len());
        if self.scripts.functions.get(name).is_some_and(is_own) {
            let told = self.each(arguments).iter().map(|it| it.shape).collect();
            self.calls.push(Called { function: name, told, is_rule: false });
            Shape::Unknown
        } else if let Some(word) = self.scripts.word(name).filter(takes) {
            self.say(line, word, arguments)
        } else {
            self.rhais_own(line, name, arguments)
        }
    }

    fn say(&mut self, line: Option<usize>, word: &Word, arguments: &'a [Tree]) -> Shape {
        let (values, places) = (self.each(arguments), self.places);
        let text = |node: &'a Node| if let Node::Text(text) = node { Some(text.as_str()) } else { None };
        self.check(line, |guide| {
            guide.check_place(word, values.first().and_then(|it| text(it.literal?)), places)
        });
        for (&parameter, value) in word.parameters.iter().zip(values) {
            let items = if let Some(Node::List(items)) = value.literal { &items[..] } else { &[] };
            for written in value.literal.into_iter().chain(items.iter().map(|it| &it.node)).filter_map(text) {
                self.check(line, |guide| guide.check_argument(parameter, written));
            }
            let shapes = [self.guide.parameter(parameter), value.shape];
            if !shapes.contains(&Shape::Unknown) && shapes[0].noun() != shapes[1].noun() {
                let [noun, noun_other] = shapes.map(|it| it.noun().to_owned());
                let (usage, parameter) = (word.usage.to_owned(), parameter.to_owned());
                self.check(line, |_| Err(Slip::WrongSort { usage, parameter, noun, noun_other }.into()));
            }
        }
        self.guide.result(word)
    }

    fn rhais_own(&mut self, line: Option<usize>, name: &str, arguments: &'a [Tree]) -> Shape {
        let Some((first, rest)) = arguments.split_first() else { return Shape::Unknown };
        if name == "!" {
            self.condition(first);
            return Shape::Flag;
        }
        let first = self.value(first);
        let item = if let Shape::List(&item) = first.shape { item } else { Shape::Unknown };
        let told: &[Shape] = if OVER_ITEMS.contains(&name) { &[item, Shape::Number] } else { &[] };
        let is_operator = !name.starts_with(char::is_alphabetic) || name == "contains";
        let rest = Vec::from_iter(
            rest.iter().map(|it| if is_operator { self.value(it) } else { self.callback(it, told, false) }),
        );
        let is_number = |it: &Known| matches!(it.shape, Shape::Number | Shape::Rank);
        match (name, &rest[..], first.literal) {
            ("==" | "!=" | "<" | "<=" | ">" | ">=", &[other], _) => {
                self.check(line, |guide| comparing::check(guide, first, other, matches!(name, "==" | "!=")));
                Shape::Flag
            }
            ("contains", &[wanted], Some(Node::List(items))) => {
                self.compare_with_each(wanted, items);
                Shape::Flag
            }
            ("contains", &[wanted], _) => {
                self.check(line, |guide| comparing::check(guide, item.into(), wanted, true));
                Shape::Flag
            }
            ("+" | "-" | "*" | "/" | "%" | "min" | "max" | "abs", ..)
                if is_number(&first) && rest.iter().all(is_number) =>
            {
                Shape::Number
            }
            ("len", ..) => Shape::Number,
            ("filter", ..) if item != Shape::Unknown => first.shape,
            _ => Shape::Unknown,
        }
    }
}
