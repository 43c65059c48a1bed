//! The form of each known op: how many operands it has, what its results are called, and which
//! attributes are inherent. Any other op is legal too, and has no form to keep to.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

/// The `arith` ops with two operands and a result of one type.
pub(super) const ARITHMETIC: &[&str] = &[
    "arith.addf",
    "arith.addi",
    "arith.andi",
    "arith.divf",
    "arith.mulf",
    "arith.muli",
    "arith.ori",
    "arith.subf",
    "arith.subi",
];

/// MLIR's own ops, in the format of definitions.tsv.
const STANDARD: &str = "\
arith.constant\t0\t1\t0\t\tvalue
builtin.module\t0\t0\t1\t\tsym_name,sym_visibility
builtin.unrealized_conversion_cast\t0+\t0+\t0
cf.br\t0+\t0\t0
cf.cond_br\t1+\t0\t0\t\toperandSegmentSizes
func.call\t0+\t0+\t0\t\tcallee
func.call_indirect\t1+\t0+\t0
func.constant\t0\t1\t0\tf\tvalue
func.func\t0\t0\t1\t\targ_attrs,function_type,res_attrs,sym_name,sym_visibility
func.return\t0+\t0\t0
tensor.cast\t1\t1\t0";

pub(crate) struct OpDefinition {
    pub(super) operands: Count,
    pub(super) results: Count,
    pub(super) regions: Count,
    /// A name that ends in `*` stands for any number of results.
    pub(super) result_names: Vec<&'static str>,
    pub(super) inherent_attributes: Vec<&'static str>,
}

#[derive(Clone, Copy)]
pub(super) enum Count {
    Exactly(usize),
    AtLeast(usize),
}

impl OpDefinition {
    /// `None` for an op that MLIR would call unregistered.
    pub fn of(name: &str) -> Option<&'static Self> {
        static TABLE: LazyLock<FxHashMap<&str, OpDefinition>> = LazyLock::new(|| {
            let rows = include_str!("definitions.tsv").lines().chain(STANDARD.lines());
            let rows = rows.filter_map(|row| row.split_once('\t'));
            let rows = rows.chain(ARITHMETIC.iter().map(|&name| (name, "2\t1\t0")));
            rows.map(|(name, fields)| (name, OpDefinition::from_row(fields))).collect()
        });
        TABLE.get(name)
    }

    fn from_row(row: &'static str) -> Self {
        let fields: Vec<&str> = row.split('\t').collect();
        let count = |field: &str| {
            let number = field.trim_end_matches('+').parse().expect("the table holds counts");
            if field.ends_with('+') { Count::AtLeast(number) } else { Count::Exactly(number) }
        };
        let list = |index| fields.get(index).unwrap_or(&"").split_terminator(',').collect();
        Self {
            operands: count(fields[0]),
            results: count(fields[1]),
            regions: count(fields[2]),
            result_names: list(3),
            inherent_attributes: list(4),
        }
    }
}

/// Whether a known op may only come last in a block.
pub(crate) fn is_terminator(name: &str) -> bool {
    matches!(
        name,
        "func.return"
            | "tf.Yield"
            | "tf_device.return"
            | "tf_executor.fetch"
            | "tf_executor.yield"
            | "cf.br"
            | "cf.cond_br"
    )
}

/// Whether the op's regions cannot use values from outside.
pub(super) fn is_isolated(name: &str) -> bool {
    matches!(name, "builtin.module" | "func.func")
}
