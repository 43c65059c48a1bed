//! NumPy arrays as tensors, and tensors as arrays, sharing their memory wherever that is safe. Both
//! ways go through NumPy's array interface, which unlike Python's buffers has room for `bfloat16`.

use std::collections::HashMap;

use pyo3::exceptions::PyTypeError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBytes, PyDict, PyType};
use systole::{DType, Tensor};

use crate::errors::Raise;

pub type Object<'py> = Bound<'py, PyAny>;

/// With the `typestr` that the array interface has for each.
const NUMPY_TYPES: &[(DType, &str)] = &[
    (DType::F32, "<f4"),
    (DType::I32, "<i4"),
    (DType::I64, "<i8"),
    (DType::Bool, "|b1"),
    (DType::I8, "|i1"),
    (DType::I16, "<i2"),
    (DType::U8, "|u1"),
    (DType::U16, "<u2"),
    (DType::U32, "<u4"),
    (DType::U64, "<u8"),
    (DType::F16, "<f2"),
    (DType::F64, "<f8"),
    (DType::C64, "<c8"),
    (DType::C128, "<c16"),
    (DType::String, "|O"),
];

/// With their names in the package `ml_dtypes`.
const OTHER_TYPES: &[(DType, &str)] = &[
    (DType::BF16, "bfloat16"),
    (DType::F8E3M4, "float8_e3m4"),
    (DType::F8E4M3, "float8_e4m3"),
    (DType::F8E4M3FN, "float8_e4m3fn"),
    (DType::F8E4M3FNUZ, "float8_e4m3fnuz"),
    (DType::F8E4M3B11FNUZ, "float8_e4m3b11fnuz"),
    (DType::F8E5M2, "float8_e5m2"),
    (DType::F8E5M2FNUZ, "float8_e5m2fnuz"),
    (DType::F8E8M0FNU, "float8_e8m0fnu"),
];

/// A NumPy array in C order, and where its elements are.
pub struct Array<'py> {
    object: Object<'py>,
    dtype: DType,
    dims: Vec<usize>,
    address: usize,
}

/// Keeps an array's elements alive.
struct Elements {
    _array: Py<PyAny>,
    address: usize,
    len: usize,
}

/// The base of a read-only array that shows a tensor.
#[pyclass(frozen, module = "systole._native")]
struct Memory(Tensor);

impl<'py> FromPyObject<'_, 'py> for Array<'py> {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let py = object.py();
        // Any other class could give any address.
        if !is_array(&object)? {
            return Err(PyTypeError::new_err("expected a NumPy array"));
        }
        let interface = object.getattr(intern!(py, "__array_interface__"))?;
        if !interface.get_item(intern!(py, "strides"))?.is_none() {
            return Err(PyTypeError::new_err("expected an array in C order"));
        }
        Ok(Self {
            dtype: dtype_of(&object, interface.get_item(intern!(py, "typestr"))?.extract()?)?,
            dims: interface.get_item(intern!(py, "shape"))?.extract()?,
            address: interface.get_item(intern!(py, "data"))?.get_item(0)?.extract()?,
            object: object.to_owned(),
        })
    }
}

impl Array<'_> {
    fn elements(&self) -> Elements {
        let len = self.dims.iter().product::<usize>() * self.dtype.size();
        Elements { _array: self.object.clone().unbind(), address: self.address, len }
    }
}

impl AsRef<[u8]> for Elements {
    fn as_ref(&self) -> &[u8] {
        let start = std::ptr::with_exposed_provenance(self.address);
        // SAFETY: these are a live array's elements, which NumPy never puts at null. They are either
        // copied at once, under the GIL, or ones that nothing writes.
        unsafe { std::slice::from_raw_parts(start, self.len) }
    }
}

#[pymethods]
impl Memory {
    #[getter]
    fn __array_interface__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let (interface, bytes, is_read_only) = (PyDict::new(py), self.0.bytes(), true);
        interface.set_item("version", 3)?;
        interface.set_item("typestr", "|u1")?;
        interface.set_item("shape", (bytes.len(),))?;
        interface.set_item("data", (bytes.as_ptr().expose_provenance(), is_read_only))?;
        Ok(interface)
    }
}

