//! The fused optimizer steps. Where TensorFlow's bridge has a rule, the order of the arithmetic is
//! its order, so the rounding is the same. Operands keep the names of the ops' documentation.

use super::formula::{Formula, Term};

pub(super) fn gradient_descent(op: &Formula) -> Option<()> {
    let [var, alpha, delta] = op.operands()?;
    var.assign(var.read() - delta * alpha);
    Some(())
}

pub(super) fn momentum(op: &Formula) -> Option<()> {
    let [var, accum, lr, grad, momentum] = op.operands()?;
    let velocity = accum.assign(accum.read() * momentum + grad);
    let step = if is_nesterov(op) { grad * lr + velocity * (momentum * lr) } else { velocity * lr };
    var.assign(var.read() - step);
    Some(())
}

pub(super) fn keras_momentum(op: &Formula) -> Option<()> {
    let [var, accum, lr, grad, momentum] = op.operands()?;
    let (kept, descent) = (accum.read() * momentum, grad * lr);
    let velocity = accum.assign(kept - descent);
    let step = if is_nesterov(op) { velocity * momentum - descent } else { velocity };
    var.assign(var.read() + step);
    Some(())
}

pub(super) fn adagrad(op: &Formula) -> Option<()> {
    let [var, accum, lr, grad] = op.operands()?;
    adagrad_step(op, [var, accum, lr, grad], None)
}

pub(super) fn adagrad_v2(op: &Formula) -> Option<()> {
    let [var, accum, lr, epsilon, grad] = op.operands()?;
    adagrad_step(op, [var, accum, lr, grad], Some(epsilon))
}

fn adagrad_step<'f, 'm>(
    op: &Formula,
    [var, accum, lr, grad]: [Term<'f, 'm>; 4],
    epsilon: Option<Term<'f, 'm>>,
) -> Option<()> {
    let updates_slots = op.flag("update_slots").unwrap_or(true);
    let sum = if updates_slots { accum.read() + grad * grad } else { accum.read() };
    let (descent, root) = (lr * grad, sum.sqrt());
    let step = descent / epsilon.map_or(root, |epsilon| root + epsilon);
    var.assign(var.read() - step);
    accum.assign(sum);
    Some(())
}

pub(super) fn adadelta(op: &Formula) -> Option<()> {
    let [var, accum, accum_update, lr, rho, epsilon, grad] = op.operands()?;
    let one = op.number(1.0)?;
    let gradients = accum.assign(rho * accum.read() + (one - rho) * grad.square());
    let updates = accum_update.read();
    let update = (updates + epsilon).sqrt() / (gradients + epsilon).sqrt() * grad;
    accum_update.assign(rho * updates + (one - rho) * update.square());
    var.assign(var.read() - update * lr);
    Some(())
}

pub(super) fn adam(op: &Formula) -> Option<()> {
    let [var, m, v, beta1_power, beta2_power, lr, beta1, beta2, epsilon, grad] = op.operands()?;
    let one = op.number(1.0)?;
    let alpha = lr * ((one - beta2_power).sqrt() / (one - beta1_power));
    let mean = beta1 * m.read() + (one - beta1) * grad;
    let variance = beta2 * v.read() + (one - beta2) * grad.square();
    let direction = if is_nesterov(op) { mean * beta1 + (one - beta1) * grad } else { mean };
    let step = alpha * direction / (variance.sqrt() + epsilon);
    var.assign(var.read() - step);
    m.assign(mean);
    v.assign(variance);
    Some(())
}

pub(super) fn amsgrad(op: &Formula) -> Option<()> {
    let [var, m, v, vhat, beta1_power, beta2_power, lr, beta1, beta2, epsilon, grad] =
        op.operands()?;
    let one = op.number(1.0)?;
    let alpha = lr * (one - beta2_power).sqrt() / (one - beta1_power);
    let mean = m.assign(beta1 * m.read() + (one - beta1) * grad);
    let variance = v.assign(beta2 * v.read() + (one - beta2) * grad.square());
    let peak = vhat.assign(vhat.read().max(variance));
    var.assign(var.read() - alpha * mean / (peak.sqrt() + epsilon));
    Some(())
}

pub(super) fn adamax(op: &Formula) -> Option<()> {
    let [var, m, v, beta1_power, lr, beta1, beta2, epsilon, grad] = op.operands()?;
    let one = op.number(1.0)?;
    let mean = m.assign(beta1 * m.read() + (one - beta1) * grad);
    let norm = v.assign((beta2 * v.read()).max(grad.unary("tf.Abs")));
    var.assign(var.read() - lr / (one - beta1_power) * (mean / (norm + epsilon)));
    Some(())
}

