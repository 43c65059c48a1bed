"""Prints tests/ops/embeddings.mlir.

PYTHONPATH=python/tests python tools/embedding_op_cases.py > tests/ops/embeddings.mlir

The activations and gradients are `TPUEmbeddingForServing`'s, and the updates are those of
`recommender.update`. TensorFlow has no CPU kernel that sorts lookups for SparseCores, so those
answers follow from the format.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
import tensorflow as tf
from recommender import api, first_slots, update
from tensorflow.core.protobuf.tpu import tpu_embedding_configuration_pb2

REPLICAS, CORES, SAMPLES, ROWS, WIDTH, ROOM = 2, 2, 4, 12, 2, 48
SHARDS = REPLICAS * CORES
# Each replica's samples. Both look up rows 1 and 6, and one sample names a row twice.
IDS = [[[1, 6], [], [1, 5, 1], [11]], [[6], [0, 1], [8], []]]
TABLE = (np.arange(ROWS * WIDTH, dtype=np.float32).reshape(ROWS, WIDTH) - 9) / 8
GRADIENTS = np.random.default_rng(0).integers(-8, 9, (REPLICAS * SAMPLES, WIDTH)).astype("f4") / 4
RATE, PADDING = 0.5, 2**31 - 1
COMMON = {
    "max_ids_per_sparse_core": 2,
    "max_unique_ids_per_sparse_core": 2,
    "table_name": "t",
    "num_sparsecores_per_device": CORES,
}
FTRL = {"learning_rate_power": -0.4, "l1_regularization_strength": 0.3, "beta": 0.2}
FTRL["l2_regularization_strength"] = 0.1
MOMENTUM = {"exponent": 3.0, "beta2": 0.8, "epsilon": 0.01}


def main() -> None:
    cases = [sorting(), lookup(0), lookup(4), *updates(), *engine()]
    print("// Made by tools/embedding_op_cases.py.\n" + "\n// -----\n".join(cases))


def updates() -> list[str]:
    def adam(is_inside: bool) -> str:
        attributes = {"beta1": 0.8, "beta2": 0.7, "epsilon": 0.5, "use_sum_inside_sqrt": is_inside}
        return step("Adam", api.Adam(RATE, 0.8, 0.7, 0.5, sum_inside_sqrt=is_inside), attributes)

    def ftrl(is_scaled: bool) -> str:
        options: dict[str, Any] = {**FTRL, "multiply_linear_by_learning_rate": is_scaled}
        return step("Ftrl", api.FTRL(RATE, **options), options)

    def momentum(**options: Any) -> str:
        optimizer = api.AdagradMomentum(RATE, 0.5, **options)
        return step("AdagradMomentum", optimizer, {"beta1": 0.5, **options})

    limits = {"clip_weight_min": -0.5, "clip_weight_max": 0.75}
    return [
        step("Sgd", api.SGD(RATE), {}),
        step("Sgd", api.SGD(RATE, **limits), limits),
        step("Adagrad", api.Adagrad(RATE), {}),
        momentum(**MOMENTUM, use_nesterov=True),
        momentum(**{**MOMENTUM, "beta2": 1.0}, use_nesterov=False),
        *map(adam, [False, True]),
        *map(ftrl, [False, True]),
    ]


def served(table: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The activations of all replicas, and the table's gradient."""
    initializer = tf.constant_initializer(table)
    config = api.TableConfig(ROWS, WIDTH, initializer, combiner="mean", name="t")
    embedding = api.TPUEmbeddingForServing(api.FeatureConfig(config), None)
    with tf.GradientTape() as tape:
        activations = embedding(tf.ragged.constant([ids for own in IDS for ids in own]))
    gradient = tape.gradient(activations, embedding.embedding_tables[config], GRADIENTS)
    return activations.numpy(), tf.convert_to_tensor(gradient).numpy()


def shard(array: np.ndarray, replica: int) -> np.ndarray:
    return np.concatenate([array[replica * CORES + core :: SHARDS] for core in range(CORES)])


