//! Walks functions and regions, applying each op's rule.

use std::cell::{Cell, RefCell};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::sharding::Shardings;
use super::site::RuleSite;
use super::{quantized, rules, types, unread};
use crate::error::{Result, Within, ensure, error};
use crate::hlo::{Builder, Collective, Node, Origin, outline_regions};
use crate::ir::{BlockId, Module, OpId, SymbolTable, Type, ValueId};

/// Calls and regions are translated by recursion, so their depth is limited.
const DEEPEST_NESTING: usize = 100;
/// Inlining can make a small module enormous.
const MOST_OPS: usize = 5_000_000;

/// The processes that run a program. Process `replica * partitions + partition` is the `hlo`
/// replica of that number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Grid {
    pub replicas: usize,
    pub partitions: usize,
}

impl Grid {
    pub const LARGEST: usize = 1 << 16;

    pub fn size(self) -> usize {
        self.replicas * self.partitions
    }
}

/// Ops beyond StableHLO's own.
pub(super) trait Extension {
    /// `None` if the op is not one of them.
    fn lower<'b>(&self, site: &RuleSite<'_, 'b>) -> Option<Result<Vec<Node<'b>>>>;
}

/// What all frames of one translation share.
pub(super) struct Context<'a> {
    pub module: &'a Module,
    pub grid: Grid,
    pub shardings: Shardings<'a>,
    /// Whether it has GSPMD's manual regions on several partitions.
    pub has_edges: bool,
    symbols: SymbolTable,
    extension: Option<&'a dyn Extension>,
    depth: Cell<usize>,
    op_count: Cell<usize>,
    /// Only the innermost op puts its place on an error.
    has_placed_error: Cell<bool>,
    /// The user's line that led here. The ops of a library's function have none of their own.
    source: RefCell<Option<Arc<str>>>,
}

impl<'a> Context<'a> {
    pub fn new(
        module: &'a Module,
        grid: Grid,
        extension: Option<&'a dyn Extension>,
    ) -> Result<Self> {
        unread::check_module(module)?;
        let (symbols, (depth, op_count, has_placed_error, source)) =
            (SymbolTable::new(module), Default::default());
        let shardings = Shardings::new(module);
        let has_edges = rules::has_edges(module) && shardings.partitions()? > 1;
        Ok(Self {
            module,
            grid,
            shardings,
            has_edges,
            symbols,
            extension,
            depth,
            op_count,
            has_placed_error,
            source,
        })
    }

    /// Calls the function that the program starts in.
    pub fn enter<'b>(
        &self,
        builder: &'b Builder,
        function: &str,
        arguments: &[Node<'b>],
    ) -> Result<Vec<Node<'b>>> {
        if !self.has_edges {
            return self.call(builder, function, arguments);
        }
        let shapes = Vec::from_iter(arguments.iter().map(|argument| argument.shape()));
        let marked = builder.body(&shapes, |arguments| self.call(builder, function, arguments))?;
        builder.inline(&outline_regions(&marked, self.shardings.partitions()?)?, arguments)
    }

    pub fn call<'b>(
        &self,
        builder: &'b Builder,
        function: &str,
        arguments: &[Node<'b>],
    ) -> Result<Vec<Node<'b>>> {
        let (values, posted) = Default::default();
        let frame = Frame { context: self, builder, values, posted };
        let body = self.body_of(function)?;
        match self.symbols.function(self.module, function) {
            // The shardings of the outermost function are the program's own.
            Some(callee) if self.depth.get() > 0 => {
                self.shardings.hint_call(callee, arguments, |it| frame.block(body, it))
            }
            _ => frame.block(body, arguments),
        }
    }

    pub fn body_of(&self, name: &str) -> Result<BlockId> {
        let function = self.symbols.function(self.module, name);
        let function = function.ok_or_else(|| error!(NotFound, "there is no function @{name}"))?;
        let body = function.single_block(self.module);
        body.ok_or_else(|| error!(Unsupported, "the body of @{name} is not a single block"))
    }

    pub fn argument_types(&self, block: BlockId) -> Vec<Type> {
        self.module.types(self.module.arguments(block))
    }
}

