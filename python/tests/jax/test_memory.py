import jax
import jax.numpy as jnp
import numpy as np
import pytest

GIB = 1 << 30


def test_an_array_over_hbm_is_refused_and_the_largest_are_named():
    held = jnp.zeros((1024, 1024))
    with pytest.raises(jax.errors.JaxRuntimeError) as raised:
        jax.device_put(np.broadcast_to(np.float32(0), (70_000, 70_000)))
    assert "RESOURCE_EXHAUSTED" in str(raised.value) and "f32[70000,70000]" in str(raised.value)
    assert f"1 of f32[{held.shape[0]},{held.shape[1]}]" in str(raised.value)


def test_a_program_over_hbm_names_the_line_that_makes_its_largest_buffer():
    def scores(x):
        return x @ x.T

    line = scores.__code__.co_firstlineno + 1
    with pytest.raises(jax.errors.JaxRuntimeError, match="RESOURCE_EXHAUSTED") as raised:
        jax.jit(scores)(jnp.ones((100_000, 8)))
    assert "'jit_scores'" in str(raised.value)
    assert f"f32[100000,100000]  {__file__}:{line}" in str(raised.value)


def test_the_analyses_count_one_product():
    square = jax.ShapeDtypeStruct((1024, 1024), jnp.float32)
    compiled = jax.jit(lambda x, y: x + (x @ y), donate_argnums=0).lower(square, square).compile()
    memory = compiled.memory_analysis()
    sizes = memory.argument_size_in_bytes, memory.output_size_in_bytes, memory.alias_size_in_bytes
    assert sizes == (8 << 20, 4 << 20, 4 << 20)
    assert compiled.cost_analysis()["flops"] == 2 * 1024**3


def test_a_large_slice_is_compiled_for_without_its_arrays(script):
    source = """
        import resource
        import jax, jax.numpy as jnp
        from jax.sharding import AxisType, NamedSharding, PartitionSpec as P

        mesh = jax.make_mesh((16, 16), ("data", "model"), (AxisType.Auto,) * 2)
        def shaped(*dims):
            sharding = NamedSharding(mesh, P("data", "model"))
            return jax.ShapeDtypeStruct(dims, jnp.float32, sharding=sharding)

        def step(weights, x):
            def loss(weights):
                y = x
                for layer in weights:
                    y = jax.nn.gelu(y @ layer)
                return (y**2).mean()
            return jax.tree.map(lambda w, g: w - g, weights, jax.grad(loss)(weights))

        weights = [shaped(1 << 18, 1 << 18)] * 4
        step = jax.jit(step, donate_argnums=0)
        memory = step.lower(weights, shaped(1 << 16, 1 << 18)).compile().memory_analysis()
        print(memory.argument_size_in_bytes, memory.alias_size_in_bytes)
        print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss << 10)
    """
    arguments, aliased, used = map(int, script(source, SYSTOLE_TOPOLOGY="v5e:16x16").stdout.split())
    assert (arguments, aliased) == (4 * GIB + GIB // 4, 4 * GIB)
    assert used < GIB


def test_a_slice_that_is_not_the_clients_can_be_compiled_for():
    from jax.experimental import topologies

    slice_ = topologies.get_topology_desc("v5p:2x2x4", "tpu")
    mesh = topologies.make_mesh(slice_, (16,), ("x",))
    rows = jax.NamedSharding(mesh, jax.P("x"))
    x = jax.ShapeDtypeStruct((1 << 20, 1 << 17), jnp.float32, sharding=rows)
    assert jax.jit(jnp.sin).lower(x).compile().memory_analysis().output_size_in_bytes == 32 * GIB
