//! `xla.OpSharding`, and what it says about the cores of a replica.

use prost::Message;

use crate::error::{Result, bail, ensure, error};

/// How a value is spread over the logical cores of a replica. The default is a copy on each.
#[derive(Clone, PartialEq, Message)]
pub(crate) struct OpSharding {
    #[prost(enumeration = "ShardingType", tag = "1")]
    pub kind: i32,
    #[prost(int64, repeated, tag = "3")]
    pub tile_assignment_dimensions: Vec<i64>,
    #[prost(int64, repeated, tag = "4")]
    pub tile_assignment_devices: Vec<i64>,
    #[prost(message, repeated, tag = "5")]
    pub tuple_shardings: Vec<OpSharding>,
    #[prost(bool, tag = "6")]
    pub replicate_on_last_tile_dim: bool,
    #[prost(enumeration = "ShardingType", repeated, tag = "8")]
    pub last_tile_dims: Vec<i32>,
    /// In place of a list of devices: `0..n` reshaped to this, then transposed.
    #[prost(int64, repeated, tag = "9")]
    pub iota_reshape_dims: Vec<i64>,
    #[prost(int32, repeated, tag = "10")]
    pub iota_transpose_perm: Vec<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, prost::Enumeration)]
#[repr(i32)]
pub(crate) enum ShardingType {
    Replicated = 0,
    Maximal = 1,
    Tuple = 2,
    Tiled = 3,
    Manual = 4,
    Unknown = 5,
    Unreduced = 6,
}

impl ShardingType {
    /// The name in protobuf's text format.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Replicated => "REPLICATED",
            Self::Maximal => "MAXIMAL",
            Self::Tuple => "TUPLE",
            Self::Tiled => "OTHER",
            Self::Manual => "MANUAL",
            Self::Unknown => "UNKNOWN",
            Self::Unreduced => "UNREDUCED",
        }
    }
}

/// A sharding that has been checked against a replica's number of cores.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Placement {
    /// Every core holds the whole value.
    Replicated,
    /// This core alone holds it.
    Core(usize),
    /// Every core holds one tile. Several may hold the same.
    Tiled(Tiling),
}

/// A tile spans `size.div_ceil(tiles)` elements of each axis, so the last ones may be padded.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tiling {
    /// The number of tiles along each leading axis of the value.
    pub tiles: Vec<usize>,
    /// The row-major index of the tile on each core.
    pub tile_of_core: Vec<usize>,
}

impl Placement {
    /// Whether the execute op of this core has an operand or result for the value.
    pub(crate) fn reaches(&self, core: usize) -> bool {
        !matches!(self, Self::Core(only) if *only != core)
    }
}

impl Tiling {
    /// The first core that holds each tile, in row-major order of tiles.
    pub(crate) fn core_of_tile(&self) -> Vec<usize> {
        let mut cores = vec![0; self.tiles.iter().product()];
        for (core, &tile) in self.tile_of_core.iter().enumerate().rev() {
            cores[tile] = core;
        }
        cores
    }
}

/// More than any TPU system has. It keeps a short iota from expanding without bound.
const MOST_CORES: usize = 1 << 20;

impl OpSharding {
    /// The whole value on one core.
    pub(crate) fn maximal(core: i64) -> Self {
        Self {
            kind: ShardingType::Maximal.into(),
            tile_assignment_dimensions: vec![1],
            tile_assignment_devices: vec![core],
            ..Self::default()
        }
    }

    /// Reads a sharding attribute, which holds either the serialized message or HLO's text.
    pub(crate) fn parse(bytes: &[u8]) -> Option<Self> {
        match bytes.first() {
            Some(b'{') => super::sharding_text::parse(str::from_utf8(bytes).ok()?),
            _ => Self::decode(bytes).ok(),
        }
    }

    pub(crate) fn placement(&self, cores: usize) -> Result<Placement> {
        match self.kind() {
            ShardingType::Replicated => Ok(Placement::Replicated),
            ShardingType::Maximal => match self.tile_assignment_devices[..] {
                [core] if (0..cores as i64).contains(&core) => Ok(Placement::Core(core as usize)),
                _ => {
                    bail!(InvalidProgram, "sharding {self} is on none of the {cores} logical cores")
                }
            },
            ShardingType::Tiled if self.tiles().iter().all(|&count| count == 1) => {
                Ok(Placement::Replicated)
            }
            ShardingType::Tiled => self.tiling(cores).map(Placement::Tiled),
            other => bail!(Unsupported, "sharding type {} at a cluster's boundary", other.name()),
        }
    }

