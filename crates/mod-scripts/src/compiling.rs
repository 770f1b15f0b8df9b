//! Parses a mod's scripts, and checks every name in them.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use rhai::{AST, ASTNode, Expr, FnCallExpr, FnPtr, Scope, Stmt};
use taoyuan_game::plain_punctuation;
use taoyuan_sanguosha::modding::{Call, ModFault, ModSource, Noun, Program, WORDS, Why};

use crate::faults::{in_syntax, properties};
use crate::program::{Function, Scripts};
use crate::sandbox::{ENGINE, OWNER, plain_engine};

/// The names of Rhai's own functions, with `get$` before those of properties.
static RHAIS_OWN: LazyLock<BTreeSet<String>> = LazyLock::new(|| {
    let names = plain_engine().collect_fn_metadata(None, |it| Some(it.metadata.name.to_string()), true);
    names.into_iter().chain(["call", "type_of"].map(str::to_owned)).collect()
});

/// The scripts share their functions, whichever file each is in.
pub fn compile(source: &ModSource) -> Result<Arc<dyn Program>, Vec<ModFault>> {
    let (mut scripts, mut faults, mut parsed) = (Scripts::default(), Vec::new(), Vec::new());
    let mut scope = Scope::new();
    scope.push(OWNER, ());
    for (file, text) in &source.scripts {
        let text = plain_punctuation(text);
        match ENGINE.compile_with_scope(&scope, &text) {
            Ok(ast) => {
                faults.extend(scripts.declare(file, &text, &ast));
                parsed.push((file, ast));
            }
            Err(error) => {
                let (line, why) = in_syntax(error, &text);
                faults.push(why.in_file(file, line));
            }
        }
    }
    if faults.is_empty() {
        let keys = written_keys(parsed.iter().map(|(_, ast)| ast));
        for (file, ast) in parsed {
            faults.extend(scripts.check_names(file, &ast, &keys));
            scripts.callees.extend(callees_of_each(&ast));
            scripts.ast.combine(ast);
        }
    }
    faults.sort_by_key(|fault| (fault.file.to_string(), fault.line));
    faults.dedup_by_key(|fault| fault.to_string());
    if faults.is_empty() { Ok(Arc::new(scripts)) } else { Err(faults) }
}

/// Visits every node. Rhai's own walk leaves out the arguments of some methods, so others come twice.
fn walk(ast: &AST, visit: &mut dyn FnMut(ASTNode)) {
    fn node(path: &[ASTNode], visit: &mut dyn FnMut(ASTNode)) -> bool {
        let Some(&last) = path.last() else { return true };
        visit(last);
        if let ASTNode::Expr(Expr::MethodCall(call, _)) = last {
            for argument in &call.args {
                argument.walk(&mut Vec::new(), &mut |path: &[ASTNode]| node(path, visit));
            }
        }
        true
    }
    ast.walk(&mut |path: &[ASTNode]| node(path, visit));
}

/// A function that is written in place counts as called.
fn callees(ast: &AST) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    walk(ast, &mut |node| match node {
        ASTNode::Stmt(Stmt::FnCall(call, _))
        | ASTNode::Expr(Expr::FnCall(call, _) | Expr::MethodCall(call, _)) => {
            names.insert(call.name.to_string());
        }
        ASTNode::Expr(Expr::DynamicConstant(value, _)) => {
            names.extend(value.read_lock::<FnPtr>().map(|it| it.fn_name().to_owned()));
        }
        _ => {}
    });
    names
}

/// Rhai walks only whole scripts, so this halves one until each function is alone.
fn callees_of_each(ast: &AST) -> Vec<(String, BTreeSet<String>)> {
    let names = Vec::from_iter(ast.iter_functions().map(|it| it.name).collect::<BTreeSet<_>>());
    if names.len() < 2 {
        return names.into_iter().map(|name| (name.to_owned(), callees(ast))).collect();
    }
    let half = |lower: bool| {
        let mut part = ast.clone_functions_only();
        part.retain_functions(|_, _, name, _| (name < names[names.len() / 2]) == lower);
        callees_of_each(&part)
    };
    [half(true), half(false)].concat()
}

