//! Shape rules of the routines on matrices.

use super::{check_same_type, require};
use crate::error::{Result, bail};
use crate::hlo::MatrixOp;
use crate::tensor::{DType, Shape};

pub(super) fn results(op: MatrixOp, operands: &[Shape]) -> Result<Vec<Shape>> {
    let Some((a, [batch @ .., rows, columns])) = operands.first().map(|a| (a, &a.dims[..])) else {
        bail!(InvalidProgram, "expected matrices");
    };
    let (dtype, rows, columns, count) = (a.dtype, *rows, *columns, *rows.min(columns));
    require!(matches!(dtype.real(), DType::F32 | DType::F64), "it is not defined for {dtype}");
    require!(operands.iter().all(|it| it.element_count() > 0), "an operand is empty");
    require!(i32::try_from(rows).is_ok(), "{rows} rows are too many");
    operands.iter().try_for_each(|other| check_same_type(a, other))?;
    let is_square =
        matches!(op, MatrixOp::Cholesky | MatrixOp::TriangularSolve(_) | MatrixOp::Eigh);
    require!(!is_square || rows == columns, "expected square matrices, got {a}");
    let shape = |dtype, dims: &[usize]| Shape::new(dtype, &[batch, dims].concat());
    Ok(match (op, &operands[1..]) {
        (MatrixOp::Cholesky, []) => vec![a.clone()],
        (MatrixOp::TriangularSolve(system), [b]) => {
            let shared = batch.len() + usize::from(!system.left_side);
            let fits = b.rank() == a.rank() && b.dims.starts_with(batch) && b.dims[shared] == rows;
            require!(fits, "the right-hand sides do not fit the matrices");
            vec![b.clone()]
        }
        (MatrixOp::Householder, []) => vec![a.clone(), shape(dtype, &[count])],
        (MatrixOp::ReflectorProduct { columns }, [scales]) => {
            let fits = matches!(scales.dims.strip_prefix(batch), Some(&[given]) if given <= count);
            require!(fits && columns > 0, "the scales do not fit the reflectors");
            vec![shape(dtype, &[rows, columns])]
        }
        (MatrixOp::Lu, []) => {
            vec![a.clone(), shape(DType::I32, &[count]), shape(DType::I32, &[rows])]
        }
        (MatrixOp::Eigh, []) => vec![shape(dtype.real(), &[count]), a.clone()],
        (MatrixOp::Svd, []) => {
            let vectors = [rows, columns].map(|length| shape(dtype, &[length, count]));
            [&[shape(dtype.real(), &[count])], &vectors[..]].concat()
        }
        _ => bail!(InvalidProgram, "it cannot take {} operands", operands.len()),
    })
}
