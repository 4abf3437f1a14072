//! The folder in which all plans of a run share their providers.

use std::env;
use std::path::{Path, PathBuf};
use std::sync::{PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

use anyhow::Result;
use planproof_binaries::Scratch;

pub const CACHE_VARIABLE: &str = "TF_PLUGIN_CACHE_DIR";

pub struct ProviderCache {
    users: Option<PathBuf>,
    /// Used unless the user has named a cache.
    own: Scratch,
    /// The tools do not lock the cache, and `init` may rewrite a provider that a `plan` is about to start.
    lock: RwLock<()>,
}

impl ProviderCache {
    pub fn new() -> Result<ProviderCache> {
        let users = env::var_os(CACHE_VARIABLE).and_then(|cache| Path::new(&cache).canonicalize().ok());
        Ok(ProviderCache { users, own: Scratch::new()?, lock: RwLock::default() })
    }

    pub fn folder(&self) -> &Path {
        self.users.as_deref().unwrap_or(self.own.path())
    }

    pub fn lock_for_installing(&self) -> RwLockWriteGuard<'_, ()> {
        self.lock.write().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn lock_for_use(&self) -> RwLockReadGuard<'_, ()> {
        self.lock.read().unwrap_or_else(PoisonError::into_inner)
    }
}
