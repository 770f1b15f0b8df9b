//! Compiles a mod's scripts, and checks every name in them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, LazyLock};

use taoyuan_game::plain_punctuation;
use taoyuan_sanguosha::modding::{Call, MOST_FAULTS, ModFault, ModSource, Noun, Program, WORDS, Why};

use crate::faults::properties;
use crate::parsing::{Parsed, parse};
use crate::program::{Function, Scripts};
use crate::sandbox::plain_engine;
use crate::tree::{Node, Style, Tree};

/// Of all of a mod's scripts, with a case of a `switch` counted once for each of its labels.
const MAX_NODES: usize = 20_000_000;
/// In bytes. A longer name is no slip of the fingers, and is slow to compare.
const LONGEST_GUESSED: usize = 64;

/// The names of Rhai's own functions, with `get$` before those of properties.
static RHAIS_OWN: LazyLock<BTreeSet<String>> = LazyLock::new(|| {
    let names = plain_engine().collect_fn_metadata(None, |it| Some(it.metadata.name.to_string()), true);
    names.into_iter().chain(["call", "type_of"].map(str::to_owned)).collect()
});

/// The scripts share their functions, whichever file each is in.
pub fn compile(source: &ModSource) -> Result<Arc<dyn Program>, Vec<ModFault>> {
    let (mut scripts, mut faults, mut allowance) = (Scripts::default(), Vec::new(), MAX_NODES);
    for (file, text) in &source.scripts {
        let text = plain_punctuation(text);
        match parse(&text, &mut allowance) {
            Ok(parsed) => faults.extend(scripts.declare(file, &text, parsed)),
            Err((line, why)) => faults.push(why.in_file(file, line)),
        }
        if allowance == 0 {
            break;
        }
    }
    if faults.is_empty() {
        scripts.note_fields();
        (scripts.calls, faults) = check_names(&scripts);
    }
    if faults.is_empty() { Ok(Arc::new(scripts)) } else { Err(in_order(faults)) }
}

/// By file and line, each once, and no more than are worth reading.
pub(crate) fn in_order(mut faults: Vec<ModFault>) -> Vec<ModFault> {
    faults.sort_by_cached_key(|fault| (fault.file.to_string(), fault.line));
    faults.dedup_by_key(|fault| fault.to_string());
    faults.truncate(MOST_FAULTS);
    faults
}

/// The first line that opens each function.
fn openings(text: &str) -> BTreeMap<&str, usize> {
    let mut openings = BTreeMap::new();
    for (number, line) in (1..).zip(text.lines()) {
        let names = line.split("fn ").skip(1).filter_map(|rest| rest.split('(').next());
        names.for_each(|name| _ = openings.entry(name.trim()).or_insert(number));
    }
    openings
}

/// A function that is written in place counts as called.
fn callees(code: &Tree) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    code.visit(&mut |tree| {
        if let Node::Call { name, .. } | Node::Closure(name) = &tree.node {
            names.insert(name.to_string());
        }
    });
    names
}

/// Gives every place where one of the game's words is said, and the first names that are unknown.
fn check_names(scripts: &Scripts) -> (Vec<Call>, Vec<ModFault>) {
    let (mut calls, mut faults) = (Vec::new(), Vec::new());
    for (_, Function { file, code, .. }) in scripts.as_written() {
        code.visit(&mut |&Tree { line, ref node }| {
            let checked = match node {
                _ if faults.len() == MOST_FAULTS => Ok(()),
                Node::Call { name, arguments, style } => match scripts.word(name) {
                    Some(word) if (word.required..=word.parameters.len()).contains(&arguments.len()) => {
                        let literal = |(at, it): (usize, &Tree)| match &it.node {
                            Node::Text(text) if at > 0 || *style != Style::Method => Some(text.to_string()),
                            _ => None,
                        };
                        let literals = arguments.iter().enumerate().map(literal).collect();
                        calls.push(Call { word, literals, file: file.clone(), line });
                        Ok(())
                    }
                    _ => scripts.check_call(name, arguments.len(), *style),
                },
                Node::Property(_, name) => scripts.check_property(name),
                _ => Ok(()),
            };
            faults.extend(checked.err().map(|why| why.in_file(file, line)));
        });
    }
    (calls, faults)
}

impl Scripts {
    fn declare(&mut self, file: &str, text: &str, Parsed { ast, functions }: Parsed) -> Vec<ModFault> {
        let stray = ast.statements().iter().find(|statement| !statement.is_noop());
        let mut faults = Vec::from_iter(stray.map(|it| Why::Stray.in_file(file, it.position().line())));
        let openings = openings(text);
        for (name, parameters, code) in functions {
            let (line, callees) = (openings.get(name.as_str()).copied(), callees(&code));
            let entry = Function { file: file.to_owned(), line, parameters, code, callees };
            let earlier = self.functions.insert(name.to_string(), entry).map(|earlier| earlier.file);
            let with = earlier.filter(|_| line.is_some()).or(WORDS
                .iter()
                .any(|it| it.reserved && it.name == name.as_str())
                .then(|| "Taoyuan".to_owned()));
            faults.extend(with.map(|with| {
                Why::Clash { what: Noun::Function, id: name.to_string(), with }.in_file(file, line)
            }));
        }
        self.ast.combine(ast);
        faults
    }

    fn note_fields(&mut self) {
        for function in self.functions.values() {
            function.code.visit(&mut |tree| match &tree.node {
                Node::Map(fields) => self.keys.extend(fields.iter().map(|(key, _)| key.to_string())),
                Node::Assign(target, _) => match &target.node {
                    Node::Property(_, key) => _ = self.assigned.insert(key.to_string()),
                    Node::Index(_, index) if let Node::Text(key) = &index.node => {
                        _ = self.assigned.insert(key.to_string())
                    }
                    _ => {}
                },
                _ => {}
            });
        }
    }

    fn check_property(&self, name: &str) -> Result<(), Why> {
        let is_known = properties().any(|it| it == name)
            || self.keys.contains(name)
            || RHAIS_OWN.contains(&format!("get${name}"));
        if is_known { Ok(()) } else { Err(Why::unknown(Noun::Field, name, properties())) }
    }

    /// For a call that is no right use of a word.
    fn check_call(&self, name: &str, arguments: usize, style: Style) -> Result<(), Why> {
        match (self.word(name), self.functions.get(name)) {
            (_, Some(own)) if own.parameters.len() == arguments && style != Style::Method => Ok(()),
            _ if style == Style::Operator || RHAIS_OWN.contains(name) => Ok(()),
            (Some(word), _) => Err(Why::Usage(word.usage.into())),
            (_, Some(own)) => {
                let parameters = Vec::from_iter(own.parameters.iter().map(|it| it.as_str()));
                Err(Why::Usage(format!("{name}({})", parameters.join(", ")).into()))
            }
            _ => {
                let known =
                    WORDS.iter().map(|word| word.name).chain(self.functions.keys().map(String::as_str));
                Err(Why::unknown(Noun::Verb, name, known.filter(|_| name.len() <= LONGEST_GUESSED)))
            }
        }
    }
}
