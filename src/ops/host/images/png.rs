//! PNG, with the conversions that TensorFlow asks of libpng.

use std::io::Cursor;

use png::{BitDepth, ColorType, Decoder, Info, Transformations};

use super::{admit, damaged, with_channels};
use crate::ops::host::prelude::*;

/// For each sample: two bytes as decoded and two as a number, and the rows that filters look at.
const WORKING_BYTES: usize = 8;
/// The parts of red, green and blue in gray, out of 2¹⁵.
const LUMA: [u32; 3] = [9797, 19234, 3737];

pub(super) fn decode(contents: &[u8], channels: Option<usize>) -> Result<Tensor> {
    let mut decoder = Decoder::new(Cursor::new(contents));
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let header = decoder.read_header_info().map_err(damaged)?;
    let (height, width, kind, depth) =
        (header.height as usize, header.width as usize, header.color_type, header.bit_depth);
    admit([1, height, width, kind.samples().max(3)], WORKING_BYTES)?;
    decoder.set_transformations(Transformations::EXPAND);
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut bytes = vec![0; reader.output_buffer_size().ok_or_else(|| damaged("it is too large"))?];
    let frame = reader.next_frame(&mut bytes).map_err(damaged)?;
    let is_whole = (frame.height as usize, frame.width as usize) == (height, width);
    demand!(is_whole, "its first frame is smaller than the image");

    let (own, bits) = (frame.color_type.samples(), frame.bit_depth as usize);
    let mut samples: Vec<u16> = match bits {
        16 => bytes.as_chunks().0.iter().map(|&pair| u16::from_be_bytes(pair)).collect(),
        _ => bytes.iter().map(|&byte| byte.into()).collect(),
    };
    // A transparent color adds a channel only to a palette.
    let channels =
        channels.unwrap_or(if kind == ColorType::Indexed { own } else { kind.samples() });
    if channels == 1 && own >= 3 {
        let gray = gray_maker(reader.info(), bits);
        samples.chunks_mut(own).for_each(|pixel| pixel[0] = gray([pixel[0], pixel[1], pixel[2]]));
    }
    // TensorFlow takes this from the file's depth, even where samples have been widened from it.
    let opaque = u16::MAX >> (16 - depth as u16);
    let frames = with_channels([1, height, width, channels], samples.chunks(own), opaque)?;
    if depth == BitDepth::Sixteen { Ok(frames) } else { frames.map(DType::U8, |it: u16| it as u8) }
}

/// If the file has a gamma, colors are mixed as amounts of light.
fn gray_maker(info: &Info, bits: usize) -> impl Fn([u16; 3]) -> u16 + use<> {
    let gamma = info.gamma().map(|gamma| f64::from(gamma.into_value()));
    let gamma = gamma.filter(|&gamma| gamma > 0.0 && (gamma - 1.0).abs() > 0.05);
    let white = u16::MAX >> (16 - bits);
    let curve = |power: f64| {
        let raised = |level| (f64::from(level) / f64::from(white)).powf(power) * f64::from(white);
        Vec::from_iter((0..=white).map(|level| raised(level).round() as u16))
    };
    let curves = gamma.map(|gamma| (curve(1.0 / gamma), curve(gamma)));
    let mix = |color: [u16; 3], rounding: u32| {
        let parts = color.into_iter().zip(LUMA).map(|(level, part)| u32::from(level) * part);
        ((parts.sum::<u32>() + rounding) >> 15) as u16
    };
    move |color| match &curves {
        _ if color == [color[0]; 3] => color[0],
        Some((to_light, from_light)) => {
            from_light[usize::from(mix(color.map(|level| to_light[usize::from(level)]), 1 << 14))]
        }
        None => mix(color, if bits == 16 { 1 << 14 } else { 0 }),
    }
}