/// Copies the elements, unless they are a tensor's. A call may keep them, as a variable or as the
/// key of compiled code, long after their owner has gone on to change them.
pub fn copied(array: &Array) -> PyResult<Tensor> {
    let mut base = array.object.clone();
    while is_array(&base)? {
        base = base.getattr("base")?;
    }
    match array.dtype {
        DType::String => strings(array),
        dtype if base.is_instance_of::<Memory>() => {
            Tensor::from_owner(dtype, &array.dims, array.elements()).raise()
        }
        dtype => Tensor::from_bytes(dtype, &array.dims, array.elements().as_ref()).raise(),
    }
}

/// Makes tensors of arrays that nothing writes, as TensorFlow's are. Views of the same elements
/// become one tensor, so the mirrors of a variable are packed once.
#[derive(Default)]
pub struct Borrower(HashMap<(usize, DType, Vec<usize>), Tensor>);

impl Borrower {
    pub fn tensor(&mut self, array: &Array) -> PyResult<Tensor> {
        if array.dtype == DType::String {
            return strings(array);
        }
        let key = (array.address, array.dtype, array.dims.clone());
        if let Some(known) = self.0.get(&key) {
            return Ok(known.clone());
        }
        let tensor = Tensor::from_owner(array.dtype, &array.dims, array.elements()).raise()?;
        Ok(self.0.entry(key).or_insert(tensor).clone())
    }
}

/// A read-only view of the elements. Strings are copied, to `bytes` objects.
pub fn view<'py>(py: Python<'py>, tensor: &Tensor) -> PyResult<Object<'py>> {
    static AS_ARRAY: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let (as_array, dtype) =
        (AS_ARRAY.import(py, "numpy", "asarray")?, numpy_dtype(py, tensor.dtype())?);
    let flat = match tensor.strings() {
        Ok(strings) => as_array
            .call1((Vec::from_iter(strings.iter().map(|it| PyBytes::new(py, it))), dtype))?,
        Err(_) => as_array.call1((Memory(tensor.clone()),))?.call_method1("view", (dtype,))?,
    };
    flat.call_method1("reshape", (tensor.dims(),))
}

pub fn views<'py>(py: Python<'py>, tensors: &[Tensor]) -> PyResult<Vec<Object<'py>>> {
    tensors.iter().map(|tensor| view(py, tensor)).collect()
}

pub fn numpy_dtype(py: Python<'_>, dtype: DType) -> PyResult<Object<'_>> {
    static DTYPE: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    let make = DTYPE.import(py, "numpy", "dtype")?;
    let name = |types: &[(DType, &'static str)]| Some(types.iter().find(|it| it.0 == dtype)?.1);
    match (name(NUMPY_TYPES), name(OTHER_TYPES)) {
        (Some(name), _) => make.call1((name,)),
        (_, Some(name)) => make.call1((py.import("ml_dtypes")?.getattr(name)?,)),
        _ => Err(PyTypeError::new_err(format!("arrays of {dtype} cannot pass to Python"))),
    }
}

fn dtype_of(array: &Object, typestr: String) -> PyResult<DType> {
    let named = |types: &[(DType, &str)], name| Some(types.iter().find(|it| it.1 == name)?.0);
    if let Some(dtype) = named(NUMPY_TYPES, typestr) {
        return Ok(dtype);
    }
    let given = array.getattr("dtype")?;
    let name = given.getattr("type")?.getattr("__name__")?.extract()?;
    let refusal = || PyTypeError::new_err(format!("systole takes no arrays of {given}"));
    named(OTHER_TYPES, name).ok_or_else(refusal)
}

fn is_array(object: &Object) -> PyResult<bool> {
    static NDARRAY: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    Ok(object.is_exact_instance(NDARRAY.import(object.py(), "numpy", "ndarray")?))
}

fn strings(array: &Array) -> PyResult<Tensor> {
    let bytes = |item: PyResult<Bound<PyAny>>| {
        let item = item?;
        match item.cast::<PyBytes>() {
            Ok(bytes) => Ok(bytes.as_bytes().to_vec()),
            Err(_) => item.extract::<String>().map(String::into_bytes),
        }
    };
    let items =
        array.object.getattr("flat")?.try_iter()?.map(bytes).collect::<PyResult<Vec<_>>>()?;
    Tensor::from_strings(&array.dims, items).raise()
}
