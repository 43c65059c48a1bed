//! The fused optimizer ops, which the bridge writes out as arithmetic.

use systole::Tensor;

use crate::programs::{Loaded, floats, vector};

/// The op, its operands, its attributes, and the first variable after two steps of TensorFlow
/// 2.22's CPU kernel. The second step depends on what the first left in the other variables.
///
/// With `x` a sixteenth of an operand's position from 1, `v` is a variable `[x, 2x]`, `s` is `x`,
/// `n` is `-x` and `g` is a gradient.
const STEPS: &[(&str, &str, &str, [f32; 2])] = &[
    ("AdaMax", "vvvsssssg", "", [-0.273600, 0.562012]),
    ("Adadelta", "vvvsssg", "", [-0.183518, 0.603759]),
    ("Adagrad", "vvsg", "", [-0.209179, 0.431924]),
    ("AdagradV2", "vvssg", "update_slots = false", [-0.248160, 0.875000]),
    ("Adam", "vvvssssssg", "", [-0.242312, 0.557832]),
    ("Adam", "vvvssssssg", "use_nesterov = true", [-0.295442, 0.703531]),
    ("AdamWithAmsgrad", "vvvvssssssg", "", [-0.258918, 0.587536]),
    ("AddSign", "vvssssg", "", [-0.042969, 0.441406]),
    ("CenteredRMSProp", "vvvvssssg", "", [-0.597724, 0.884038]),
    ("Ftrl", "vvvgsssn", "", [-0.238834, 0.390348]),
    ("FtrlV2", "vvvgssssn", "multiply_linear_by_lr = true", [-0.339170, 0.215755]),
    ("GradientDescent", "vsg", "", [-0.062500, 0.500000]),
    ("KerasMomentum", "vvsgs", "use_nesterov = true", [-0.176727, 0.922791]),
    ("Momentum", "vvsgs", "use_nesterov = true", [-0.195753, 0.884739]),
    ("PowerSign", "vvssssg", "", [-0.140236, 0.733208]),
    ("ProximalAdagrad", "vvsssg", "", [-0.067137, 0.361294]),
    ("ProximalGradientDescent", "vsssg", "", [-0.037879, 0.430900]),
    ("RMSProp", "vvvssssg", "", [-0.399733, 0.528218]),
];

#[test]
fn each_optimizer_steps_as_in_tensorflow() {
    for &(op, operands, attributes, expected) in STEPS {
        let program = Loaded::new(&program(op, operands, attributes));
        let mut inputs = Vec::new();
        for (index, kind) in operands.chars().enumerate() {
            let x = (index + 1) as f32 / 16.0;
            match kind {
                'v' => program
                    .model
                    .set_variable(&format!("arg{index}"), vector(&[x, 2.0 * x]))
                    .unwrap(),
                'g' => inputs.push(vector(&[0.5f32, -1.5])),
                _ => inputs.push(Tensor::scalar(if kind == 'n' { -x } else { x })),
            }
        }
        program.call(&inputs).unwrap();
        program.call(&inputs).unwrap();
        let found = floats(&program.model.variable("arg0").unwrap());
        let is_close =
            found.iter().zip(expected).all(|(found, wanted)| (found - wanted).abs() < 1e-5);
        assert!(is_close, "{op} {attributes}: {found:?}, not {expected:?}");
    }
}

fn program(op: &str, operands: &str, attributes: &str) -> String {
    let types: Vec<&str> =
        operands.chars().map(|kind| if kind == 'v' { "V" } else { "T" }).collect();
    let names: Vec<String> = (0..types.len()).map(|index| format!("%a{index}")).collect();
    let arguments: Vec<String> =
        names.iter().zip(&types).map(|(name, ty)| format!("{name}: {ty}")).collect();
    let [arguments, names, types] = [arguments.join(", "), names.join(", "), types.join(", ")];
    format!(
        r#"func.func @main({arguments}) {{
          "tf.ResourceApply{op}"({names}) {{{attributes}}} : ({types}) -> ()
          return
        }}"#
    )
}
