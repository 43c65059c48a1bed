//! Ops that apply a region to elements.

use super::movement::indexing;
use super::{Lowered, Rule, RuleSite, one, require};
use crate::error::Result;
use crate::hlo::{Body, Cumulation, Indexing, Node, WindowAxis, math};
use crate::stablehlo::fields::Fields;
use crate::tensor::Dims;

pub(super) fn rule(name: &str) -> Option<Rule> {
    Some(match name {
        "reduce" => |site| {
            let combine = site.body(site.region(0)?)?;
            let operands = promoted(&site.operands, &combine);
            let (arrays, initial) = operands.split_at(operands.len() / 2);
            site.builder.reduce(arrays, initial, &site.fields.naturals("dimensions")?, combine)
        },
        "reduce_window" => |site| {
            reduce_window(
                site,
                &site.operands,
                Window::of(&site.fields)?,
                site.body(site.region(0)?)?,
            )
        },
        "select_and_scatter" => select_and_scatter,
        "scatter" => scatter,
        "sort" => sort,
        _ => return None,
    })
}

/// A window as StableHLO lists it. An empty list stands for the default.
pub(super) struct Window {
    pub sizes: Dims,
    pub strides: Dims,
    pub base_dilations: Dims,
    pub window_dilations: Dims,
    /// The low and high padding of each axis in turn.
    pub padding: Vec<i64>,
}

impl Window {
    fn of(fields: &Fields) -> Result<Self> {
        Ok(Self {
            sizes: fields.naturals("window_dimensions")?,
            strides: fields.naturals("window_strides")?,
            base_dilations: fields.naturals("base_dilations")?,
            window_dilations: fields.naturals("window_dilations")?,
            padding: fields.integers("padding")?,
        })
    }

    pub fn axes(&self) -> Result<Vec<WindowAxis>> {
        let (rank, lists) =
            (self.sizes.len(), [&self.strides, &self.base_dilations, &self.window_dilations]);
        let fits = lists.iter().all(|list| [0, rank].contains(&list.len()));
        require!(
            fits && [0, 2 * rank].contains(&self.padding.len()),
            "the window needs {rank} axes"
        );
        let axis = |axis: usize| {
            let [stride, base_dilation, window_dilation] =
                lists.map(|it| *it.get(axis).unwrap_or(&1));
            let [pad_low, pad_high] =
                [0, 1].map(|it| *self.padding.get(2 * axis + it).unwrap_or(&0));
            WindowAxis {
                size: self.sizes[axis],
                stride,
                pad_low,
                pad_high,
                base_dilation,
                window_dilation,
            }
        };
        Ok((0..rank).map(axis).collect())
    }
}

/// A region may compute in wider types than its operands have.
pub(super) fn promoted<'b>(operands: &[Node<'b>], body: &Body) -> Vec<Node<'b>> {
    let mut shapes = body.parameter_shapes();
    operands.iter().map(|&x| shapes.next().map_or(x, |shape| x.convert(shape.dtype))).collect()
}

pub(super) fn reduce_window<'b>(
    site: &RuleSite<'_, 'b>,
    operands: &[Node<'b>],
    window: Window,
    combine: Body,
) -> Lowered<'b> {
    let (operands, window) = (promoted(operands, &combine), window.axes()?);
    let (arrays, initial) = operands.split_at(operands.len() / 2);
    // The rule for windows would refuse a dynamic size, which a running total can follow.
    if let (&[x], &[initial]) = (arrays, initial)
        && x.may_be_padded()
        && x.rank() == window.len()
        && let Some(cumulation) = Cumulation::of(&window, &x.dims())
    {
        return one(math::cumulative_by(x, initial, combine, cumulation, false));
    }
    site.builder.reduce_window(arrays, initial, &window, combine)
}

fn select_and_scatter<'b>(site: &RuleSite<'_, 'b>) -> Lowered<'b> {
    let [x, source, initial] = site.take()?;
    let (select, combine) = (site.body(site.region(0)?)?, site.body(site.region(1)?)?);
    let (wide, window) =
        (promoted(&[source, initial], &combine), Window::of(&site.fields)?.axes()?);
    one(x.select_and_scatter(wide[0], wide[1], &window, select, combine))
}

fn scatter<'b>(site: &RuleSite<'_, 'b>) -> Lowered<'b> {
    require!(site.operands.len() % 2 == 1, "it needs indices, and an update for each array");
    let (combine, mut operands) = (site.body(site.region(0)?)?, site.operands.clone());
    let indices = operands.remove(operands.len() / 2);
    let operands = promoted(&operands, &combine);
    let (arrays, updates) = operands.split_at(operands.len() / 2);
    site.builder.scatter(
        arrays,
        indices,
        updates,
        indexing(&site.fields, Indexing::SCATTER_NAMES)?,
        combine,
    )
}

fn sort<'b>(site: &RuleSite<'_, 'b>) -> Lowered<'b> {
    let rank = site.operands.first().map_or(0, |x| x.rank()) as i64;
    let axis = site.fields.integer("dimension").unwrap_or(-1);
    require!((-rank..rank).contains(&axis), "axis {axis} is out of range for rank {rank}");
    site.builder.sort(&site.operands, axis.rem_euclid(rank) as usize, site.body(site.region(0)?)?)
}
