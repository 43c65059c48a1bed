//! Bodies, control flow and communication. The closures that build loops and branches may use
//! any outer node; a node made inside one must not outlive it.

use std::sync::Arc;

use super::graph::Scope;
use super::{Builder, Node, shapes, values};
use crate::error::Result;
use crate::hlo::infer::require;
use crate::hlo::sharding::Sharding;
use crate::hlo::{Among, BinaryOp, Body, Channel, Collective, Manual, ManualAxes, Op, Value};
use crate::tensor::{DType, Shape};

impl Builder {
    /// A closed body. Of outer nodes, it may use only those computed from constants.
    pub fn body<'b>(
        &'b self,
        parameters: &[Shape],
        build: impl FnOnce(&[Node<'b>]) -> Result<Vec<Node<'b>>>,
    ) -> Result<Body> {
        let scope = self.scope(parameters, build)?;
        self.close(&scope, &[], &[])
    }

    /// Applies `body` to the carried values while `condition` holds, and gives the last ones.
    pub fn while_loop<'b>(
        &'b self,
        initial: &[Node<'b>],
        condition: impl FnOnce(&[Node<'b>]) -> Result<Node<'b>>,
        body: impl FnOnce(&[Node<'b>]) -> Result<Vec<Node<'b>>>,
    ) -> Result<Vec<Node<'b>>> {
        let carried = shapes(initial);
        let condition = self.scope(&carried, |values| Ok(vec![condition(values)?]))?;
        self.close_loop(initial, [condition, self.scope(&carried, body)?])
    }

    /// Runs `body` `count` times, giving it the `i32` turn number and the carried values.
    pub fn repeat<'b>(
        &'b self,
        count: usize,
        initial: &[Node<'b>],
        body: impl FnOnce(Node<'b>, &[Node<'b>]) -> Result<Vec<Node<'b>>>,
    ) -> Result<Vec<Node<'b>>> {
        require!(i32::try_from(count).is_ok(), "{count} turns of a loop are too many");
        let results = self.while_loop(
            &[&[self.scalar(DType::I32, 0)], initial].concat(),
            |values| Ok(values[0].lt(count)),
            |values| Ok([vec![values[0] + 1], body(values[0], &values[1..])?].concat()),
        )?;
        Ok(results[1..].to_vec())
    }

    /// Runs the branch with the `i32` `index`, or the last if there is none. `branch` builds each
    /// of the `count` branches, or only the chosen one if the index is constant.
    pub fn case<'b>(
        &'b self,
        index: Node<'b>,
        count: usize,
        mut branch: impl FnMut(usize) -> Result<Vec<Node<'b>>>,
    ) -> Result<Vec<Node<'b>>> {
        require!(count > 0, "a case needs a branch");
        if let Some(chosen) = index.as_splat().filter(|_| self.folds && index.rank() == 0) {
            return branch((chosen.to_i64() as usize).min(count - 1));
        }
        let scopes = (0..count).map(|number| self.scope(&[], |_| branch(number)));
        self.close_case(index, &scopes.collect::<Result<Vec<_>>>()?)
    }

