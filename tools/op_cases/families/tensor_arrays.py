from typing import Any

import tensorflow as tf

from ..case import Cases, floats, host_program, int64, program

raw = tf.raw_ops


def cases() -> Cases:
    yield program("running sums", _running_sums, floats(3, 2))
    yield program("split and join", _regroup, floats(4, 2), int64([2, 2]))
    yield host_program("split unevenly and join", _regroup, floats(4), int64([3, 1]))
    yield host_program("an array that grows", lambda x: _write_at(x, [2, 0, 1], True), floats(2))
    yield host_program(
        "a write past the end", lambda x: _write_at(x, [1], False), floats(2)
    ).failing()
    yield host_program("two writes", lambda x: _write_at(x, [0, 0], False), floats(2)).failing()
    yield host_program("a gradient", _gradient, floats(3, 2))
    yield host_program("a stack", _swap, floats(2), floats(3))


def _running_sums(x: Any) -> Any:
    source, flow = raw.TensorArrayV3(size=3, dtype=tf.float32)
    filled = raw.TensorArrayScatterV3(handle=source, indices=[2, 0, 1], value=x, flow_in=flow)
    sums, flow = raw.TensorArrayV3(size=3, dtype=tf.float32, element_shape=[2])

    def step(i: Any, total: Any, flow: Any) -> Any:
        total += raw.TensorArrayReadV3(handle=source, index=i, flow_in=filled, dtype=tf.float32)
        total = tf.reshape(total, [2])
        return i + 1, total, raw.TensorArrayWriteV3(handle=sums, index=i, value=total, flow_in=flow)

    *_, flow = tf.while_loop(lambda i, *_: i < 3, step, (0, tf.zeros([2]), flow))
    every = tf.range(raw.TensorArraySizeV3(handle=sums, flow_in=flow))
    return raw.TensorArrayGatherV3(handle=sums, indices=every, flow_in=flow, dtype=tf.float32)


def _regroup(x: Any, lengths: Any) -> Any:
    array, flow = raw.TensorArrayV3(size=2, dtype=tf.float32)
    flow = raw.TensorArraySplitV3(handle=array, value=x, lengths=lengths, flow_in=flow)
    joined = raw.TensorArrayConcatV3(handle=array, flow_in=flow, dtype=tf.float32)
    with tf.control_dependencies(joined):
        raw.TensorArrayCloseV3(handle=array)
    return joined


def _write_at(x: Any, positions: list[int], grows: bool) -> Any:
    array, flow = raw.TensorArrayV3(size=1, dtype=tf.float32, dynamic_size=grows)
    for position in positions:
        flow = raw.TensorArrayWriteV3(
            handle=array, index=position, value=x * position, flow_in=flow
        )
    return raw.TensorArrayConcatV3(handle=array, flow_in=flow, dtype=tf.float32)


def _gradient(x: Any) -> Any:
    array, flow = raw.TensorArrayV3(size=3, dtype=tf.float32, clear_after_read=False)
    flow = raw.TensorArrayScatterV3(handle=array, indices=[0, 1, 2], value=x, flow_in=flow)
    for scale in 1, 2:
        gradients, flow = raw.TensorArrayGradV3(handle=array, flow_in=flow, source="gradients")
        flow = raw.TensorArrayWriteV3(handle=gradients, index=1, value=x[0] * scale, flow_in=flow)
    return raw.TensorArrayGatherV3(handle=gradients, indices=[0, 1], flow_in=flow, dtype=tf.float32)


def _swap(x: Any, y: Any) -> Any:
    stack = raw.StackV2(max_size=-1, elem_type=tf.float32)
    for value in x, y:
        raw.StackPushV2(handle=stack, elem=value)
    popped = [raw.StackPopV2(handle=stack, elem_type=tf.float32) for _ in range(2)]
    raw.StackCloseV2(handle=stack)
    return popped
