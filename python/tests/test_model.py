"""Loading and calling a model, which needs only NumPy."""

import signal
import threading

import ml_dtypes
import numpy as np
import pytest

import systole

ACCUMULATE = """
func.func @main(%x: tensor<?xf32> {tf._user_specified_name = "x"},
                %total: tensor<!tf_type.resource<tensor<?xf32>>>) -> tensor<?xf32> {
  %old = "tf.ReadVariableOp"(%total) : (tensor<!tf_type.resource<tensor<?xf32>>>) -> tensor<?xf32>
  %new = "tf.AddV2"(%old, %x) : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
  "tf.AssignVariableOp"(%total, %new)
    : (tensor<!tf_type.resource<tensor<?xf32>>>, tensor<?xf32>) -> ()
  return %new : tensor<?xf32>
}"""
ECHO = """
func.func @main(%x: tensor<*xT>) -> tensor<*xT> {
  %y = "tf.Identity"(%x) : (tensor<*xT>) -> tensor<*xT>
  return %y : tensor<*xT>
}"""
FOREVER = """
func.func @main(%x: tensor<f32>) -> tensor<f32> {
  %y = stablehlo.while(%i = %x) : tensor<f32> cond {
    %more = stablehlo.compare EQ, %i, %i : (tensor<f32>, tensor<f32>) -> tensor<i1>
    stablehlo.return %more : tensor<i1>
  } do {
    %next = stablehlo.cosine %i : tensor<f32>
    stablehlo.return %next : tensor<f32>
  }
  return %y : tensor<f32>
}"""


@pytest.fixture
def load(tmp_path):
    def load(text):
        (tmp_path / "model.mlir").write_text(text)
        return systole.load(tmp_path / "model.mlir")

    return load


@pytest.fixture
def echo(load):
    return lambda element, value: load(ECHO.replace("xT>", f"x{element}>"))(value)["result0"]


def test_a_model_keeps_its_variables_between_calls(load, tmp_path):
    model = load(ACCUMULATE)
    assert (model.function_names, model.variable_names) == (["main"], ["arg1"])
    [spec] = model.function("main").inputs
    assert (spec.name, spec.dtype, spec.shape) == ("arg0", np.float32, [None])
    model.set_variable("arg1", np.zeros(2, "float32"))
    assert model([1, 2])["result0"].tolist() == [1, 2]
    model.save_variables(tmp_path / "state")
    assert model(x=[0.5, 0.5])["result0"].tolist() == [1.5, 2.5]
    model.restore_variables(tmp_path / "state")
    assert model.variable("arg1").tolist() == [1, 2]


def test_an_array_that_can_change_is_copied_and_a_result_is_not(echo):
    given = np.arange(64, dtype="float32")
    view = given[:]
    view.flags.writeable = False
    first = echo("f32", view)
    given[0] = 9
    assert first[0] == 0
    assert np.shares_memory(echo("f32", first), first)
    with pytest.raises(ValueError):
        first.flags.writeable = True


@pytest.mark.parametrize(
    "element, value",
    [
        ("f32", np.arange(6, dtype=">f4").reshape(2, 3).T),
        ("f32", np.zeros((0, 3), "float32")),
        ("i1", np.True_),
        ("ui8", [[1, 255]]),
        ("complex<f32>", [1 + 2j]),
        ("bf16", np.array([1.5, -2], ml_dtypes.bfloat16)),
        ("bf16", [1.5]),
        ("f8E5M2", np.array([1.5], ml_dtypes.float8_e5m2)),
        ("!tf_type.string", np.array([[b"a\0", b""]], object)),
    ],
)
def test_values_come_back_as_they_went(echo, element, value):
    got = echo(element, value)
    assert got.shape == np.shape(value) and got.tolist() == np.asarray(value).tolist()


def test_text_is_utf_8(echo):
    assert echo("!tf_type.string", ["né\0"]).tolist() == ["né\0".encode()]


@pytest.mark.parametrize(
    "element, value, cause",
    [("i8", [300], "300 does not fit"), ("i32", [0.5], "expected"), ("f32", "one", "expected")],
)
def test_a_value_that_would_change_is_refused(echo, element, value, cause):
    with pytest.raises(systole.SystoleError, match=cause) as raised:
        echo(element, value)
    assert raised.value.kind == "InvalidArgument"


def test_names_that_are_not_there_are_errors(load, tmp_path):
    model = load(ACCUMULATE)
    for mistake in (lambda: model.function("other"), lambda: systole.load(tmp_path / "other")):
        with pytest.raises(systole.SystoleError, match="other") as raised:
            mistake()
        assert raised.value.kind == "NotFound"
    with pytest.raises(systole.SystoleError, match="no input 'y'"):
        model(y=[1.0])
    with pytest.raises(systole.SystoleError, match="at most 1"):
        model([1.0], [2.0])


def test_other_threads_run_during_a_call_and_can_interrupt_it(load):
    def stop(*_):
        raise TimeoutError

    function, earlier = load(FOREVER).function(), signal.signal(signal.SIGUSR1, stop)
    # The timer needs the GIL to fire.
    threading.Timer(0.5, signal.raise_signal, [signal.SIGUSR1]).start()
    with pytest.raises(TimeoutError):
        function(1.0)
    signal.signal(signal.SIGUSR1, earlier)
