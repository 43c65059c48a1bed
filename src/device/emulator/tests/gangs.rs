//! Collectives, host transfers and cancellation.

use std::time::{Duration, Instant};

use super::*;
use crate::device::emulator::schedule::Action;
use crate::error::ErrorKind;
use crate::hlo::{BinaryOp, Origin};

#[test]
fn many_replicas_all_reduce_in_a_loop_on_one_thread() {
    let everyone = [Vec::from_iter(0..256)];
    let program = program(256, &[], |builder, _| {
        let id = builder.replica_id().convert(DType::I64);
        builder.repeat(2, &[id], |_, sum| Ok(vec![sum[0].all_reduce(BinaryOp::Add, &everyone)?]))
    });
    let expected = vec![Tensor::scalar(256 * (255 * 256 / 2_i64))];
    assert_eq!(run(&emulator(1), &program, &[]).unwrap(), vec![expected; 256]);
}

#[test]
fn each_group_reduces_in_rank_order() {
    let terms = Tensor::from_slice(&[5], &[1e8_f32, 1.0, -1e8, 3.0, 4.0]).unwrap();
    let program = program(5, std::slice::from_ref(&terms), |builder, terms| {
        let term =
            terms[0].dynamic_slice_axis(0, builder.replica_id(), 1)?.broadcast_to(&[70_000])?;
        Ok(vec![term.all_reduce(BinaryOp::Add, &[vec![0, 2, 1], vec![4, 3]])?])
    });
    let results = run(&emulator(3), &program, &[terms]).unwrap();
    for (result, sum) in results.iter().zip([1.0, 1.0, 1.0, 7.0, 7.0]) {
        assert_eq!(result[0], Tensor::full(Shape::new(DType::F32, &[70_000]), sum).unwrap());
    }
}

#[test]
fn an_all_reduce_overwrites_no_operand_that_is_needed_again() {
    let filled = |value| Tensor::full(Shape::new(DType::F32, &[5000]), value).unwrap();
    let (input, everyone) = ([filled(1.0)], [vec![0, 1]]);
    let program = program(2, &input, |builder, x| {
        let total = |term| Node::all_reduce(term, BinaryOp::Add, &everyone);
        let (kept, captured) = (x[0] + 2.0, x[0] + 4.0);
        let looped = builder.repeat(3, x, |_, sum| Ok(vec![sum[0] + total(captured)?]))?;
        Ok(vec![total(x[0])?, total(x[0] + 1.0)?, total(kept)?, kept, looped[0]])
    });
    let expected = [2.0, 4.0, 6.0, 3.0, 31.0].map(filled);
    assert!(run(&emulator(2), &program, &input).unwrap() == [expected.clone(), expected]);
    assert!(input[0] == filled(1.0));
}

#[test]
fn replicas_with_equal_variables_share_their_update() {
    let variable = |value| Tensor::full(Shape::new(DType::F32, &[1 << 17]), value).unwrap();
    let mut program = program(3, &[variable(0.0), variable(0.0)], |_, x| {
        Ok(vec![x[0] - x[1].all_reduce(BinaryOp::Add, &[vec![0, 1, 2]])?])
    });
    program.roles[0] = Role::Updated { result: 0 };
    let emulator = emulator(2);
    let replicas = [(10.0, 1.0), (10.0, 2.0), (20.0, 3.0)]
        .map(|(weight, gradient)| upload(&emulator, &[variable(weight), variable(gradient)]));
    let results = launch(&compile(&emulator, &program), &replicas, &Cancellation::default());
    let results = download(&results.unwrap().concat());
    assert_eq!(results, [variable(4.0), variable(4.0), variable(14.0)]);
    assert!(std::ptr::eq(results[0].bytes(), results[1].bytes()));
}