    /// The number of tiles along each axis of the value, without the axes that only count copies.
    pub(crate) fn tiles(&self) -> &[i64] {
        let subgroups = self.last_tile_dims.len() + usize::from(self.replicate_on_last_tile_dim);
        let dimensions = &self.tile_assignment_dimensions;
        &dimensions[..dimensions.len().saturating_sub(subgroups)]
    }

    /// Whether both put the same data on the same cores, however they spell it.
    pub(crate) fn is_equivalent_to(&self, other: &Self) -> bool {
        self.kind == other.kind
            && (self.kind() != ShardingType::Tiled || self.tiles() == other.tiles())
            && self.devices() == other.devices()
    }

    /// The cores in row-major order of the tile assignment, or `None` for a malformed iota.
    pub(crate) fn devices(&self) -> Option<Vec<i64>> {
        if self.iota_reshape_dims.is_empty() {
            return Some(self.tile_assignment_devices.clone());
        }
        let sizes = &self.iota_reshape_dims;
        let count = bounded_product(sizes)?;
        let mut devices = vec![0];
        for &axis in &self.iota_transpose_perm {
            let (size, inner) = sizes.get(usize::try_from(axis).ok()?..)?.split_first()?;
            let stride: i64 = inner.iter().product();
            if devices.len() * *size as usize > count {
                return None;
            }
            let along_axis = |&start: &i64| (0..*size).map(move |index| start + index * stride);
            devices = devices.iter().flat_map(along_axis).collect();
        }
        (devices.len() == count).then_some(devices)
    }

    fn tiling(&self, cores: usize) -> Result<Tiling> {
        let invalid = || error!(InvalidProgram, "sharding {self} does not tile {cores} cores");
        let devices = self.devices().ok_or_else(invalid)?;
        let places = bounded_product(&self.tile_assignment_dimensions);
        if places != Some(cores) || devices.len() != cores {
            return Err(invalid());
        }
        ensure!(
            self.last_tile_dims().all(|kind| kind == ShardingType::Replicated),
            Unsupported,
            "sharding {self} has manual subgroups at a cluster's boundary"
        );
        let tiles: Vec<usize> = self.tiles().iter().map(|&count| count as usize).collect();
        let copies = cores / tiles.iter().product::<usize>();
        let mut tile_of_core = vec![None; cores];
        for (place, &core) in devices.iter().enumerate() {
            let slot = usize::try_from(core).ok().and_then(|core| tile_of_core.get_mut(core));
            *slot.ok_or_else(invalid)? = Some(place / copies);
        }
        let tile_of_core = tile_of_core.into_iter().collect::<Option<_>>().ok_or_else(invalid)?;
        Ok(Tiling { tiles, tile_of_core })
    }
}

fn bounded_product(sizes: &[i64]) -> Option<usize> {
    sizes.iter().try_fold(1, |product: usize, &size| {
        let product = product.checked_mul(usize::try_from(size).ok()?)?;
        (1..=MOST_CORES).contains(&product).then_some(product)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn placement(text: &str, cores: usize) -> Result<Placement> {
        OpSharding::parse(text.as_bytes()).unwrap().placement(cores)
    }

    fn tiled(tiles: &[usize], tile_of_core: &[usize]) -> Placement {
        Placement::Tiled(Tiling { tiles: tiles.to_vec(), tile_of_core: tile_of_core.to_vec() })
    }

    #[test]
    fn places_tiles_on_cores() {
        let cases = [
            ("", 4, Placement::Replicated),
            ("{maximal device=3}", 4, Placement::Core(3)),
            ("{devices=[1,1,2]0,1 last_tile_dim_replicate}", 2, Placement::Replicated),
            ("{devices=[3,1]2,0,1}", 3, tiled(&[3, 1], &[1, 2, 0])),
            ("{devices=[2,2]<=[4] last_tile_dims={replicated}}", 4, tiled(&[2], &[0, 0, 1, 1])),
            ("{devices=[3,2]<=[2,3]T(1,0)}", 6, tiled(&[3, 2], &[0, 2, 4, 1, 3, 5])),
        ];
        for (text, cores, expected) in cases {
            assert_eq!(placement(text, cores).unwrap(), expected, "{text}");
        }
    }

    #[test]
    fn refuses_what_does_not_fit_the_cores() {
        for text in [
            "{maximal device=2}",
            "{devices=[4]0,1,2,3}",
            "{devices=[2]1,1}",
            "{devices=[2]0,2}",
            "{devices=[-2,-1]0,1}",
            "{devices=[2]<=[2]T(1)}",
            "{devices=[2]<=[99999999999,99999999999]}",
            "{manual}",
        ] {
            assert!(placement(text, 2).is_err(), "{text}");
        }
    }
}
