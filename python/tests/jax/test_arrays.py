import concurrent.futures

import jax
import jax.numpy as jnp
import ml_dtypes
import numpy as np
import pytest
from jax.sharding import AxisType, NamedSharding
from jax.sharding import PartitionSpec as P

GRID = np.arange(64, dtype=np.float32).reshape(8, 8)


def mesh_of(platform):
    return jax.make_mesh((2, 4), ("x", "y"), (AxisType.Auto,) * 2, devices=jax.devices(platform))


def test_there_are_eight_v5e_devices():
    assert jax.default_backend() == "tpu"
    assert [it.device_kind for it in jax.devices()] == ["TPU v5 lite"] * 8
    assert sorted(it.coords for it in jax.devices()) == [
        [x, y, 0] for x in (0, 1) for y in range(4)
    ]


def test_a_product_has_the_digits_that_a_tpu_printed():
    # From https://github.com/jax-ml/jax/issues/9973.
    a = np.array([[0.3744, 0.1656], [0.4707, 0.1663]], np.float32)
    b = np.array([[0.3946, 0.1186], [0.1569, 0.3145]], np.float32)
    printed = np.array([[0.17405128, 0.09669876], [0.21180916, 0.10805416]], np.float32)
    assert str(jnp.matmul(a, b)) == str(printed)
    with jax.default_matmul_precision("highest"):
        np.testing.assert_allclose(jnp.matmul(a, b), a @ b, rtol=2e-7)


@pytest.mark.parametrize(
    "array",
    [GRID.T, GRID[::-2, 1:4], np.broadcast_to(GRID[0], (3, 8)), GRID[:0], GRID + 1j]
    + [(GRID % 8 - 4).astype(it) for it in (ml_dtypes.int4, ml_dtypes.float8_e5m2, jnp.bfloat16)],
)
def test_an_array_survives_the_trip(array):
    there = jax.device_put(jax.device_put(array), jax.devices()[5])
    assert np.asarray(there).tobytes() == array.tobytes()
    np.testing.assert_array_equal(there.astype(np.complex64), array.astype(np.complex64))


def test_a_later_write_to_the_source_is_not_seen():
    source = GRID.copy()
    there = jax.device_put(source).block_until_ready()
    source[:] = 0
    np.testing.assert_array_equal(there, GRID)


def test_a_donated_array_is_gone_and_its_copies_are_whole():
    first = jnp.array(GRID)
    on_host, elsewhere = np.array(first), jax.device_put(first, jax.devices()[1])
    np.testing.assert_array_equal(jax.jit(lambda x: x + 1, donate_argnums=0)(first), GRID + 1)
    assert first.is_deleted()
    np.testing.assert_array_equal(on_host, GRID)
    np.testing.assert_array_equal(elsewhere, GRID)


@pytest.mark.filterwarnings("ignore:Some donated buffers")
def test_a_donation_that_no_result_can_use_fares_as_on_the_cpu():
    def is_taken(platform):
        x = jax.device_put(GRID, NamedSharding(mesh_of(platform), P("x")))
        jax.jit(lambda x: x @ x.T[:, :2], donate_argnums=0)(x)
        return x.is_deleted()

    assert is_taken("tpu") == is_taken("cpu")


def test_an_array_cannot_be_donated_and_read_at_once():
    x = jnp.array(GRID)
    with pytest.raises(jax.errors.JaxRuntimeError, match="Donation requested for argument 0"):
        jax.jit(jnp.add, donate_argnums=0)(x, x)


@pytest.mark.parametrize(
    "function",
    [
        lambda mesh, x: (x * 2, x.sum(0), x.T @ x),
        lambda mesh, x: jax.lax.with_sharding_constraint(x, NamedSharding(mesh, P("y"))).cumsum(1),
        lambda mesh, x: jax.shard_map(
            lambda it: jax.lax.psum(it * jax.lax.axis_index("y"), "y"),
            mesh=mesh,
            in_specs=P("x", "y"),
            out_specs=P("x"),
        )(x),
    ],
)
def test_results_are_sharded_as_on_the_cpu(function):
    def results(platform):
        mesh = mesh_of(platform)
        x = jax.device_put(GRID, NamedSharding(mesh, P("x", "y")))
        arrays = jax.tree.leaves(jax.jit(lambda x: function(mesh, x))(x))
        on_each = lambda it: {shard.device: shard.data.tolist() for shard in it.addressable_shards}  # noqa: E731
        return [(it.sharding.spec, [on_each(it)[at] for at in mesh.devices.flat]) for it in arrays]

    assert results("tpu") == results("cpu")


def test_resharding_and_pmap():
    x = jax.device_put(GRID, NamedSharding(mesh_of("tpu"), P("x", "y")))
    moved = jax.device_put(x, NamedSharding(mesh_of("tpu"), P(None, ("y", "x"))))
    for shard in moved.addressable_shards:
        np.testing.assert_array_equal(shard.data, GRID[shard.index])
    sums = jax.pmap(lambda row: jax.lax.psum(row, "rows"), "rows")(GRID)
    np.testing.assert_array_equal(sums, np.tile(GRID.sum(0), (8, 1)))


def test_only_arrays_in_hbm_count_toward_it():
    device = jax.devices()[6]
    before = device.memory_stats()["bytes_in_use"]
    on_host = jax.device_put(0, device).sharding.with_memory_kind("pinned_host")
    in_hbm = jax.device_put(np.ones((1024, 1024), np.float32), device)
    offloaded = jax.jit(lambda x: x + 1, out_shardings=on_host)(in_hbm)
    assert offloaded.sharding.memory_kind == "pinned_host"
    assert device.memory_stats()["bytes_in_use"] - before == 4 << 20
    in_hbm.delete()
    assert device.memory_stats()["bytes_in_use"] == before
    assert jax.device_put(offloaded, on_host.with_memory_kind("device")).sum() == 2 << 20


def test_random_numbers():
    key = jax.random.key(3)
    on_cpu = jax.device_put(key, jax.devices("cpu")[0])
    np.testing.assert_array_equal(jax.random.bits(key, (99,)), jax.random.bits(on_cpu, (99,)))
    draw = jax.jit(lambda: jax.lax.rng_uniform(2.0, 4.0, (10_000,)))
    first, second = draw(), draw()
    assert 2 <= first.min() and first.max() < 4 and abs(first.mean() - 3) < 0.03
    assert (first != second).mean() > 0.99
    assert set(jax.lax.rng_uniform(-2, 2, (200,)).tolist()) == {-2, -1, 0, 1}


def test_an_empty_array_can_be_filled():
    assert jax.lax.empty((2,), jnp.int32).at[0].set(4).at[1].set(5).tolist() == [4, 5]


def test_many_threads_share_the_devices():
    add = jax.jit(lambda x, y: x + y, donate_argnums=0)

    def count(thread):
        total = jax.device_put(np.zeros(100 + thread % 3, np.int32), jax.devices()[thread % 2])
        for _ in range(200):
            total = add(total, thread)
        return set(total.tolist())

    with concurrent.futures.ThreadPoolExecutor(16) as pool:
        assert list(pool.map(count, range(16))) == [{200 * thread} for thread in range(16)]


def test_an_approximate_top_k_finds_the_best_beside_nans():
    x = np.random.default_rng(0).permutation(2000).astype(np.float32)
    x[::7] = np.nan
    ascending = np.argsort(x)[: np.isfinite(x).sum()]
    np.testing.assert_array_equal(jax.lax.approx_min_k(x, 5)[1], ascending[:5])
    np.testing.assert_array_equal(jax.lax.approx_max_k(x, 5)[0], x[ascending[:-6:-1]])
