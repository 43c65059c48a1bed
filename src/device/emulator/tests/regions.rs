//! Manual regions.

use std::time::{Duration, Instant};

use super::*;
use crate::error::ErrorKind;
use crate::hlo::sharding::{Mesh, MeshAxis, Sharding};
use crate::hlo::{Among, BinaryOp, Collective, ManualAxes, Origin};

/// Cuts an array's first dimension along all the axes.
fn rows(axes: &ManualAxes, rank: usize) -> Sharding {
    let mut sharding = Sharding { mesh: axes.mesh.clone(), ..Sharding::replicated(rank) };
    sharding.dims[0].parts = axes.parts.clone();
    sharding
}

/// The two axes of four partitions.
fn square() -> [ManualAxes; 2] {
    let axes = ["x", "y"].map(|name| MeshAxis { name: name.into(), size: 2 });
    let mesh = Arc::new(Mesh { axes: axes.into(), order: Vec::new() });
    [0, 1].map(|axis| ManualAxes::new(mesh.clone(), [mesh.whole_axis(axis)]))
}

fn device(builder: &Builder) -> Node<'_> {
    builder.id_among(Among::Devices).convert(DType::I32)
}

fn total<'b>(x: Node<'b>, groups: &[Vec<usize>]) -> Result<Node<'b>> {
    let combine = x.builder().combiner(BinaryOp::Add, x.dtype())?;
    x.collective_among(Among::Devices, Collective::AllReduce { combine }, groups)
}

/// A region without operands, in which each member gives a scalar.
fn each<'b>(
    builder: &'b Builder,
    axes: &ManualAxes,
    build: impl FnOnce() -> Result<Node<'b>>,
) -> Result<Vec<Node<'b>>> {
    builder.manual(axes.clone(), &[], vec![rows(axes, 1)], |_| Ok(vec![build()?.flatten()?]))
}

fn shown(program: &Program) -> Vec<String> {
    let results = run(&emulator(2), program, &[]).unwrap();
    let gang = evaluate::Gang { host: None, cancellation: &Cancellation::default() };
    assert_eq!(gang.run(&program.entry, &vec![Vec::new(); program.replicas]).unwrap(), results);
    results.iter().map(|results| crate::hlo::testing::shown(results)).collect()
}

#[test]
fn many_devices_run_on_one_thread() {
    let program = program(1, &[], |builder, _| {
        each(builder, &ManualAxes::all(256), || total(device(builder), &[(0..256).collect()]))
    });
    let expected = Tensor::full(Shape::new(DType::I32, &[256]), 255 * 256 / 2).unwrap();
    assert_eq!(run(&emulator(1), &program, &[]).unwrap(), [[expected]]);
}

#[test]
fn the_members_of_all_replicas_form_one_gang() {
    let [x, _] = square();
    let program = program(2, &[], |builder, _| {
        let across_replicas = || device(builder).all_reduce(BinaryOp::Add, &[vec![0, 1]]);
        let across_both =
            || total(device(builder), &[vec![0, 6], vec![1, 7], vec![2, 4], vec![3, 5]]);
        let replica = || Ok(builder.replica_id());
        let regions = [each(builder, &x, across_replicas)?, each(builder, &x, across_both)?];
        Ok([regions.concat(), each(builder, &x, replica)?].concat())
    });
    assert_eq!(shown(&program), ["[4, 8]; [6, 6]; [0, 0]", "[4, 8]; [6, 6]; [1, 1]"]);
}

/// Only the second row enters the inner region.
fn nested_in_a_branch(groups: &[Vec<usize>]) -> Program {
    let [x, y] = square();
    program(1, &[], |builder, _| {
        builder.set_origin(Origin(Some("total".into())));
        each(builder, &x, || {
            let chosen = builder.if_else(device(builder).eq(2), |enters| match enters {
                true => each(builder, &y, || total(device(builder), groups)),
                false => Ok(vec![builder.vector(DType::I32, &[-1, -1])]),
            });
            Ok(chosen?[0])
        })
    })
}

#[test]
fn a_region_does_not_wait_for_those_who_skip_it() {
    assert_eq!(shown(&nested_in_a_branch(&[vec![0, 1], vec![2, 3]])), ["[-1, -1, 5, 5]"]);
}

