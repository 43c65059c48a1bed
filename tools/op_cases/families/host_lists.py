from typing import Any

import tensorflow as tf

from ..case import Cases, floats, host_program, int64

raw = tf.raw_ops


def cases() -> Cases:
    yield host_program("map over strings", lambda x: tf.map_fn(tf.strings.upper, x), ["a", "bc"])
    yield host_program("elements of many lengths", _triangle, 4)
    yield host_program("every change of a list", _rearrange, ["a", "b", "c"])
    yield host_program("split and join", _regroup, ["a", "b", "c"], int64([2, 0, 1]))
    yield host_program("a list too short", _regroup, ["a"], int64([2])).failing()
    yield host_program("the gradient of a loop without a bound", _loop_gradient, floats(3))
    for flag in False, True:
        yield host_program("the gradient of a branch", _branch_gradient, floats(2), flag)
    yield host_program("an optional", lambda: tf.experimental.Optional.from_value(1).has_value())


def _triangle(count: Any) -> Any:
    start = tf.TensorArray(tf.int32, 0, dynamic_size=True, infer_shape=False, element_shape=[None])
    _, rows = tf.while_loop(
        lambda i, _: i < count, lambda i, rows: (i + 1, rows.write(i, tf.range(i))), (0, start)
    )
    return rows.concat()


def _rearrange(x: Any) -> Any:
    scalar = {"element_shape": tf.zeros([0], tf.int32)}
    reading = {**scalar, "element_dtype": tf.string}
    items = raw.TensorListScatterV2(tensor=x, indices=[3, 0, 1], num_elements=-1, **scalar)
    items = raw.TensorListScatterIntoExistingList(input_handle=items, tensor=x[:1], indices=[1])
    items = raw.TensorListResize(input_handle=items, size=5)
    items = raw.TensorListPushBack(input_handle=items, tensor=x[2])
    items, last = raw.TensorListPopBack(input_handle=items, **reading)
    return (
        last,
        raw.TensorListLength(input_handle=items),
        raw.TensorListElementShape(input_handle=items, shape_type=tf.int32),
        raw.TensorListGather(input_handle=items, indices=[3, 2], **reading),
        raw.TensorListStack(input_handle=items, **reading),
    )


def _regroup(x: Any, lengths: Any) -> Any:
    parts = raw.TensorListSplit(tensor=x, element_shape=[-1], lengths=lengths)
    return raw.TensorListConcatV2(
        input_handle=parts, element_shape=[-1], leading_dims=int64([]), element_dtype=tf.string
    )


def _loop_gradient(x: Any) -> Any:
    sums = tf.scan(lambda total, item: tf.sin(total) * item, x)
    _, y = tf.while_loop(lambda i, _: i < 3, lambda i, y: (i + 1, y * tf.cos(y)), (0, sums))
    return tf.gradients(y, x)


def _branch_gradient(x: Any, flag: Any) -> Any:
    return tf.gradients(tf.cond(flag, lambda: tf.sin(x * x) * x, lambda: tf.exp(x) * x), x)
