//! Matrix decompositions: StableHLO's own, and the custom calls that JAX emits for a TPU and, by
//! LAPACK's names, for a CPU.

use super::{Lowered, Rule, RuleSite, one, require};
use crate::error::{Result, ensure};
use crate::hlo::math::{self, adjoint};
use crate::hlo::{Node, Triangle};
use crate::tensor::DType;

pub(super) fn rule(name: &str) -> Option<Rule> {
    Some(match name {
        "cholesky" => {
            |site| one(site.take().and_then(|[a]| cholesky(a, site.fields.flag("lower"))))
        }
        "triangular_solve" => |site| {
            let ([a, b], fields) = (site.take()?, &site.fields);
            let (transpose, conjugate) = fields.choice("transpose_a", |name| match name {
                "NO_TRANSPOSE" => Some((false, false)),
                "TRANSPOSE" => Some((true, false)),
                "ADJOINT" => Some((true, true)),
                _ => None,
            })?;
            let system = Triangle {
                left_side: fields.flag("left_side"),
                lower: fields.flag("lower"),
                unit_diagonal: fields.flag("unit_diagonal"),
                transpose,
                conjugate,
            };
            one(math::triangular_solve(a, b, system))
        },
        _ => return None,
    })
}

pub(super) fn custom_call(target: &str) -> Option<Rule> {
    // After the prefix comes a letter for the element type.
    let lapack =
        target.strip_prefix("lapack_").and_then(|name| name.strip_suffix("_ffi")?.get(1..));
    Some(match lapack.unwrap_or(target) {
        "Qr" | "geqrf" => {
            |site| site.take().and_then(|[a]| math::householder(a)).map(|it| vec![it.0, it.1])
        }
        "ProductOfElementaryHouseholderReflectors" | "orgqr" | "ungqr" => |site| {
            let [packed, scales] = site.take()?;
            one(math::reflector_product(packed, scales, packed.dims().last().copied().unwrap_or(0)))
        },
        "LuDecomposition" => {
            |site| site.take().and_then(|[a]| math::lu(a)).map(|it| vec![it.0, it.1, it.2])
        }
        "getrf" => |site| {
            let (packed, pivots, _) = site.take().and_then(|[a]| math::lu(a))?;
            Ok(vec![packed, pivots + 1, status(packed)?])
        },
        "Eigh" => |site| {
            let config = site.fields.word("backend_config").unwrap_or_default();
            let [lower, sorts] = [0, 1].map(|flag| config.split(',').nth(flag) != Some("0"));
            let eigh = if sorts { math::eigh } else { math::eigh_with_padding_last };
            site.take()
                .and_then(|[a]| eigh(a, lower))
                .map(|(values, vectors)| vec![vectors, values])
        },
        "syevd" | "heevd" => |site| {
            require_mode(site, b"NV")?;
            let (values, vectors) =
                site.take().and_then(|[a]| math::eigh(a, is(site, "uplo", b'L')))?;
            Ok(vec![vectors, values, status(vectors)?])
        },
        "potrf" => |site| {
            let factor = site.take().and_then(|[a]| cholesky(a, is(site, "uplo", b'L')))?;
            Ok(vec![factor, status(factor)?])
        },
        "trsm" => solve,
        "gesdd" | "gesvd" => singular_values,
        _ => return None,
    })
}

fn cholesky(a: Node<'_>, lower: bool) -> Result<Node<'_>> {
    if lower { math::cholesky(a) } else { adjoint(math::cholesky(adjoint(a)?)?) }
}

fn solve<'b>(site: &RuleSite<'_, 'b>) -> Lowered<'b> {
    require!(site.operands.len() >= 2, "it needs a matrix and right-hand sides");
    let (a, b) = (site.operands[0], site.operands[1]);
    let system = Triangle {
        left_side: is(site, "side", b'L'),
        lower: is(site, "uplo", b'L'),
        unit_diagonal: is(site, "diag", b'U'),
        transpose: !is(site, "trans_x", b'N'),
        conjugate: is(site, "trans_x", b'C'),
    };
    one(math::triangular_solve(a, site.operands.get(2).map_or(b, |&factor| b * factor), system))
}

fn singular_values<'b>(site: &RuleSite<'_, 'b>) -> Lowered<'b> {
    require_mode(site, b"ANS")?;
    let [a] = site.take()?;
    let (values, mut u, mut v) = math::svd(a)?;
    if !is(site, "mode", b'S') {
        (u, v) = (completed(u)?, completed(v)?);
    }
    Ok(vec![a, values, u, adjoint(v)?, status(u)?])
}

/// Extends orthonormal columns to a square matrix.
fn completed(columns: Node<'_>) -> Result<Node<'_>> {
    let (axis, (q, _)) = (columns.rank() - 1, math::qr(columns)?);
    let rest = q.slice_axis(axis, columns.size(axis)?..q.size(axis)?)?;
    columns.builder().concatenate(&[columns, rest], axis)
}

/// LAPACK's options are letters.
fn is(site: &RuleSite<'_, '_>, option: &str, letter: u8) -> bool {
    site.fields.integer(option) == Some(letter.into())
}

/// In the mode `N` the vectors are not asked for, and so may be anything.
fn require_mode(site: &RuleSite<'_, '_>, letters: &[u8]) -> Result<()> {
    let is_known = letters.iter().any(|&letter| is(site, "mode", letter));
    ensure!(is_known, Unsupported, "'mode' must be one of the letters {}", letters.escape_ascii());
    Ok(())
}

/// LAPACK's `info` for each matrix: 1 where the result has a NaN.
fn status(result: Node<'_>) -> Result<Node<'_>> {
    Ok(result.is_nan().any(&[result.rank() - 2, result.rank() - 1])?.convert(DType::I32))
}
