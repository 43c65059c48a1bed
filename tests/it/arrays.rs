//! Array files. The `.npy` bytes here follow NumPy's description of its format, version 1.0.

use systole::{DType, Result, Tensor, read_arrays, write_arrays};

use crate::programs::{matrix, refused, vector};

fn read_npy(element: &str, is_fortran: bool, shape: &str, data: &[u8]) -> Result<Tensor> {
    let order = if is_fortran { "True" } else { "False" };
    let header = format!("{{'descr': '{element}', 'fortran_order': {order}, 'shape': {shape}, }}");
    let header = format!("{header:<117}\n");
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("x.npy");
    std::fs::write(&path, [b"\x93NUMPY\x01\x00\x76\x00", header.as_bytes(), data].concat())
        .unwrap();
    Ok(read_arrays(path)?.remove(0).1)
}

#[test]
fn every_way_of_saving_gives_the_same_array() {
    let by_columns = [1.0f32, 4.0, 2.0, 5.0, 3.0, 6.0].map(f32::to_be_bytes).concat();
    let by_rows = matrix(2, &[1.0, 2.0, 3.0, 4.0, 5.0, 6.0]);
    assert_eq!(read_npy(">f4", true, "(2, 3)", &by_columns).unwrap(), by_rows);
    assert_eq!(read_npy("<i2", false, "()", &[1, 1]).unwrap(), Tensor::scalar(257i16));
    assert_eq!(read_npy("<f8", false, "(0,)", &[]).unwrap(), vector::<f64>(&[]));

    let words = Tensor::from_strings(&[2], ["né", "a"]).unwrap();
    let code_points = ['n', 'é', 'a', '\0'].map(|letter| u32::from(letter).to_le_bytes()).concat();
    assert_eq!(read_npy("<U2", false, "(2,)", &code_points).unwrap(), words);
    assert_eq!(read_npy("|S3", false, "(2,)", "néa\0\0".as_bytes()).unwrap(), words);
}

#[test]
fn a_broken_array_is_refused_by_name() {
    refused(read_npy("<f4", false, "(3,)", &[0; 8]), &["x.npy", "f32[3]"]);
    refused(read_npy("<f4", false, "(1,)", &[0; 8]), &["x.npy", "bytes after"]);
    refused(read_npy("<f4", false, "(2147483648, 2147483648)", &[]), &["x.npy", "too large"]);
    refused(read_npy("|O", false, "(1,)", &[]), &["x.npy"]);
}

#[test]
fn the_raw_bytes_of_ml_dtypes_are_read_if_they_can_only_be_bf16() {
    let wanted = vector(&[1.5f32, -2.0]).cast(DType::BF16).unwrap();
    for element in ["<V2", "|V2"] {
        assert_eq!(read_npy(element, false, "(2,)", &[0xc0, 0x3f, 0, 0xc0]).unwrap(), wanted);
    }
    refused(read_npy("<V1", false, "(1,)", &[0]), &["x.npy", "float32", ".safetensors"]);
}

#[test]
fn bf16_is_kept_by_safetensors_and_widened_by_npz() {
    let folder = tempfile::tempdir().unwrap();
    let wide = vector(&[1.5f32, -2.0]);
    let arrays = [("w".to_owned(), wide.cast(DType::BF16).unwrap())];
    for (file, wanted) in [("a.safetensors", &arrays[0].1), ("a.npz", &wide)] {
        write_arrays(folder.path().join(file), &arrays).unwrap();
        assert_eq!(&read_arrays(folder.path().join(file)).unwrap()[0].1, wanted);
    }
}

#[cfg(unix)]
#[test]
fn writing_keeps_links_and_permissions_and_spares_special_files() {
    use std::os::unix::fs::{FileTypeExt, PermissionsExt};

    let folder = tempfile::tempdir().unwrap();
    let [target, link, socket] =
        ["a.npz", "link.npz", "socket"].map(|name| folder.path().join(name));
    let arrays = [("x".to_owned(), Tensor::scalar(1))];
    std::fs::write(&target, "earlier").unwrap();
    std::fs::set_permissions(&target, PermissionsExt::from_mode(0o600)).unwrap();
    std::os::unix::fs::symlink(&target, &link).unwrap();
    write_arrays(&link, &arrays).unwrap();
    assert!(link.is_symlink());
    assert_eq!(read_arrays(&target).unwrap(), arrays);
    assert_eq!(target.metadata().unwrap().permissions().mode() & 0o777, 0o600);

    let _listener = std::os::unix::net::UnixListener::bind(&socket).unwrap();
    refused(write_arrays(&socket, &arrays), &["cannot write", "socket"]);
    assert!(socket.metadata().unwrap().file_type().is_socket());
}
