//! Launches whose arrays are laid out otherwise than the routine takes them.
//!
//! When a replica has several cores, each holds its own tiles of the arguments and results, as on
//! a TPU. The computation between them is not split: it runs whole on the replica's first core.

use super::launch::{Input, Seat};
use super::{Call, Value};
use crate::cancel::Cancellation;
use crate::error::{Result, error};
use crate::hlo::{Builder, Node, evaluate};
use crate::proto::tpu::{OpSharding, Placement, Tiling, TpuCompileMetadataProto};
use crate::runtime::array::Array;
use crate::runtime::engine::Place;
use crate::runtime::routine::Routine;
use crate::tensor::{Dims, Tensor};

pub(super) struct Partition {
    pub cores: usize,
    /// With the whole value's sizes, where they are known and tiles may be padded beyond them.
    arguments: Vec<(Placement, Option<Dims>)>,
    results: Vec<Placement>,
}

impl Partition {
    /// `None` if a replica has one core.
    pub fn of(metadata: &TpuCompileMetadataProto) -> Result<Option<Self>> {
        let cores @ 2.. = usize::try_from(metadata.num_cores_per_replica).unwrap_or(0) else {
            return Ok(None);
        };
        let placement = |sharding: &Option<OpSharding>| {
            sharding.as_ref().map_or(Ok(Placement::Core(0)), |sharding| sharding.placement(cores))
        };
        let arguments = metadata.args.iter().map(|argument| {
            let shape = argument.shape.as_ref().filter(|shape| !shape.unknown_rank);
            let dims = shape
                .and_then(|shape| shape.dim.iter().map(|dim| dim.size.try_into().ok()).collect());
            Ok((placement(&argument.sharding)?, dims))
        });
        Ok(Some(Self {
            cores,
            arguments: arguments.collect::<Result<_>>()?,
            results: metadata
                .retvals
                .iter()
                .map(|result| placement(&result.sharding))
                .collect::<Result<_>>()?,
        }))
    }
}

impl Call<'_> {
    /// Takes a seat for each core of each replica, and returns the outputs of each.
    pub(super) async fn launch_partitioned(
        &self,
        routine: &Routine,
        partition: &Partition,
        seats: &[Seat],
    ) -> Result<Vec<Vec<Value>>> {
        let whole = seats.chunks(partition.cores).map(|cores| self.assemble(partition, cores));
        let mut outputs = Vec::new();
        for results in self.launch(routine, &whole.collect::<Result<Vec<_>>>()?).await? {
            outputs.extend(self.distribute(partition, results)?);
        }
        Ok(outputs)
    }

    fn assemble(&self, partition: &Partition, cores: &[Seat]) -> Result<Seat> {
        let mut remaining: Vec<_> = cores.iter().map(|seat| seat.inputs.iter()).collect();
        let inputs = partition.arguments.iter().enumerate().map(|(index, (placement, dims))| {
            let holders =
                remaining.iter_mut().enumerate().filter(|(core, _)| placement.reaches(*core));
            let parts: Option<Vec<&Array>> =
                holders.map(|(_, inputs)| Some(&inputs.next()?.array)).collect();
            let parts =
                parts.ok_or_else(|| error!(InvalidProgram, "a core lacks argument {index}"))?;
            let Placement::Tiled(tiling) = placement else {
                return Ok(Input::tensor(parts[0].clone()));
            };
            let tiles =
                tiling.core_of_tile().into_iter().map(|core| parts[core].to_host(self.engine));
            let whole = join_tiles(&tiles.collect::<Result<Vec<_>>>()?, &tiling.tiles)?;
            let whole = if let Some(dims) = dims { crop(whole, dims)? } else { whole };
            Ok(Input::tensor(Array::Host(whole)))
        });
        Ok(Seat { place: cores[0].place, inputs: inputs.collect::<Result<_>>()? })
    }

    fn distribute(&self, partition: &Partition, results: Vec<Value>) -> Result<Vec<Vec<Value>>> {
        let mut outputs = vec![Vec::new(); partition.cores];
        for (result, placement) in results.into_iter().zip(&partition.results) {
            if let Placement::Tiled(tiling) = placement {
                let tiles = cut_tiles(self.tensor(&result)?, tiling)?;
                outputs.iter_mut().zip(tiles).for_each(|(own, tile)| own.push(tile.into()));
            } else {
                let holders =
                    outputs.iter_mut().enumerate().filter(|(core, _)| placement.reaches(*core));
                holders.for_each(|(_, own)| own.push(result.clone()));
            }
        }
        Ok(outputs)
    }

    /// Runs a routine on its first cores. With several replicas, each array has an axis for them.
    pub(super) async fn execute_stacked(
        &self,
        routine: &Routine,
        operands: &[Value],
    ) -> Result<Vec<Value>> {
        if routine.replicas == 1 {
            let seat = Seat { place: Place::Core(0), inputs: self.inputs(routine, operands)? };
            return Ok(self.launch(routine, &[seat]).await?.remove(0));
        }
        let mut seats: Vec<Seat> = (0..routine.replicas)
            .map(|core| Seat { place: Place::Core(core), inputs: Vec::new() })
            .collect();
        for stacked in self.tensors(operands)? {
            let rows = rearrange(&[stacked], |_, nodes| nodes[0].unstack(0))?;
            let inputs = rows.into_iter().map(|row| Input::tensor(Array::Host(row)));
            seats.iter_mut().zip(inputs).for_each(|(seat, input)| seat.inputs.push(input));
        }
        let outputs = self.launch(routine, &seats).await?;
        let stacked = (0..outputs[0].len()).map(|index| {
            let rows =
                outputs.iter().map(|own| self.tensor(&own[index])).collect::<Result<Vec<_>>>()?;
            Ok(rearrange(&rows, |builder, rows| Ok(vec![builder.stack(rows, 0)?]))?
                .remove(0)
                .into())
        });
        stacked.collect()
    }
}

