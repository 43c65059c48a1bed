"""Kernels with a bug each."""

from typing import Any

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

VECTORS = pltpu.VMEM(TILE, np.float32)


def with_scratch(kernel: Any, *scratch: Any, **options: Any) -> Any:
    return call(kernel, result(*TILE), scratch_shapes=scratch, **options)


def copy_through(x: Any, out: Any, *_: Any) -> None:
    out[...] = x[...]


def too_much_vmem() -> Case:
    function = with_scratch(copy_through, pltpu.VMEM((32768, 1025), np.float32))
    error = "it needs 144.01 MiB of VMEM, but a v5e core has 128.00 MiB"
    return Case(function, [floats(*TILE)], error=error)


def blocks_over_the_limit() -> Case:
    block = rows(lambda i: (i, 0))
    limit = pltpu.CompilerParams(vmem_limit_bytes=12 << 10)
    function = call(
        copy_through,
        result(16, 128),
        grid=(2,),
        in_specs=[block],
        out_specs=block,
        compiler_params=limit,
    )
    error = "it needs 16.00 KiB of VMEM, but its vmem_limit_bytes is 12.00 KiB"
    return Case(function, [floats(16, 128)], error=error)


def too_much_smem() -> Case:
    def kernel(x: Any, out: Any) -> None:
        pl.run_scoped(lambda _: copy_through(x, out), pltpu.SMEM((1 << 19,), np.int32))

    error = "it needs 2.00 MiB of SMEM, but a v5e core has 1.00 MiB"
    return Case(with_scratch(kernel), [floats(*TILE)], error=error)


def block_out_of_range() -> Case:
    function = with_scratch(copy_through, grid=(3,), in_specs=[rows(lambda i: (i, 0))])
    error = "at grid index (2), the index map of input 0 (x) asks for block 2 of axis 0"
    return Case(function, [floats(16, 128)], error=error)


def load_out_of_range() -> Case:
    def kernel(x: Any, out: Any) -> None:
        def more(start: Any) -> Any:
            out[...] = x[pl.ds(start, 8)]  # The fault.
            return start + 8

        first = 8 * pl.program_id(1)
        lax.while_loop(lambda start: start <= first + pl.program_id(0), more, first)

    error = "at grid index (0, 2), it reads input 0 (x) out of range: 16:24 along axis 0"
    return Case(with_scratch(kernel, grid=(2, 3)), [floats(20, 128)], error=error)


def store_out_of_range() -> Case:
    """The failing step is in one of several parts that run at once."""

    def kernel(row: Any, out: Any) -> None:
        out[pl.ds(row[pl.program_id(0)], 1)] = jnp.ones((1, 128))  # The fault.

    function = call(
        kernel,
        result(32, 128),
        grid=(4,),
        in_specs=[SCALARS],
        out_specs=rows(lambda i: (i, 0)),
        compiler_params=pltpu.CompilerParams(dimension_semantics=("parallel",)),
    )
    error = "at grid index (1), it writes output 0 (out) out of range: -1:0 along axis 0"
    return Case(function, [ints(7, -1, 0, 8)], error=error)


def copy_out_of_range() -> Case:
    def kernel(page: Any, pages: Any, out: Any, semaphore: Any) -> None:
        pltpu.async_copy(pages.at[page[0]], out, semaphore).wait()  # The fault.

    function = with_scratch(kernel, DMA, in_specs=[SCALARS, ANYWHERE])
    error = "it copies from input 1 (pages) out of range: 2:3 along axis 0, whose size is 2"
    return Case(function, [ints(2), floats(2, *TILE)], error=error)


def wait_for_no_copy() -> Case:
    def kernel(x: Any, out: Any, semaphore: Any) -> None:
        copy = pltpu.make_async_copy(x, out, semaphore)
        pl.when(pl.program_id(0) == 0)(copy.start)
        copy.wait()  # The fault.

    error = (
        "at grid index (1), deadlock: it waits for 4096 bytes on a semaphore of "
        "scratch 0 (semaphore), which holds 0"
    )
    return Case(with_scratch(kernel, DMA, grid=(2,)), [floats(*TILE)], error=error)


def copy_never_waited_for() -> Case:
    def kernel(x: Any, out: Any, semaphore: Any) -> None:
        pltpu.async_copy(x, out, semaphore)  # The fault.

    error = "a semaphore of scratch 0 (semaphore) is signalled here, and still holds 4096"
    return Case(with_scratch(kernel, DMA), [floats(*TILE)], error=error)


