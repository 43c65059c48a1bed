//! Replays the requests that a SavedModel carries, so that their shapes are compiled beforehand.

use prost::Message;

use super::version::{Call, Version};
use super::{examples, tensors};
use crate::error::{Result, Within, bail, error};
use crate::proto::checksum::Checksum;
use crate::proto::serving::{Input, ModelSpec, PredictionLog};

const FILE: &str = "assets.extra/tf_serving_warmup_requests";

pub(super) fn replay(version: &Version) -> Result<()> {
    let path = version.folder.join(FILE);
    if !path.exists() {
        return Ok(());
    }
    let bytes = std::fs::read(&path).within(|| path.display())?;
    let (mut rest, mut number) = (&bytes[..], 0);
    while !rest.is_empty() {
        number += 1;
        let replayed = next_record(&mut rest).and_then(|record| replay_one(version, record));
        replayed.within(|| format!("{}, record {number}", path.display()))?;
    }
    Ok(())
}

/// A TFRecord is a length and then the data, each followed by its checksum.
fn next_record<'a>(rest: &mut &'a [u8]) -> Result<&'a [u8]> {
    let mut checked = |length: usize| -> Result<&'a [u8]> {
        let cut = || error!(InvalidProgram, "the file is cut");
        let (data, after) = rest.split_at_checked(length).ok_or_else(cut)?;
        let (checksum, after) = after.split_first_chunk().ok_or_else(cut)?;
        *rest = after;
        Checksum::of(data).verify(u32::from_le_bytes(*checksum)).map(|()| data)
    };
    let length: u64 = bytemuck::pod_read_unaligned(checked(size_of::<u64>())?);
    checked(length as usize)
}

fn replay_one(version: &Version, record: &[u8]) -> Result<()> {
    let log = PredictionLog::decode(record)
        .map_err(|error| error!(InvalidProgram, "it is not a PredictionLog: {error}"))?;
    let rehearse = |call: Call| {
        let function = version.ready_function(&call)?.or_else(|wanted| version.prepare(wanted))?;
        function.warm_up(call.inputs)
    };
    let on_examples = |spec: &ModelSpec, input: &Input| {
        rehearse(examples::call(&version.function(&spec.signature_name)?, examples::list(input)?)?)
    };
    if let Some(request) = log.predict_log.map(|log| log.request) {
        let (_, signature) = version.signature(&request.model_spec.signature_name)?;
        rehearse(tensors::call(request, signature)?)
    } else if let Some(request) = log.classify_log.or(log.regress_log).map(|log| log.request) {
        on_examples(&request.model_spec, &request.input)
    } else if let Some(request) = log.multi_inference_log.map(|log| log.request) {
        request.tasks.iter().try_for_each(|task| on_examples(&task.model_spec, &request.input))
    } else {
        bail!(Unsupported, "it is no Predict, Classify, Regress or MultiInference request")
    }
}
