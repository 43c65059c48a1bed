//! The `key = value` parts of the pretty syntax, and of structured attributes.

use crate::ir::{Attribute, Attributes, ParseResult, Parser};

/// Any number of clauses of the op `name`, each with or without a comma before it.
pub(super) fn all(parser: &mut Parser, name: &str, fields: &mut Attributes) -> ParseResult {
    loop {
        let start = parser.position();
        parser.eat(",");
        let Some(key) = parser.identifier().ok().filter(|_| parser.eat("=")) else {
            parser.rewind(start);
            return Ok(());
        };
        clause(parser, name, key, fields)?;
    }
}

/// `key = value, …`
pub(in crate::stablehlo) fn structure(parser: &mut Parser, fields: &mut Attributes) -> ParseResult {
    all(parser, "", fields)?;
    parser.eat(",");
    parser.expect(">")
}

fn clause(parser: &mut Parser, name: &str, key: &str, fields: &mut Attributes) -> ParseResult {
    match key {
        "dim_numbers" => convolution_layouts(parser, fields)?,
        "window" if name != "window" => {
            parser.expect("{")?;
            all(parser, "window", fields)?;
            parser.expect("}")?;
        }
        "pad" => {
            let pairs = parser.list("[", "]", Parser::integer_list)?;
            fields.set("padding", Attribute::array(pairs.concat()));
        }
        "reverse" => {
            let flags = parser.list("[", "]", value)?;
            let is_set = |flag: &Attribute| flag.as_bool().unwrap_or(flag.as_int() == Some(1));
            fields.set(
                "window_reversal",
                Attribute::array(flags.iter().map(|it| i64::from(is_set(it)))),
            );
        }
        "batching_dims" | "contracting_dims" => {
            let role = key.trim_end_matches("_dims");
            fields.set(&format!("lhs_{role}_dimensions"), Attribute::array(parser.integer_list()?));
            parser.expect("x")?;
            fields.set(&format!("rhs_{role}_dimensions"), Attribute::array(parser.integer_list()?));
        }
        "format" => {
            let bits = parser.identifier()?.trim_start_matches('e').split_once('m');
            let bits = bits.and_then(|(e, m)| e.parse::<i64>().ok().zip(m.parse::<i64>().ok()));
            let (exponent, mantissa) =
                bits.ok_or_else(|| parser.error("expected a format like e5m10"))?;
            fields.extend([("exponent_bits", exponent), ("mantissa_bits", mantissa)]);
        }
        "tolerance" | "atol" | "rtol" => {
            let tolerance = parser.float()?.to_bits();
            fields.set(key, Attribute::Float(tolerance, crate::tensor::DType::F64.into()));
        }
        "algorithm" if parser.eat("<") => structure(parser, fields)?,
        _ if parser.at("<") => {
            parser.group()?;
            fields.set(key, Attribute::Opaque("<…>".into(), None));
        }
        _ if parser.at("[") => {
            fields.set(attribute_name(name, key), Attribute::array(parser.list("[", "]", value)?));
        }
        _ => fields.set(attribute_name(name, key), value(parser)?),
    }
    Ok(())
}

/// The generic form's name for a key of the pretty form.
fn attribute_name<'k>(op: &str, key: &'k str) -> &'k str {
    match (op, key) {
        ("", "handle") => "channel_id",
        ("", "type") => "channel_type",
        ("", _) => key,
        ("transpose", "dims") => "permutation",
        ("reverse", "dims") => "dimensions",
        (_, "dims") => "broadcast_dimensions",
        ("iota" | "dynamic_iota", "dim") => "iota_dimension",
        (_, "dim") => "dimension",
        ("broadcast", "sizes") => "broadcast_sizes",
        (_, "sizes") => "slice_sizes",
        (_, "low") => "edge_padding_low",
        (_, "high") => "edge_padding_high",
        (_, "interior") => "interior_padding",
        (_, "type") => "fft_type",
        (_, "length") => "fft_length",
        (_, "algorithm") => "rng_algorithm",
        (_, "distribution") => "rng_distribution",
        (_, "precision") => "precision_config",
        (_, "stride") => "window_strides",
        (_, "lhs_dilate") => "lhs_dilation",
        (_, "rhs_dilate") => "rhs_dilation",
        _ => key,
    }
}

fn value(parser: &mut Parser) -> ParseResult<Attribute> {
    Ok(match parser.peek() {
        Some(b'"') => Attribute::from(&*parser.string()?),
        Some(b'#') => parser.attribute()?,
        Some(b'-' | b'0'..=b'9') => parser.integer()?.into(),
        _ => match parser.identifier()? {
            "true" => true.into(),
            "false" => false.into(),
            word => word.into(),
        },
    })
}

/// `[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]`
pub(in crate::stablehlo) fn convolution_layouts(
    parser: &mut Parser,
    fields: &mut Attributes,
) -> ParseResult {
    layout(parser, "input", [("b", "batch"), ("f", "feature")], fields)?;
    parser.expect("x")?;
    layout(parser, "kernel", [("i", "input_feature"), ("o", "output_feature")], fields)?;
    parser.expect("->")?;
    layout(parser, "output", [("b", "batch"), ("f", "feature")], fields)
}

fn layout(
    parser: &mut Parser,
    array: &str,
    letters: [(&str, &str); 2],
    fields: &mut Attributes,
) -> ParseResult {
    let start = parser.position();
    let labels = parser.list("[", "]", value)?;
    let axis_of = |label: Attribute| {
        let axis = labels.iter().position(|other| *other == label).map(|axis| axis as i64);
        axis.ok_or_else(|| parser.error_at(start, format!("the {array} layout lacks an axis")))
    };
    for (letter, role) in letters {
        fields.set(&format!("{array}_{role}_dimension"), axis_of(letter.into())?);
    }
    let spatial = (0..labels.len() as i64 - 2).map(|number| axis_of(number.into()));
    let spatial = spatial.collect::<ParseResult<Vec<_>>>()?;
    fields.set(&format!("{array}_spatial_dimensions"), Attribute::array(spatial));
    Ok(())
}
