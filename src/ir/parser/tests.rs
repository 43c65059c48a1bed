use super::parse;
use crate::ir::Module;

const NEGATE: &str = "// naïve\nfunc.func @f(%x: tensor<f32>) -> tensor<f32> {\n  \
    %y = \"tf.Neg\"(%x) : (tensor<f32>) -> tensor<f32>\n  return %y : tensor<f32>\n}\n";

fn read(text: impl AsRef<[u8]>) -> Module {
    parse(text.as_ref(), "in.mlir", &[]).unwrap()
}

fn refusal(text: &str) -> String {
    parse(text.as_bytes(), "in.mlir", &[]).unwrap_err().into_error("in.mlir").to_string()
}

fn with_attribute(value: &str) -> String {
    format!("\"test.op\"() {{a = {value}}} : () -> ()")
}

#[test]
fn line_ends_and_encodings_change_nothing() {
    let clean = format!("{:#}", read(NEGATE));
    let windows = format!("\u{FEFF}{}", NEGATE.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(format!("{:#}", read(windows)), clean);
    assert_eq!(format!("{:#}", read(utf16)), clean);
}

#[test]
fn errors_name_their_line_and_column() {
    let cases = [
        ("(%x) :", "(%z) :", "in.mlir:3:17: use of undeclared SSA value name '%z'"),
        ("(%x) :", "(%x#1) :", "in.mlir:3:17: reference to invalid result number"),
        ("(%x) :", "(%y) :", "in.mlir:3:8: operand #0 does not dominate this use"),
        ("%y =", "%x =", "in.mlir:3:3: redefinition of SSA value '%x'"),
        ("%y =", "%y:2 =", "in.mlir:3:3: operation defines 1 results but was provided 2"),
        ("tf.Neg", "tf.AddV2", "in.mlir:3:8: 'tf.AddV2' op expected 2 operands"),
        ("return", "retrun", "in.mlir:4:3: custom op 'retrun' is unknown"),
        ("%x: tensor<f32>", "%x: tensor<f31>", "in.mlir:2:25: expected a type, found 'f31"),
    ];
    for (right, wrong, expected) in cases {
        let message = refusal(&NEGATE.replace(right, wrong));
        assert!(message.starts_with(expected), "{message}");
    }
}

#[test]
fn malformed_constants_are_refused() {
    let cases = [
        ("dense<[1, 2]> : tensor<3xi32>", "has 2 elements, but its type says 3"),
        ("dense<256> : tensor<i8>", "out of range"),
        ("dense<1> : tensor<f32>", "needs a dot"),
        ("dense<1> : tensor<?xi32>", "must have static shape"),
        ("dense<1> : tensor<99999999999x99999999999xi32>", "too large"),
        ("dense<\"0x0102\"> : tensor<99999999999xi32>", "2 bytes of data do not make"),
        ("dense<\"0xZZ\"> : tensor<i8>", "hexadecimal digits"),
        ("\"\\q\"", "unknown escape"),
    ];
    for (value, expected) in cases {
        let message = refusal(&with_attribute(value));
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn nesting_and_expansion_are_bounded() {
    let deep = ["[", "{a = ", "tuple<(", "tensor <"].map(|open| with_attribute(&open.repeat(9000)));
    deep.iter().for_each(|text| assert!(refusal(text).contains("in.mlir:1:")));
    assert!(refusal(&"\"test.op\"() ({".repeat(9000)).contains("nesting is deeper than"));
    assert!(refusal(&"tf_executor.island wraps \"a.b\"() ({".repeat(9000)).contains("nesting"));
    let wide = "tf_executor._SwitchN %a, %b of 99999999999 : tensor<i32>";
    assert!(refusal(wide).contains("too many results"));
    let aliases = |body: fn(usize) -> String| -> String {
        (1..999).fold("#a0 = 1\n".into(), |text, n| text + &format!("#a{n} = [{}]\n", body(n - 1)))
    };
    assert!(refusal(&aliases(|n| format!("#a{n}"))).contains("nesting is deeper than"));
    assert!(refusal(&aliases(|n| format!("#a{n}, #a{n}"))).contains("expands too far"));
}

#[test]
fn locations_give_node_names() {
    let located = r#"func.func @f(%x: tensor<f32> loc("a.py":1:2)) {
      tf_executor.graph {
        %y, %c = tf_executor.island wraps "tf.Neg"(%x) : (tensor<f32>) -> tensor<f32> loc(#both)
      } loc(unknown)
      return
    }
    #name = loc("dense/Neg@step"(callsite("f"("a.py":3:0 to :9) at "a.py":7:0)))
    #both = loc(fused["Neg:", #name])"#;
    let module = read(located);
    let negation = module.find(module.root(), "tf.Neg")[0];
    assert_eq!(module.describe(negation), "in.mlir:3:43: node 'dense/Neg' (tf.Neg)");
    assert!(module.to_string().contains("island wraps"));
    let again = read(format!("{module:#}"));
    assert!(again.describe(again.find(again.root(), "tf.Neg")[0]).contains("node 'dense/Neg'"));
}

#[test]
fn blobs_and_long_constants_keep_their_bytes() {
    let blob = with_attribute("dense_resource<w> : tensor<2xi16>")
        + "\n{-# dialect_resources: { builtin: { w: \"0x020000000100FEFF\" } } #-}";
    assert!(read(blob).to_string().contains("dense<[1, -2]> : tensor<2xi16>"));
    let long = format!("dense<{:?}> : tensor<101xi8>", Vec::from_iter(0..101));
    let printed = read(with_attribute(&long)).to_string();
    assert!(printed.contains("dense<\"0x000102") && printed.contains("6364\">"), "{printed}");
    assert_eq!(read(&printed).to_string(), printed);
}

#[test]
fn damaged_text_is_refused_or_printed_as_a_fixed_point() {
    let samples = [
        include_str!("../../../tests/passes/ir/attributes.mlir"),
        include_str!("../../../tests/passes/ir/custom_syntax.mlir"),
    ];
    let mut random = fastrand::Rng::with_seed(7);
    for sample in samples {
        let clean = read(sample).to_string().into_bytes();
        for _ in 0..300 {
            let (mut text, start) = (clean.clone(), random.usize(..clean.len()));
            let end = clean.len().min(start + random.usize(..12));
            let source = random.usize(..clean.len() - 8);
            text.splice(start..end, clean[source..][..random.usize(..8)].iter().copied());
            if let Ok(module) = parse(&text, "in.mlir", &[]) {
                let printed = module.to_string();
                assert_eq!(read(&printed).to_string(), printed);
            }
        }
    }
}