/// The values of one call of a function, each as the tensors in it.
pub(super) struct Frame<'a, 'b> {
    pub context: &'a Context<'a>,
    pub builder: &'b Builder,
    values: RefCell<FxHashMap<ValueId, Vec<Node<'b>>>>,
    /// What the current block has sent to other devices and has not yet received.
    pub posted: RefCell<Vec<(Collective, Vec<Node<'b>>)>>,
}

impl<'b> Frame<'_, 'b> {
    /// What the block returns.
    pub fn block(&self, block: BlockId, arguments: &[Node<'b>]) -> Result<Vec<Node<'b>>> {
        let Context { module, depth, .. } = self.context;
        let limit = DEEPEST_NESTING;
        ensure!(depth.get() < limit, Unsupported, "calls recurse, or nest over {limit} deep");
        self.define("argument", module.arguments(block), arguments)?;
        let ops = module.ops(block);
        let last = ops.split_last().filter(|&(&last, _)| module.name(last).ends_with(".return"));
        let (&last, ops) = last.ok_or_else(|| error!(InvalidProgram, "a block has no return"))?;
        unread::check_annotations(module.attrs(last), &[]).within(|| module.describe(last))?;
        depth.set(depth.get() + 1);
        let posted_outside = self.posted.take();
        let outcome = ops.iter().try_for_each(|&op| self.op(op));
        depth.set(depth.get() - 1);
        let is_delivered = outcome.map(|()| self.posted.replace(posted_outside).is_empty())?;
        ensure!(is_delivered, Unsupported, "a send to devices needs a recv in its own block");
        self.nodes(module.operands(last))
    }

    fn op(&self, op: OpId) -> Result<()> {
        let Context { module, has_placed_error, source, .. } = self.context;
        let mut location = module.location(op);
        location.source = location.source.or_else(|| source.borrow().clone());
        let place = module.describe_at(op, &location);
        let outer_source = source.replace(location.source);
        let outer = self.builder.set_origin(Origin(Some(place.as_str().into())));
        let outcome =
            self.results(op).and_then(|it| self.define("result", module.results(op), &it));
        self.builder.set_origin(outer);
        source.replace(outer_source);
        let needs_place = outcome.is_err() && !has_placed_error.replace(true);
        if needs_place { outcome.within(|| place) } else { outcome }
    }

    fn results(&self, op: OpId) -> Result<Vec<Node<'b>>> {
        let Context { module, extension, op_count, .. } = self.context;
        op_count.set(op_count.get() + 1);
        ensure!(
            op_count.get() <= MOST_OPS,
            ResourceExhausted,
            "inlining gives over {MOST_OPS} ops"
        );
        let site = RuleSite::new(self, op, self.nodes(module.operands(op))?)?;
        let results = match extension.and_then(|extension| extension.lower(&site)) {
            Some(results) => results?,
            None => {
                let results = quantized::apply(rules::find(module, op)?, &site)?;
                unread::check_op(&site).map(|()| results)?
            }
        };
        self.builder.check()?;
        self.context.shardings.hint_results(op, &site.operands, results)
    }

    fn nodes(&self, values: &[ValueId]) -> Result<Vec<Node<'b>>> {
        let (known, mut nodes) = (self.values.borrow(), Vec::new());
        for value in values {
            let leaves = known.get(value);
            nodes
                .extend(leaves.ok_or_else(|| error!(InvalidProgram, "a value is used too early"))?);
        }
        Ok(nodes)
    }

    fn define(&self, what: &str, values: &[ValueId], mut nodes: &[Node<'b>]) -> Result<()> {
        let types = self.context.module.types(values);
        types::check(what, nodes, &types::leaves(&types))?;
        for (&value, ty) in values.iter().zip(&types) {
            let (own, rest) = nodes.split_at(types::leaf_count(ty));
            self.values.borrow_mut().insert(value, own.to_vec());
            nodes = rest;
        }
        Ok(())
    }
}
