from typing import Any

import numpy as np
import tensorflow as tf
from tensorflow.compiler.tf2xla.python import xla

from ..case import Array, Case, Cases, complexes, floats, op, program


def cases() -> Cases:
    yield from (case.within(2e-4) for case in _matrices())
    yield from (case.within(1e-4) for case in _transforms())


def _invertible(*batch: int) -> Array:
    """The largest element of each column is off the diagonal, so that rows must be swapped."""
    return floats(*batch, 3, 3) + np.roll(np.eye(3, dtype=np.float32), 1, 0) * 6


def _matrices() -> Cases:
    a = floats(2, 3, 3)
    symmetric = a @ a.swapaxes(1, 2) + np.eye(3, dtype=np.float32)
    yield op("Cholesky", symmetric)
    yield op("Lu", _invertible(2))
    for name in "MatrixDeterminant", "LogMatrixDeterminant":
        yield op(name, floats(3, 2, 2) + 0.0625)
        yield op(name, complexes(3, 3)).on("host")
    yield op("MatrixDeterminant", [[1.0, 2.0], [2.0, 4.0]])
    yield op("MatrixInverse", [[1.0, 2.0], [2.0, 4.0]]).on("host").failing()
    for adjoint in False, True:
        yield op("MatrixInverse", _invertible(2), adjoint=adjoint)
        yield op("MatrixSolve", _invertible(2), floats(2, 3, 2), adjoint=adjoint)
        yield op(
            "MatrixTriangularSolve", symmetric, floats(1, 3, 2), lower=adjoint, adjoint=adjoint
        )
    for shape in (2, 3, 2), (2, 3):
        yield op("MatrixSolveLs", floats(*shape), floats(*shape[:-1], 1), np.float64(0.5))
        for full in False, True:
            yield op("Qr", floats(*shape), full_matrices=full)
            yield _unsigned("Svd", lambda x, full=full: tf.linalg.svd(x, full), floats(*shape))
    yield op("Svd", floats(3, 2), compute_uv=False).first(1)
    yield _unsigned("SelfAdjointEigV2", tf.linalg.eigh, symmetric)
    yield _unsigned("XlaSvd", lambda x: xla.svd(x, 100, 1e-6), floats(3, 2)).on("xla for both")
    eigenvalues = _unsigned(
        "XlaSelfAdjointEig", lambda x: xla.self_adjoint_eig(x, True, 100, 1e-6), symmetric
    )
    yield eigenvalues.on("xla for both")
    yield op("TridiagonalMatMul", *floats(3, 2, 1, 4), floats(2, 4, 2))
    yield op("TridiagonalSolve", [[2.0, 1, 1, 9], [0, 3, 1, 2], [9, 1, 4, 1]], floats(4, 2))
    yield op("TridiagonalSolve", floats(2, 3, 1) + 3, floats(2, 1, 1))


def _unsigned(name: str, function: Any, x: Array) -> Case:
    """The signs of singular vectors and eigenvectors are arbitrary."""
    return program(name, lambda x: [tf.abs(result) for result in function(x)], x)


def _transforms() -> Cases:
    for rank, suffix in enumerate(["", "2D", "3D"], 1):
        lengths = [2, 3, 4][-rank:]
        yield op(f"FFT{suffix}", complexes(2, 2, 3))
        yield op(f"IFFT{suffix}", complexes(2, 2, 3))
        yield op(f"RFFT{suffix}", floats(2, 3, 5), lengths)
        spectrum = np.fft.rfftn(floats(2, 3, 4), axes=range(-rank, 0)).astype(np.complex64)
        yield op(f"IRFFT{suffix}", spectrum, lengths)
    yield op("IRFFT", complexes(4), [5])
    yield op("RFFT", floats(3), [4]).failing()
