//! What the engine holds, and its work: loading tables, looking up batches and applying gradients.

use std::collections::{BTreeMap, VecDeque};
use std::iter::StepBy;
use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::table::Table;
use crate::error::{Result, Within, bail, ensure, error};
use crate::ops::embedding::{Combiner, Config, Feature, LearningRate, Lookup, TableConfig};
use crate::tensor::Tensor;

#[derive(Clone, Default)]
pub(in crate::runtime) struct Contents {
    pub(super) tables: BTreeMap<String, Table>,
    /// By core.
    queued: BTreeMap<usize, VecDeque<Arc<Batch>>>,
    /// By core, each feature's lookups in the training batches that have had no gradients yet.
    in_training: BTreeMap<usize, VecDeque<Arc<[Vec<Lookup>]>>>,
    /// How many of those an earlier call looked up.
    left_over: usize,
}

/// One core's features.
pub(in crate::runtime) struct Batch {
    /// Each feature's places, then each one's ids, then each one's weights.
    pub arrays: Vec<Tensor>,
    /// One for each table, or none if all sum.
    pub combiners: Vec<Combiner>,
    /// `None` leaves it to the configuration.
    pub is_training: Option<bool>,
}

/// The rows of a table that one host loads and retrieves.
pub(in crate::runtime) struct Shard {
    pub table: TableConfig,
    pub rows: StepBy<Range<usize>>,
}

impl Contents {
    pub fn load(
        &mut self,
        Shard { table: config, rows }: &Shard,
        arrays: Vec<Tensor>,
    ) -> Result<()> {
        let given = Table::new(arrays)?;
        given.check(&TableConfig { rows: rows.len(), ..config.clone() })?;
        let table = if rows.len() == config.rows {
            given
        } else {
            let mut table = self.table(config).cloned().or_else(|_| Table::zeros(config))?;
            table.write(rows.clone(), &given)?;
            table
        };
        self.tables.insert(config.name.clone(), table);
        Ok(())
    }

    pub fn retrieve(&self, shard: &Shard) -> Result<Vec<Tensor>> {
        self.table(&shard.table)?.read(shard.rows.clone())
    }

    pub fn enqueue(&mut self, core: usize, batch: Batch) {
        self.queued.entry(core).or_default().push_back(Arc::new(batch));
    }

    pub fn dequeue(&mut self, core: usize) -> Option<Arc<Batch>> {
        self.queued.get_mut(&core)?.pop_front()
    }

    /// Each feature's activations.
    pub fn look_up(&mut self, config: &Config, core: usize, batch: &Batch) -> Result<Vec<Tensor>> {
        let lookups = batch.lookups(config)?;
        let activations = config.features.iter().zip(&lookups).map(|(feature, lookups)| {
            let settings @ TableConfig { width, quantization, .. } = &config.tables[feature.table];
            let table = self.table(settings)?;
            Tensor::build(feature.shape.clone(), |out: &mut [f32]| {
                out.fill(0.0);
                for &Lookup { sample, id, gain } in lookups {
                    for (sum, &weight) in out[sample * width..].iter_mut().zip(table.row(0, id)) {
                        *sum += gain * quantization.map_or(weight, |it| it.round(weight));
                    }
                }
            })
        });
        let activations = activations.collect::<Result<_>>()?;
        if batch.is_training.unwrap_or(config.is_training) {
            // Otherwise every later gradient would go to the batch before its own.
            ensure!(
                self.left_over == 0,
                InvalidArgument,
                "an earlier batch was enqueued for training, but got no gradients. Enqueue such a \
                 batch with training=False"
            );
            self.in_training.entry(core).or_default().push_back(lookups.into());
        }
        Ok(activations)
    }