    /// `branch` is given the value that the scalar `predicate` has in the branch it builds.
    pub fn if_else<'b>(
        &'b self,
        predicate: Node<'b>,
        mut branch: impl FnMut(bool) -> Result<Vec<Node<'b>>>,
    ) -> Result<Vec<Node<'b>>> {
        let shape = predicate.shape();
        require!(
            shape == Shape::scalar(DType::Bool),
            "a predicate must be a bool scalar, not {shape}"
        );
        self.case(predicate.convert(DType::I32), 2, |number| branch(number == 1))
    }

    /// Stacks what `build` gives for each `i32` number below `count`. The runs may be at once.
    pub fn parallel<'b>(
        &'b self,
        count: usize,
        build: impl FnOnce(Node<'b>) -> Result<Vec<Node<'b>>>,
    ) -> Result<Vec<Node<'b>>> {
        let scope = self.scope(&[Shape::scalar(DType::I32)], |number| build(number[0]))?;
        let captures = self.graph.borrow().captures(std::slice::from_ref(&scope));
        let op = Op::Parallel { count, body: self.close(&scope, &captures, &[])? };
        self.instruction(op, &self.nodes(&captures), &[])
    }

    /// Runs `build` on each device's shards of the operands, and joins what it gives. Of outer
    /// nodes, it may use only constants.
    pub fn manual<'b>(
        &'b self,
        axes: ManualAxes,
        operands: &[(Node<'b>, Sharding)],
        outputs: Vec<Sharding>,
        build: impl FnOnce(&[Node<'b>]) -> Result<Vec<Node<'b>>>,
    ) -> Result<Vec<Node<'b>>> {
        let shards = operands.iter().map(|(x, sharding)| axes.shard_shape(&x.shape(), sharding));
        let scope = self.scope(&Vec::from_iter(shards), build)?;
        let is_closed = self.graph.borrow().captures(std::slice::from_ref(&scope)).is_empty();
        require!(is_closed, "a manual region may read only its operands");
        let (operands, inputs): (Vec<Node>, _) = operands.iter().cloned().unzip();
        let manual = Manual { body: self.close(&scope, &[], &[])?, axes, inputs, outputs };
        self.instruction(Op::Manual(Arc::new(manual)), &operands, &[])
    }

    /// Fails the launch unless `condition` holds. Scalar `details` replace each `{}` in `message`.
    pub fn assert<'b>(
        &'b self,
        condition: Node<'b>,
        message: &str,
        details: &[Node<'b>],
    ) -> Result<()> {
        if condition.rank() == 0 && condition.as_splat() == Some(true.into()) {
            return Ok(());
        }
        let operands = [&[condition], details].concat();
        self.instruction(Op::Assert { message: message.into() }, &operands, &[]).map(drop)
    }

    pub fn fresh_seed(&self) -> Node<'_> {
        self.append(Op::FreshSeed, &[], vec![Shape::new(DType::U64, &[2])])[0]
    }

    pub fn replica_id(&self) -> Node<'_> {
        self.id_among(Among::Replicas)
    }

    pub fn id_among(&self, among: Among) -> Node<'_> {
        let op = if among == Among::Replicas { Op::ReplicaId } else { Op::DeviceId };
        self.append(op, &[], vec![Shape::scalar(DType::U32)])[0]
    }

    pub fn send<'b>(&'b self, channel: Channel, message: &[Node<'b>]) -> Result<()> {
        self.instruction(Op::Send(channel), message, &[]).map(drop)
    }

    pub fn receive(&self, channel: Channel, shapes: &[Shape]) -> Result<Vec<Node<'_>>> {
        self.instruction(Op::Receive(channel), &[], shapes)
    }

    fn scope<'b>(
        &'b self,
        parameters: &[Shape],
        build: impl FnOnce(&[Node<'b>]) -> Result<Vec<Node<'b>>>,
    ) -> Result<Scope> {
        let origin = self.origin.borrow().clone();
        let parameters = self.graph.borrow_mut().open(parameters, &origin)?;
        let results = build(&self.nodes(&parameters));
        self.set_origin(origin);
        let mut scope = self.graph.borrow_mut().close();
        scope.results = values(&results?);
        self.check().map(|()| scope)
    }

    fn close(
        &self,
        scope: &Scope,
        more_parameters: &[Value],
        more_results: &[Value],
    ) -> Result<Body> {
        let parameters = [&scope.parameters, more_parameters].concat();
        let results = [&scope.results, more_results].concat();
        self.graph.borrow().extract(scope, &parameters, &results).map(Arc::new)
    }

    /// Outer values become further carried values that never change.
    fn close_loop<'b>(&'b self, initial: &[Node<'b>], scopes: [Scope; 2]) -> Result<Vec<Node<'b>>> {
        let [condition, body] = &scopes;
        let (before, after) = (shapes(initial), shapes(&self.nodes(&body.results)));
        require!(
            before == after,
            "a loop must keep its shapes, but turns {before:?} into {after:?}"
        );
        let captures = self.graph.borrow().captures(&scopes);
        let op = Op::While {
            condition: self.close(condition, &captures, &[])?,
            body: self.close(body, &captures, &captures)?,
        };
        let mut results = self.instruction(op, &[initial, &self.nodes(&captures)].concat(), &[])?;
        results.truncate(initial.len());
        for (position, result) in results.iter_mut().enumerate() {
            if body.results[position] == body.parameters[position] {
                *result = initial[position];
            }
        }
        Ok(results)
    }

    /// Outer values become the arguments of every branch.
    fn close_case<'b>(&'b self, index: Node<'b>, scopes: &[Scope]) -> Result<Vec<Node<'b>>> {
        let captures = self.graph.borrow().captures(scopes);
        let branches = scopes.iter().map(|scope| self.close(scope, &captures, &[]));
        let op = Op::Case { branches: branches.collect::<Result<_>>()? };
        self.instruction(op, &[vec![index], self.nodes(&captures)].concat(), &[])
    }
}

impl Node<'_> {
    /// `groups` lists replicas explicitly, even if there is only one group of all.
    pub fn collective(self, kind: Collective, groups: &[Vec<usize>]) -> Result<Self> {
        self.collective_among(Among::Replicas, kind, groups)
    }

    pub fn collective_among(
        self,
        among: Among,
        kind: Collective,
        groups: &[Vec<usize>],
    ) -> Result<Self> {
        self.builder.single(Op::Collective { kind, groups: groups.to_vec(), among }, &[self], None)
    }

    pub fn all_reduce(self, op: BinaryOp, groups: &[Vec<usize>]) -> Result<Self> {
        let combine = self.builder.combiner(op, self.dtype())?;
        self.collective(Collective::AllReduce { combine }, groups)
    }

    /// The part along `axis` that belongs to this member's rank. After an all-reduce, it makes
    /// a reduce-scatter.
    pub fn own_part(self, among: Among, axis: usize, groups: &[Vec<usize>]) -> Result<Self> {
        let (size, parts) = (self.size(axis)?, groups.first().map_or(0, Vec::len));
        let is_even = parts > 0 && groups.iter().all(|group| group.len() == parts);
        require!(
            is_even && size.is_multiple_of(parts),
            "axis {axis} of {} does not split evenly over the groups {groups:?}",
            self.shape()
        );
        let builder = self.builder;
        let members =
            builder.vector(DType::U32, &groups.concat()).reshape(&[groups.len(), parts])?;
        let ranks = builder.iota(&members.shape().with_dtype(DType::I32), 1)?;
        let rank = members.eq(builder.id_among(among)).select(ranks, 0).sum(&[0, 1])?;
        self.dynamic_slice_axis(axis, rank * (size / parts), size / parts)
    }
}
