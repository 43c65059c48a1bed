import tensorflow as tf
from tensorflow.compiler.tf2xla.python import xla

from ..case import Cases, bools, distinct, floats, indices, ints, op, program


def cases() -> Cases:
    yield op("Where", bools(3, 4))
    yield op("Where", [0.0, 0.0])
    yield op("Unique", [3, 1, 3, 0, 1, 7])
    yield op("Unique", floats(0), out_idx=tf.int64)
    yield op("UniqueV2", [0.5, 0.5, -1.0], [0])
    yield op("UniqueWithCounts", [3, 1, 3, 0, 1, 3])
    yield op("DynamicPartition", ints(2, 2, 2), [[0, 2], [2, 0]], num_partitions=3)
    yield op("ListDiff", [0, 1, 2, 3, 1], [1, 5])
    yield program(
        "set and remove a size",
        lambda x, size: [
            tf.reduce_sum(padded := xla.set_dynamic_dimension_size(x, 0, size)),
            xla.remove_dynamic_dimension_size(padded, 0),
        ],
        floats(4),
        2,
    ).on("xla for both")
    for name, function in ON_SOME_ROWS.items():
        mask = [True, False, True, True, False]
        yield program(
            f"{name}, on some rows",
            lambda x, mask, function=function: function(tf.boolean_mask(x, mask)),
            distinct(5, 4),
            mask,
        )
    yield program("summed duplicates", _sum_duplicates, floats(5, 2), indices(3, 5))


def _sum_duplicates(values: tf.Tensor, ids: tf.Tensor) -> list[tf.Tensor]:
    distinct_ids, places = tf.unique(ids)
    sums = tf.math.unsorted_segment_sum(values, places, tf.shape(distinct_ids)[0])
    return [sums, tf.tensor_scatter_nd_add(tf.ones([3, 2]), distinct_ids[:, None], sums)]


def _dense_gradients(x: tf.Tensor) -> list[tf.Tensor]:
    weights, bias = tf.reshape(tf.range(8.0) / 8, [4, 2]), tf.constant([0.5, -1.0])
    loss = tf.reduce_mean(tf.nn.log_softmax(tf.matmul(x, weights) + bias)[:, 0])
    return [loss, *tf.gradients(loss, [x, weights, bias])]


def _convolution_gradients(x: tf.Tensor) -> list[tf.Tensor]:
    kernel, scale = tf.reshape(tf.range(8.0) / 8, [2, 2, 1, 2]), tf.ones([2])
    images = tf.nn.conv2d(tf.reshape(x, [-1, 2, 2, 1]), kernel, 1, "SAME")
    images, mean, variance = tf.compat.v1.nn.fused_batch_norm(images, scale, scale)
    loss = tf.reduce_sum(tf.nn.max_pool2d(images, 2, 1, "VALID") ** 2)
    return [mean, variance, *tf.gradients(loss, [kernel, scale])]


def _recurrence(x: tf.Tensor) -> tf.Tensor:
    start = tf.zeros([tf.shape(x)[0]])
    return tf.scan(
        lambda state, step: tf.tanh(state + step - tf.reduce_mean(step)), tf.transpose(x), start
    )


ON_SOME_ROWS = {
    "reductions": lambda x: [tf.reduce_mean(x), tf.reduce_max(x, 0), tf.argmin(x, 0), tf.size(x)],
    "joining": lambda x: [tf.concat([x, x[:1], x], 0), tf.pad(x, [[1, 1], [0, 0]]), x[1:], x[0]],
    "order": lambda x: [tf.cumsum(x, reverse=True), *tf.math.top_k(x[:, 0], 2)],
    "fills": lambda x: [tf.reduce_sum(tf.ones_like(x)), tf.range(tf.shape(x)[0])],
    "a branch": lambda x: tf.cond(x[0, 0] > 0, lambda: x * 2, lambda: x[:, ::-1]),
    "a map": lambda x: tf.reduce_mean(tf.map_fn(lambda row: row[::-1] + 1, x), 0),
    "a dense layer": _dense_gradients,
    "a convolution": _convolution_gradients,
    "a recurrence": _recurrence,
}
