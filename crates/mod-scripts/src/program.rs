//! A mod's compiled scripts.

use std::collections::{BTreeMap, BTreeSet};

use rhai::{AST, CallFnOptions, Dynamic, Scope};
use taoyuan_sanguosha::modding::{Call, Datum, Guide, Host, ModFault, Program, WORDS, Why, Word};

use crate::convert::{from_rhai, to_rhai};
use crate::faults::at_run_time;
use crate::meter;
use crate::review::review;
use crate::sandbox::{ENGINE, hosted, operations};
use crate::tree::{Name, Tree};

pub(crate) struct Function {
    pub(crate) file: String,
    /// One that is written in place has none.
    pub(crate) line: Option<usize>,
    pub(crate) parameters: Vec<Name>,
    pub(crate) code: Tree,
    /// The words and functions that it calls.
    pub(crate) callees: BTreeSet<String>,
}

#[derive(Default)]
pub(crate) struct Scripts {
    pub(crate) ast: AST,
    pub(crate) functions: BTreeMap<String, Function>,
    pub(crate) calls: Vec<Call>,
    /// The fields of the scripts' own records.
    pub(crate) keys: BTreeSet<String>,
    /// The fields that are assigned to, which may add them to a record.
    pub(crate) assigned: BTreeSet<String>,
}

impl Scripts {
    /// The game's word of this name, unless a function has replaced it.
    pub(crate) fn word(&self, name: &str) -> Option<&'static Word> {
        WORDS.iter().find(|word| word.name == name).filter(|word| word.reserved || !self.has(name))
    }

    /// The functions by file and line.
    pub(crate) fn as_written(&self) -> Vec<(&str, &Function)> {
        let mut functions = Vec::from_iter(self.functions.iter().map(|(name, it)| (&**name, it)));
        functions.sort_by_key(|&(_, it)| (&it.file, it.code.line));
        functions
    }
}

impl Program for Scripts {
    fn call(&self, function: &str, arguments: Vec<Datum>, host: &mut dyn Host) -> Result<Datum, ModFault> {
        let mut arguments: Vec<Dynamic> = arguments.into_iter().map(to_rhai).collect();
        let called = self.functions.get(function);
        arguments.resize(called.map_or(0, |it| it.parameters.len()), Dynamic::UNIT);
        let options = CallFnOptions::new().eval_ast(false);
        match hosted(host, || {
            let before = operations();
            let result =
                ENGINE.call_fn_with_options(options, &mut Scope::new(), &self.ast, function, arguments);
            called.into_iter().for_each(|called| meter::note(function, called, operations() - before));
            result
        }) {
            Ok(result) => from_rhai(&result).map_err(|why| self.blame(function, why)),
            Err(error) => {
                let (within, line, why) = at_run_time(*error);
                let mut fault = self.blame(
                    within.as_deref().filter(|&it| self.functions.contains_key(it)).unwrap_or(function),
                    why,
                );
                fault.line = line.or(fault.line);
                Err(fault)
            }
        }
    }

    fn functions(&self) -> Box<dyn Iterator<Item = &str> + '_> {
        Box::new(self.functions.keys().map(String::as_str))
    }

    fn has(&self, function: &str) -> bool {
        self.functions.contains_key(function)
    }

    fn blame(&self, function: &str, why: Why) -> ModFault {
        let function = self.functions.get(function);
        why.in_file(function.map_or("", |it| &it.file), function.and_then(|it| it.line))
    }

    fn may_say(&self, function: &str, word: &str) -> bool {
        let (mut reached, mut waiting) = (BTreeSet::new(), vec![function]);
        while let Some(caller) = waiting.pop() {
            let callees =
                self.functions.get(caller).into_iter().flat_map(|it| &it.callees).map(String::as_str);
            waiting.extend(callees.filter(|&callee| reached.insert(callee)));
        }
        reached.contains(word)
    }

    fn calls(&self) -> &[Call] {
        &self.calls
    }

    fn review(&self, guide: &dyn Guide) -> Vec<ModFault> {
        review(self, guide)
    }
}
