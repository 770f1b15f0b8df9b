//! A function's code as a plain tree. Rhai's own has chains such as `a.b[0].c` inside out, and its walk goes through
//! a case of a `switch` once for each label.

use std::collections::BTreeMap;
use std::sync::Arc;

use rhai::{AST, ASTFlags, ASTNode, Expr, FlowControl, FnCallExpr, FnPtr, ImmutableString, Module, Position};
use rhai::{ScriptFuncDef, Stmt};

pub(crate) type Name = ImmutableString;

pub(crate) struct Tree {
    pub(crate) line: Option<usize>,
    pub(crate) node: Node,
}

pub(crate) enum Node {
    Flag,
    Number(i64),
    Text(Name),
    Variable(Name),
    /// A function that is written in place.
    Closure(Name),
    List(Vec<Tree>),
    Map(Vec<(Name, Tree)>),
    /// A method's receiver is its first argument.
    Call {
        name: Name,
        arguments: Vec<Tree>,
        style: Style,
    },
    Property(Box<Tree>, Name),
    Index(Box<Tree>, Box<Tree>),
    /// `&&`
    All(Vec<Tree>),
    /// `||`
    Any(Vec<Tree>),
    /// `??`
    First(Vec<Tree>),
    Let(Name, Box<Tree>),
    Assign(Box<Tree>, Box<Tree>),
    Return(Box<Tree>),
    /// The condition, and then the branches.
    If(Box<Tree>, Vec<Tree>),
    /// The subject, the labels that are strings, and then the guards and cases.
    Switch(Box<Tree>, Vec<Tree>, Vec<Tree>),
    /// The item's variable and any counter's, the list, and the body.
    For(Vec<Name>, Box<Tree>, Box<Tree>),
    Loop(Vec<Tree>),
    /// Parts in a scope of their own, of whose value nothing is known.
    Block(Vec<Tree>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Style {
    Function,
    Method,
    Operator,
}

impl Tree {
    /// Visits this and all that is in it.
    pub(crate) fn visit<'a>(&'a self, visitor: &mut impl FnMut(&'a Self)) {
        visitor(self);
        let mut all = |trees: &'a [Self]| trees.iter().for_each(|tree| tree.visit(visitor));
        let one = |tree: &'a Self| std::slice::from_ref(tree);
        match &self.node {
            Node::Flag | Node::Number(_) | Node::Text(_) | Node::Variable(_) | Node::Closure(_) => {}
            Node::List(parts)
            | Node::Call { arguments: parts, .. }
            | Node::All(parts)
            | Node::Any(parts)
            | Node::First(parts)
            | Node::Loop(parts)
            | Node::Block(parts) => all(parts),
            Node::Map(fields) => fields.iter().for_each(|(_, value)| all(one(value))),
            Node::Property(part, _) | Node::Let(_, part) | Node::Return(part) => all(one(part)),
            Node::Index(first, second) | Node::Assign(first, second) | Node::For(_, first, second) => {
                [one(first), one(second)].into_iter().for_each(all)
            }
            Node::If(first, rest) | Node::Switch(first, _, rest) => {
                [one(first), rest].into_iter().for_each(all)
            }
        }
    }
}

/// The strings that label the cases of each `switch`, of which Rhai keeps only hashes.
pub(crate) type Labels = BTreeMap<Position, Vec<(Name, Position)>>;

/// Turns the functions of one file into trees.
pub(crate) struct Grower<'a> {
    pub(crate) labels: &'a Labels,
    /// What is nested deeper is left out.
    pub(crate) deepest: usize,
    /// Where that first happened.
    pub(crate) too_deep: Option<Position>,
    /// How many more nodes Rhai's walk may take.
    pub(crate) allowance: &'a mut usize,
}

impl Grower<'_> {
    /// `None` once the allowance has run out.
    pub(crate) fn function(&mut self, function: &Arc<ScriptFuncDef>) -> Option<Tree> {
        // A walk is the only way to a function's statements.
        let (mut alone, mut statements) = (Module::new(), Vec::new());
        alone.set_script_fn(function.clone());
        let is_whole = AST::new_from_module(alone).walk(&mut |path: &[ASTNode]| {
            if let [ASTNode::Stmt(statement)] = path {
                statements.push(self.statement(statement, 0));
            }
            *self.allowance = self.allowance.saturating_sub(1);
            *self.allowance > 0
        });
        is_whole.then(|| Tree { line: function.body.start_position().line(), node: Node::Block(statements) })
    }

    fn within(&mut self, at: Position, depth: usize, node: impl FnOnce(&mut Self, usize) -> Node) -> Tree {
        if depth >= self.deepest {
            self.too_deep.get_or_insert(at);
            return Tree { line: at.line(), node: Node::Block(Vec::new()) };
        }
        Tree { line: at.line(), node: node(self, depth + 1) }
    }

    fn block(&mut self, statements: &[Stmt], depth: usize) -> Tree {
        let node = Node::Block(statements.iter().map(|it| self.statement(it, depth)).collect());
        Tree { line: None, node }
    }

