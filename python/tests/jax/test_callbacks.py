import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax.experimental import io_callback
from jax.sharding import PartitionSpec as P


def test_prints_keep_their_order_through_a_loop(capsys):
    def turn(index, total):
        jax.debug.print("{} {}", index, total, ordered=True)
        return total + index

    assert jax.jit(lambda: jax.lax.fori_loop(1, 4, turn, 0))() == 6
    jax.effects_barrier()
    assert capsys.readouterr().out == "1 0\n2 1\n3 3\n"


def test_a_callback_may_use_the_device():
    doubled = lambda x: jax.pure_callback(lambda it: np.asarray(jnp.array(it) * 2), x, x)  # noqa: E731
    assert jax.jit(doubled)(jnp.arange(3)).tolist() == [0, 2, 4]


def test_a_callback_does_not_inherit_the_callers_mesh():
    with jax.set_mesh(jax.make_mesh((8,), ("x",))):
        added = jax.jit(lambda x: jax.pure_callback(lambda it: it + 1, x, x))(jnp.arange(3))
    assert added.tolist() == [1, 2, 3]


def test_each_device_of_a_shard_map_has_its_own_callback():
    mesh, seen = jax.make_mesh((8,), ("x",)), []

    def negate(x):
        seen.append(x.tolist())
        return -np.asarray(x)

    each = jax.shard_map(
        lambda x: io_callback(negate, jax.ShapeDtypeStruct((2,), x.dtype), x),
        mesh=mesh,
        out_specs=P("x"),
    )
    x = jax.device_put(np.arange(16), jax.NamedSharding(mesh, P("x")))
    assert jax.jit(each)(x).tolist() == [-it for it in range(16)]
    assert sorted(seen) == [[it, it + 1] for it in range(0, 16, 2)]


def test_a_sharded_program_may_return_nothing(capsys):
    jax.pmap(lambda x: jax.debug.print("{}", x))(jnp.arange(8))
    jax.effects_barrier()
    assert sorted(capsys.readouterr().out.split()) == list("01234567")


def test_an_exception_in_a_callback_is_raised():
    def fail(x):
        raise ValueError("no such row")

    with pytest.raises(jax.errors.JaxRuntimeError, match="no such row"):
        jax.jit(lambda x: jax.pure_callback(fail, x, x))(1.0).block_until_ready()
    assert jnp.add(1, 2) == 3
