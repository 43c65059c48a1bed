//! Keeps the catalog in step with the configuration and the version folders.
//!
//! A version is published only when it is loaded and warm, and withdrawn only when another that
//! the policy admits is serving. A folder is tried once, and again whenever its files change.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, Permissions};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use super::Server;
use super::catalog::Listing;
use super::config::ModelConfig;
use super::failure::Failure;
use super::version::Version;
use crate::error::{Result, Within, contain_panics, ensure};
use crate::proto::serving::{ModelVersionStatus, State, StatusProto};

/// How long a folder must stay unchanged to replace a version that serves. Assets have no
/// checksum, so only change shows that one is still being copied.
const QUIET: Duration = Duration::from_millis(300);
/// How many versions that do not serve keep a status.
const REMEMBERED: usize = 32;
/// A SavedModel has files two levels down. The limit also ends a cycle of links.
const FOLDER_DEPTH: usize = 3;

pub(super) struct Loader {
    server: Arc<Server>,
    models: BTreeMap<String, Watched>,
}

#[derive(Default)]
struct Watched {
    config: ModelConfig,
    listing: Listing,
    /// Each version's files when it was last tried, unless it has been unloaded since.
    tried: BTreeMap<i64, Files>,
    /// The last trouble that was logged, so that each is logged once.
    trouble: Option<String>,
}

type Files = BTreeMap<PathBuf, (u64, Option<SystemTime>, Permissions)>;

impl Loader {
    /// Loads what there is, and leaves a thread to watch for changes.
    pub fn start(server: Arc<Server>) -> Result<()> {
        let configs = server.settings.models.read()?;
        for config in &configs {
            version_folders(&config.base_path).within(|| format!("model '{}'", config.name))?;
        }
        let mut loader = Self { server, models: BTreeMap::new() };
        loader.configure(configs);
        std::thread::Builder::new().name("systole-load".into()).spawn(|| loader.watch())?;
        Ok(())
    }

    fn watch(mut self) {
        let server = self.server.clone();
        let (source, version_poll) = (&server.settings.models, server.settings.version_poll);
        let Some(pause) = version_poll.into_iter().chain(source.poll()).min() else { return };
        let mut last_read = Instant::now();
        loop {
            std::thread::sleep(pause);
            if source.poll().is_some_and(|poll| last_read.elapsed() >= poll) {
                last_read = Instant::now();
                match source.read() {
                    Ok(configs) => {
                        self.configure(configs);
                        continue;
                    }
                    Err(error) => tracing::warn!("keeping the last configuration: {error}"),
                }
            }
            self.models.values_mut().for_each(|model| model.refresh(&server));
            server.catalog.review_readiness();
        }
    }

    fn configure(&mut self, configs: Vec<ModelConfig>) {
        let mut earlier = std::mem::take(&mut self.models);
        for config in configs {
            let mut model = Watched { config, ..Watched::default() };
            if let Some(known) = earlier.remove(&model.config.name) {
                model = Watched { config: model.config, ..known };
            }
            model.refresh(&self.server);
            self.models.insert(model.config.name.clone(), model);
        }
        for name in earlier.keys() {
            tracing::info!("unloading '{name}'");
            self.server.catalog.withdraw(name);
        }
        self.server.catalog.review_readiness();
    }
}

impl Watched {
    fn refresh(&mut self, server: &Server) {
        let trouble = self.follow_policy(server).err().map(|error| error.to_string());
        if let Some(new) = trouble.as_ref().filter(|_| trouble != self.trouble) {
            tracing::warn!("model '{}': {new}", self.config.name);
        }
        self.trouble = trouble;
        let Listing { serving, statuses, .. } = &mut self.listing;
        let mut idle = statuses.keys().rev().filter(|number| !serving.contains_key(number));
        if let Some(&last_forgotten) = idle.nth(REMEMBERED) {
            statuses.retain(|number, _| *number > last_forgotten || serving.contains_key(number));
        }
        self.publish(server);
    }

