//! Statuses and signatures in protobuf's JSON form, where a 64-bit integer is a string.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::proto::serving::{ModelSpec, ModelVersionStatus};
use crate::proto::tensorflow::{SignatureDef, TensorInfo, TensorProto, TensorShapeProto};
use crate::serve::failure::spelling;
use crate::serve::version::Version;

pub(super) fn statuses(statuses: &[ModelVersionStatus]) -> String {
    let describe = |version: &ModelVersionStatus| {
        json!({
            "version": version.version.to_string(),
            "state": format!("{:?}", version.state()).to_uppercase(),
            "status": {
                "error_code": spelling(version.status.error_code.into()).0,
                "error_message": version.status.error_message,
            },
        })
    };
    json!({"model_version_status": statuses.iter().map(describe).collect::<Value>()}).to_string()
}

pub(super) fn metadata(version: &Version, spec: &ModelSpec) -> String {
    let number = version.number.to_string();
    let described = json!({
        "model_spec": {"name": spec.name, "signature_name": "", "version": number},
        "metadata": {"signature_def": {"signature_def": object(&version.signatures, signature)}},
    });
    described.to_string()
}

fn signature(signature: &SignatureDef) -> Value {
    json!({
        "inputs": object(&signature.inputs, tensor),
        "outputs": object(&signature.outputs, tensor),
        "method_name": signature.method_name,
        "defaults": object(&signature.defaults, default),
    })
}

/// Its elements are spelled out as bytes, in whichever form the file has them.
fn default(value: &TensorProto) -> Value {
    let mut described =
        json!({"dtype": value.dtype().name(), "tensor_shape": shape(&value.tensor_shape)});
    if let Ok(tensor) = value.to_tensor() {
        let strings = tensor.strings().unwrap_or_default().iter();
        described["string_val"] = strings.map(|string| BASE64_STANDARD.encode(string)).collect();
        described["tensor_content"] = BASE64_STANDARD.encode(tensor.bytes()).into();
    }
    described
}

fn shape(shape: &TensorShapeProto) -> Value {
    let dims = shape.dim.iter().map(|dim| json!({"size": dim.size.to_string(), "name": ""}));
    json!({"dim": dims.collect::<Value>(), "unknown_rank": shape.unknown_rank})
}

fn tensor(info: &TensorInfo) -> Value {
    let mut described = json!({"dtype": info.dtype().name()});
    if let Some(declared) = &info.tensor_shape {
        described["tensor_shape"] = shape(declared);
    }
    if let Some(sparse) = &info.coo_sparse {
        described["coo_sparse"] = json!({
            "values_tensor_name": sparse.values_tensor_name,
            "indices_tensor_name": sparse.indices_tensor_name,
            "dense_shape_tensor_name": sparse.dense_shape_tensor_name,
        });
    } else if let Some(composite) = &info.composite_tensor {
        let components: Value = composite.components.iter().map(tensor).collect();
        described["composite_tensor"] = json!({"components": components});
    } else {
        described["name"] = json!(info.name);
    }
    described
}

fn object<T>(items: &BTreeMap<String, T>, describe: fn(&T) -> Value) -> Value {
    items.iter().map(|(name, item)| (name.clone(), describe(item))).collect()
}
