//! Trains a linear model on two emulated TPU cores: `cargo run --example train`.

use systole::{Options, Runtime, Tensor};

const ROWS: usize = 64;
const TRUE_WEIGHTS: [f32; 4] = [2.0, -1.0, 0.5, 3.0];

fn main() -> systole::Result<()> {
    let runtime = Runtime::new(Options::default())?;
    let model = runtime.load_text(include_str!("regression.mlir"))?;
    let step = model.function("train_step")?;
    let weights = step.variables()[0].name();
    model.set_variable(weights, Tensor::from_slice(&[4, 1], &[0.0f32; 4])?)?;

    let mut random = fastrand::Rng::with_seed(0);
    for number in 0..=80 {
        let (features, targets) = batch(&mut random)?;
        let outputs = step.call([("features", features), ("targets", targets)])?;
        if number % 10 == 0 {
            println!("step {number:2}  loss {:9.5}", outputs["result0"].as_slice::<f32>()?[0]);
        }
    }

    let statistics = runtime.statistics();
    println!(
        "learned {:.2?}, true {TRUE_WEIGHTS:.2?}",
        model.variable(weights)?.as_slice::<f32>()?
    );
    println!(
        "{} launches on the cores, {} compilations",
        statistics.launches, statistics.compilations
    );
    Ok(())
}

fn batch(random: &mut fastrand::Rng) -> systole::Result<(Tensor, Tensor)> {
    let features: Vec<f32> = (0..ROWS * 4).map(|_| random.f32() * 2.0 - 1.0).collect();
    let target = |row: &[f32]| row.iter().zip(TRUE_WEIGHTS).map(|(x, weight)| x * weight).sum();
    let targets: Vec<f32> = features.chunks(4).map(target).collect();
    Ok((Tensor::from_slice(&[ROWS, 4], &features)?, Tensor::from_slice(&[ROWS, 1], &targets)?))
}
