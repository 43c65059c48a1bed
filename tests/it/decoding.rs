//! Files that callers send. What they decode to is in tests/ops; these are the ones that lie.

use systole::{ErrorKind, Outputs, Result, Tensor};

use crate::programs::{Loaded, refused};

fn decode_image(file: &[u8]) -> Result<Outputs> {
    let program = Loaded::new(
        r#"func.func @main(%file: tensor<!tf_type.string>) -> tensor<*xui8> {
             %image = "tf.DecodeImage"(%file) : (tensor<!tf_type.string>) -> tensor<*xui8>
             return %image : tensor<*xui8>
           }"#,
    );
    program.call(&[Tensor::from_strings(&[], [file])?])
}

#[test]
fn a_small_file_cannot_claim_a_huge_image() {
    let jpeg =
        b"\xff\xd8\xff\xc0\0\x0b\x08\xff\0\xff\0\x01\x01\x11\0\xff\xda\0\x08\x01\x01\0\0\x3f\0";
    let mut png = Vec::new();
    png::Encoder::new(&mut png, 60_000, 60_000).write_header().unwrap();
    let webp = b"RIFF\x12\0\0\0WEBPVP8L\x06\0\0\0\x2f\xfe\xbf\xff\x0f\0";
    // No frame is large, but each is as large as the largest.
    let frame = |size: &[u8]| [b",\0\0\0\0", size, b"\0\x02\x02\x44\x01\0"].concat();
    let frames = [frame(b"\0\x04\0\x04"), frame(b"\x01\0\x01\0").repeat(200)].concat();
    let gif = [b"GIF89a\0\x04\0\x04\x80\0\0\0\0\0\xff\xff\xff", &frames[..], b";"].concat();
    for (name, file) in [("JPEG", &jpeg[..]), ("PNG", &png), ("WebP", webp), ("GIF", &gif)] {
        let error = refused(decode_image(file), &["DecodeImage", name, "pixels take over"]);
        assert_eq!(error.kind(), ErrorKind::ResourceExhausted);
    }
}

#[test]
fn inks_that_are_sampled_unevenly_are_refused() {
    for [c, m, y, k] in
        [[0x11, 0x31, 0x11, 0x11], [0x22, 0x11, 0x11, 0x11], [0x22, 0x11, 0x21, 0x22]]
    {
        let frame = b"\xff\xd8\xff\xc0\0\x14\x08\0\x03\0\x05\x04";
        let scan = b"\xff\xda\0\x0e\x04\x01\0\x02\0\x03\0\x04\0\0\x3f\0";
        let file = [frame, &[1, c, 0, 2, m, 0, 3, y, 0, 4, k, 0][..], scan].concat();
        refused(decode_image(&file), &["JPEG", "without subsampling"]);
    }
}

#[test]
fn a_file_of_another_kind_is_refused_by_its_first_bytes() {
    refused(decode_image(b"<!DOCTYPE html>"), &["JPEG, PNG", "<!DOCTYPE"]);
}