pub(super) fn rms_prop(op: &Formula) -> Option<()> {
    let [var, ms, mom, lr, rho, momentum, epsilon, grad] = op.operands()?;
    let one = op.number(1.0)?;
    let mean_square = ms.assign(ms.read() * rho + grad.square() * (one - rho));
    let step = mom.assign(momentum * mom.read() + lr * grad / (mean_square + epsilon).sqrt());
    var.assign(var.read() - step);
    Some(())
}

pub(super) fn centered_rms_prop(op: &Formula) -> Option<()> {
    let [var, mg, ms, mom, lr, rho, momentum, epsilon, grad] = op.operands()?;
    let one = op.number(1.0)?;
    let mean_square = ms.assign(grad * grad * (one - rho) + ms.read() * rho);
    let mean = mg.assign(grad * (one - rho) + mg.read() * rho);
    let step = momentum * mom.read() + lr * grad / (mean_square - mean.square() + epsilon).sqrt();
    mom.assign(step);
    var.assign(var.read() - step);
    Some(())
}

pub(super) fn add_sign(op: &Formula) -> Option<()> {
    let [var, m, lr, alpha, sign_decay, beta, grad] = op.operands()?;
    let scale = alpha + sign_decay * sign_agreement(op, [m, beta, grad])?;
    var.assign(var.read() - lr * scale * grad);
    Some(())
}

pub(super) fn power_sign(op: &Formula) -> Option<()> {
    let [var, m, lr, logbase, sign_decay, beta, grad] = op.operands()?;
    let exponent = sign_agreement(op, [m, beta, grad])? * logbase * sign_decay;
    var.assign(var.read() - lr * exponent.unary("tf.Exp") * grad);
    Some(())
}

/// Updates the moving average `m`, and gives 1 where the gradient has its sign, -1 where the other.
fn sign_agreement<'f, 'm>(
    op: &'f Formula<'m>,
    [m, beta, grad]: [Term<'f, 'm>; 3],
) -> Option<Term<'f, 'm>> {
    let one = op.number(1.0)?;
    Some(m.assign(beta * m.read() + (one - beta) * grad).sign() * grad.sign())
}

pub(super) fn proximal_gradient_descent(op: &Formula) -> Option<()> {
    let [var, alpha, l1, l2, delta] = op.operands()?;
    proximal_step(op, [var, alpha, l1, l2, delta])
}

pub(super) fn proximal_adagrad(op: &Formula) -> Option<()> {
    let [var, accum, lr, l1, l2, grad] = op.operands()?;
    let sum = accum.read() + grad.square();
    proximal_step(op, [var, lr * sum.unary("tf.Rsqrt"), l1, l2, grad])?;
    accum.assign(sum);
    Some(())
}

fn proximal_step<'f, 'm>(
    op: &'f Formula<'m>,
    [var, rate, l1, l2, grad]: [Term<'f, 'm>; 5],
) -> Option<()> {
    let (one, zero) = (op.number(1.0)?, op.number(0.0)?);
    let moved = var.read() - grad * rate;
    let shrunk = moved.sign() * (moved.unary("tf.Abs") - rate * l1).max(zero);
    let chosen =
        op.apply("tf.SelectV2", &[l1.compare("tf.Greater", zero), shrunk, moved], moved.ty());
    var.assign(chosen / one.binary("tf.Add", rate * l2));
    Some(())
}

pub(super) fn ftrl(op: &Formula) -> Option<()> {
    ftrl_step(op, op.operands()?, None)
}

pub(super) fn ftrl_v2(op: &Formula) -> Option<()> {
    let [var, accum, linear, grad, lr, l1, l2, l2_shrinkage, lr_power] = op.operands()?;
    ftrl_step(op, [var, accum, linear, grad, lr, l1, l2, lr_power], Some(l2_shrinkage))
}

fn ftrl_step<'f, 'm>(
    op: &'f Formula<'m>,
    [var, accum, linear, grad, lr, l1, l2, lr_power]: [Term<'f, 'm>; 8],
    l2_shrinkage: Option<Term<'f, 'm>>,
) -> Option<()> {
    let two = op.number(2.0)?;
    let (weights, old_sum, exponent) = (var.read(), accum.read(), lr_power.unary("tf.Neg"));
    let power = accum.assign(old_sum + grad.square()).binary("tf.Pow", exponent);
    let growth = power - old_sum.binary("tf.Pow", exponent);
    let grad = l2_shrinkage.map_or(grad, |shrinkage| grad + two * shrinkage * weights);
    let (change, quadratic, bound) = if op.flag("multiply_linear_by_lr") == Some(true) {
        (grad * lr - growth * weights, power + two * l2 * lr, l1 * lr)
    } else {
        (grad - growth / lr * weights, power / lr + two * l2, l1)
    };
    let total = linear.assign(linear.read() + change);
    let clipped = total.binary("tf.Minimum", bound).max(bound.unary("tf.Neg"));
    var.assign((clipped - total) / quadratic);
    Some(())
}

fn is_nesterov(op: &Formula) -> bool {
    op.flag("use_nesterov") == Some(true)
}
