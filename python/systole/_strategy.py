"""A real TPUStrategy over cores that exist only on paper."""

from types import SimpleNamespace

import tensorflow as tf


def tpu_strategy(replicas: int = 8) -> tf.distribute.TPUStrategy:
    """A `TPUStrategy` that opens no connection.

    Its variables live on the CPU. Functions that use it can be traced and given to `run` or
    `export`, but TensorFlow itself cannot call them.
    """
    if replicas < 1:
        raise ValueError(f"there must be at least one replica, not {replicas}")
    tf.config.set_soft_device_placement(True)
    strategy = tf.distribute.TPUStrategy(_OfflineResolver(replicas))
    # Each replica's copy is then an argument of its own, and comes back as that replica left it.
    strategy._enable_packed_variable_in_eager_mode = False
    return strategy


class _OfflineResolver:
    """What TPUStrategy asks of a cluster resolver."""

    tpu_hardware_feature = None

    def __init__(self, cores: int) -> None:
        self._names = [f"/job:localhost/replica:0/task:0/device:TPU:{i}" for i in range(cores)]

    def cluster_spec(self) -> tf.train.ClusterSpec:
        return tf.train.ClusterSpec({})

    def get_tpu_system_metadata(self) -> SimpleNamespace:
        return SimpleNamespace(
            num_cores=len(self._names),
            num_hosts=1,
            num_of_cores_per_host=len(self._names),
            topology=None,
            devices=[SimpleNamespace(name=name) for name in self._names],
        )
