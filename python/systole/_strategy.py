"""A real TPUStrategy over cores that exist only on paper."""

import math
from typing import Any

import tensorflow as tf
from tensorflow.core.protobuf.tpu import topology_pb2

from . import _embedding_engine, _runtime

TASK = "/job:localhost/replica:0/task:0"


def tpu_strategy(replicas: int = 8) -> tf.distribute.TPUStrategy:
    """A `TPUStrategy` that opens no connection.

    Its variables live on the CPU. Functions that use it can be given to `run` or `export`.
    TensorFlow itself can call them only after `install`.
    """
    if replicas < 1:
        raise ValueError(f"there must be at least one replica, not {replicas}")
    tf.config.set_soft_device_placement(True)
    # Here, since that module imports this one.
    from . import _embedding

    _embedding.patch_tables()
    _embedding_engine.reset()
    resolver = Resolver()
    resolver.cores = replicas
    strategy = tf.distribute.TPUStrategy(resolver)
    # Each replica's copy is then an argument of its own, and comes back as that replica left it.
    strategy._enable_packed_variable_in_eager_mode = False
    return strategy


def core_names(cores: int) -> list[str]:
    return [f"{TASK}/device:TPU:{core}" for core in range(cores)]


class Resolver(tf.distribute.cluster_resolver.ClusterResolver):
    """Stands in for `TPUClusterResolver`. Whatever it is asked for, it finds this process's cores.

    As on a TPU VM its master is empty, so connecting to it does nothing.
    """

    environment = ""

    def __init__(
        self,
        tpu: Any = None,
        zone: Any = None,
        project: Any = None,
        job_name: str = "worker",
        *_: Any,
        **__: Any,
    ) -> None:
        self.cores = _runtime.core_count()
        self.task_type, self.task_id = job_name, 0

    @classmethod
    def connect(cls, tpu: Any = None, zone: Any = None, project: Any = None) -> "Resolver":
        return cls()

    def master(self, task_type: Any = None, task_id: Any = None, rpc_layer: Any = None) -> str:
        return ""

    def get_master(self) -> str:
        return ""

    def get_job_name(self) -> str:
        return self.task_type

    def cluster_spec(self) -> tf.train.ClusterSpec:
        return tf.train.ClusterSpec({})

    def num_accelerators(
        self, task_type: Any = None, task_id: Any = None, config_proto: Any = None
    ) -> dict[str, int]:
        return {"TPU": self.cores}

    def get_tpu_system_metadata(self) -> tf.tpu.experimental.TPUSystemMetadata:
        return tf.tpu.experimental.TPUSystemMetadata(
            num_cores=self.cores,
            num_hosts=1,
            num_of_cores_per_host=self.cores,
            topology=None,
            devices=[tf.config.LogicalDevice(name, "TPU") for name in core_names(self.cores)],
        )

    @property
    def tpu_hardware_feature(self) -> topology_pb2.TPUHardwareFeature:
        return topology_pb2.TPUHardwareFeature(
            embedding_feature=topology_pb2.TPUHardwareFeature.V2, num_embedding_devices_per_chip=4
        )

    def serialized_topology(self) -> bytes:
        """Chips of two cores, in as square a grid as they fill. Eight cores lie as on a v3-8."""
        per_chip = 2 if self.cores % 2 == 0 else 1
        chips = self.cores // per_chip
        width = max(size for size in range(1, math.isqrt(chips) + 1) if chips % size == 0)
        places = [divmod(core, per_chip) for core in range(self.cores)]
        return topology_pb2.TopologyProto(
            mesh_shape=[width, chips // width, 1, per_chip],
            num_tasks=1,
            num_tpu_devices_per_task=self.cores,
            device_coordinates=[
                number for chip, core in places for number in (chip % width, chip // width, 0, core)
            ],
            tpu_hardware_feature=self.tpu_hardware_feature,
        ).SerializeToString()