/// The leading `dims` of a tensor.
pub(super) fn crop(tensor: Tensor, dims: &[usize]) -> Result<Tensor> {
    if tensor.dims() == dims {
        return Ok(tensor);
    }
    let (starts, strides) = (vec![0; dims.len()], vec![1; dims.len()]);
    Ok(rearrange(&[tensor], |_, nodes| Ok(vec![nodes[0].slice(&starts, dims, &strides)?]))?
        .remove(0))
}

/// `tiles` is a row-major grid with `counts` along each axis.
fn join_tiles(tiles: &[Tensor], counts: &[usize]) -> Result<Tensor> {
    let mut joined = rearrange(tiles, |builder, tiles| {
        let axes = counts.iter().enumerate().rev().filter(|&(_, &count)| count > 1);
        axes.into_iter().try_fold(tiles.to_vec(), |parts, (axis, &count)| {
            parts.chunks(count).map(|row| builder.concatenate(row, axis)).collect()
        })
    })?;
    Ok(joined.remove(0))
}

/// Each core's tile. The last ones along an axis are smaller if it does not divide evenly.
fn cut_tiles(whole: Tensor, tiling: &Tiling) -> Result<Vec<Tensor>> {
    rearrange(&[whole], |_, whole| {
        let mut tiles = whole.to_vec();
        for (axis, &count) in tiling.tiles.iter().enumerate() {
            let size = whole[0].size(axis)?;
            let edge = |index: usize| size.min(index * size.div_ceil(count));
            let pieces = tiles.iter().flat_map(|tile| {
                (0..count).map(move |index| tile.slice_axis(axis, edge(index)..edge(index + 1)))
            });
            tiles = pieces.collect::<Result<_>>()?;
        }
        Ok(tiling.tile_of_core.iter().map(|&tile| tiles[tile]).collect())
    })
}

/// Moves elements on the host, as `describe` says.
fn rearrange(
    tensors: &[Tensor],
    describe: impl for<'b> FnOnce(&'b Builder, &[Node<'b>]) -> Result<Vec<Node<'b>>>,
) -> Result<Vec<Tensor>> {
    let builder = Builder::new();
    let parameters: Vec<_> =
        tensors.iter().map(|tensor| builder.parameter(tensor.shape().clone())).collect();
    let computation = builder.finish(&describe(&builder, &parameters)?)?;
    evaluate::run(&computation, tensors, &Cancellation::default())
}
