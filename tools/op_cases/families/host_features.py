from typing import Any

import tensorflow as tf

from ..case import Cases, host_op, host_program, int64, ints, strings

# Each hash has its own code for several ranges of lengths.
LENGTHS = 0, 1, 3, 4, 7, 8, 16, 17, 32, 33, 64, 65, 128, 200
TEXTS = [("thé quick brown fox " * 10).encode()[:length] for length in LENGTHS]

SPARSE_COLUMNS = (
    (int64([[0, 0], [0, 1], [2, 0]]), int64([[0, 0], [1, 0], [2, 0], [2, 1]])),
    (["a", "b", "c"], int64([5, -6, 7, 1 << 40])),
    (int64([3, 2]), int64([3, 2])),
)
DENSE_COLUMNS = ([["x"], ["y"], ["z"]], int64([[1, 2], [3, 4], [5, 6]]))


def cases() -> Cases:
    yield from _hashing()
    yield from _examples()
    yield from _tables()


def _hashing() -> Cases:
    yield host_op("StringToHashBucket", TEXTS, num_buckets=1 << 62)
    yield host_op("StringToHashBucketFast", TEXTS, num_buckets=(1 << 62) + 1)
    yield host_op("StringToHashBucketStrong", TEXTS, num_buckets=1000003, key=[133, -137])
    for data in ["a", "b"], [["a", "b"]], ints(2, 3):
        yield host_op("Fingerprint", data, "farmhash64")
    for dtype, buckets in (tf.string, 0), (tf.int64, 0), (tf.int64, 100):
        hashing = {"hashed_output": dtype == tf.int64, "num_buckets": buckets, "hash_key": 956}
        yield host_op(
            "SparseCross",
            *SPARSE_COLUMNS,
            DENSE_COLUMNS,
            out_type=dtype,
            internal_type=tf.int64,
            **hashing,
        )
        yield host_op(
            "RaggedCross",
            (["p", "q", "r"],),
            (int64([0, 1, 1, 3]),),
            *SPARSE_COLUMNS,
            DENSE_COLUMNS[:1],
            input_order="SDRS",
            out_values_type=dtype,
            out_row_splits_type=tf.int64,
            **hashing,
        )
    yield host_op("SparseCrossV2", *SPARSE_COLUMNS, DENSE_COLUMNS, "+")
    # TensorFlow cannot take the strong hash of a dense integer.
    for strong, dense in (False, DENSE_COLUMNS), (True, DENSE_COLUMNS[:1]):
        yield host_op("SparseCrossHashed", *SPARSE_COLUMNS, dense, int64(0), strong, int64([3, 4]))


def _feature(values: Any) -> Any:
    if not values:
        return {}
    kind = {bytes: "bytes_list", float: "float_list", int: "int64_list"}[type(values[0])]
    return {kind: {"value": values}}


def _example(sequences: dict[str, Any] | None = None, **features: Any) -> Any:
    lists = {key: {"feature": map(_feature, steps)} for key, steps in (sequences or {}).items()}
    return tf.train.SequenceExample(
        context={"feature": {key: _feature(values) for key, values in features.items()}},
        feature_lists={"feature_list": lists},
    ).SerializeToString(deterministic=True)


def _flat(results: Any) -> Any:
    return tf.nest.flatten(results, expand_composites=True)


