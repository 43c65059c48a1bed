import numpy as np
import tensorflow as tf

from ..case import BFLOAT16, Cases, complexes, floats, ints, op

EQUATIONS: dict[str, list[tuple[int, ...]]] = {
    "ij,jk->ik": [(2, 3), (3, 2)],
    "abc,cde->abde": [(1, 2, 3), (3, 2, 2)],
    "aecd,abcd->acbe": [(2, 2, 2, 2), (2, 3, 2, 2)],
    "...ij,...jk->...ik": [(2, 1, 2, 3), (2, 3, 1)],
    "i...,i->...": [(3, 2, 2), (3,)],
    "ij,k->ki": [(2, 3), (2,)],
    "iij->ji": [(2, 2, 3)],
    "ii->": [(3, 3)],
    "ij->iji": [(2, 2)],
    "ij,jk->ki": [(2, 0), (0, 3)],
}


def cases() -> Cases:
    yield op("MatMul", floats(2, 3), floats(3, 4))
    yield op("MatMul", floats(3, 2), floats(3, 4), transpose_a=True)
    yield op("MatMul", ints(2, 3), ints(4, 3), transpose_b=True)
    yield op("MatMul", floats(2, 3, dtype=BFLOAT16), floats(3, 2, dtype=BFLOAT16))
    yield op("MatMul", floats(2, 0), floats(0, 2))
    yield op("MatMul", floats(2, 3), floats(2, 3)).failing()
    yield op("SparseMatMul", floats(2, 3, dtype=BFLOAT16), floats(3, 2))
    yield op("BatchMatMul", floats(2, 2, 3), floats(2, 2, 3), adj_y=True)
    yield op("BatchMatMulV2", floats(2, 1, 2, 3), floats(2, 3, 2))
    yield op("BatchMatMulV2", floats(2, 2, 3), floats(3, 2))
    yield op("BatchMatMulV2", floats(2, 3), floats(2, 3, 2))
    yield op("BatchMatMulV2", complexes(1, 3, 2), complexes(1, 2, 3), adj_x=True, adj_y=True)
    bytes_ = ints(1, 2, 2, low=-99, high=99, dtype=np.int8)
    yield op("BatchMatMulV3", bytes_, bytes_, Tout=tf.int32)
    for equation, shapes in EQUATIONS.items():
        yield op("Einsum", tuple(floats(*shape) for shape in shapes), equation=equation)
    yield op("XlaEinsum", floats(2, 3), floats(3), equation="ij,j->i").on("xla for both")
    yield op("Cross", floats(2, 3), floats(2, 3))
