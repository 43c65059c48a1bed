"""For a TPU, JAX cuts a matrix of over 256 rows into padded blocks. NumPy gives the answers."""

import jax.numpy as jnp
import numpy as np


def test_a_large_symmetric_matrix_has_its_eigenvalues_and_vectors():
    a = np.random.default_rng(0).standard_normal((300, 300), np.float32)
    a += a.T
    values, vectors = map(np.asarray, jnp.linalg.eigh(a))
    np.testing.assert_allclose(values, np.linalg.eigvalsh(a), atol=1e-3)
    np.testing.assert_allclose(a @ vectors, vectors * values, atol=1e-3)


def test_a_large_matrix_has_its_singular_values_and_vectors():
    a = np.random.default_rng(0).standard_normal((320, 270), np.float32)
    u, values, vt = map(np.asarray, jnp.linalg.svd(a, full_matrices=False))
    np.testing.assert_allclose(values, np.linalg.svd(a, compute_uv=False), atol=1e-3)
    np.testing.assert_allclose(u * values @ vt, a, atol=1e-3)