    fn follow_policy(&mut self, server: &Server) -> Result<()> {
        let policy = self.config.model_version_policy.clone();
        let folders = version_folders(&self.config.base_path)?;
        self.tried.retain(|number, _| folders.contains_key(number));
        let admitted = folders.iter().rev().filter(|(number, _)| policy.admits(**number));
        let working = admitted.filter(|(number, folder)| self.load(server, **number, folder));
        let mut wanted: BTreeSet<i64> = working.take(policy.count()).map(|(n, _)| *n).collect();
        ensure!(!wanted.is_empty(), NotFound, "{} has no version to serve", self.config.base_path);

        // A label moves only to a version that serves. Until then it holds on to its old one.
        let mut labels = self.config.version_labels.clone();
        for (label, number) in labels.iter_mut().filter(|(_, number)| !wanted.contains(number)) {
            *number = self.listing.labels.get(label).copied().unwrap_or(*number);
        }
        wanted.extend(labels.values());
        self.listing.labels = labels;

        let unwanted = self.listing.serving.extract_if(.., |number, _| !wanted.contains(number));
        for (number, _) in unwanted.collect::<Vec<_>>() {
            tracing::info!("unloading version {number} of '{}'", self.config.name);
            self.tried.remove(&number);
            self.report(number, State::End, None);
        }
        Ok(())
    }

    /// Loads a version if its files are new, and says whether it serves.
    fn load(&mut self, server: &Server, number: i64, folder: &Path) -> bool {
        let (name, files) = (self.config.name.clone(), list_files(folder));
        let was_serving = self.listing.serving.contains_key(&number);
        if self.tried.get(&number) == Some(&files) {
            return was_serving;
        }
        if !was_serving {
            self.report(number, State::Loading, None);
            self.publish(server);
        }
        let started = Instant::now();
        // The allocator keeps what a thread allocated for that thread, until the thread ends.
        let load = || contain_panics(|| Version::load(server, number, folder));
        let loaded = std::thread::scope(|scope| {
            let thread = std::thread::Builder::new().spawn_scoped(scope, load)?;
            thread.join().expect("panics are contained")
        });
        let loaded = loaded.and_then(|version| {
            if !self.listing.serving.is_empty() {
                std::thread::sleep(QUIET.saturating_sub(started.elapsed()));
            }
            ensure!(list_files(folder) == files, Io, "its files changed while it was loading");
            Ok(version)
        });
        self.tried.insert(number, files);
        match loaded {
            Ok(version) => {
                tracing::info!("loaded version {number} of '{name}' from {}", folder.display());
                self.listing.serving.insert(number, Arc::new(version));
                self.report(number, State::Available, None);
            }
            Err(error) => {
                tracing::warn!("cannot load version {number} of '{name}': {error}");
                if !was_serving {
                    self.report(number, State::End, Some(Failure::of_version(&error, folder)));
                }
            }
        }
        self.listing.serving.contains_key(&number)
    }

    fn report(&mut self, version: i64, state: State, failure: Option<Failure>) {
        let status = failure.map_or_else(StatusProto::default, |failure| StatusProto {
            error_code: failure.code.into(),
            error_message: failure.message,
        });
        let status = ModelVersionStatus { version, state: state.into(), status };
        self.listing.statuses.insert(version, status);
    }

    fn publish(&self, server: &Server) {
        server.catalog.publish(&self.config.name, self.listing.clone());
    }
}

/// The folders whose names are numbers. Their paths are absolute, so that they can be told from
/// the other words of an error.
fn version_folders(base_path: &str) -> Result<BTreeMap<i64, PathBuf>> {
    let entries = std::path::absolute(base_path).and_then(fs::read_dir).within(|| base_path)?;
    let paths = entries.flatten().map(|entry| entry.path());
    let numbered = |path: PathBuf| Some((path.file_name()?.to_str()?.parse().ok()?, path));
    let folders: BTreeMap<_, _> = paths.filter(|path| path.is_dir()).filter_map(numbered).collect();
    ensure!(
        !folders.is_empty() || !Path::new(base_path).join("saved_model.pb").exists(),
        InvalidArgument,
        "{base_path} is a SavedModel, but must hold one in a numbered folder, such as 1"
    );
    Ok(folders)
}

/// What cannot be read is left out, and counts as a change once it can be.
fn list_files(folder: &Path) -> Files {
    let (mut files, mut pending) = (Files::new(), vec![(folder.to_owned(), 1)]);
    while let Some((folder, depth)) = pending.pop() {
        for path in fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()) {
            match fs::metadata(&path) {
                Ok(file) if file.is_file() => {
                    files.insert(path, (file.len(), file.modified().ok(), file.permissions()));
                }
                Ok(_) if depth < FOLDER_DEPTH => pending.push((path, depth + 1)),
                _ => {}
            }
        }
    }
    files
}
