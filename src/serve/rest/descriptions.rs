//! Statuses and signatures in protobuf's JSON form, where a 64-bit integer is a string.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::proto::serving::{ModelSpec, ModelVersionStatus};
use crate::proto::tensorflow::{SignatureDef, TensorInfo};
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
    })
}

fn tensor(info: &TensorInfo) -> Value {
    let mut described = json!({"dtype": info.dtype().name()});
    if let Some(shape) = &info.tensor_shape {
        let dims = shape.dim.iter().map(|dim| json!({"size": dim.size.to_string(), "name": ""}));
        described["tensor_shape"] =
            json!({"dim": dims.collect::<Value>(), "unknown_rank": shape.unknown_rank});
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
