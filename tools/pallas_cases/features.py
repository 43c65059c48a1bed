"""Sound kernels, with NumPy's answers."""

from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax
from jax.experimental import pallas as pl
from jax.experimental.pallas import tpu as pltpu

from .case import (
    ANYWHERE,
    DEVICES,
    DMA,
    REGULAR,
    SCALARS,
    TILE,
    Case,
    call,
    floats,
    ints,
    neighbour,
    on_each_device,
    result,
    rows,
)


def blocked_product() -> Case:
    """Both parallel axes are divided, and the last blocks of each reach past the edge."""

    def kernel(x: Any, y: Any, out: Any, total: Any) -> None:
        @pl.when(pl.program_id(2) == 0)
        def _() -> None:
            total[...] = jnp.zeros_like(total)

        total[...] += x[...] @ y[...]
        out[...] = total[...]

    function = call(
        kernel,
        result(20, 130),
        grid=(3, 2, 2),
        in_specs=[rows(lambda i, j, k: (i, k)), pl.BlockSpec((128, 128), lambda i, j, k: (k, j))],
        out_specs=rows(lambda i, j, k: (i, j)),
        scratch_shapes=[pltpu.VMEM(TILE, np.float32)],
        compiler_params=pltpu.CompilerParams(
            dimension_semantics=("parallel", "parallel", "arbitrary")
        ),
    )
    return Case(function, [floats(20, 256), floats(256, 130)], np.matmul)


def scratch_across_a_parallel_axis() -> Case:
    """A chip with one core takes the steps in order, whatever they are declared to be."""

    def kernel(x: Any, out: Any, total: Any) -> None:
        @pl.when(pl.program_id(0) == 0)
        def _() -> None:
            total[...] = jnp.zeros_like(total)

        total[...] += x[...]
        out[...] = total[...]

    function = call(
        kernel,
        result(24, 128),
        grid=(3,),
        in_specs=[rows(lambda i: (i, 0))],
        out_specs=rows(lambda i: (i, 0)),
        scratch_shapes=[pltpu.VMEM(TILE, np.float32)],
        compiler_params=pltpu.CompilerParams(dimension_semantics=("parallel",)),
    )
    return Case(function, [floats(24, 128)], lambda x: x.reshape(3, -1).cumsum(0).reshape(24, 128))


def prefetched_blocks_in_place() -> Case:
    """A bound and the blocks' indices come from operands. The other blocks keep their values."""

    def kernel(_: Any, x: Any, out: Any) -> None:
        out[...] = x[...] * pl.num_programs(0)

    def function(count: Any, picks: Any, x: Any) -> Any:
        block = rows(lambda i, picks: (picks[i], 0))
        spec = pltpu.PrefetchScalarGridSpec(1, (count[0],), [block], block)
        return call(kernel, result(32, 128), grid_spec=spec, input_output_aliases={1: 0})(picks, x)

    def reference(count: Any, picks: Any, x: Any) -> Any:
        return x * np.repeat([1, 2, 1, 2], 8).astype(np.float32)[:, None]

    return Case(function, [ints(2), ints(3, 1, 0), floats(32, 128)], reference)


def overlapping_windows() -> Case:
    def kernel(x: Any, out: Any) -> None:
        out[...] = x[8:] + jnp.where(pl.program_id(0) > 0, x[:8], 0)

    window = pl.BlockSpec((pl.Element(16, (8, 0)), pl.Element(128)), lambda i: (8 * i, 0))
    function = call(
        kernel, result(24, 128), grid=(3,), in_specs=[window], out_specs=rows(lambda i: (i, 0))
    )
    return Case(function, [floats(24, 128)], lambda x: x + np.pad(x, ((8, 0), (0, 0)))[:24])


def copies_of_dynamic_size() -> Case:
    """The last rows of one array go into the middle of another, which is updated in place."""

    def kernel(count: Any, x: Any, _: Any, out: Any, buffer: Any, semaphore: Any) -> None:
        part = buffer.at[pl.ds(1, count[0])]
        pltpu.async_copy(x.at[pl.ds(20 - count[0], count[0])], part, semaphore).wait()
        pltpu.async_copy(part, out.at[pl.ds(10, count[0])], semaphore).wait()

    function = call(
        kernel,
        result(14, 128),
        in_specs=[SCALARS, ANYWHERE, ANYWHERE],
        out_specs=ANYWHERE,
        scratch_shapes=[pltpu.VMEM(TILE, np.float32), DMA],
        input_output_aliases={2: 0},
    )
    arguments = [ints(3), floats(20, 128), floats(14, 128)]
    return Case(function, arguments, lambda _, x, y: np.concatenate([y[:10], x[17:], y[13:]]))


def inner_pipeline() -> Case:
    def kernel(x: Any, out: Any) -> None:
        def double(block: Any, doubled: Any) -> None:
            doubled[...] = 2 * block[...]

        spec = rows(lambda i: (i, 0))
        pltpu.emit_pipeline(double, grid=(3,), in_specs=[spec], out_specs=[spec])(x, out)

    function = call(kernel, result(24, 128), in_specs=[ANYWHERE], out_specs=ANYWHERE)
    return Case(function, [floats(24, 128)], lambda x: 2 * x)


