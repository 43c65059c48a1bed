"""`python on_mirrored_strategy.py CORES SCRIPT ARGS` runs a TPU script on CPUs, without systole."""

import runpy
import sys
from unittest import mock

import tensorflow as tf

cores, *sys.argv = sys.argv[1:]
[cpu] = tf.config.list_physical_devices("CPU")
tf.config.set_logical_device_configuration(
    cpu, [tf.config.LogicalDeviceConfiguration()] * int(cores)
)
strategy = tf.distribute.MirroredStrategy(tf.config.list_logical_devices("CPU"))

tf.distribute.cluster_resolver.TPUClusterResolver = mock.Mock()
tf.config.experimental_connect_to_cluster = mock.Mock()
tf.tpu.experimental.initialize_tpu_system = mock.Mock()
tf.distribute.TPUStrategy = type("Stand-in", (), {"__new__": lambda *_: strategy})
# Keras 3 cannot take several steps in one call under MirroredStrategy. The answers are the same.
compile_model = tf.keras.Model.compile
tf.keras.Model.compile = lambda *args, steps_per_execution=1, **rest: compile_model(*args, **rest)
runpy.run_path(sys.argv[0], run_name="__main__")
