//! The Rhai engine. It is given no files, modules, clock, sleep, floats or randomness, and no way to catch an error.
//!
//! Rhai's own limits lose the line on which they were passed, so each has a lower twin here that keeps it.

use std::cell::Cell;
use std::sync::LazyLock;

use rhai::packages::{
    ArithmeticPackage, BasicArrayPackage, BasicIteratorPackage, BasicMapPackage, BasicStringPackage,
    LogicPackage, Package,
};
use rhai::{Array, Dynamic, Engine, EvalAltResult, EvalContext, OptimizationLevel, Position};
use scoped_tls_hkt::scoped_thread_local;
use taoyuan_game::Seat;
use taoyuan_sanguosha::modding::{Handle, Host, Slip, Stop, WORDS, Why, Word};

use crate::convert::{from_rhai, to_rhai, weigh};

/// In one pass through a function from its top, with all that it calls.
const MAX_OPERATIONS: u64 = 20_000;
/// Of one variable: an item counts as one, and so do four bytes of text.
const MAX_WEIGHT: usize = 4_000;
/// Going over this much of a value, as Rhai's own functions do, counts as one operation.
const WEIGHT_AN_OPERATION: usize = 16;
/// Of a value that is in no variable.
const MAX_LOOSE_WEIGHT: usize = MAX_WEIGHT * 3;
const MAX_VARIABLES: usize = 128;
const MAX_CALL_DEPTH: usize = 12;
/// Of scripts that ask the game something which it takes another script to answer.
const MAX_SCRIPT_DEPTH: u8 = 4;
/// Of blocks and expressions.
pub(crate) const MAX_NESTING: usize = 48;
pub(crate) const MAX_FUNCTIONS: usize = 2_000;
/// In bytes. The limits on nesting multiply, and a script at all of them at once would overflow a thread's 2 MiB.
const MAX_STACK: usize = 1 << 20;

/// The variable that stands for the skill's owner.
pub(crate) const OWNER: &str = "me";

pub(crate) type Outcome<T = Dynamic> = Result<T, Box<EvalAltResult>>;

scoped_thread_local!(static mut HOST: for<'a> &'a mut (dyn Host + 'a));

thread_local! {
    static OPERATIONS: Cell<u64> = const { Cell::new(0) };
    static DEPTH: Cell<u8> = const { Cell::new(0) };
    /// Whether the running script pays for those inside it.
    static SHARING: Cell<bool> = const { Cell::new(false) };
    /// Where the stack was as the outermost script began.
    static STACK_BASE: Cell<usize> = const { Cell::new(0) };
}

#[inline(always)]
fn stack_position() -> usize {
    let marker = 0_u8;
    std::ptr::from_ref(&marker).addr()
}

/// Does `work`, in which scripts can reach this host.
pub(crate) fn hosted(host: &mut dyn Host, work: impl FnOnce() -> Outcome) -> Outcome {
    let (depth, outer) = (DEPTH.get(), OPERATIONS.get());
    if depth == MAX_SCRIPT_DEPTH {
        return Err(failure(Why::Depth));
    }
    if depth == 0 {
        STACK_BASE.set(stack_position());
    }
    // A routine's verb is carried out only once, so what that costs cannot count against the routine, or a rerun would differ.
    let apart = depth == 0 || !SHARING.get();
    let sharing = SHARING.replace(!host.is_journalled());
    OPERATIONS.set(if apart { 0 } else { outer });
    DEPTH.set(depth + 1);
    let attempt = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| HOST.set(host, work)));
    DEPTH.set(depth);
    SHARING.set(sharing);
    if apart {
        OPERATIONS.set(outer);
    }
    attempt.unwrap_or_else(|_| Err(failure(Slip::Interpreter.into())))
}

fn failure(why: Why) -> Box<EvalAltResult> {
    EvalAltResult::ErrorRuntime(Dynamic::from(why), Position::NONE).into()
}

/// So far in this pass.
pub(crate) fn operations() -> u64 {
    OPERATIONS.get()
}

fn within_operations() -> Outcome<()> {
    if OPERATIONS.get() > MAX_OPERATIONS { Err(failure(Why::Operations)) } else { Ok(()) }
}

/// Counts the work of going over this much of a value.
fn charge(weight: usize) -> Outcome<()> {
    OPERATIONS.set(OPERATIONS.get() + (weight / WEIGHT_AN_OPERATION) as u64);
    within_operations()
}

fn weight_of(value: &Dynamic) -> usize {
    MAX_LOOSE_WEIGHT - weigh(value, MAX_LOOSE_WEIGHT).unwrap_or(0)
}

/// Rhai's own would make a long list for the price of one operation.
fn pad(items: &mut Array, length: i64, item: Dynamic) -> Outcome<()> {
    let lacking = usize::try_from(length).unwrap_or(0).saturating_sub(items.len());
    let weight = lacking.saturating_mul(weight_of(&item));
    if weight > MAX_LOOSE_WEIGHT {
        return Err(failure(Why::Memory));
    }
    items.extend(std::iter::repeat_n(item, lacking));
    charge(weight)
}