def loops_and_strides() -> Case:
    def kernel(limit: Any, x: Any, out: Any, steps: Any) -> None:
        out[...] = x[...]

        def halve(state: Any) -> Any:
            out[pl.ds(state[1], 4, 2)] += x[pl.ds(1, 4, 4)]
            return state[0] // 2, state[1] + 1

        _, steps[0] = lax.while_loop(lambda state: state[0] > 0, halve, (limit[0], 0))

    def reference(_: Any, x: Any) -> Any:
        out = x.copy()
        for start in range(3):
            out[start : start + 8 : 2] += x[1::4]
        return out, ints(3)

    whole = pl.BlockSpec(memory_space=pltpu.VMEM)
    shapes = result(16, 128), result(1, dtype=np.int32)
    function = call(kernel, shapes, in_specs=[SCALARS, whole], out_specs=(whole, SCALARS))
    return Case(function, [ints(5), floats(16, 128)], reference)


def words_and_signs() -> Case:
    """Narrow rows share a word, and Mosaic's integers have no sign of their own."""

    def kernel(x: Any, out: Any) -> None:
        words = x.bitcast(jnp.uint32)[...]
        out[0] = jnp.maximum(words >> 3, words // 7)
        out[1] = pltpu.bitcast(pltpu.bitcast(words, jnp.uint8), jnp.uint32)
        out[2] = (words > np.uint32(2**31)).astype(jnp.uint32)

    def reference(x: Any) -> Any:
        words = x[::2].astype(np.uint32) | x[1::2].astype(np.uint32) << 16
        return np.stack([np.maximum(words >> 3, words // 7), words, words > 2**31], dtype=np.uint32)

    x = np.random.default_rng(0).integers(0, 2**16, (16, 128)).astype(np.uint16)
    return Case(call(kernel, result(3, *TILE, dtype=np.uint32)), [x], reference, tolerance=0)


def moves_within_vectors() -> Case:
    def kernel(x_ref: Any, out: Any) -> None:
        x, lanes = x_ref[...], lax.broadcasted_iota(np.int32, TILE, 1)
        out[0] = pltpu.roll(x, 3, 1)
        out[1] = pltpu.roll(x, 1, 1, stride=2, stride_axis=0)
        out[2] = jnp.take_along_axis(x, 127 - lanes, 1)
        out[3] = jnp.concatenate([x[4:], x[:4]]) - x.max(1, keepdims=True)
        out[4] = jnp.isnan(jnp.sqrt(x)).astype(np.float32)

    def reference(x: Any) -> Any:
        skewed = [np.roll(row, 1 + 2 * at) for at, row in enumerate(x)]
        lowered = np.roll(x, 4, 0) - x.max(1, keepdims=True)
        return np.stack([np.roll(x, 3, 1), skewed, x[:, ::-1], lowered, x < 0], dtype=np.float32)

    return Case(call(kernel, result(5, *TILE)), [floats(*TILE)], reference)


def unwritten_rows_are_masked() -> Case:
    """Strict mode lets a kernel load what it never wrote, as long as it makes no use of that."""

    def kernel(x: Any, out: Any, half: Any) -> None:
        half[:4] = x[:4]
        out[...] = jnp.where(lax.broadcasted_iota(np.int32, TILE, 0) < 4, half[...], 0) + 1

    function = call(kernel, result(*TILE), scratch_shapes=[pltpu.VMEM(TILE, np.float32)])
    return Case(function, [floats(*TILE)], lambda x: np.pad(x[:4], ((0, 4), (0, 0))) + 1)


def ring_sum() -> Case:
    """Each device hands on what it got, once its neighbour has said that there is room."""

    def kernel(x: Any, out: Any, slots: Any, sent: Any, received: Any, room: Any) -> None:
        barrier = pltpu.get_barrier_semaphore()
        pl.semaphore_signal(barrier, device_id=neighbour(-1))
        pl.semaphore_wait(barrier)
        slots[0] = out[...] = x[...]

        @pl.loop(0, DEVICES - 1)
        def _(turn: Any) -> None:
            here, there = slots.at[turn % 2], slots.at[1 - turn % 2]
            pl.semaphore_signal(room, device_id=neighbour(-1))
            pl.semaphore_wait(room)
            pltpu.async_remote_copy(here, there, sent, received, neighbour(1)).wait()
            out[...] += there[...] * (turn + 2)

    def reference(x: Any) -> Any:
        return sum(np.roll(x, 8 * turn, 0) * (turn + 1) for turn in range(DEVICES))

    function = call(
        kernel,
        result(*TILE),
        scratch_shapes=[pltpu.VMEM((2, *TILE), np.float32), DMA, DMA, REGULAR],
        compiler_params=pltpu.CompilerParams(collective_id=0),
    )
    return Case(on_each_device(function), [floats(32, 128)], reference, devices=DEVICES)


def shifts_in_a_loop() -> Case:
    """The kernel is called again and again, with a collective between the calls."""

    def kernel(x: Any, out: Any, sent: Any, received: Any) -> None:
        pltpu.async_remote_copy(x, out, sent, received, neighbour(1)).wait()

    shift = call(
        kernel, result(*TILE), in_specs=[ANYWHERE], out_specs=ANYWHERE, scratch_shapes=[DMA, DMA]
    )

    def function(x: Any) -> Any:
        return jax.lax.fori_loop(0, 3, lambda _, x: shift(x) + lax.psum(x, "x"), x)

    def reference(x: Any) -> Any:
        for _ in range(3):
            x = np.roll(x, 8, 0) + np.tile(x.reshape(DEVICES, *TILE).sum(0), (DEVICES, 1))
        return x

    return Case(on_each_device(function), [floats(32, 128)], reference, devices=DEVICES)