    /// Each core gives a gradient for each feature, then the dynamic learning rates. A row's
    /// gradients are summed in the order of the cores, and the first core's rates count.
    pub fn apply_gradients(&mut self, config: &Config, cores: &[(usize, &[Tensor])]) -> Result<()> {
        let mut sums = vec![FxHashMap::<usize, Vec<f32>>::default(); config.tables.len()];
        for &(core, gradients) in cores {
            let Some(batch) = self.in_training.get_mut(&core).and_then(VecDeque::pop_front) else {
                bail!(InvalidArgument, "core {core} sends gradients, but has no training batch");
            };
            self.left_over = self.left_over.saturating_sub(1);
            for ((feature, lookups), gradient) in config.features.iter().zip(&*batch).zip(gradients)
            {
                let TableConfig { rows, width, .. } = config.tables[feature.table];
                for &Lookup { sample, id, gain } in lookups {
                    let own = gradient.as_slice::<f32>()?.chunks(width).nth(sample);
                    let Some(own) = own.filter(|_| id < rows) else {
                        bail!(
                            InvalidArgument,
                            "the batch was looked up under another configuration"
                        );
                    };
                    let sum = sums[feature.table].entry(id).or_insert_with(|| vec![0.0; width]);
                    sum.iter_mut().zip(own).for_each(|(sum, term)| *sum += gain * term);
                }
            }
        }
        let rates = &cores[0].1[config.features.len()..];
        config
            .tables
            .iter()
            .zip(sums)
            .try_for_each(|(table, sums)| self.update(table, &sums, rates))
    }

    fn update(
        &mut self,
        config: &TableConfig,
        gradients: &FxHashMap<usize, Vec<f32>>,
        rates: &[Tensor],
    ) -> Result<()> {
        let rate = match config.rate {
            LearningRate::Constant(rate) => rate,
            LearningRate::Dynamic(tag) => match rates.get(tag).map(Tensor::as_slice::<f32>) {
                Some(Ok(&[rate])) => rate,
                _ => bail!(InvalidProgram, "learning rate {tag} must be given, as one f32"),
            },
        };
        let mut table = self.table(config)?.clone();
        if config.optimizer.is_lazy() {
            table.update(config, rate, gradients.iter().map(|(&row, it)| (row, &it[..])))?;
        } else {
            let zeros = vec![0.0; config.width];
            let all = (0..config.rows).map(|row| (row, &gradients.get(&row).unwrap_or(&zeros)[..]));
            table.update(config, rate, all)?;
        }
        self.tables.insert(config.name.clone(), table);
        Ok(())
    }

    /// The same contents, as the next call finds them.
    pub(super) fn for_next_call(&self) -> Self {
        Self { left_over: self.in_training.values().map(VecDeque::len).sum(), ..self.clone() }
    }

    pub(super) fn drop_batches(&mut self) {
        self.queued.clear();
        self.in_training.clear();
    }

    fn table(&self, config: &TableConfig) -> Result<&Table> {
        let table = self.tables.get(&config.name);
        let table = table.ok_or_else(|| error!(InvalidArgument, "it has not been loaded"));
        let table = table.and_then(|table| table.check(config).map(|()| table));
        table.within(|| format!("embedding table '{}'", config.name))
    }
}

impl Batch {
    fn lookups(&self, config: &Config) -> Result<Vec<Vec<Lookup>>> {
        let (count, tables) = (config.features.len(), config.tables.len());
        ensure!(
            self.arrays.len() == 3 * count && [0, tables].contains(&self.combiners.len()),
            InvalidArgument,
            "the batch does not have the configuration's {count} features and {tables} combiners"
        );
        let of_feature = |index: usize| -> Result<_> {
            let [places, ids, weights] = [0, 1, 2].map(|part| &self.arrays[part * count + index]);
            let feature = &config.features[index];
            let combiner = self.combiners.get(feature.table).copied().unwrap_or(Combiner::Sum);
            let lookups =
                Feature { places, ids, weights }.lookups(feature.sample_dims(), combiner)?;
            let TableConfig { name, rows, .. } = &config.tables[feature.table];
            if let Some(Lookup { id, .. }) = lookups.iter().find(|lookup| lookup.id >= *rows) {
                bail!(InvalidArgument, "id {id} is beyond the {rows} rows of table '{name}'");
            }
            Ok(lookups)
        };
        let place = |index: usize| format!("feature '{}'", config.features[index].name);
        (0..count).map(|index| of_feature(index).within(|| place(index))).collect()
    }
}