/// The fields of the scripts' own records.
fn written_keys<'a>(scripts: impl Iterator<Item = &'a AST>) -> BTreeSet<String> {
    let mut keys = BTreeSet::new();
    for ast in scripts {
        walk(ast, &mut |node| {
            if let ASTNode::Expr(Expr::Map(map, _)) = node {
                keys.extend(map.0.iter().map(|(key, _)| key.name.to_string()));
            }
        });
    }
    keys
}

impl Scripts {
    fn declare(&mut self, file: &str, text: &str, ast: &AST) -> Vec<ModFault> {
        let stray = ast.statements().iter().find(|statement| !statement.is_noop());
        let mut faults = Vec::from_iter(stray.map(|it| Why::Stray.in_file(file, it.position().line())));
        for function in ast.iter_functions() {
            let name = function.name;
            let opens = |line: &str| {
                line.split("fn ").skip(1).any(|rest| rest.split('(').next().map(str::trim) == Some(name))
            };
            let line = text.lines().position(opens).map(|at| at + 1);
            let entry = Function { file: file.to_owned(), line, parameters: function.params.len() };
            let earlier = self.functions.insert(name.to_owned(), entry).map(|earlier| earlier.file);
            let with = earlier
                .filter(|_| line.is_some())
                .or(WORDS.iter().any(|it| it.reserved && it.name == name).then(|| "Taoyuan".to_owned()));
            faults.extend(with.map(|with| {
                Why::Clash { what: Noun::Function, id: name.to_owned(), with }.in_file(file, line)
            }));
        }
        faults
    }

    fn check_names(&mut self, file: &str, ast: &AST, keys: &BTreeSet<String>) -> Vec<ModFault> {
        let mut faults = Vec::new();
        walk(ast, &mut |node| {
            let line = node.position().line();
            let checked = match node {
                ASTNode::Stmt(Stmt::FnCall(call, _)) | ASTNode::Expr(Expr::FnCall(call, _)) => {
                    self.check_call(call, 0, file, line)
                }
                ASTNode::Expr(Expr::MethodCall(call, _)) => self.check_call(call, 1, file, line),
                ASTNode::Expr(Expr::Property(property, _)) => {
                    let name = property.2.as_str();
                    let known = properties().any(|it| it == name)
                        || keys.contains(name)
                        || RHAIS_OWN.contains(&format!("get${name}"));
                    if known { Ok(()) } else { Err(Why::unknown(Noun::Field, name, properties())) }
                }
                _ => Ok(()),
            };
            faults.extend(checked.err().map(|why| why.in_file(file, line)));
        });
        faults
    }

    /// A method has one `receiver`, which is its first argument.
    fn check_call(
        &mut self,
        call: &FnCallExpr,
        receivers: usize,
        file: &str,
        line: Option<usize>,
    ) -> Result<(), Why> {
        let (name, count) = (call.name.as_str(), receivers + call.args.len());
        let own = self.functions.get(name);
        match (WORDS.iter().find(|word| word.name == name && (word.reserved || own.is_none())), own) {
            (Some(word), _) if (word.required..=word.parameters.len()).contains(&count) => {
                let literal = |it: &Expr| {
                    if let Expr::StringConstant(text, _) = it { Some(text.to_string()) } else { None }
                };
                let literals =
                    std::iter::repeat_n(None, receivers).chain(call.args.iter().map(literal)).collect();
                self.calls.push(Call { word, literals, file: file.to_owned(), line });
                Ok(())
            }
            (_, Some(own)) if own.parameters == call.args.len() && receivers == 0 => Ok(()),
            _ if call.is_operator_call() || RHAIS_OWN.contains(name) => Ok(()),
            (Some(word), _) => Err(Why::Usage(word.usage.into())),
            (_, Some(own)) => {
                Err(Why::Usage(format!("{name}({})", vec!["…"; own.parameters].join(", ")).into()))
            }
            _ => {
                let known =
                    WORDS.iter().map(|word| word.name).chain(self.functions.keys().map(String::as_str));
                Err(Why::unknown(Noun::Verb, name, known))
            }
        }
    }
}
