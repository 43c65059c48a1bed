//! A call's dealings with the embedding engine: the host's ops, and the messages of its launches.

use std::cell::RefMut;
use std::collections::VecDeque;

use super::{Call, Purpose, Replica, Value};
use crate::error::{Result, Within, bail, ensure, error};
use crate::ops::embedding::{Combiner, Config, from_engine, to_engine};
use crate::runtime::any_tensor::AnyTensor;
use crate::runtime::embedding::{Batch, Contents, Shard};
use crate::tensor::{DType, Shape, Tensor};

pub(super) enum EmbeddingOp {
    /// There is one core for each replica, or one for all.
    Enqueue {
        cores: Vec<usize>,
        combiners: Vec<Combiner>,
    },
    Load(Shard),
    Retrieve(Shard),
}

/// For each replica of a launch, its messages that wait for those of the others.
pub(super) type Requests = Vec<VecDeque<Vec<Tensor>>>;

impl Call<'_> {
    pub(super) fn embedding_op(
        &self,
        op: &EmbeddingOp,
        operands: &[Value],
        replica: Replica,
    ) -> Result<Vec<Value>> {
        match (op, self.purpose) {
            (EmbeddingOp::Retrieve(Shard { table, rows }), Purpose::DryRun) => {
                let blank = AnyTensor::Blank(Shape::new(DType::F32, &[rows.len(), table.width]));
                return Ok(vec![Value::Array(blank); table.optimizer.array_count()]);
            }
            (_, Purpose::DryRun) => {}
            (EmbeddingOp::Retrieve(shard), _) => {
                return Ok(self
                    .embeddings()?
                    .retrieve(shard)?
                    .into_iter()
                    .map(Value::from)
                    .collect());
            }
            (EmbeddingOp::Load(shard), _) => {
                let outcome = self.embeddings()?.load(shard, self.tensors(operands)?);
                outcome.within(|| format!("embedding table '{}'", shard.table.name))?;
            }
            (EmbeddingOp::Enqueue { cores, combiners }, _) => {
                let mut arrays = self.tensors(operands)?;
                let is_training = is_training(arrays.pop())?;
                let batch = Batch { arrays, combiners: combiners.clone(), is_training };
                self.embeddings()?.enqueue(*replica.pick(cores), batch);
                self.scheduler.note_progress();
            }
        }
        Ok(Vec::new())
    }

    /// Does what all replicas of a launch have asked of the engine, so that no lookup sees a part
    /// of an update. Returns whether there was anything.
    pub(super) async fn serve_embeddings(
        &self,
        requests: &mut Requests,
        cores: &[usize],
    ) -> Result<bool> {
        requests.resize(cores.len(), VecDeque::new());
        for (replica, own) in requests.iter_mut().enumerate() {
            own.extend(std::iter::from_fn(|| self.mailbox.try_receive(replica, &to_engine())));
        }
        let rounds = requests.iter().map(VecDeque::len).min().unwrap_or(0);
        for _ in 0..rounds {
            let messages = Vec::from_iter(requests.iter_mut().filter_map(VecDeque::pop_front));
            self.serve(&messages, cores).await?;
        }
        Ok(rounds > 0)
    }

    async fn serve(&self, messages: &[Vec<Tensor>], cores: &[usize]) -> Result<()> {
        let first = &messages[0];
        let agree =
            messages.iter().all(|it| it.len() == first.len() && it.first() == first.first());
        ensure!(
            agree,
            InvalidProgram,
            "the replicas ask the embedding engine for different things"
        );
        let config = Config::decode(first.first().map_or(&[], Tensor::bytes))?;
        if first.len() > config.features.len() {
            let gradients = cores.iter().zip(messages).map(|(&core, it)| (core, &it[1..]));
            return self.embeddings()?.apply_gradients(&config, &Vec::from_iter(gradients));
        }
        for (replica, &core) in cores.iter().enumerate() {
            let attempt = || self.embeddings().map(|mut it| it.dequeue(core)).transpose();
            let waiter =
                || Some(format!("core {core} waits for embedding features to be enqueued"));
            let batch = self.scheduler.until(attempt, waiter).await?;
            let activations = self.embeddings()?.look_up(&config, core, &batch)?;
            self.mailbox.send(replica, &from_engine(), activations);
        }
        Ok(())
    }

    fn embeddings(&self) -> Result<RefMut<'_, Contents>> {
        let turn = self.embeddings.as_ref();
        let turn = turn.ok_or_else(|| error!(Internal, "the call has no embedding engine"))?;
        Ok(RefMut::map(turn.borrow_mut(), |turn| &mut turn.contents))
    }
}

fn is_training(mode: Option<Tensor>) -> Result<Option<bool>> {
    let Some([mode]) = mode.as_ref().and_then(|mode| mode.strings().ok()) else {
        bail!(InvalidProgram, "the last operand must be one string, the mode");
    };
    Ok(match &mode[..] {
        b"train" | b"training" => Some(true),
        b"inference" => Some(false),
        b"unspecified" => None,
        other => bail!(Unsupported, "the mode '{}' is not supported", other.escape_ascii()),
    })
}
