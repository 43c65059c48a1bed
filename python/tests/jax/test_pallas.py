"""Pallas TPU kernels under the plugin. The cases are those of `tools/pallas_cases`."""

import contextlib
import os
import re
import subprocess
import sys
from pathlib import Path

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax.experimental import pallas as pl
from jax.experimental.pallas import tpu as pltpu
from jax.sharding import Mesh

sys.path.append(str(Path(__file__).parents[3] / "tools"))

from pallas_cases import faults, features, shipped
from pallas_cases.case import (
    ANYWHERE,
    DMA,
    SCALARS,
    TILE,
    call,
    expected_error,
    floats,
    ints,
    makers,
    result,
    rows,
)

IS_STRICT = os.environ.get("SYSTOLE_STRICT") == "1"
SOUND = makers(features) | makers(shipped)
FAULTY = {name: it for name, it in makers(faults).items() if it().is_strict == IS_STRICT}


def run(case):
    mesh = Mesh(jax.devices()[: case.devices], ["x"])
    on_mesh = jax.set_mesh(mesh) if case.devices > 1 else contextlib.nullcontext()
    with on_mesh, jax.default_matmul_precision("highest"):
        return jax.device_get(jax.jit(case.function)(*case.arguments))


def mesh_of_cores():
    if jax.__version_info__ < (0, 12):
        return pltpu.create_tensorcore_mesh("core")
    return pltpu.TensorCoreMesh(axis_name="core")


@pytest.mark.parametrize("name", SOUND)
def test_a_sound_kernel_matches_its_reference(name):
    case = SOUND[name]()
    with jax.default_device(jax.devices("cpu")[0]):
        expected = jax.tree.leaves(case.reference(*case.arguments))
    for actual, wanted in zip(jax.tree.leaves(run(case)), expected, strict=True):
        np.testing.assert_allclose(actual, wanted, case.tolerance, case.tolerance)


@pytest.mark.parametrize("name", FAULTY)
def test_a_bug_is_named(name):
    with pytest.raises(Exception, match=re.escape(expected_error(FAULTY[name]))):
        run(FAULTY[name]())


def test_strict_mode_names_more():
    command = [sys.executable, "-m", "pytest", "-q", f"{__file__}::test_a_bug_is_named"]
    subprocess.run(command, env=os.environ | {"SYSTOLE_STRICT": "1"}, check=True)


def test_a_product_rounds_its_operands_even_if_one_is_a_vector():
    def kernel(x, y, out):
        out[...] = x[...] @ y[...]

    x, y = np.full((1, 128), 1 + 2**-10, np.float32), np.ones((128, 128), np.float32)
    np.testing.assert_array_equal(call(kernel, result(1, 128))(x, y), 128)


@pytest.mark.skipif(jax.__version_info__ < (0, 12), reason="Mosaic had no convolution")
def test_a_convolution_matches_xlas():
    def convolve(x, w):
        layouts = "NHWC", "HWIO", "NHWC"
        return jax.lax.conv_general_dilated(x, w, (2, 1), ((1, 0), (2, 1)), None, (1, 2), layouts)

    def kernel(x, w, out):
        out[...] = convolve(x[...], w[...])

    x, w = floats(1, 6, 9, 8), floats(3, 2, 8, 16)
    with jax.default_device(jax.devices("cpu")[0]):
        expected = np.asarray(convolve(x, w))
    np.testing.assert_array_equal(call(kernel, result(*expected.shape))(x, w), expected)


def test_a_block_that_never_moves_is_held_once():
    def compile_with(index_map):
        limit = pltpu.CompilerParams(vmem_limit_bytes=6 << 10)
        options = {"grid": (2, 1), "out_specs": rows(index_map), "compiler_params": limit}
        call(lambda out: None, result(16, 128), **options).lower().compile()

    compile_with(lambda i, j: (j, 0))
    with pytest.raises(Exception, match=r"needs 8.00 KiB of VMEM(?s:.*)double-buffered"):
        compile_with(lambda i, j: (i, 0))


def test_a_kernel_costs_what_it_declares():
    cost = pl.CostEstimate(flops=4321, transcendentals=0, bytes_accessed=0)
    function = call(lambda out: None, result(*TILE), cost_estimate=cost)
    assert function.lower().compile().cost_analysis()["flops"] == 4321


def test_narrow_types_are_packed_and_unpacked():
    def kernel(x, words, parts):
        words[...] = pltpu.pack_elementwise([x[at] for at in range(4)], packed_dtype=np.int8)
        for at in range(4):
            parts[at] = pltpu.unpack_elementwise(
                words[...], index=at, packed_dtype=np.int8, unpacked_dtype=np.int32
            )

    x = (floats(4, *TILE) * 60).astype(np.int32)
    words, parts = call(kernel, (result(*TILE, dtype=np.uint32), jax.typeof(x)))(x)
    np.testing.assert_array_equal(words, np.stack(x.astype(np.int8), -1).view(np.uint32)[..., 0])
    np.testing.assert_array_equal(parts, x)


def test_four_bit_integers_are_bitcast_and_multiplied():
    def kernel(x, words, out):
        weights = pltpu.bitcast(words[...], jnp.int4)
        out[...] = jnp.dot(x[...], weights.astype(np.int8), preferred_element_type=np.int32)

    x, weights = ((floats(*dims) * 3).astype(np.int8) for dims in [(8, 64), (64, 128)])
    words = sum((weights[at::8].astype(np.uint32) & 15) << 4 * at for at in range(8))
    product = call(kernel, result(*TILE, dtype=np.int32))(x, words)
    np.testing.assert_array_equal(product, x.astype(np.int32) @ weights)