def _examples() -> Cases:
    io = tf.io
    first = _example(size=[1.5, 2.0], name=[b"ann"], ids=[3, -4, 5, 6], unused=[1])
    batch = [first, _example(size=[0.0, 1.0], ids=[]), first + _example(ids=[7, 8])]
    dense = {
        "size": io.FixedLenFeature([2], tf.float32),
        "name": io.FixedLenFeature([], tf.string, "nobody"),
    }
    for kind, ids in {
        "sparse": io.VarLenFeature(tf.int64),
        "ragged": io.RaggedFeature(tf.int64),
        "padded": io.FixedLenSequenceFeature([2], tf.int64, True, -1),
    }.items():

        def parse(x: Any, ids: Any = ids) -> Any:
            return _flat(io.parse_example(x, dense | {"ids": ids}))

        yield host_program(f"{kind} features", parse, batch)
        yield host_program(f"{kind} features of one example", parse, first)
        yield host_program(f"{kind} features of no examples", parse, strings([]))
    for wrong in _example(), _example(size=[1.0]), _example(size=[1, 2]), b"\x0a\x7f":
        yield host_program("a bad example", lambda x: io.parse_example(x, dense), [wrong]).failing()

    types = {"sparse_types": [tf.int64], "dense_shapes": [[1]]}
    yield host_op("ParseExample", batch, strings([]), ("ids",), ("name",), (["?"],), **types)
    keys = {"num_sparse": 1, "sparse_keys": ["ids"], "dense_keys": ["name"]}
    yield host_op("ParseSingleExample", first, (["?"],), **keys, **types)

    steps = {"a": [[1, 2], [3, 4]], "b": [[b"x"], [], [b"y", b"z"]], "c": [[0.5], [1.0, 2.0]]}
    sequences = {
        "a": io.FixedLenSequenceFeature([2], tf.int64, allow_missing=True),
        "b": io.VarLenFeature(tf.string),
        "c": io.RaggedFeature(tf.float32),
    }
    context = {"name": dense["name"], "ids": io.VarLenFeature(tf.int64)}
    both = [_example(steps, ids=[1]), _example({"b": [[b"w"]]}, name=[b"bo"])]
    for parser, serialized in (
        (io.parse_sequence_example, both),
        (io.parse_single_sequence_example, both[0]),
    ):
        yield host_program(
            "sequences", lambda x, parser=parser: _flat(parser(x, context, sequences)), serialized
        )


def _tables() -> Cases:
    raw = tf.raw_ops

    def fixed(keys: Any, values: Any, queries: Any) -> Any:
        table = raw.AnonymousHashTable(key_dtype=keys.dtype, value_dtype=values.dtype)
        raw.InitializeTableV2(table_handle=table, keys=keys, values=values)
        default = tf.zeros([], values.dtype)
        found = raw.LookupTableFindV2(table_handle=table, keys=queries, default_value=default)
        return found, raw.LookupTableSizeV2(table_handle=table)

    yield host_program("a table", fixed, ["a", "b", "a"], int64([1, 2, 1]), [["b", "?"], ["a", ""]])
    yield host_program("an inverse table", fixed, int64([1, 2]), ["a", "b"], int64([2, 3]))
    yield host_program("a key with two values", fixed, ["a", "a"], [1, 2], "a").failing()

    for name, row in {
        "MutableHashTableV2": [],
        "AnonymousMutableHashTable": [],
        "MutableHashTableOfTensorsV2": [2],
        "AnonymousMutableHashTableOfTensors": [2],
    }.items():

        def mutable(keys: Any, values: Any, name: str = name, row: Any = row) -> Any:
            types = {"key_dtype": tf.string, "value_dtype": tf.int64}
            table = getattr(raw, name)(**types, **({"value_shape": row} if row else {}))
            raw.LookupTableImportV2(table_handle=table, keys=keys[:2], values=values[:2])
            raw.LookupTableInsertV2(table_handle=table, keys=keys[1:], values=-values[1:])
            raw.LookupTableRemoveV2(table_handle=table, keys=keys[:1])
            found = raw.LookupTableFindV2(table_handle=table, keys=keys, default_value=values * 2)
            _, exported = raw.LookupTableExportV2(
                table_handle=table, Tkeys=tf.string, Tvalues=tf.int64
            )
            return found, tf.reduce_sum(exported, 0)

        yield host_program(name, mutable, ["a", "b", "c"], ints(3, *row, dtype="int64"))

    for number, (text, columns, is_valid) in enumerate([
        (b"a\r\nb c\nd", {"key_index": -2, "value_index": -1, "offset": 2}, True),
        (b"7\ta\n8\td\n9\tb c\n", {"key_index": 1, "value_index": 0, "vocab_size": 2}, True),
        (b"a\n\nb\n", {"key_index": -2, "value_index": -1}, False),
        (b"a\n", {"key_index": -2, "value_index": -1, "vocab_size": 2}, False),
    ]):  # fmt: skip

        def from_file(queries: Any, name: str = f"words{number}", columns: Any = columns) -> Any:
            table = raw.HashTableV2(key_dtype=tf.string, value_dtype=tf.int64, shared_name=name)
            raw.InitializeTableFromTextFileV2(table_handle=table, filename="words.txt", **columns)
            return raw.LookupTableFindV2(table_handle=table, keys=queries, default_value=int64(-1))

        case = host_program("a vocabulary", from_file, ["a", "b c", "d", "e"]).reading(
            "words.txt", text
        )
        yield case if is_valid else case.failing()
    yield host_op("ReadFile", "words.txt").reading("words.txt", b"a\r\n\xff")
    yield host_op("ReadFile", "other.txt").reading("words.txt", b"a").failing()
