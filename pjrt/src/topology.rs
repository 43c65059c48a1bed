//! Slices of chips, and what a framework is told of each core in one.

use std::ffi::c_int;
use std::fmt;
use std::str::FromStr;

use systole::Generation;

use crate::abi::{Counted, NamedValue, Serialized, Slice, Text};
use crate::error::{Code, Result};

const MOST_CHIPS: usize = 256;

/// A generation and a grid of chips, as in `v5e:2x4`.
#[derive(Clone)]
pub(crate) struct Layout {
    chip: &'static Chip,
    sizes: Vec<usize>,
}

struct Chip {
    generation: Generation,
    /// What a real one calls itself. JAX goes by this.
    kind: &'static str,
    axes: usize,
    /// How many devices a framework sees, and how many TensorCores each of those has.
    devices: usize,
    tensor_cores: i64,
}

const CHIPS: &[Chip] = &[
    Chip { generation: Generation::V2, kind: "TPU v2", axes: 2, devices: 2, tensor_cores: 1 },
    Chip { generation: Generation::V3, kind: "TPU v3", axes: 2, devices: 2, tensor_cores: 1 },
    Chip { generation: Generation::V4, kind: "TPU v4", axes: 3, devices: 1, tensor_cores: 2 },
    Chip { generation: Generation::V5e, kind: "TPU v5 lite", axes: 2, devices: 1, tensor_cores: 1 },
    Chip { generation: Generation::V5p, kind: "TPU v5", axes: 3, devices: 1, tensor_cores: 2 },
    Chip { generation: Generation::V6e, kind: "TPU v6 lite", axes: 2, devices: 1, tensor_cores: 1 },
];

pub(crate) struct Topology {
    pub layout: Layout,
    #[expect(clippy::vec_box, reason = "C is given a list of pointers")]
    pub descriptions: Vec<Box<Description>>,
}

pub(crate) struct Description {
    pub id: usize,
    kind: &'static str,
    /// They point into `_coordinates`.
    attributes: [NamedValue<'static>; 3],
    _coordinates: Vec<i64>,
    name: String,
    pub debug_name: String,
}

impl Layout {
    pub fn generation(&self) -> Generation {
        self.chip.generation
    }

    pub fn core_count(&self) -> usize {
        self.sizes.iter().product::<usize>() * self.chip.devices
    }

    /// Cores are numbered within a chip first, then along x, y and z.
    fn describe(&self, id: usize) -> Description {
        let (mut rest, core) = (id / self.chip.devices, id % self.chip.devices);
        let [x, y, z] = [0, 1, 2].map(|axis| {
            let size = self.sizes.get(axis).copied().unwrap_or(1);
            let coordinate = rest % size;
            rest /= size;
            coordinate as i64
        });
        let coordinates = vec![x, y, z];
        // SAFETY: the description keeps the vector as it is, and lends out no longer borrow.
        let lasting = unsafe { &*std::ptr::from_ref(&coordinates[..]) };
        Description {
            id,
            kind: self.chip.kind,
            attributes: [
                NamedValue::integers("coords", lasting),
                NamedValue::integer("core_on_chip", core as i64),
                NamedValue::integer("num_cores", self.chip.tensor_cores),
            ],
            _coordinates: coordinates,
            name: format!(
                "TpuDevice(id={id}, process_index=0, coords=({x},{y},{z}), core_on_chip={core})"
            ),
            debug_name: format!("TPU_{id}(process=0,({x},{y},{z},{core}))"),
        }
    }
}

impl FromStr for Layout {
    type Err = String;

    fn from_str(text: &str) -> std::result::Result<Self, String> {
        let malformed = || format!("expected a slice such as v5e:2x4 or v4:2x2x2, got {text:?}");
        let (generation, sizes) = text.split_once(':').ok_or_else(malformed)?;
        let generation: Generation = generation.parse().map_err(|error| format!("{error}"))?;
        let chip = CHIPS.iter().find(|chip| chip.generation == generation).ok_or_else(malformed)?;
        let sizes = sizes.split('x').map(|size| size.parse().ok().filter(|&size| size > 0));
        let sizes = sizes.collect::<Option<Vec<usize>>>().ok_or_else(malformed)?;
        if sizes.len() != chip.axes {
            return Err(format!("a {generation} slice has {} sizes, got {text:?}", chip.axes));
        }
        if sizes.iter().copied().fold(1, usize::saturating_mul) > MOST_CHIPS {
            return Err(format!("a slice has at most {MOST_CHIPS} chips, got {text:?}"));
        }
        Ok(Self { chip, sizes })
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sizes = Vec::from_iter(self.sizes.iter().map(usize::to_string));
        write!(f, "{}:{}", self.generation(), sizes.join("x"))
    }
}

impl Topology {
    pub fn new(layout: Layout) -> Self {
        let descriptions = (0..layout.core_count()).map(|id| layout.describe(id).into()).collect();
        Self { layout, descriptions }
    }
}

/// A slice to compile for, which need not be the client's.
pub(crate) fn create(name: Text, _options: Slice<NamedValue>) -> Result<Box<Topology>> {
    deserialize(name)
}

pub(crate) fn serialize(topology: &Topology) -> Result<Serialized> {
    Ok(topology.layout.to_string().into_bytes().into())
}

pub(crate) fn deserialize(name: Text) -> Result<Box<Topology>> {
    let layout = String::from_utf8_lossy(&name).parse();
    Ok(Box::new(Topology::new(layout.map_err(|why| Code::InvalidArgument.because(why))?)))
}

pub(crate) fn descriptions(topology: &Topology) -> Result<Slice<'_, Box<Description>>> {
    Ok(topology.descriptions[..].into())
}

pub(crate) fn attributes(_: &Topology) -> Result<Slice<'_, NamedValue<'_>>> {
    Ok([][..].into())
}

pub(crate) fn device_id(description: &Description) -> Result<c_int> {
    Ok(description.id as c_int)
}

pub(crate) fn device_attributes(description: &Description) -> Result<Counted<'_, NamedValue<'_>>> {
    Ok(description.attributes[..].into())
}

pub(crate) fn device_kind(description: &Description) -> Result<Text<'_>> {
    Ok(description.kind.into())
}

pub(crate) fn device_name(description: &Description) -> Result<Text<'_>> {
    Ok(description.name.as_str().into())
}

pub(crate) fn device_debug_name(description: &Description) -> Result<Text<'_>> {
    Ok(description.debug_name.as_str().into())
}
