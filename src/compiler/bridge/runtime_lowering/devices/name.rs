//! Device names such as `/job:worker/replica:0/task:1/device:TPU:3`.

use std::fmt;

/// A device name, of which any part may be left open.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct DeviceName {
    pub job: Option<String>,
    pub replica: Option<usize>,
    pub task: Option<usize>,
    /// `CPU`, `TPU`, `TPU_SYSTEM` and so on.
    pub kind: Option<String>,
    pub id: Option<usize>,
}

/// The name under which a `tf_device.replicate` lists a logical core of each replica.
pub(crate) fn core_alias(logical_core: usize) -> String {
    format!("TPU_REPLICATED_CORE_{logical_core}")
}

/// The name under which a `tf_device.replicate` lists the hosts of those cores.
pub(crate) fn host_alias(logical_core: usize) -> String {
    format!("TPU_REPLICATED_HOST_{logical_core}")
}

/// Whether `device` stands for another core in each replica.
pub(crate) fn is_core_alias(device: &str) -> bool {
    device.starts_with("TPU_REPLICATED_CORE_")
}

/// Whether `device` stands for another core or host in each replica.
pub(crate) fn is_alias(device: &str) -> bool {
    device.starts_with("TPU_REPLICATED_")
}

impl DeviceName {
    /// Also reads `*` for an open part, and the old spelling `/cpu:0`.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let mut name = Self::default();
        if text.is_empty() || text == "/" {
            return Some(name);
        }
        for part in text.strip_prefix('/')?.split('/') {
            match part.split_once(':')? {
                ("job", job) => name.job = word(job)?,
                ("replica", replica) => name.replica = number(replica)?,
                ("task", task) => name.task = number(task)?,
                ("device", device) => {
                    let (kind, id) = device.split_once(':').unwrap_or((device, "*"));
                    (name.kind, name.id) = (word(kind)?, number(id)?);
                }
                (kind @ ("cpu" | "CPU" | "gpu" | "GPU"), id) => {
                    (name.kind, name.id) = (Some(kind.to_uppercase()), number(id)?);
                }
                _ => return None,
            }
        }
        Some(name)
    }

    pub(crate) fn is(&self, kind: &str) -> bool {
        self.kind.as_deref() == Some(kind)
    }

    /// The CPU of the task that this device is attached to.
    pub(crate) fn host(&self) -> Self {
        Self { kind: Some("CPU".into()), id: Some(0), ..self.clone() }
    }
}

/// `None` if malformed, `Some(None)` if open.
fn word(text: &str) -> Option<Option<String>> {
    let is_word = text.starts_with(|c: char| c.is_ascii_alphabetic())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    if text == "*" { Some(None) } else { is_word.then(|| Some(text.into())) }
}

fn number(text: &str) -> Option<Option<usize>> {
    if text == "*" { Some(None) } else { text.parse().ok().map(Some) }
}

impl fmt::Display for DeviceName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(job) = &self.job {
            write!(f, "/job:{job}")?;
        }
        if let Some(replica) = self.replica {
            write!(f, "/replica:{replica}")?;
        }
        if let Some(task) = self.task {
            write!(f, "/task:{task}")?;
        }
        match (&self.kind, self.id) {
            (Some(kind), Some(id)) => write!(f, "/device:{kind}:{id}"),
            (Some(kind), None) => write!(f, "/device:{kind}:*"),
            (None, _) => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::DeviceName;

    #[test]
    fn reads_each_spelling() {
        for (text, canonical) in [
            ("/job:tpu_worker/replica:0/task:12/device:TPU:3", None),
            ("/device:TPU_SYSTEM:0", None),
            ("", None),
            ("/job:*/task:1/cpu:0", Some("/task:1/device:CPU:0")),
            ("/device:TPU", Some("/device:TPU:*")),
        ] {
            assert_eq!(DeviceName::parse(text).unwrap().to_string(), canonical.unwrap_or(text));
        }
    }

    #[test]
    fn refuses_other_text() {
        for text in ["TPU_REPLICATED_CORE_0", "/task:-1", "/job:", "/device:TPU:0:1", "/chip:0"] {
            assert_eq!(DeviceName::parse(text), None, "{text}");
        }
    }
}