    fn each<'e>(&mut self, expressions: impl IntoIterator<Item = &'e Expr>, depth: usize) -> Vec<Tree> {
        expressions.into_iter().map(|it| self.expression(it, depth)).collect()
    }

    fn boxed(&mut self, expression: &Expr, depth: usize) -> Box<Tree> {
        Box::new(self.expression(expression, depth))
    }

    fn statement(&mut self, statement: &Stmt, depth: usize) -> Tree {
        let at = match statement {
            Stmt::Expr(expression) => return self.expression(expression, depth),
            Stmt::Assignment(assignment) => assignment.0.position(),
            _ => statement.position(),
        };
        self.within(at, depth, |this, depth| match statement {
            Stmt::If(flow, _) => {
                let branches = [&flow.body, &flow.branch].map(|it| this.block(it.statements(), depth));
                Node::If(this.boxed(&flow.expr, depth), branches.into())
            }
            Stmt::Switch(switch, at) => {
                let label =
                    |(text, at): &(Name, Position)| Tree { line: at.line(), node: Node::Text(text.clone()) };
                let labels = this.labels.get(at).into_iter().flatten().map(label).collect();
                let cases = switch.1.expressions.iter().flat_map(|case| [&case.lhs, &case.rhs]);
                Node::Switch(this.boxed(&switch.0, depth), labels, this.each(cases, depth))
            }
            Stmt::While(flow, _) | Stmt::Do(flow, ..) => Node::Loop(vec![
                this.expression(&flow.expr, depth),
                this.block(flow.body.statements(), depth),
            ]),
            Stmt::For(parts, _) => {
                let (item, counter, FlowControl { expr, body, .. }) = &**parts;
                let names = [item].into_iter().chain(counter).map(|it| it.name.clone()).collect();
                Node::For(names, this.boxed(expr, depth), Box::new(this.block(body.statements(), depth)))
            }
            Stmt::Var(variable, ..) => Node::Let(variable.0.name.clone(), this.boxed(&variable.1, depth)),
            Stmt::Assignment(it) => Node::Assign(this.boxed(&it.1.lhs, depth), this.boxed(&it.1.rhs, depth)),
            Stmt::FnCall(call, _) => this.call(None, call, depth),
            Stmt::Block(block) => this.block(block.statements(), depth).node,
            Stmt::Return(Some(value), ..) => Node::Return(this.boxed(value, depth)),
            _ => Node::Block(Vec::new()),
        })
    }

    fn expression(&mut self, expression: &Expr, depth: usize) -> Tree {
        match expression {
            Expr::Stmt(block) => return self.block(block.statements(), depth),
            Expr::Dot(pair, ..) | Expr::Index(pair, ..) => return self.chain(&pair.lhs, expression, depth),
            _ => {}
        }
        let at = expression.position();
        let leaf = |node| Tree { line: at.line(), node };
        match expression {
            Expr::BoolConstant(..) => leaf(Node::Flag),
            &Expr::IntegerConstant(number, _) => leaf(Node::Number(number)),
            Expr::StringConstant(text, _) => leaf(Node::Text(text.clone())),
            Expr::Variable(variable, ..) => leaf(Node::Variable(variable.1.clone())),
            Expr::DynamicConstant(value, _) if let Some(function) = value.read_lock::<FnPtr>() => {
                leaf(Node::Closure(function.fn_name().into()))
            }
            _ => self.within(at, depth, |this, depth| match expression {
                Expr::Array(items, _) => Node::List(this.each(items, depth)),
                Expr::InterpolatedString(parts, _) => Node::Block(this.each(parts, depth)),
                Expr::Map(map, _) => Node::Map(
                    map.0.iter().map(|(key, it)| (key.name.clone(), this.expression(it, depth))).collect(),
                ),
                Expr::FnCall(call, _) => this.call(None, call, depth),
                Expr::And(parts, _) => Node::All(this.each(parts.iter(), depth)),
                Expr::Or(parts, _) => Node::Any(this.each(parts.iter(), depth)),
                Expr::Coalesce(parts, _) => Node::First(this.each(parts.iter(), depth)),
                _ => Node::Block(Vec::new()),
            }),
        }
    }

    fn call(&mut self, receiver: Option<Tree>, call: &FnCallExpr, depth: usize) -> Node {
        let style = match receiver {
            Some(_) => Style::Method,
            None if call.is_operator_call() => Style::Operator,
            None => Style::Function,
        };
        let arguments = receiver.into_iter().chain(self.each(&call.args, depth)).collect();
        Node::Call { name: call.name.clone(), arguments, style }
    }

    /// Rhai has `a.b.c` as `a.(b.c)`: each link holds the next step, and then the rest of the chain.
    fn chain(&mut self, start: &Expr, mut link: &Expr, mut depth: usize) -> Tree {
        let mut tree = self.expression(start, depth + 1);
        while let Expr::Dot(pair, flags, _) | Expr::Index(pair, flags, _) = link {
            let is_index = matches!(link, Expr::Index(..));
            let (step, rest) = match &pair.rhs {
                Expr::Dot(next, ..) | Expr::Index(next, ..)
                    if !(is_index && flags.contains(ASTFlags::BREAK)) =>
                {
                    (&next.lhs, Some(&pair.rhs))
                }
                last => (last, None),
            };
            tree = self.within(step.position(), depth, |this, depth| match step {
                Expr::Property(property, _) if !is_index => {
                    Node::Property(Box::new(tree), property.2.clone())
                }
                Expr::MethodCall(call, _) if !is_index => this.call(Some(tree), call, depth),
                _ => Node::Index(Box::new(tree), this.boxed(step, depth)),
            });
            let Some(rest) = rest else { break };
            (link, depth) = (rest, depth + 1);
        }
        tree
    }
}
