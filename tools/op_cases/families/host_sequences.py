"""Text and labels of varying length, and the tables that they are looked up in."""

import functools
from typing import Any

import numpy as np
import tensorflow as tf

from ..case import Cases, floats, host_op, host_program, int64, ints


def cases() -> Cases:
    yield from _scripts()
    yield from _beams()
    yield from _ragged_rows()
    yield from _dense_tables()


def _scripts() -> Cases:
    every: np.ndarray = np.arange(0x110000, dtype=np.int32)
    _, first_of_each = np.unique(tf.strings.unicode_script(every), return_index=True)
    yield host_op("UnicodeScript", every[first_of_each])
    yield host_op("UnicodeScript", [[-1, 0xD800, 0xE000], [0x10FFFF, 0x110000, 0x1F600]])


def _beams() -> Cases:
    def scores(*shape: int) -> Any:
        return (floats(*shape) + ints(*shape, high=1000) / 997).astype(np.float32)

    search = functools.partial(host_op, "CTCBeamSearchDecoder")
    for width, paths in (1, 1), (2, 2), (3, 3), (100, 4):
        for merges in False, True:
            options = {"beam_width": width, "top_paths": paths, "merge_repeated": merges}
            yield search(scores(9, 3, 4), [9, 4, 7], **options)
    yield search(scores(2, 2, 3).astype(np.float64), [0, 2], beam_width=4, top_paths=1).within(1e-6)
    yield search(scores(1, 1, 2), [1], beam_width=4, top_paths=3).failing()
    yield search(scores(2, 1, 3), [3], beam_width=4, top_paths=1).failing()


def _ragged_rows() -> Cases:
    def each_row(function: Any, spec: Any, values: tf.Tensor, *splits: tf.Tensor) -> Any:
        rows = tf.RaggedTensor.from_nested_row_splits(values, splits, validate=False)
        result = tf.map_fn(function, rows, fn_output_signature=spec)
        return tf.nest.flatten(result, expand_composites=True)

    def case(name: str, function: Any, spec: Any, *inputs: Any) -> Any:
        return host_program(name, functools.partial(each_row, function, spec), *inputs)

    def ragged(shape: list[int | None], rank: int, dtype: tf.DType = tf.float32) -> Any:
        return tf.RaggedTensorSpec(shape, dtype, ragged_rank=rank)

    outer, inner = int64([0, 2, 2, 3]), int64([0, 1, 4, 6])
    yield case("a number from each row", tf.reduce_sum, tf.float32, floats(3), outer)
    yield case("a row from each", lambda row: row[::-1], ragged([None, 2], 0), floats(3, 2), outer)
    yield case("no rows", lambda row: row + 1, ragged([None], 0), floats(0), int64([0]))
    yield case(
        "rows of rows", lambda it: it[:, 1:], ragged([None, None], 1), floats(6), outer, inner
    )
    letters = ragged([None, None], 1, tf.string)
    yield case("rows of letters", tf.strings.bytes_split, letters, ["ab", "", "c"], outer)

    def regrouped(values: tf.Tensor, splits: tf.Tensor) -> Any:
        raw = tf.raw_ops
        rows = raw.RaggedTensorToVariant(
            rt_nested_splits=[splits], rt_dense_values=values, batched_input=True
        )
        types = {"input_ragged_rank": -1, "Tvalues": tf.int32, "Tsplits": tf.int32}
        grid = raw.RaggedTensorFromVariant(
            encoded_ragged=tf.reshape(rows, [2, 2]), output_ragged_rank=2, **types
        )
        plain = raw.RaggedTensorToVariant(
            rt_nested_splits=[], rt_dense_values=values, batched_input=True
        )
        return [
            grid,
            raw.RaggedTensorFromVariant(encoded_ragged=plain, output_ragged_rank=1, **types),
        ]

    yield host_program("a grid of rows", regrouped, ints(5, 2), [0, 1, 1, 3, 5])


def _dense_tables() -> Cases:
    raw = tf.raw_ops

    def use(make: Any, reserved: Any, keys: tf.Tensor, values: tf.Tensor) -> list[tf.Tensor]:
        empty, deleted = map(tf.constant, reserved)
        options = {"value_dtype": values.dtype, "value_shape": values.shape[1:]}
        new = functools.partial(make, empty_key=empty, deleted_key=deleted, **options)
        whole, table, copy = (new(initial_num_buckets=4, max_load_factor=0.3) for _ in range(3))
        export = functools.partial(raw.LookupTableExportV2, Tkeys=keys.dtype, Tvalues=values.dtype)
        for handle in whole, table:
            raw.LookupTableInsertV2(table_handle=handle, keys=keys, values=values)
        raw.LookupTableRemoveV2(table_handle=table, keys=keys[:1])
        exported, left = export(table_handle=whole), export(table_handle=table)
        raw.LookupTableImportV2(table_handle=copy, keys=left.keys, values=left.values)
        found = raw.LookupTableFindV2(table_handle=copy, keys=keys, default_value=values[-1])
        return [*exported, found, raw.LookupTableSizeV2(table_handle=copy)]

    def case(make: Any, reserved: Any, keys: Any, values: Any) -> Any:
        return host_program("a dense table", functools.partial(use, make, reserved), keys, values)

    anonymous = raw.AnonymousMutableDenseHashTable
    yield case(anonymous, int64([-1, -2]), int64([1, 17, 33]), floats(3, 2))
    yield case(anonymous, ["", "$"], ["a", "vein"], int64([5, 6]))
    yield case(anonymous, int64([[0, 0], [0, 1]]), int64([[0, 2], [7, -1]]), floats(2))
    yield case(anonymous, [["", ""], ["", "$"]], [["a", "b"], ["ab", ""]], floats(2))

    def named(keys: tf.Tensor) -> tf.Tensor:
        table = raw.MutableDenseHashTableV2(
            empty_key=int64(0), deleted_key=int64(-1), value_dtype=tf.int64, shared_name="dense"
        )
        raw.LookupTableInsertV2(table_handle=table, keys=int64([3, 4]), values=int64([30, 40]))
        return raw.LookupTableFindV2(table_handle=table, keys=keys, default_value=int64(9))

    yield host_program("a named dense table", named, int64([4, 5]))
    yield host_program("the empty key", named, int64([0])).failing()
