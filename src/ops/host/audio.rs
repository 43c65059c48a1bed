//! The front end of a speech model: WAV files, spectrograms and mel cepstra.

use std::f64::consts::PI;

use hound::{SampleFormat, WavReader};
use num_complex::Complex64;

use super::prelude::*;
use crate::cancel::Cancellation;
use crate::hlo::{FftKind, Op, evaluate};

pub(super) const OPS: &[OpDef] = &[
    several("DecodeWav", decode_wav)
        .defaults(&[("desired_channels", Int(-1)), ("desired_samples", Int(-1))]),
    single("AudioSpectrogram", spectrogram).obeys(&["magnitude_squared"]),
    single("Mfcc", cepstrum).defaults(&[
        ("upper_frequency_limit", Float(4000.0)),
        ("lower_frequency_limit", Float(20.0)),
        ("filterbank_channel_count", Int(40)),
        ("dct_coefficient_count", Int(13)),
    ]),
];

/// Keeps the logarithm of silence finite.
const LEAST_ENERGY: f64 = 1e-12;

/// Samples by channels, from -1 to 1, and their rate. Further samples are zeros, and further
/// channels repeat the last.
fn decode_wav(op: &Run) -> Result<Vec<Tensor>> {
    let damaged = |cause| error!(InvalidArgument, "cannot decode the WAV file: {cause}");
    let contents = op.string(0)?;
    let reader = WavReader::new(contents).map_err(damaged)?;
    let (spec, count) = (reader.spec(), reader.len() as usize);
    let is_usual = (spec.sample_format, spec.bits_per_sample) == (SampleFormat::Int, 16);
    demand!(is_usual, "the WAV file must hold 16-bit integers, as in TensorFlow");
    demand!(count <= contents.len() / 2, "the WAV file is cut: it should have {count} samples");
    let samples: Vec<i16> = reader.into_samples().collect::<Result<_, _>>().map_err(damaged)?;

    let own = usize::from(spec.channels);
    let desired = |name, own| Ok::<_, crate::Error>(op.int(name)?.try_into().unwrap_or(own));
    let dims = [desired("desired_samples", count / own)?, desired("desired_channels", own)?];
    let audio = Tensor::build(Shape::new(DType::F32, &dims), |out: &mut [f32]| {
        for (out, moment) in out.chunks_mut(dims[1].max(1)).zip(samples.chunks_exact(own)) {
            for (channel, out) in out.iter_mut().enumerate() {
                *out = f32::from(moment[channel.min(own - 1)]) / 32768.0;
            }
        }
    })?;
    Ok(vec![audio, Tensor::scalar(spec.sample_rate as i32)])
}

/// Channels by frames by frequencies. A frame is a Hann window's worth, padded to a power of two.
fn spectrogram(op: &Run) -> Result<Tensor> {
    let (audio, window, stride) = (op.tensor(0)?, op.count("window_size")?, op.count("stride")?);
    let &[moments, channels] = audio.dims() else {
        bail!(InvalidArgument, "expected samples and channels, got {}", audio.shape());
    };
    demand!(window > 1 && stride > 0, "the window must be at least 2, and the stride at least 1");
    let count = moments.checked_sub(window).map_or(0, |spare| spare / stride + 1);
    let (size, samples) = (window.next_power_of_two(), audio.as_slice::<f32>()?);
    let frames =
        Tensor::build(Shape::new(DType::F64, &[channels, count, size]), |out: &mut [f64]| {
            for at in 0..window.min(out.len()) {
                let weight = 0.5 - 0.5 * (2.0 * PI * at as f64 / window as f64).cos();
                for (row, frame) in out.chunks_mut(size).enumerate() {
                    let (channel, start) = (row / count, row % count * stride);
                    frame[at] = weight * f64::from(samples[(start + at) * channels + channel]);
                }
            }
        })?;
    let transform = Op::Fft { kind: FftKind::RealForward, lengths: [size][..].into() };
    let shape = Shape::new(DType::C128, &[channels, count, size / 2 + 1]);
    let spectra = evaluate::apply(&transform, &[frames], &[shape], &Cancellation::default())?;
    let is_squared = op.flag("magnitude_squared")?;
    spectra[0]
        .map(DType::F32, |z: Complex64| if is_squared { z.norm_sqr() } else { z.norm() } as f32)
}

/// The cosine transform of the logarithms of triangular bands, which are evenly spaced in mels.
fn cepstrum(op: &Run) -> Result<Tensor> {
    let (powers, rate) = (op.tensor(0)?, op.natural(1)? as f64);
    let &[channels, frames, bins @ 2..=usize::MAX] = powers.dims() else {
        bail!(InvalidArgument, "expected channels, frames and frequencies, got {}", powers.shape());
    };
    let (bands, kept) = (op.count("filterbank_channel_count")?, op.count("dct_coefficient_count")?);
    demand!((1..=bands).contains(&kept), "{bands} bands cannot give {kept} coefficients");
    let (low, high) = (op.float("lower_frequency_limit")?, op.float("upper_frequency_limit")?);
    let hertz = rate / 2.0 / (bins - 1) as f64;
    let (first, last) = ((1.5 + low / hertz) as usize, (high / hertz) as usize);
    demand!(0.0 <= low && low < high && last < bins, "a rate of {rate} has no {low} to {high} Hz");

    // Band `n` peaks at the place `n + 1`, and a bin is shared by the two on either side of it.
    let mel = |hertz: f64| (hertz / 700.0).ln_1p();
    let place =
        |bin| (mel(bin as f64 * hertz) - mel(low)) / (mel(high) - mel(low)) * (bands + 1) as f64;
    let mut places = room(bins)?;
    places.extend((first..=last).map(|bin| (bin, place(bin))));
    let mut cosines = filled(&[kept, bands], 0.0)?;
    for (index, cosine) in cosines.iter_mut().enumerate() {
        let angle = PI * (index / bands) as f64 * ((index % bands) as f64 + 0.5) / bands as f64;
        *cosine = (2.0 / bands as f64).sqrt() * angle.cos();
    }
    let (powers, mut energies) = (powers.as_slice::<f32>()?, filled(&[bands + 2], 0.0)?);
    Tensor::build(Shape::new(DType::F32, &[channels, frames, kept]), |out: &mut [f32]| {
        for (out, powers) in out.chunks_mut(kept).zip(powers.chunks(bins)) {
            energies.fill(0.0);
            for &(bin, place) in &places {
                let (below, magnitude) =
                    ((place as usize).min(bands), f64::from(powers[bin]).sqrt());
                energies[below] += magnitude * (below as f64 + 1.0 - place);
                energies[below + 1] += magnitude * (place - below as f64);
            }
            energies.iter_mut().for_each(|it| *it = it.clamp(LEAST_ENERGY, f64::INFINITY).ln());
            for (out, cosines) in out.iter_mut().zip(cosines.chunks(bands)) {
                *out = cosines.iter().zip(&energies[1..]).map(|(x, y)| x * y).sum::<f64>() as f32;
            }
        }
    })
}