def test_stochastic_rounding_is_right_on_average():
    def kernel(x, bits, out):
        out[...] = pltpu.stochastic_round(x[...], bits[...], target_dtype=jnp.bfloat16)

    x = np.full(TILE, 1 + 2**-9, np.float32)
    bits = np.random.default_rng(0).integers(0, 2**32, TILE, np.uint32)
    rounded = np.float32(call(kernel, result(*TILE, dtype=jnp.bfloat16))(x, bits))
    assert set(rounded.flat) == {1, 1 + 2**-7}
    assert abs((rounded > 1).mean() - 0.25) < 0.05


def test_a_copy_goes_through_reshapes_and_bitcasts():
    def kernel(x, _, out, done):
        target = out.at[1].bitcast(np.uint32).reshape(2, *TILE).at[1]
        pltpu.async_copy(x, target, done).wait()

    x = np.random.default_rng(0).integers(0, 2**32, TILE, np.uint32)
    expected = np.zeros((2, 32, 128), np.uint16)
    options = {"in_specs": [ANYWHERE] * 2, "out_specs": ANYWHERE, "scratch_shapes": [DMA]}
    function = call(kernel, jax.typeof(expected), input_output_aliases={1: 0}, **options)
    actual = np.asarray(function(x, expected.copy()))
    expected[1, 16::2], expected[1, 17::2] = x & 0xFFFF, x >> 16
    np.testing.assert_array_equal(actual, expected)


def test_an_inner_pipeline_has_edge_blocks():
    def kernel(x, out):
        def double(block, doubled):
            doubled[...] = 2 * block[...]

        spec = pl.BlockSpec((32, 256), lambda i, j: (i, j))
        pltpu.emit_pipeline(double, grid=(3, 2), in_specs=[spec], out_specs=[spec])(x, out)

    x = floats(69, 300).astype(jnp.bfloat16)
    function = call(kernel, jax.typeof(x), in_specs=[ANYWHERE], out_specs=ANYWHERE)
    np.testing.assert_array_equal(np.float32(function(x)), 2 * np.float32(x))


def test_random_bits_follow_the_seed():
    def kernel(seed, out):
        pltpu.prng_seed(seed[0], seed[1])
        out[0], out[1] = pltpu.prng_random_bits(TILE), pltpu.prng_random_bits(TILE)

    draw = call(kernel, result(2, *TILE, dtype=np.int32), in_specs=[SCALARS])
    first, again, other = (np.asarray(draw(ints(*seed))) for seed in [(1, 2), (1, 2), (2, 1)])
    np.testing.assert_array_equal(first, again)
    assert (first != other).all() and (first[0] != first[1]).all()
    assert abs(np.unpackbits(first.view(np.uint8)).mean() - 0.5) < 0.01


def test_debug_print_writes_to_standard_error(capfd):
    def kernel(x, out):
        pl.debug_print("step {} of {}", pl.program_id(0), pl.num_programs(0))
        pl.debug_print("corner {}", x[:1, :2])
        out[...] = x[...]

    call(kernel, result(*TILE), grid=(2,))(jnp.ones(TILE)).block_until_ready()
    corner = "corner [[1.0, 1.0]]"
    assert capfd.readouterr().err.splitlines() == ["step 0 of 2", corner, "step 1 of 2", corner]


def test_core_map_updates_a_ref():
    def add_one(ref):
        @pl.core_map(mesh_of_cores())
        def _():
            def through(buffer):
                pltpu.sync_copy(ref, buffer)
                buffer[...] += 1
                pltpu.sync_copy(buffer, ref)

            pl.run_scoped(through, pltpu.VMEM(TILE, np.float32))

    x = floats(*TILE)
    np.testing.assert_array_equal(jax.jit(pl.run_state(add_one))(x), x + 1)


def test_a_kernel_on_a_mesh_of_cores_repeats_a_row_with_a_stride_of_zero():
    def body(x, out, source, target):
        pltpu.sync_copy(x, source)
        target[...] = source[pl.ds(3, 8, 0)]
        pltpu.sync_copy(target, out)

    scratch = [pltpu.VMEM(TILE, np.float32)] * 2
    function = pl.kernel(body, result(*TILE), mesh=mesh_of_cores(), scratch_types=scratch)
    x = floats(*TILE)
    np.testing.assert_array_equal(jax.jit(function)(x), np.tile(x[3], (8, 1)))


def test_one_kernel_may_start_a_copy_and_another_wait_for_it():
    semaphore = pl.BlockSpec(memory_space=pltpu.SEMAPHORE)

    def start(x, out, done):
        pltpu.async_copy(x, out, done)

    def finish(x, pending, done, _):
        pltpu.make_async_copy(x, pending, done).wait()

    @jax.jit
    def copy(x):
        shapes = result(*TILE), pltpu.SemaphoreType.DMA(())
        pending, done = call(start, shapes, in_specs=[ANYWHERE], out_specs=(ANYWHERE, semaphore))(x)
        specs = {"in_specs": [ANYWHERE, ANYWHERE, semaphore], "out_specs": ANYWHERE}
        return call(finish, result(*TILE), input_output_aliases={1: 0}, **specs)(x, pending, done)

    np.testing.assert_array_equal(copy(floats(*TILE)), floats(*TILE))
