"""What the command reports of an exported step has the names that Python gave."""

import re

import keras
import tensorflow as tf

import systole


def test_an_export_names_each_variable_and_its_copies(tmp_path):
    strategy = systole.tpu_strategy(2)
    with strategy.scope():
        layer = keras.layers.Dense(2, use_bias=False, name="encoder")
        layer.build([None, 3])
        first, second = tf.Variable(1.0, name="gain"), tf.Variable(2.0, name="gain")

    def step(x):
        return strategy.run(lambda x: layer(x) * first + second, [x])

    systole.export(step, tf.ones([4, 3]), to=tmp_path)
    names = re.findall(r'_user_specified_name = "(.*?)"', (tmp_path / "model.mlir").read_text())
    variables = ["encoder/kernel", "gain", "gain_1"]
    assert names[1:7] == [name + copy for name in variables for copy in ["", "/replica_1"]]