def deadlock_between_devices() -> Case:
    def kernel(x: Any, out: Any, ready: Any) -> None:
        @pl.when(lax.axis_index("x") != 1)
        def _() -> None:
            pl.semaphore_signal(ready, device_id=neighbour(1))

        pl.semaphore_wait(ready)  # The fault.
        out[...] = x[...]

    error = "on device 2, it waits for 1 on a semaphore of scratch 0 (ready), which holds 0"
    function = on_each_device(with_scratch(kernel, REGULAR))
    return Case(function, [floats(32, 128)], error=error, devices=DEVICES)


def signal_never_waited_for() -> Case:
    def kernel(x: Any, out: Any, ready: Any) -> None:
        pl.semaphore_signal(ready, 3, device_id=neighbour(1))  # The fault.
        pl.semaphore_wait(ready, 2)
        out[...] = x[...]

    error = "on device 0, a semaphore of scratch 0 (ready) is signalled here, and still holds 1"
    function = on_each_device(with_scratch(kernel, REGULAR))
    return Case(function, [floats(32, 128)], error=error, devices=DEVICES)


def no_such_device() -> Case:
    def kernel(x: Any, out: Any, sent: Any, received: Any) -> None:
        right = (lax.axis_index("x") + 1,)
        pltpu.async_remote_copy(x, out, sent, received, right).wait()  # The fault.

    error = "on device 3, it signals device 4, but there are 4"
    function = on_each_device(with_scratch(kernel, DMA, DMA))
    return Case(function, [floats(32, 128)], error=error, devices=DEVICES)


def sum_never_started() -> Case:
    def kernel(x: Any, out: Any) -> None:
        out[...] += x[...]  # The fault.

    function = with_scratch(kernel, grid=(2,), in_specs=[rows(lambda i: (i, 0))])
    error = (
        "at grid index (0), strict mode: it reads a part of output 0 (out) that was never written"
    )
    return Case(function, [floats(16, 128)], error=error, is_strict=True)


def block_visited_again() -> Case:
    """A chip does not fetch an output's block, so what an earlier visit left is gone."""

    def kernel(x: Any, out: Any) -> None:
        @pl.when(pl.program_id(0) == 0)
        def _() -> None:
            out[...] = jnp.zeros_like(out)

        out[...] += x[...]  # The fault.

    function = call(kernel, result(16, 128), grid=(2, 2), out_specs=rows(lambda k, i: (i, 0)))
    error = "at grid index (1, 0), strict mode: it reads a part of output 0 (out)"
    return Case(function, [floats(*TILE)], error=error, is_strict=True)


def scratch_half_written() -> Case:
    def kernel(x: Any, out: Any, half: Any) -> None:
        half[:4] = x[:4]
        out[...] = half[...]  # The fault.

    error = "strict mode: it reads a part of scratch 0 (half) that was never written"
    return Case(with_scratch(kernel, VECTORS), [floats(*TILE)], error=error, is_strict=True)


def read_before_the_wait() -> Case:
    """It waits for one of two copies, and reads the other's destination."""

    def kernel(x: Any, out: Any, slots: Any, semaphores: Any) -> None:
        first, second = (pltpu.async_copy(x, slots.at[i], semaphores.at[i]) for i in range(2))
        first.wait()
        out[...] = slots[0]
        out[...] += slots[1]  # The fault.
        second.wait()

    function = with_scratch(kernel, pltpu.VMEM((2, *TILE), np.float32), DMA((2,)))
    error = "strict mode: it uses scratch 0 (slots) before waiting for the copy into it"
    return Case(function, [floats(*TILE)], error=error, is_strict=True)


def read_before_the_remote_wait() -> Case:
    def kernel(x: Any, out: Any, inbox: Any, sent: Any, received: Any) -> None:
        copy = pltpu.async_remote_copy(x, inbox, sent, received, neighbour(1))
        copy.wait_send()
        out[...] = inbox[...]  # The fault.
        copy.wait_recv()

    error = "on device 0, strict mode: it uses scratch 0 (inbox) before waiting for the copy"
    function = on_each_device(with_scratch(kernel, VECTORS, DMA, DMA))
    return Case(function, [floats(32, 128)], error=error, is_strict=True, devices=DEVICES)
