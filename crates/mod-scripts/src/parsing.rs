//! Parses one script.

use std::cell::RefCell;
use std::sync::LazyLock;

use rhai::{AST, Engine, ParseErrorType, Position, Scope, Token};
use taoyuan_sanguosha::modding::{Slip, Why};

use crate::sandbox::{MAX_NESTING, OWNER, engine};
use crate::syntax::explain;
use crate::tree::{Grower, Labels, Name, Tree};

/// Rhai's parser counts up to so many levels for one that a person would, such as an `if` and its block.
const LEVELS_FOR_ONE: usize = 6;
/// Enough for the parser at so many levels, in any build.
const DEEP_STACK: usize = 64 << 20;

pub(crate) type Tokens = [(Token, Position)];

pub(crate) struct Parsed {
    pub(crate) ast: AST,
    /// Each function's name, parameters and code.
    pub(crate) functions: Vec<(Name, Vec<Name>, Tree)>,
}

/// With its line.
pub(crate) type Fault = (Option<usize>, Why);

thread_local! {
    /// What the parser has read so far.
    static READ: RefCell<Vec<(Token, Position)>> = const { RefCell::new(Vec::new()) };
}

fn parser(levels: usize) -> Engine {
    let mut parser = engine();
    parser.set_max_expr_depths(levels, levels);
    #[expect(deprecated, reason = "Rhai marks it as open to change, not as going away")]
    parser.on_parse_token(|token, at, _| {
        READ.with_borrow_mut(|read| read.push((token.clone(), at)));
        token
    });
    parser
}

/// `allowance` is of nodes, for all of a mod's scripts.
pub(crate) fn parse(text: &str, allowance: &mut usize) -> Result<Parsed, Fault> {
    static SHALLOW: LazyLock<Engine> = LazyLock::new(|| parser(MAX_NESTING));
    static DEEP: LazyLock<Engine> = LazyLock::new(|| parser(MAX_NESTING * LEVELS_FOR_ONE));
    let too_deep = |at: Position| Err((at.line(), Slip::Nesting { limit: MAX_NESTING.to_string() }.into()));
    // What is within the limit by the parser's count needs no other, and no stack of its own.
    attempt(&SHALLOW, text, usize::MAX, allowance).unwrap_or_else(|at| {
        let deeply = || attempt(&DEEP, text, MAX_NESTING, allowance).unwrap_or_else(too_deep);
        std::thread::scope(|scope| {
            let thread = std::thread::Builder::new().stack_size(DEEP_STACK).spawn_scoped(scope, deeply);
            thread.ok().and_then(|thread| thread.join().ok()).unwrap_or_else(|| too_deep(at))
        })
    })
}

/// The outer error is where it is nested too deeply.
fn attempt(
    parser: &Engine,
    text: &str,
    deepest: usize,
    allowance: &mut usize,
) -> Result<Result<Parsed, Fault>, Position> {
    let mut scope = Scope::new();
    scope.push(OWNER, ());
    let (compiled, tokens) = (parser.compile_with_scope(&scope, text), READ.take());
    let ast = match compiled {
        Ok(ast) => ast,
        Err(error) if *error.0 == ParseErrorType::ExprTooDeep => return Err(error.1),
        Err(error) => return Ok(Err(explain(error, text, &tokens))),
    };
    let mut grower = Grower { labels: &labels(&tokens), deepest, too_deep: None, allowance };
    let functions =
        ast.iter_fn_def().map(|it| Some((it.name.clone(), it.params.to_vec(), grower.function(it)?)));
    match (functions.collect(), grower.too_deep) {
        (_, Some(at)) => Err(at),
        (Some(functions), None) => Ok(Ok(Parsed { ast, functions })),
        (None, None) => Ok(Err((None, Slip::Intricate.into()))),
    }
}

fn labels(tokens: &Tokens) -> Labels {
    // For each open brace, the `switch` that it is of.
    let (mut labels, mut open, mut switch) = (Labels::new(), Vec::new(), None);
    for three in tokens.windows(3) {
        let [(before, _), (token, at), (after, _)] = three else { continue };
        match token {
            Token::Switch => switch = Some(*at),
            Token::LeftBrace | Token::MapStart => open.push(switch.take()),
            Token::RightBrace => _ = open.pop(),
            Token::StringConstant(text)
                if matches!(before, Token::LeftBrace | Token::RightBrace | Token::Comma | Token::Pipe)
                    && matches!(after, Token::DoubleArrow | Token::Pipe | Token::If)
                    && let Some(&Some(switch)) = open.last() =>
            {
                labels.entry(switch).or_default().push((text.as_str().into(), *at));
            }
            _ => {}
        }
    }
    labels
}
