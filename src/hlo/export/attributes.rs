//! The attributes that StableHLO gives each op.

use super::literals::{array, commas, dense, list, matrix};
use crate::hlo::{Collective, Convolution, ConvolutionLayout, Dot, Indexing, Op, Precision};
use crate::hlo::{RandomAlgorithm, WindowAxis, pick};
use crate::tensor::{DType, Dims, Shape};

/// Names and values.
pub(super) type Attributes = Vec<(&'static str, String)>;

pub(super) fn attributes(op: &Op, operands: &[Shape], results: &[Shape]) -> Attributes {
    match op {
        Op::Constant(tensor) => vec![("value", dense(tensor))],
        Op::Iota { axis } => vec![("iota_dimension", integer(*axis))],
        Op::Compare { direction, total_order } => {
            let direction = enumeration("comparison_direction", direction.name());
            let mut attributes = vec![("comparison_direction", direction)];
            if *total_order && operands[0].dtype.is_float() {
                attributes.push(("compare_type", enumeration("comparison_type", "TOTALORDER")));
            }
            attributes
        }
        Op::ReducePrecision { exponent_bits, mantissa_bits } => vec![
            ("exponent_bits", format!("{exponent_bits} : i32")),
            ("mantissa_bits", format!("{mantissa_bits} : i32")),
        ],
        Op::Broadcast { axes } => vec![("broadcast_dimensions", array(axes))],
        Op::Transpose { permutation } => vec![("permutation", array(permutation))],
        Op::Slice { starts, strides } => slice(starts, strides, &results[0].dims),
        Op::Reverse { axes } | Op::Reduce { axes, .. } => vec![("dimensions", array(axes))],
        Op::Concatenate { axis } | Op::SetSize { axis } | Op::GetSize { axis } => {
            vec![("dimension", integer(*axis))]
        }
        Op::Pad(padding) => vec![
            ("edge_padding_low", array(padding.iter().map(|axis| axis.low))),
            ("edge_padding_high", array(padding.iter().map(|axis| axis.high))),
            ("interior_padding", array(padding.iter().map(|axis| axis.interior))),
        ],
        Op::DynamicSlice => vec![("slice_sizes", array(&results[0].dims))],
        Op::Gather { indexing, slice_sizes } => vec![
            ("dimension_numbers", indexing_numbers("gather", Indexing::GATHER_NAMES, indexing)),
            ("slice_sizes", array(slice_sizes)),
        ],
        Op::Scatter { indexing, .. } => {
            let numbers = indexing_numbers("scatter", Indexing::SCATTER_NAMES, indexing);
            vec![("scatter_dimension_numbers", numbers)]
        }
        Op::Dot(dot) => dot_general(dot, operands[0].dtype),
        Op::Convolution(settings) => convolution(settings, operands[0].dtype),
        Op::ReduceWindow { window, .. } => {
            [sliding(window), dilations(["base_dilations", "window_dilations"], window)].concat()
        }
        Op::SelectAndScatter { window, .. } => sliding(window),
        Op::Sort { axis, .. } => vec![("dimension", integer(*axis)), ("is_stable", "true".into())],
        Op::Fft { kind, lengths } => {
            vec![("fft_type", enumeration("fft_type", kind.name())), ("fft_length", array(lengths))]
        }
        Op::RandomBits(algorithm) => {
            let name = if *algorithm == RandomAlgorithm::Philox { "PHILOX" } else { "THREE_FRY" };
            vec![("rng_algorithm", enumeration("rng_algorithm", name))]
        }
        Op::Collective { kind, groups, .. } => collective(kind, groups),
        Op::Parameter(_)
        | Op::Unary(_)
        | Op::Binary(_)
        | Op::Select
        | Op::Convert
        | Op::Bitcast
        | Op::Reshape
        | Op::DynamicUpdateSlice
        | Op::Matrix(_)
        | Op::Hint(_)
        | Op::While { .. }
        | Op::Case { .. }
        | Op::Assert { .. }
        | Op::FreshSeed
        | Op::Parallel { .. }
        | Op::Kernel(_)
        | Op::Mail(_)
        | Op::Print { .. }
        | Op::Manual(_)
        | Op::Edge(_)
        | Op::ReplicaId
        | Op::DeviceId
        | Op::Send(_)
        | Op::Receive(_) => Vec::new(),
    }
}

fn slice(starts: &[usize], strides: &[usize], sizes: &[usize]) -> Attributes {
    let limit = |axis: usize| match sizes[axis] {
        0 => starts[axis],
        size => starts[axis] + (size - 1) * strides[axis] + 1,
    };
    vec![
        ("start_indices", array(starts)),
        ("limit_indices", array((0..sizes.len()).map(limit))),
        ("strides", array(strides)),
    ]
}

/// StableHLO wants the collapsed axes and the operand's batch axes in order.
fn indexing_numbers(kind: &str, names: [&str; 5], indexing: &Indexing) -> String {
    let mut collapsed = indexing.collapsed_axes.clone();
    collapsed.sort_unstable();
    let mut order: Dims = (0..indexing.operand_batch_axes.len()).collect();
    order.sort_unstable_by_key(|&position| indexing.operand_batch_axes[position]);
    let lists = [
        &indexing.window_axes,
        &collapsed,
        &indexing.indexed_axes,
        &pick(&indexing.operand_batch_axes, &order),
        &pick(&indexing.indices_batch_axes, &order),
    ];
    let mut fields = axis_lists(names, lists);
    fields.push(format!("index_vector_dim = {}", indexing.index_vector_axis));
    format!("#stablehlo.{kind}<{}>", commas(fields))
}

fn dot_general(dot: &Dot, dtype: DType) -> Attributes {
    let names = [
        "lhs_batching_dimensions",
        "rhs_batching_dimensions",
        "lhs_contracting_dimensions",
        "rhs_contracting_dimensions",
    ];
    let lists = [&dot.lhs_batch, &dot.rhs_batch, &dot.lhs_contracting, &dot.rhs_contracting];
    let numbers = format!("#stablehlo.dot<{}>", commas(axis_lists(names, lists)));
    let precision = match dot.precision {
        Precision::OnePass => algorithm(1),
        Precision::ThreePasses => algorithm(3),
        asked => precision(asked, dtype),
    };
    vec![("dot_dimension_numbers", numbers), precision]
}

fn algorithm(passes: usize) -> (&'static str, String) {
    let text = format!(
        "#stablehlo.dot_algorithm<lhs_precision_type = bf16, rhs_precision_type = bf16, \
         accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, \
         num_primitive_operations = {passes}, allow_imprecise_accumulation = false>"
    );
    ("algorithm", text)
}

fn convolution(convolution: &Convolution, dtype: DType) -> Attributes {
    let layout = |layout: &ConvolutionLayout, batch: &str, feature: &str| {
        let label = |axis: usize| match layout.spatial.iter().position(|&it| it == axis) {
            Some(number) => number.to_string(),
            None => if axis == layout.batch { batch } else { feature }.to_owned(),
        };
        list((0..layout.spatial.len() + 2).map(label))
    };
    let Convolution { window, input, kernel, output, .. } = convolution;
    let (input, kernel, output) =
        (layout(input, "b", "f"), layout(kernel, "o", "i"), layout(output, "b", "f"));
    let own = vec![
        ("dimension_numbers", format!("#stablehlo.conv<{input}x{kernel}->{output}>")),
        ("feature_group_count", integer(convolution.feature_groups)),
        ("batch_group_count", integer(convolution.batch_groups)),
        precision(convolution.precision, dtype),
    ];
    [own, steps(window), dilations(["lhs_dilation", "rhs_dilation"], window)].concat()
}

/// Our products keep all the bits of wide operands, which a TPU would by default round to `bf16`.
fn precision(asked: Precision, operands: DType) -> (&'static str, String) {
    let is_wide = matches!(operands.real(), DType::F32 | DType::F64);
    let each = enumeration("precision", if is_wide { Precision::Highest } else { asked }.name());
    ("precision_config", list([&each, &each]))
}

fn sliding(window: &[WindowAxis]) -> Attributes {
    [vec![("window_dimensions", array(window.iter().map(|axis| axis.size)))], steps(window)]
        .concat()
}

fn steps(window: &[WindowAxis]) -> Attributes {
    let padding = Vec::from_iter(window.iter().map(|axis| vec![axis.pad_low, axis.pad_high]));
    vec![
        ("window_strides", array(window.iter().map(|axis| axis.stride))),
        ("padding", matrix(&padding, 2)),
    ]
}

fn dilations([of_base, of_window]: [&'static str; 2], window: &[WindowAxis]) -> Attributes {
    vec![
        (of_base, array(window.iter().map(|axis| axis.base_dilation))),
        (of_window, array(window.iter().map(|axis| axis.window_dilation))),
    ]
}

fn collective(kind: &Collective, groups: &[Vec<usize>]) -> Attributes {
    let rows =
        Vec::from_iter(groups.iter().map(|group| group.iter().map(|&id| id as i64).collect()));
    let size = groups.iter().map(Vec::len).max().unwrap_or(0);
    let groups = ("replica_groups", matrix(&rows, size));
    match *kind {
        Collective::AllReduce { .. } => vec![groups],
        Collective::AllGather { axis } => vec![("all_gather_dim", integer(axis)), groups],
        Collective::AllToAll { split_axis, concat_axis } => vec![
            ("split_dimension", integer(split_axis)),
            ("concat_dimension", integer(concat_axis)),
            ("split_count", integer(size)),
            groups,
        ],
        Collective::Permute { ref pairs } => {
            let rows = pairs.iter().map(|&(source, target)| vec![source as i64, target as i64]);
            vec![("source_target_pairs", matrix(&Vec::from_iter(rows), 2))]
        }
    }
}

/// The fields of a structure, without the empty ones.
fn axis_lists<const N: usize>(names: [&str; N], lists: [&Dims; N]) -> Vec<String> {
    let fields = names.into_iter().zip(lists).filter(|(_, axes)| !axes.is_empty());
    fields.map(|(name, axes)| format!("{name} = {}", list(axes))).collect()
}

fn integer(value: usize) -> String {
    format!("{value} : i64")
}

fn enumeration(kind: &str, case: &str) -> String {
    format!("#stablehlo<{kind} {case}>")
}
