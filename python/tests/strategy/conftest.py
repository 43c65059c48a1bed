import pytest
import tensorflow as tf

import systole
from systole._strategy import Resolver


@pytest.fixture
def resolver():
    systole.install(cores=4)
    # TensorFlow's own resolver would ask a cloud's metadata server.
    assert tf.distribute.cluster_resolver.TPUClusterResolver is Resolver
    yield tf.distribute.cluster_resolver.TPUClusterResolver(tpu="")
    systole.install()


@pytest.fixture
def strategy(resolver):
    return tf.distribute.TPUStrategy(resolver)


@pytest.fixture
def spread(strategy):
    """Gives each replica one of the values."""

    def spread(values):
        return strategy.experimental_distribute_values_from_function(
            lambda replica: tf.constant(values[replica.replica_id_in_sync_group])
        )

    return spread
