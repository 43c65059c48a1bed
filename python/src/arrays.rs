//! NumPy arrays as tensors, and tensors as arrays, sharing their memory wherever that is safe.

use std::collections::HashMap;

use numpy::ndarray::ArrayView1;
use numpy::prelude::*;
use numpy::{PyArray1, PyArrayDescr, PyUntypedArray};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyBytes;
use systole::{DType, Tensor};

use crate::errors::Raise;

pub type Array<'py> = Bound<'py, PyUntypedArray>;

/// With NumPy's kind for each. It knows them by that and their size.
const NUMPY_TYPES: &[(DType, u8)] = &[
    (DType::F32, b'f'),
    (DType::I32, b'i'),
    (DType::I64, b'i'),
    (DType::Bool, b'b'),
    (DType::I8, b'i'),
    (DType::I16, b'i'),
    (DType::U8, b'u'),
    (DType::U16, b'u'),
    (DType::U32, b'u'),
    (DType::U64, b'u'),
    (DType::F16, b'f'),
    (DType::F64, b'f'),
    (DType::C64, b'c'),
    (DType::C128, b'c'),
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

/// The base of a read-only array that shows a tensor.
#[pyclass(frozen, module = "systole._native")]
struct Memory(Tensor);

/// The elements of an array that nothing writes.
struct Immutable {
    _array: Py<PyUntypedArray>,
    start: *const u8,
    len: usize,
}

// SAFETY: the array keeps its elements alive, and nothing writes them.
unsafe impl Send for Immutable {}
// SAFETY: as above.
unsafe impl Sync for Immutable {}

impl AsRef<[u8]> for Immutable {
    fn as_ref(&self) -> &[u8] {
        // SAFETY: these are the array's elements, as `Immutable::of` found them.
        unsafe { std::slice::from_raw_parts(self.start, self.len) }
    }
}

impl Immutable {
    fn of(array: &Array) -> PyResult<Self> {
        let dtype = array.dtype();
        if !array.is_c_contiguous() || dtype.is_native_byteorder() == Some(false) {
            return Err(PyTypeError::new_err("expected an array in C order and native byte order"));
        }
        // SAFETY: the pointer is that of a live array, whose data NumPy never leaves null.
        let start = unsafe { (*array.as_array_ptr()).fields.data }.cast_const().cast();
        Ok(Self { _array: array.clone().unbind(), start, len: array.len() * dtype.itemsize() })
    }
}

/// Copies the elements, unless they are a tensor's. A call may keep them, as a variable or as the
/// key of compiled code, long after their owner has gone on to change them.
pub fn copied(array: &Array) -> PyResult<Tensor> {
    let mut base = array.as_any().clone();
    while base.is_instance_of::<PyUntypedArray>() {
        base = base.getattr("base")?;
    }
    match dtype_of(array)? {
        DType::String => strings(array),
        dtype if base.is_instance_of::<Memory>() => {
            Tensor::from_owner(dtype, array.shape(), Immutable::of(array)?).raise()
        }
        dtype => Tensor::from_bytes(dtype, array.shape(), Immutable::of(array)?.as_ref()).raise(),
    }
}

/// Makes tensors of arrays that nothing writes, as TensorFlow's are. Views of the same elements
/// become one tensor, so the mirrors of a variable are packed once.
#[derive(Default)]
pub struct Borrower(HashMap<(usize, DType, Vec<usize>), Tensor>);

impl Borrower {
    pub fn tensor(&mut self, array: &Array) -> PyResult<Tensor> {
        let (dtype, dims) = (dtype_of(array)?, array.shape());
        if dtype == DType::String {
            return strings(array);
        }
        let elements = Immutable::of(array)?;
        let key = (elements.start.addr(), dtype, dims.to_vec());
        if let Some(known) = self.0.get(&key) {
            return Ok(known.clone());
        }
        let tensor = Tensor::from_owner(dtype, dims, elements).raise()?;
        Ok(self.0.entry(key).or_insert(tensor).clone())
    }
}

/// A read-only view of the elements. Strings are copied, to `bytes` objects.
pub fn view<'py>(py: Python<'py>, tensor: &Tensor) -> PyResult<Bound<'py, PyAny>> {
    let flat = if let Ok(strings) = tensor.strings() {
        let strings = strings.iter().map(|string| PyBytes::new(py, string).into_any().unbind());
        PyArray1::from_iter(py, strings).into_any()
    } else {
        let memory = Bound::new(py, Memory(tensor.clone()))?;
        let elements = ArrayView1::from(memory.get().0.bytes());
        // SAFETY: the array's base holds the tensor, whose elements neither move nor change.
        let bytes = unsafe { PyArray1::borrow_from_array(&elements, memory.clone().into_any()) };
        bytes.readwrite().make_nonwriteable();
        bytes.call_method1("view", (numpy_dtype(py, tensor.dtype())?,))?
    };
    flat.call_method1("reshape", (tensor.dims(),))
}

pub fn views<'py>(py: Python<'py>, tensors: &[Tensor]) -> PyResult<Vec<Bound<'py, PyAny>>> {
    tensors.iter().map(|tensor| view(py, tensor)).collect()
}

pub fn numpy_dtype(py: Python<'_>, dtype: DType) -> PyResult<Bound<'_, PyArrayDescr>> {
    if dtype == DType::String {
        return Ok(PyArrayDescr::object(py));
    }
    if let Some(&(_, kind)) = NUMPY_TYPES.iter().find(|(own, _)| *own == dtype) {
        return PyArrayDescr::new(py, format!("{}{}", kind as char, dtype.size()));
    }
    match OTHER_TYPES.iter().find(|(own, _)| *own == dtype) {
        Some((_, name)) => PyArrayDescr::new(py, py.import("ml_dtypes")?.getattr(*name)?),
        None => Err(PyTypeError::new_err(format!("arrays of {dtype} cannot pass to Python"))),
    }
}

fn dtype_of(array: &Array) -> PyResult<DType> {
    let given = array.dtype();
    if given.kind() == b'O' {
        return Ok(DType::String);
    }
    let is_given =
        |(dtype, kind): &&(DType, u8)| (*kind, dtype.size()) == (given.kind(), given.itemsize());
    if let Some((dtype, _)) = NUMPY_TYPES.iter().find(is_given) {
        return Ok(*dtype);
    }
    let name = given.typeobj().name()?;
    let other = OTHER_TYPES.iter().find(|(_, own)| name == *own).map(|(dtype, _)| *dtype);
    other.ok_or_else(|| PyTypeError::new_err(format!("systole takes no arrays of {given}")))
}

fn strings(array: &Array) -> PyResult<Tensor> {
    let bytes = |item: PyResult<Bound<PyAny>>| {
        let item = item?;
        match item.cast::<PyBytes>() {
            Ok(bytes) => Ok(bytes.as_bytes().to_vec()),
            Err(_) => item.extract::<String>().map(String::into_bytes),
        }
    };
    let items = array.getattr("flat")?.try_iter()?.map(bytes).collect::<PyResult<Vec<_>>>()?;
    Tensor::from_strings(array.shape(), items).raise()
}