def packed(replica: int) -> list[np.ndarray]:
    """The row pointers, samples, rows and gains."""
    pointers: list[int] = []
    entries: list[tuple[int, int, float]] = []
    for own in np.split(np.arange(SAMPLES), CORES):
        samples = [IDS[replica][sample] for sample in own]
        # The row pointers of a SparseCore are padded to 8, as if by empty runs.
        for target in range(8):
            for row in range(target, ROWS, SHARDS) if target < SHARDS else []:
                uses = [(at, ids) for at, ids in enumerate(samples) if row in ids]
                entries += [(at, row // SHARDS, ids.count(row) / len(ids)) for at, ids in uses]
            pointers.append(len(entries))
            entries += [(PADDING, PADDING, 0.0)] * (-len(entries) % 8)
    entries += [(PADDING, PADDING, 0.0)] * (ROOM - len(entries))
    columns = [pointers, *zip(*entries, strict=True)]
    return [np.array(x, np.float32 if x is columns[-1] else np.int32) for x in columns]


def lookup(buckets: int) -> str:
    low, high = -1.0, 0.5
    spacing = (high - low) / (buckets - 1)
    rounded = np.floor((TABLE.clip(low, high) - low) / spacing + 0.5) * spacing + low
    activations = np.split(served(rounded if buckets else TABLE)[0], REPLICAS)
    inputs = [[*packed(at), shard(TABLE, at), np.int32(1)] for at in range(REPLICAS)]
    limits = {"quantization_config_low": low, "quantization_config_high": high}
    attributes = {"input_size": SAMPLES, "quantization_config_num_buckets": buckets, **limits}
    name = "XlaSparseDenseMatmulWithStaticBufferSize"
    return one_op(name, {**COMMON, **attributes}, inputs, [[x] for x in activations])


def step(name: str, optimizer: Any, attributes: dict[str, Any]) -> str:
    """The second step, so that the slots are no longer zeros."""
    gradient, rows = served(TABLE)[1], sorted({x for own in IDS for ids in own for x in ids})
    before = [TABLE.copy(), *first_slots(optimizer, TABLE)]
    update(optimizer, before, slice(None), TABLE[::-1])
    after = [array.copy() for array in before]
    update(optimizer, after, rows, gradient)
    inputs = [
        [*packed(at), own, np.float32(RATE), *(shard(x, at) for x in before), np.int32(1)]
        for at, own in enumerate(np.split(GRADIENTS, REPLICAS))
    ]
    expected = [[shard(x, at) for x in after] for at in range(REPLICAS)]
    name = f"XlaSparseDenseMatmulGradWith{name}AndStaticBufferSize"
    return one_op(name, {**COMMON, **attributes}, inputs, expected)


def sorting() -> str:
    ids = tf.ragged.constant(IDS[0], row_splits_dtype=tf.int32)
    inputs = [ids.row_splits.numpy(), ids.values.numpy(), np.float32(1)]
    pointers, *columns = packed(0)
    expected = [np.pad(pointers, (0, 63 * len(pointers))), *columns, np.int32(1), np.int32(1)]
    ints, floats = "tensor<*xi32>", "tensor<*xf32>"
    triple, dealt = [ints, ints, floats], [ints] * 4 + [floats] * 2
    table = {"num_replica": REPLICAS, "table_vocab_size": ROWS, "feature_width": WIDTH}
    shared = {**table, "table_name": "t", "num_sc_per_chip": CORES}
    lists = {**shared, "sample_count_list": [SAMPLES // CORES], "col_offset_list": [0]}
    limits = {"max_ids_per_sparse_core": 2, "max_unique_ids_per_sparse_core": 2}
    dealing = {"sample_count": SAMPLES, "stacked_table_sample_count": SAMPLES, "combiner": "mean"}
    dealing |= {"row_offset": 0, "col_offset": 0, "col_shift": 0, "num_sc_shards": SHARDS}
    packing = {"sample_count_per_sc": SAMPLES // CORES, "max_minibatches_per_sc": 64, **shared}
    packing |= {"max_ids_per_chip_per_sample": ROOM // SAMPLES, "allow_id_dropping": False}
    first, second = ([f"%coo#{at}" for at in range(core, 6, 2)] for core in range(CORES))
    sort, stats = "SortListOfSparseCoreCooTensors", "GetStatsFromListOfSparseCoreCooTensors"
    runs = [f"%sorted{core}#{at}" for at in range(4) for core in range(CORES)]
    arguments = [f"%arg{at}" for at in range(3)]
    convert, pack = "ConvertToListOfSparseCoreCooTensors", "ConvertToSparseCoreCsrWrappedCooTensor"
    body = [
        line("%coo", convert, arguments, dealing, [*map(tensor_type, inputs)], dealt),
        line("%sorted0", sort, first, lists | limits, triple, [*triple, ints]),
        line("%sorted1", sort, second, lists | limits, triple, [*triple, ints]),
        line("%stats", stats, first, lists, triple, [ints] * 2),
        '%splits = "tf.Const"() {value = dense<0> : tensor<i64>} : () -> tensor<i64>',
        line(
            "%csr",
            pack,
            [*runs, "%splits"],
            packing,
            [*dealt, ints, ints, "tensor<i64>"],
            [ints, *triple, ints, ints, ints],
        ),
    ]
    results = [*(f"%csr#{at}" for at in range(4)), "%stats#0", "%stats#1"]
    types = [ints, *triple, ints, ints]
    return case("sorting for SparseCores", [inputs], "on_kernels", [expected], body, results, types)


def engine() -> list[str]:
    """What a core does for the engine, and the copies that change nothing."""
    config = tpu_embedding_configuration_pb2.TPUEmbeddingConfiguration()
    table = config.table_descriptor.add(name="t", vocabulary_size=ROWS, dimension=WIDTH)
    table.optimization_parameters.stochastic_gradient_descent.SetInParent()
    config.feature_descriptor.add(input_shape=[SAMPLES])
    known = {"config": config.SerializeToString()}
    table.optimization_parameters.rms_prop.SetInParent()
    unknown = {"config": config.SerializeToString()}
    x, data = GRADIENTS[:SAMPLES], "tensor<!tf_type.variant>"
    rows = tensor_type(x)
    start = line("%data", "XlaRecvTPUEmbeddingDeduplicationData", [], known, [], [data])
    counts = {"operandSegmentSizes": np.array([1, 0, 1])}
    plain = {"operandSegmentSizes": np.array([1, 0])}
    sends = [
        start,
        line(
            "", "XlaSendTPUEmbeddingGradients", ["%arg0", "%data"], known | counts, [rows, data], []
        ),
        line("", "SendTPUEmbeddingGradients", ["%arg0"], known | plain, [rows], []),
        line("%copy", "TPUCopyWithDynamicShape", ["%arg0"], plain, [rows], [rows]),
        line("%y", "TPUAnnotateTensorsWithDynamicShape", ["%copy"], {}, [rows], [rows]),
    ]
    receives = [
        [line("%y", "RecvTPUEmbeddingActivations", [], unknown, [], [rows])],
        [start, line("%y", "XlaRecvTPUEmbeddingActivations", ["%data"], unknown, [data], [rows])],
    ]
    refusals = [case("RMSProp", [[x]], "expected", None, it, ["%y"], [rows]) for it in receives]
    return [
        case("gradients and copies", [[x]], "expected", [[x]], sends, ["%y"], [rows]),
        *refusals,
    ]


Rows = Sequence[Sequence[Any]]


def one_op(name: str, attributes: dict[str, Any], inputs: Rows, expected: Rows) -> str:
    given, made = [tensor_type(x) for x in inputs[0]], [tensor_type(x) for x in expected[0]]
    body = line("%y", name, [f"%arg{at}" for at in range(len(given))], attributes, given, made)
    results = [f"%y#{at}" for at in range(len(made))]
    return case(name, inputs, "expected", expected, [body], results, made)


def case(
    name: str,
    inputs: Rows,
    key: str,
    answer: Rows | None,
    body: list[str],
    results: list[str],
    types: list[str],
) -> str:
    def listed(rows: Rows) -> str:
        dense = [f"dense<{elements(x)}> : {tensor_type(x)}" for row in rows for x in row]
        return f"[{', '.join(dense)}]"

    arguments = ", ".join(f"%arg{at}: {tensor_type(x)}" for at, x in enumerate(inputs[0]))
    outcome = listed(answer) if answer else '"error"'
    return "\n".join(
        [
            f'module attributes {{case.name = "{name}", case.replicas = {len(inputs)},',
            f"  case.inputs = {listed(inputs)},",
            f"  case.{key} = {outcome}}} {{",
            f"func.func @main({arguments}) -> ({', '.join(types)}) {{",
            *body,
            f"return {', '.join(results)} : {', '.join(types)}\n}}\n}}",
        ]
    )


def line(
    result: str,
    name: str,
    operands: list[str],
    attributes: dict[str, Any],
    given: list[str],
    made: list[str],
) -> str:
    assigned = f"{result}:{len(made)} = " if made else ""
    entries = ", ".join(f"{key} = {attribute(value)}" for key, value in attributes.items())
    signature = f"({', '.join(given)}) -> ({', '.join(made)})"
    return f'{assigned}"tf.{name}"({", ".join(operands)}) {{{entries}}} : {signature}'


def attribute(value: Any) -> str:
    if isinstance(value, bytes):
        return '"' + "".join(f"\\{byte:02X}" for byte in value) + '"'
    if isinstance(value, np.ndarray):
        return f"array<i32: {', '.join(map(str, value))}>"
    if isinstance(value, float):
        return f"{value} : f32"
    return f'"{value}"' if isinstance(value, str) else str(value).lower()


def elements(x: Any) -> str:
    if x.ndim > 0:
        return f"[{','.join(map(elements, x))}]"
    return np.format_float_positional(x, trim="0") if x.dtype == np.float32 else str(x)


def tensor_type(x: Any) -> str:
    element = "f32" if x.dtype == np.float32 else "i32"
    return f"tensor<{''.join(f'{size}x' for size in x.shape)}{element}>"


if __name__ == "__main__":
    main()
