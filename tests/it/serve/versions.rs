use std::fs;
use std::time::Instant;

use super::{PATIENCE, Server, eventually, write_version};

#[test]
fn a_swap_under_load_fails_no_request() {
    let server = Server::new(&["--enable_batching=true"]);
    let client = || {
        let (start, mut scales) = (Instant::now(), Vec::new());
        while scales.iter().filter(|&&scale| scale == 3.0).count() < 20 {
            assert!(start.elapsed() < PATIENCE, "version 2 never served");
            scales.push(server.scale("m").expect("every request should succeed"));
        }
        assert!(scales.is_sorted() && scales[0] >= 2.0, "{scales:?}");
    };
    std::thread::scope(|scope| {
        (0..4).for_each(|_| drop(scope.spawn(client)));
        assert_eq!(server.scale("m"), Some(2.0));
        write_version(&server.path("m/2"), 3.0);
    });
    eventually(|| server.state(1) == "END OK");
    assert_eq!((server.state(2).as_str(), server.scale("m/versions/1")), ("AVAILABLE OK", None));

    fs::remove_dir_all(server.path("m/2")).unwrap();
    eventually(|| server.scale("m").unwrap() == 2.0);
}

#[test]
fn a_broken_version_leaves_the_old_one_serving_until_it_is_mended() {
    let server = Server::new(&[]);
    let (data, staged) = ("variables/variables.data-00000-of-00001", server.path("staged"));
    write_version(&staged, 3.0);
    let whole = fs::read(staged.join(data)).unwrap();
    fs::write(staged.join(data), &whole[..2]).unwrap();
    fs::rename(&staged, server.path("m/2")).unwrap();

    write_version(&staged, 4.0);
    fs::create_dir(staged.join("assets.extra")).unwrap();
    fs::write(staged.join("assets.extra/tf_serving_warmup_requests"), "no TFRecord at all")
        .unwrap();
    fs::rename(&staged, server.path("m/3")).unwrap();

    eventually(|| [2, 3].map(|version| server.state(version)) == ["END INVALID_ARGUMENT"; 2]);
    assert_eq!((server.scale("m"), server.get("/readyz").0), (Some(2.0), 200));
    fs::write(server.path("m/2").join(data), whole).unwrap();
    eventually(|| server.scale("m").unwrap() == 3.0);
}

#[test]
fn it_is_not_ready_until_there_is_a_version() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("m/not a number")).unwrap();
    let server = Server::start(folder, &["--tensorflow_intra_op_parallelism=4"]);
    let statuses = ["/healthz", "/readyz", "/v1/models/m"].map(|path| server.get(path).0);
    assert_eq!(statuses, [200, 503, 404]);
    write_version(&server.path("m/00000123"), 2.0);
    eventually(|| server.get("/readyz").0 == 200);
    assert_eq!(server.scale("m/versions/123"), Some(2.0));
}

#[test]
fn the_config_file_sets_policies_and_labels_and_is_read_again() {
    let folder = tempfile::tempdir().unwrap();
    for version in 1..=3u8 {
        write_version(&folder.path().join(format!("m/{version}")), version.into());
    }
    let file = folder.path().join("models.config");
    let configure = |policy: &str, stable: u8, other: &str| {
        let labels = format!("version_labels {{ key: 'stable' value: {stable} }}");
        let model = "name: 'm' base_path: 'm' model_platform: 'tensorflow'";
        let config = format!("config {{ {model} model_version_policy {{ {policy} }} {labels} }}");
        fs::write(&file, format!("model_config_list {{ {config} {other} }}")).unwrap();
    };
    configure("specific { versions: 1 versions: 2 }", 1, "config { name: 'n' base_path: 'm' }");
    let flags = ["--model_config_file=models.config", "--model_config_file_poll_wait_seconds=1"];
    let server = Server::start(folder, &flags);
    let scales = || ["m", "m/labels/stable", "m/versions/1", "n"].map(|model| server.scale(model));
    assert_eq!(scales(), [Some(2.0), Some(1.0), Some(1.0), Some(3.0)]);

    // There is no version 9, so the label stays where it is.
    configure("latest {}", 9, "");
    eventually(|| scales() == [Some(3.0), Some(1.0), Some(1.0), None]);
    configure("latest { num_versions: 2 }", 2, "");
    eventually(|| scales() == [Some(3.0), Some(2.0), None, None]);
    configure("all {}", 3, "config { name: 'n' base_path: 'absent' }");
    eventually(|| scales() == [Some(3.0), Some(3.0), Some(1.0), None]);
    eventually(|| server.log.try_iter().any(|line| line.contains("model 'n': absent")));
    assert_eq!(server.get("/readyz").0, 200);
}
