//! Counts what each function of a script costs, to name the one that makes a game slow.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::marker::PhantomData;

use crate::program::Function;

/// What it takes to start a function, in operations.
const CALLING: u64 = 40;

/// What one function has cost, with all that it calls.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expense {
    pub operations: u64,
    /// `|…|` for one that is written in place.
    pub function: String,
    pub file: String,
    pub line: Option<usize>,
}

thread_local! {
    /// `None` while there is no meter.
    static TOTAL: Cell<Option<u64>> = const { Cell::new(None) };
    static EXPENSES: RefCell<BTreeMap<String, Expense>> = const { RefCell::new(BTreeMap::new()) };
}

/// Measures the scripts that run on this thread, for as long as it is held. It counts operations and not time, so it
/// reads the same on every computer.
pub struct Meter(PhantomData<*const ()>);

impl Meter {
    pub fn start() -> Self {
        TOTAL.set(Some(0));
        Self(PhantomData)
    }

    pub fn operations(&self) -> u64 {
        TOTAL.get().unwrap_or(0)
    }

    pub fn dearest(&self) -> Option<Expense> {
        EXPENSES.with_borrow(|all| all.values().max_by_key(|it| it.operations).cloned())
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        TOTAL.set(None);
        EXPENSES.take();
    }
}

pub(crate) fn note(name: &str, function: &Function, operations: u64) {
    let Some(total) = TOTAL.get() else { return };
    TOTAL.set(Some(total + CALLING + operations));
    EXPENSES.with_borrow_mut(|all| match all.get_mut(name) {
        Some(expense) => expense.operations += operations,
        None => {
            let shown = if function.line.is_some() { name } else { "|…|" };
            let (file, line) = (function.file.clone(), function.line.or(function.code.line));
            all.insert(name.to_owned(), Expense { operations, function: shown.to_owned(), file, line });
        }
    });
}