fn say(word: &'static Word, arguments: &[Dynamic]) -> Outcome {
    charge(arguments.iter().map(weight_of).sum())?;
    let arguments = arguments.iter().map(from_rhai).collect::<Result<Vec<_>, _>>().map_err(failure)?;
    match HOST.with(|host| host.say(word, &arguments)) {
        Ok(result) => {
            let result = to_rhai(result);
            charge(weight_of(&result)).map(|()| result)
        }
        Err(Stop::Failed(why)) => Err(failure(why)),
        Err(Stop::Suspended) => Err(EvalAltResult::ErrorTerminated(Dynamic::UNIT, Position::NONE).into()),
    }
}

/// A variable cannot grow, be copied or be handed to one of Rhai's functions without being named first.
fn on_variable(name: &str, _: usize, context: EvalContext) -> Outcome<Option<Dynamic>> {
    within_operations()?;
    match context.scope().get(name) {
        _ if context.call_level() > MAX_CALL_DEPTH => Err(failure(Why::Depth)),
        Some(value) => {
            let left = weigh(value, MAX_WEIGHT).ok_or_else(|| failure(Why::Memory))?;
            charge(MAX_WEIGHT - left).map(|()| None)
        }
        None => Ok((name == OWNER).then(|| Dynamic::from(HOST.with(|host| host.owner())))),
    }
}

/// Rhai's own functions, which are all pure.
pub(crate) fn plain_engine() -> Engine {
    let mut engine = Engine::new_raw();
    ArithmeticPackage::new().register_into_engine(&mut engine);
    LogicPackage::new().register_into_engine(&mut engine);
    BasicArrayPackage::new().register_into_engine(&mut engine);
    BasicMapPackage::new().register_into_engine(&mut engine);
    BasicIteratorPackage::new().register_into_engine(&mut engine);
    BasicStringPackage::new().register_into_engine(&mut engine);
    engine.register_fn("pad", pad);
    // Rhai's would take the text for the name of a function.
    engine.register_fn("index_of", |items: Array, wanted: &str| {
        let is_it = |item: &Dynamic| item.as_immutable_string_ref().is_ok_and(|text| *text == wanted);
        items.iter().position(is_it).map_or(-1, |at| at as i64)
    });
    engine
}

pub(crate) static ENGINE: LazyLock<Engine> = LazyLock::new(engine);

pub(crate) fn engine() -> Engine {
    let mut engine = plain_engine();
    // `this` and `curry` would hold values that no variable does.
    for symbol in ["eval", "try", "this", "curry", "Fn"] {
        engine.disable_symbol(symbol);
    }
    engine
        .set_optimization_level(OptimizationLevel::None)
        .set_strict_variables(true)
        .set_fail_on_invalid_map_property(true)
        .set_max_call_levels(MAX_CALL_DEPTH + 2)
        .set_max_variables(MAX_VARIABLES)
        .set_max_functions(MAX_FUNCTIONS)
        .set_max_string_size(MAX_WEIGHT * 12)
        .set_max_array_size(MAX_LOOSE_WEIGHT)
        .set_max_map_size(MAX_LOOSE_WEIGHT)
        .on_progress(|_| {
            OPERATIONS.set(OPERATIONS.get() + 1);
            if stack_position().abs_diff(STACK_BASE.get()) > MAX_STACK {
                return Some(Dynamic::from(Why::Depth));
            }
            (OPERATIONS.get() > MAX_OPERATIONS + 1_000).then(|| Dynamic::from(Why::Operations))
        });
    #[expect(deprecated, reason = "Rhai marks it as open to change, not as going away")]
    engine.on_var(on_variable);

    register::<Seat>(&mut engine, "seat", Seat::to_string);
    register::<Handle>(&mut engine, "card", |_| "<card>".to_owned());
    WORDS.iter().for_each(|word| teach(&mut engine, word));
    engine
}

fn register<T: Copy + PartialEq + Send + Sync + 'static>(
    engine: &mut Engine,
    name: &str,
    shown: fn(&T) -> String,
) {
    engine
        .register_type_with_name::<T>(name)
        .register_fn("==", |one: T, other: T| one == other)
        .register_fn("!=", |one: T, other: T| one != other)
        .register_fn("to_string", move |it: T| shown(&it))
        .register_fn("to_debug", move |it: T| shown(&it));
}

fn teach(engine: &mut Engine, word: &'static Word) {
    type D = Dynamic;
    for count in word.required..=word.parameters.len() {
        match count {
            0 => engine.register_fn(word.name, move || say(word, &[])),
            1 => engine.register_fn(word.name, move |a: D| say(word, &[a])),
            2 => engine.register_fn(word.name, move |a: D, b: D| say(word, &[a, b])),
            3 => engine.register_fn(word.name, move |a: D, b: D, c: D| say(word, &[a, b, c])),
            _ => engine.register_fn(word.name, move |a: D, b: D, c: D, d: D| say(word, &[a, b, c, d])),
        };
    }
    if word.is_property() {
        // So that `().hp` is refused in the game's own words.
        engine
            .register_get(word.name, move |it: &mut Seat| say(word, &[D::from(*it)]))
            .register_get(word.name, move |it: &mut Handle| say(word, &[D::from(*it)]))
            .register_get(word.name, move |(): &mut ()| say(word, &[D::UNIT]));
    }
}
