//! The declared type of an input, an output or a variable.

use std::fmt;

use crate::error::{Result, bail, ensure};
use crate::hlo::Role;
use crate::ir::Type;
use crate::tensor::{DType, Shape, Tensor};

/// The name and declared type of an input, an output or a variable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TensorSpec {
    pub(crate) name: String,
    /// The name that the program's author gave it, if that is another.
    pub(crate) alias: Option<String>,
    pub(crate) dtype: Option<DType>,
    pub(crate) dims: Option<Vec<Option<usize>>>,
    pub(crate) is_unused: bool,
    /// `Donated` or `Input`.
    pub(crate) role: Role,
}

impl TensorSpec {
    /// What `ty` says of a tensor; with `None`, nothing.
    pub(crate) fn of_type(name: String, ty: Option<&Type>) -> Self {
        let sizes = |dims: &[i64]| dims.iter().map(|&size| size.try_into().ok()).collect();
        let (dtype, dims) = (ty.and_then(Type::dtype), ty.and_then(Type::dims).map(sizes));
        Self { name, alias: None, dtype, dims, is_unused: false, role: Role::Input }
    }

    /// A signature's own name for it; in MLIR, `arg0` or `result0` by position.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What the program's author called it, or else its name.
    pub(crate) fn label(&self) -> &str {
        self.alias.as_deref().unwrap_or(&self.name)
    }

    /// Whether `name` refers to it. An MLIR argument also goes by its `tf._user_specified_name`,
    /// and one from JAX by its pytree name, such as `params['w']`.
    pub fn is_called(&self, name: &str) -> bool {
        self.name == name || self.alias.as_deref() == Some(name)
    }

    /// Whether it is an input that the function ignores, which a call may leave out.
    pub fn is_unused(&self) -> bool {
        self.is_unused
    }

    /// Whether it is an input of a StableHLO function that a launch may overwrite: one that is marked
    /// `tf.aliasing_output` or `jax.buffer_donor`.
    pub fn is_donated(&self) -> bool {
        matches!(self.role, Role::Donated { .. })
    }

    /// The position of the output that takes this donated input's place, if the program says.
    pub fn aliased_output(&self) -> Option<usize> {
        self.role.aliased_result()
    }

    /// The element type, unless the program leaves it open.
    pub fn dtype(&self) -> Option<DType> {
        self.dtype
    }

    /// The dimensions, unless the rank is open. An open size is `None`.
    pub fn dims(&self) -> Option<&[Option<usize>]> {
        self.dims.as_deref()
    }

    /// The shape to assume for a value that was not given.
    pub(crate) fn fixed_shape(&self) -> Result<Shape> {
        let dims = self.dims().and_then(|dims| dims.iter().copied().collect());
        let (Some(dtype), Some(dims)) = (self.dtype, dims) else {
            bail!(InvalidArgument, "{self} has no fixed shape, so give an example of it");
        };
        Shape { dtype, dims }.checked()
    }

    pub(crate) fn with_dims(&self, dims: &[usize]) -> Self {
        Self { dims: Some(dims.iter().copied().map(Some).collect()), ..self.clone() }
    }

    pub(crate) fn admits_dims(&self, given: &[usize]) -> bool {
        self.dims().is_none_or(|dims| {
            dims.len() == given.len()
                && dims.iter().zip(given).all(|(want, got)| want.is_none_or(|n| n == *got))
        })
    }

    pub(crate) fn check(&self, tensor: &Tensor) -> Result<()> {
        self.check_shape(tensor.shape())
    }

    pub(crate) fn check_shape(&self, shape: &Shape) -> Result<()> {
        let fits =
            self.dtype.is_none_or(|dtype| dtype == shape.dtype) && self.admits_dims(&shape.dims);
        ensure!(fits, InvalidArgument, "expected {self}, got {shape}");
        Ok(())
    }
}

impl fmt::Display for TensorSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = |size: &Option<usize>| size.map_or("?".into(), |size| size.to_string());
        let dims = self.dims().map(|dims| dims.iter().map(size).collect::<Vec<_>>().join(","));
        f.write_str(&self.name)?;
        if let Some(alias) = &self.alias {
            write!(f, " ({alias})")?;
        }
        write!(f, ": {}[{}]", self.dtype.map_or("any", DType::name), dims.as_deref().unwrap_or("*"))
    }
}
