//! A mod's compiled scripts.

use std::collections::{BTreeMap, BTreeSet};

use rhai::{AST, CallFnOptions, Dynamic, Scope};
use taoyuan_sanguosha::modding::{Call, Datum, Host, ModFault, Program, Why};

use crate::convert::{from_rhai, to_rhai};
use crate::faults::at_run_time;
use crate::sandbox::{ENGINE, hosted};

pub(crate) struct Function {
    pub(crate) file: String,
    /// One that is written in place has none.
    pub(crate) line: Option<usize>,
    pub(crate) parameters: usize,
}

#[derive(Default)]
pub(crate) struct Scripts {
    pub(crate) ast: AST,
    pub(crate) functions: BTreeMap<String, Function>,
    pub(crate) calls: Vec<Call>,
    /// The words and functions that each function calls.
    pub(crate) callees: BTreeMap<String, BTreeSet<String>>,
}

impl Program for Scripts {
    fn call(&self, function: &str, arguments: Vec<Datum>, host: &mut dyn Host) -> Result<Datum, ModFault> {
        let mut arguments: Vec<Dynamic> = arguments.into_iter().map(to_rhai).collect();
        arguments.resize(self.functions.get(function).map_or(0, |it| it.parameters), Dynamic::UNIT);
        let options = CallFnOptions::new().eval_ast(false);
        match hosted(host, || {
            ENGINE.call_fn_with_options(options, &mut Scope::new(), &self.ast, function, arguments)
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

    fn blame(&self, function: &str, why: Why) -> ModFault {
        let function = self.functions.get(function);
        why.in_file(function.map_or("", |it| &it.file), function.and_then(|it| it.line))
    }

    fn may_say(&self, function: &str, word: &str) -> bool {
        let (mut reached, mut waiting) = (BTreeSet::new(), vec![function]);
        while let Some(caller) = waiting.pop() {
            let callees = self.callees.get(caller).into_iter().flatten().map(String::as_str);
            waiting.extend(callees.filter(|&callee| reached.insert(callee)));
        }
        reached.contains(word)
    }

    fn calls(&self) -> &[Call] {
        &self.calls
    }
}