#[test]
fn a_device_that_misses_a_collective_is_named() {
    let fault = |program: Program| run(&emulator(2), &program, &[]).unwrap_err().to_string();
    assert_eq!(
        fault(nested_in_a_branch(&[vec![0, 2], vec![1, 3]])),
        "total: device 2 waits at this collective for device 0, which never entered the manual \
         region"
    );
    let [x, _] = square();
    let skipping = program(1, &[], |builder, _| {
        builder.set_origin(Origin(Some("total".into())));
        each(builder, &x, || {
            let id = device(builder);
            let sum = || total(id, &[vec![0, 2], vec![1, 3]]);
            Ok(builder.if_else(id.eq(2), |skips| Ok(vec![if skips { id } else { sum()? }]))?[0])
        })
    });
    assert_eq!(
        fault(skipping),
        "total: device 0 waits at this collective for device 2, which finished without reaching it"
    );
}

#[test]
fn shards_and_copies_take_no_memory_of_their_own() {
    let (inputs, axes) = (random_floats(&[&[8, 64], &[64]]), ManualAxes::all(4));
    let program = program(1, &inputs, |builder, x| {
        let operands = [(x[0], rows(&axes, 2)), (x[1], Sharding::replicated(1))];
        let copies = [2, 1].map(Sharding::replicated).into();
        builder.manual(axes.clone(), &operands, copies, |shards| Ok(shards.to_vec()))
    });
    for (result, input) in run(&emulator(1), &program, &inputs).unwrap()[0].iter().zip(&inputs) {
        assert_eq!(result.bytes().as_ptr(), input.bytes().as_ptr());
    }
}

#[test]
fn a_member_changes_no_shard_that_another_can_see() {
    let (inputs, axes) =
        ([Tensor::zeros(Shape::new(DType::I32, &[64])).unwrap()], ManualAxes::all(2));
    let program = program(1, &inputs, |builder, x| {
        let operands = [(x[0] + 1, Sharding::replicated(1))];
        builder.manual(axes.clone(), &operands, vec![rows(&axes, 1)], |x| {
            let changed =
                x[0].dynamic_update_axis(builder.vector(DType::I32, &[9]), 0, device(builder))?;
            Ok(vec![changed.slice_axis(0, 0..2)?])
        })
    });
    assert_eq!(run(&emulator(2), &program, &inputs).unwrap()[0][0].to_string(), "[9, 1, 1, 9]");
}

#[test]
fn each_device_waits_for_the_host_under_its_own_number() {
    let [x, _] = square();
    let program = program(2, &[], |builder, _| {
        let receive = || builder.receive(Channel::Infeed, &[Shape::scalar(DType::I32)]);
        each(builder, &x, || Ok(receive()?[0] + device(builder)))
    });
    let (host, never) = (Echo::default(), Cancellation::default());
    let mut launch = compile(&emulator(1), &program).launch(vec![Vec::new(), Vec::new()]).unwrap();
    let Ok(Progress::AwaitingHost(waiting)) = launch.advance(&host, &never) else { panic!() };
    assert_eq!(waiting, [0, 2, 4, 6].map(|device| (device, Channel::Infeed)));
    (0..4).for_each(|_| host.send(0, &Channel::Infeed, vec![Tensor::scalar(10)]));
    let Ok(Progress::Finished(results)) = launch.advance(&host, &never) else { panic!() };
    assert_eq!(crate::hlo::testing::shown(&download(&results.concat())), "[10, 12]; [14, 16]");
}

#[test]
fn an_endless_loop_in_a_region_stops_at_the_deadline() {
    let program = program(1, &[], |builder, _| {
        each(builder, &ManualAxes::all(2), || {
            Ok(builder.while_loop(
                &[device(builder)],
                |x| Ok(x[0].lt(2)),
                |x| Ok(vec![x[0] & 1]),
            )?[0])
        })
    });
    let deadline = Some(Instant::now() + Duration::from_millis(5));
    let executable = compile(&emulator(1), &program);
    let result = launch(&executable, &[Vec::new()], &Cancellation::at(deadline));
    assert_eq!(result.err().unwrap().kind(), ErrorKind::DeadlineExceeded);
}
