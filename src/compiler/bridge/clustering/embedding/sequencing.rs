//! Runs the stages of an embedding step one after another.
//!
//! Needs functional form and canonical attributes. Leaves the body of each such loop as four
//! calls: host, forward pass, core and backward pass, of which the last three are clusters apart.

use super::stages::{call, extract};
use super::step::{UNPACKED, find_steps};
use crate::compiler::pass::{Context, Pass, PassResult};
use crate::ir::{Mapping, Module, SymbolTable};

pub(crate) const PASS: Pass = Pass {
    name: "tf-embedding-sequencing",
    summary: "Run the stages of an embedding step one after another",
    run,
};

const NAMES: [&str; 4] =
    ["_func_non_tpu", "_func_sc_forward", "_func_core_tpu", "_func_sc_backward"];

fn run(module: &mut Module, context: &mut Context) -> PassResult {
    let may_be_unpacked = context.option_or(UNPACKED, false)?;
    let mut symbols = SymbolTable::new(module);
    for mut step in find_steps(module, &symbols)? {
        step.check_variables(module, may_be_unpacked)?;
        let stages = extract(module, &mut symbols, &mut step, NAMES);
        let body = step.body();
        let Some(end) = body.return_op(module) else { continue };
        let (originals, mut values) =
            (module.ops_without_terminator(body.body(module)), Mapping::default());
        for stage in stages {
            let arguments: Vec<_> =
                stage.inputs.iter().map(|&input| values.lookup(input)).collect();
            values.insert_all(&stage.outputs, &call(module, end, stage.function, &arguments));
        }
        let returned: Vec<_> = body.returned(module).iter().map(|&it| values.lookup(it)).collect();
        body.set_returned(module, &returned);
        originals.into_iter().for_each(|op| module.erase(op));
    }
    Ok(())
}