#[test]
fn replicas_share_a_call_that_reads_its_own_result() {
    let filled = |dims: &[usize], value| Tensor::full(Shape::new(DType::F32, dims), value).unwrap();
    let input = [filled(&[512, 512], 1.0)];
    let program = program(2, &input, |_, x| {
        let total = x[0].all_reduce(BinaryOp::Add, &[vec![0, 1]])?;
        let sums = total.sum(&[1])?.expand_dims(&[1])?;
        Ok(vec![sums, total / sums])
    });
    let results = run(&emulator(2), &program, &input).unwrap();
    assert!(results[1] == [filled(&[512, 1], 1024.0), filled(&[512, 512], 1.0 / 512.0)]);
    assert!(std::ptr::eq(results[0][1].bytes(), results[1][1].bytes()));
}

#[test]
fn replicas_make_the_sum_of_their_large_products_as_one() {
    let filled = |dims: &[usize], value| Tensor::full(Shape::new(DType::F32, dims), value).unwrap();
    let input = [filled(&[256, 8], 1.0), filled(&[8, 256], 2.0)];
    let program = program(3, &input, |builder, x| {
        let id = builder.replica_id().convert(DType::F32);
        let total = (x[0] + id).matmul(x[1] + id)?.all_reduce(BinaryOp::Add, &[vec![0, 1, 2]])?;
        Ok(vec![total * 0.5 + id])
    });
    let results = run(&emulator(2), &program, &input).unwrap().concat();
    assert!(results == [80.0, 81.0, 82.0].map(|value| filled(&[256, 256], value)));

    let (schedule, _) = Schedule::new(&program, 2).unwrap();
    let products = schedule.steps.iter().filter_map(|step| match &step.action {
        Action::Call(call) if call.work == 256 * 256 * 24 => Some(call.is_shared),
        _ => None,
    });
    assert_eq!(Vec::from_iter(products), [true]);
}

#[test]
fn a_replica_that_skips_a_collective_is_named() {
    let program = program(3, &[], |builder, _| {
        builder.set_origin(Origin(Some("total".into())));
        let id = builder.replica_id();
        let total = || id.all_reduce(BinaryOp::Add, &[vec![0, 1, 2]]);
        builder.if_else(id.eq(1), |skips| Ok(vec![if skips { id } else { total()? }]))
    });
    assert_eq!(
        run(&emulator(2), &program, &[]).unwrap_err().to_string(),
        "total: replica 0 waits at this collective for replica 1, which finished without \
         reaching it"
    );
}

#[test]
fn a_launch_returns_while_it_waits_for_the_host() {
    let program = program(1, &[], |builder, _| {
        Ok(vec![builder.receive(Channel::Infeed, &[Shape::scalar(DType::I32)])?[0] + 1])
    });
    let (host, never) = (Echo::default(), Cancellation::default());
    let mut launch = compile(&emulator(1), &program).launch(vec![Vec::new()]).unwrap();
    let Ok(Progress::AwaitingHost(waiting)) = launch.advance(&host, &never) else { panic!() };
    assert_eq!(waiting, [(0, Channel::Infeed)]);
    host.send(0, &Channel::Infeed, vec![Tensor::scalar(41)]);
    let Ok(Progress::Finished(results)) = launch.advance(&host, &never) else { panic!() };
    assert_eq!(download(&results[0]), [Tensor::scalar(42)]);
}

#[test]
fn an_endless_loop_stops_at_the_deadline() {
    let zero = [Tensor::scalar(0_f32)];
    let program = program(1, &zero, |builder, x| {
        builder.while_loop(x, |x| Ok(x[0].lt(1.0)), |x| Ok(vec![x[0] * 2.0]))
    });
    let emulator = emulator(1);
    let (executable, arguments) = (compile(&emulator, &program), upload(&emulator, &zero));
    let deadline = Some(Instant::now() + Duration::from_millis(5));
    let result = launch(&executable, &[arguments], &Cancellation::at(deadline));
    assert_eq!(result.err().unwrap().kind(), ErrorKind::DeadlineExceeded);
}
