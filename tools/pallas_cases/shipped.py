"""The kernels that come with JAX, with the references that come with them, or plain `jnp`."""

from functools import partial
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax.experimental.pallas.ops.tpu import all_gather as gathering
from jax.experimental.pallas.ops.tpu import flash_attention as flash
from jax.experimental.pallas.ops.tpu import matmul as products
from jax.experimental.pallas.ops.tpu import megablox
from jax.experimental.pallas.ops.tpu import paged_attention as paged
from jax.experimental.pallas.ops.tpu import ragged_paged_attention as ragged
from jax.experimental.pallas.ops.tpu import splash_attention as splash

from .case import DEVICES, Case, floats, ints


def with_gradients(function: Any) -> Any:
    def both(*arguments: Any) -> Any:
        out, pull_back = jax.vjp(function, *arguments)
        return out, *pull_back(jnp.cos(jnp.arange(out.size, dtype=out.dtype)).reshape(out.shape))

    return both


def causal_attention(q: Any, k: Any, v: Any) -> Any:
    scores = jnp.einsum("...qd,...kd->...qk", q, k)
    return jax.nn.softmax(jnp.where(jnp.tri(q.shape[-2], dtype=bool), scores, -jnp.inf)) @ v


def queries_keys_values(*dims: int) -> list[Any]:
    return list(floats(3, *dims) / 4)


def matmul() -> Case:
    function = partial(products.matmul, block_shape=(128, 128), block_k=128)
    return Case(function, [floats(256, 384), floats(384, 256)], np.matmul)


def flash_attention() -> Case:
    function = with_gradients(partial(flash.flash_attention, causal=True))
    arguments = queries_keys_values(1, 2, 256, 128)
    return Case(function, arguments, with_gradients(causal_attention), tolerance=1e-4)


def splash_attention() -> Case:
    mask = splash.MultiHeadMask([splash.CausalMask((256, 256))] * 2)
    function = with_gradients(lambda *it: splash.make_splash_mha_single_device(mask)(*it))
    arguments = queries_keys_values(2, 256, 128)
    return Case(function, arguments, with_gradients(causal_attention), tolerance=1e-4)


def grouped_product() -> Case:
    sizes = ints(100, 0, 60, 96)
    groups: np.ndarray = np.repeat(np.arange(4), sizes)
    function = with_gradients(lambda x, w: megablox.gmm(x, w, jnp.asarray(sizes)))
    reference = with_gradients(lambda x, w: jnp.einsum("mk,mkn->mn", x, w[groups]))
    return Case(function, [floats(256, 128), floats(4, 128, 128)], reference, tolerance=1e-4)


def paged_attention() -> Case:
    def reference(q: Any, keys: Any, values: Any, lengths: Any, pages: Any) -> Any:
        k, v = (np.repeat(it[:, pages].reshape(2, 2, -1, 128), 8, 0) for it in (keys, values))
        scores = np.einsum("bhd,hbtd->bht", q, k)
        weights = jax.nn.softmax(np.where(np.arange(64) < lengths[:, None, None], scores, -np.inf))
        return jnp.einsum("bht,hbtd->bhd", weights, v)

    keys, values = floats(2, 2, 8, 16, 128) / 4
    pages = ints(5, 2, 7, 0, 1, 6, 3, 4).reshape(2, 4)
    function = partial(paged.paged_attention, pages_per_compute_block=2)
    arguments = [floats(2, 16, 128) / 4, keys, values, ints(50, 17), pages]
    return Case(function, arguments, reference, tolerance=1e-4)


def ragged_paged_attention() -> Case:
    function = partial(
        ragged.ragged_paged_attention, num_kv_pages_per_block=2, num_queries_per_block=8
    )
    pages = ints(5, 2, 7, 0, 1, 6, 3, 4).reshape(2, 4)
    arguments = [floats(16, 4, 128) / 4, floats(8, 16, 4, 128) / 4]
    arguments += [ints(50, 17), pages, ints(0, 11, 16), ints(2)]
    return Case(function, arguments, ragged.ref_ragged_paged_attention, tolerance=1e-4)


def all_gather() -> Case:
    def function(x: Any) -> Any:
        return gathering.all_gather(x, mesh=jax.sharding.get_abstract_mesh(), axis_name="x")

    return Case(function, [floats(16 * DEVICES, 128)], lambda x: x, devices=DEVICES)
