//! Runs `init`, again if the provider cache, a preferred version or the pin of a downloaded module stood in its way.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use planproof_binaries::process::Output;
use planproof_binaries::{Diagnostic, Tool};

use super::pins;
use super::provider_cache::CACHE_VARIABLE;
use super::run::Run;
use super::stop::{Refusal, Stop};
use crate::configuration::Needs;
use crate::copying::StatesSetAside;
use crate::dependencies::{LOCK_FILE, LockFile};

/// With `lifts_pins`, the pins of the modules that `init` downloads are lifted too, with the help of `baseline`.
pub fn init(run: &mut Run<'_>, baseline: &Tool, lifts_pins: bool) -> Result<Output, Stop> {
    let set_aside = run.arguments.replaces_saved_backend().then(|| StatesSetAside::of(&run.folder)).transpose()?;
    let mut shares_cache = may_share_cache(run);
    let mut lifted = BTreeSet::new();
    let locked = LockFile::of(&run.folder).filter(|_| run.needs == Needs::Providers);
    let mut has_new_entries = choose_providers(run, locked.as_ref(), false)?;
    let result = loop {
        // `-upgrade` would download the modules again, with their pins.
        let keeps_modules = !lifted.is_empty() && run.upgrades;
        let result = init_once(run, shares_cache, keeps_modules, has_new_entries);
        run.data_folder().replace_linked_modules()?;
        match &result {
            // Releases before 1.4 refuse a cached provider whose checksum the lock file lacks, as happens when the
            // lock file comes from another platform. Later releases download the provider again.
            Err(Stop::Refused(refusal)) if shares_cache && mentions(refusal, "cache") => shares_cache = false,
            Err(Stop::Refused(refusal)) if lifts_pins && lift_more_pins(run, baseline, refusal, &mut lifted)? => {}
            Err(Stop::Refused(refusal))
                if has_new_entries && !run.preferred.is_empty() && mentions(refusal, "provider") =>
            {
                run.preferred.clear();
                has_new_entries = choose_providers(run, locked.as_ref(), true)?;
            }
            _ => break result,
        }
    };
    set_aside.map(StatesSetAside::put_back).transpose()?;
    result
}

/// Puts the versions that the run is to have in its lock file, which had `locked`. Returns whether `init` has to add
/// to that file.
fn choose_providers(run: &mut Run<'_>, locked: Option<&LockFile>, was_written: bool) -> Result<bool, Stop> {
    let Some(locked) = locked else { return Ok(run.upgrades) };
    let product = run.tool.release.product();
    let versions = [run.preferred.clone(), locked.versions(product), run.required.clone()].into_iter().flatten();
    let chosen = if run.upgrades { locked.clone() } else { locked.choosing(&versions.collect(), product) };
    let is_changed = chosen != *locked;
    // An upgrade must not write to a lock file that other plans share.
    if is_changed || was_written || run.upgrades {
        chosen.write(&run.folder)?;
    }
    if is_changed || run.upgrades {
        run.arguments.unlock();
    }
    Ok(is_changed || run.upgrades)
}

/// A provider from a folder in the sandbox is cached as a link to it, which would dangle once the sandbox is gone.
fn may_share_cache(run: &Run<'_>) -> bool {
    let has_own_providers = run.arguments.has("plugin-dir") || run.folder.join("terraform.d").exists();
    run.needs == Needs::Providers && !has_own_providers
}

fn init_once(run: &Run<'_>, shares_cache: bool, keeps_modules: bool, has_new_entries: bool) -> Result<Output, Stop> {
    let mut init = run.command_with_variables(run.tool, &["init", "-no-color", "-input=false"]);
    init.args(run.tool.release.init_accepts_lock_option().then_some("-lock=false"));
    init.args(run.arguments.for_init())
        .args(run.upgrades.then_some("-upgrade"))
        .args(keeps_modules.then_some("-get=false"));
    if !shares_cache {
        return run.run("init", init.env(CACHE_VARIABLE, private_cache(run)?));
    }
    if has_new_entries || !run.folder.join(LOCK_FILE).exists() {
        // Or each provider is downloaded again, for the checksums of a lock file that we throw away.
        init.env("TF_PLUGIN_CACHE_MAY_BREAK_DEPENDENCY_LOCK_FILE", "1");
    }
    let _alone = run.cache.lock_for_installing();
    run.run("init", &mut init)
}

fn private_cache(run: &Run<'_>) -> std::io::Result<PathBuf> {
    let folder = run.sandbox.private_folder().join("providers");
    fs::create_dir_all(&folder).map(|()| folder)
}

fn mentions(refusal: &Refusal, word: &str) -> bool {
    let has_word = |error: &Diagnostic| error.summary.contains(word) || error.detail.contains(word);
    refusal.errors.iter().any(|error| error.file.is_none() && has_word(error))
}

/// If `refusal` is about `required_version`, lifts the pins of all installed modules. Returns whether some of them were
/// not yet in `lifted`, so that another `init` may get further.
fn lift_more_pins(
    run: &Run<'_>,
    baseline: &Tool,
    refusal: &Refusal,
    lifted: &mut BTreeSet<PathBuf>,
) -> Result<bool, Stop> {
    let pins: Vec<_> = refusal.errors.iter().filter(|error| error.is_about_required_version()).collect();
    if pins.is_empty() {
        return Ok(false);
    }
    let installed = run.data_folder().installed_modules();
    let mut pinned = pins.iter().filter_map(|pin| Some(run.folder.join(Path::new(pin.file.as_ref()?).parent()?)));
    if pinned.any(|module| !installed.contains(&module)) {
        install_modules(run, baseline)?;
    }
    let before = lifted.len();
    for module in run.data_folder().installed_modules() {
        pins::lift(&run.sandbox, &module)?;
        lifted.insert(module);
    }
    Ok(lifted.len() > before)
}

/// Terraform 1.15 forgets a module whose pin excludes it, and would download it again over the lifted pin. So the
/// release of today installs the modules. If a pin excludes that one too, its `init` still keeps them, unlike `get`.
fn install_modules(run: &Run<'_>, baseline: &Tool) -> Result<(), Stop> {
    for words in [&["get", "-no-color"][..], &["init", "-no-color", "-input=false", "-backend=false"]] {
        let mut command = run.command_with_variables(baseline, words);
        match run.run("init", command.env(CACHE_VARIABLE, private_cache(run)?)) {
            Ok(_) => break,
            // If the modules stay pinned, the tool's own error is the one to report.
            Err(Stop::Refused(_)) => {}
            Err(stop) => return Err(stop),
        }
    }
    Ok(run.data_folder().replace_linked_modules()?)
}
