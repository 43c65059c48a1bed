//! Shardings as HLO spells them, such as `{devices=[2,1]<=[2]}`.

use std::fmt;
use std::str::FromStr;

use super::{OpSharding, ShardingType};

const KEYWORDS: [(&str, ShardingType); 4] = [
    ("replicated", ShardingType::Replicated),
    ("manual", ShardingType::Manual),
    ("unknown", ShardingType::Unknown),
    ("unreduced", ShardingType::Unreduced),
];

/// Reads the sharding of one array. Tuples have no use in TensorFlow's attributes.
pub(super) fn parse(text: &str) -> Option<OpSharding> {
    let text: String = text.split_whitespace().collect();
    let body = text.strip_prefix('{')?.strip_suffix('}')?;
    if let Some(kind) = keyword(body) {
        return Some(OpSharding { kind, ..OpSharding::default() });
    }
    if let Some(core) = body.strip_prefix("maximaldevice=") {
        return core.parse().ok().map(OpSharding::maximal);
    }
    let (dimensions, rest) = body.strip_prefix("devices=[")?.split_once(']')?;
    let (devices, subgroups) = rest.split_at(rest.find("last_tile").unwrap_or(rest.len()));
    let mut sharding = OpSharding {
        kind: ShardingType::Tiled.into(),
        tile_assignment_dimensions: list(dimensions)?,
        ..OpSharding::default()
    };
    match devices.strip_prefix("<=[") {
        Some(iota) => {
            (sharding.iota_reshape_dims, sharding.iota_transpose_perm) = parse_iota(iota)?
        }
        None => sharding.tile_assignment_devices = list(devices)?,
    }
    match subgroups {
        "" => {}
        "last_tile_dim_replicate" => sharding.replicate_on_last_tile_dim = true,
        _ => {
            let kinds = subgroups.strip_prefix("last_tile_dims={")?.strip_suffix('}')?;
            sharding.last_tile_dims = kinds.split(',').map(keyword).collect::<Option<_>>()?;
        }
    }
    Some(sharding)
}

fn parse_iota(text: &str) -> Option<(Vec<i64>, Vec<i32>)> {
    let (sizes, transpose) = text.split_once(']')?;
    let sizes = list(sizes)?;
    let permutation = match transpose {
        "" => (0..).take(sizes.len()).collect(),
        _ => list(transpose.strip_prefix("T(")?.strip_suffix(')')?)?,
    };
    Some((sizes, permutation))
}

fn keyword(word: &str) -> Option<i32> {
    KEYWORDS.iter().find(|(name, _)| *name == word).map(|&(_, kind)| kind.into())
}

fn list<T: FromStr>(text: &str) -> Option<Vec<T>> {
    text.split(',').map(|item| item.parse().ok()).collect()
}

impl fmt::Display for OpSharding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let devices = join(&self.tile_assignment_devices);
        match self.kind() {
            ShardingType::Maximal => return write!(f, "{{maximal device={devices}}}"),
            ShardingType::Tuple => return write!(f, "{{{}}}", join(&self.tuple_shardings)),
            ShardingType::Tiled => {}
            other => return write!(f, "{{{}}}", other.name().to_lowercase()),
        }
        write!(f, "{{devices=[{}]{devices}", join(&self.tile_assignment_dimensions))?;
        if !self.iota_reshape_dims.is_empty() {
            write!(f, "<=[{}]", join(&self.iota_reshape_dims))?;
        }
        if !self.iota_transpose_perm.is_sorted() {
            write!(f, "T({})", join(&self.iota_transpose_perm))?;
        }
        if self.replicate_on_last_tile_dim {
            f.write_str(" last_tile_dim_replicate")?;
        }
        if !self.last_tile_dims.is_empty() {
            let kinds = self.last_tile_dims().map(|kind| kind.name().to_lowercase());
            write!(f, " last_tile_dims={{{}}}", join(kinds))?;
        }
        f.write_str("}")
    }
}

fn join(items: impl IntoIterator<Item: ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(",")
}

#[cfg(test)]
mod tests {
    use super::parse;

    #[test]
    fn prints_what_it_reads() {
        for text in [
            "{replicated}",
            "{maximal device=1}",
            "{devices=[2,1]1,0}",
            "{devices=[2,2]<=[4] last_tile_dim_replicate}",
            "{devices=[2,2,2]<=[2,4]T(1,0) last_tile_dims={manual,replicated}}",
        ] {
            assert_eq!(parse(text).unwrap().to_string(), text);
        }
    }
}
