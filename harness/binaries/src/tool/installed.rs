//! Where binaries are installed: by `planproof install`, by version managers, and on PATH.

use std::env;
use std::fs;
use std::path::PathBuf;

use planproof_releases::{Product, Release};

use super::{PRODUCTS, Tool};

/// A folder with one subfolder for each version, named `prefix` and then the version.
struct Shelf {
    folder: PathBuf,
    prefix: String,
}

/// The folder in which `planproof install` keeps releases. There is none for a user without a home folder.
pub fn releases_folder() -> Option<PathBuf> {
    let cache = variable("XDG_CACHE_HOME").or_else(|| home(".cache"));
    variable("PLANPROOF_RELEASES").or(under(cache, "planproof/releases"))
}

/// Where the binary of `release` belongs, inside the [`releases_folder`].
pub fn path_in_releases_folder(release: &Release) -> PathBuf {
    let product = release.product();
    [&format!("{}{}", our_prefix(product), release.version()), "bin", product.command()].iter().collect()
}

fn our_prefix(product: Product) -> String {
    format!("{}-", product.id())
}

/// The binaries whose folders name their release, so that none has to be started. Ours come first.
pub fn in_folders() -> impl Iterator<Item = Tool> {
    PRODUCTS.into_iter().flat_map(|product| shelves(product).flat_map(move |shelf| shelf.tools(product)))
}

/// Starts each binary only when the iterator reaches it. One that does not tell its version is passed over.
pub fn on_path(product: Product) -> impl Iterator<Item = Tool> {
    which::which_all(product.command()).into_iter().flatten().filter_map(|path| Tool::at(&path).ok())
}

fn shelves(product: Product) -> impl Iterator<Item = Shelf> {
    let id = product.id();
    let (manager, tenv_name) = match product {
        Product::Terraform => ("tfenv", "Terraform"),
        Product::OpenTofu => ("tofuenv", "OpenTofu"),
    };
    let manager_variable = |suffix: &str| variable(&format!("{}_{suffix}", manager.to_uppercase()));
    let data = variable("XDG_DATA_HOME").or_else(|| home(".local/share"));
    let config = variable("XDG_CONFIG_HOME").or_else(|| home(".config"));

    let managed = [
        under(manager_variable("CONFIG_DIR"), "versions"),
        under(manager_variable("ROOT"), "versions"),
        home(&format!(".{manager}/versions")),
        under(config, &format!("{manager}/versions")),
        under(["TENV_ROOT", "TOFUENV_ROOT", "TFENV_ROOT"].into_iter().find_map(variable), tenv_name),
        under(home(".tenv").filter(|_| variable("TENV_ROOT").is_none()), tenv_name),
        under(variable("ASDF_DATA_DIR").or_else(|| home(".asdf")), &format!("installs/{id}")),
        under(variable("MISE_DATA_DIR").or(under(data, "mise")), &format!("installs/{id}")),
    ];
    let ours = releases_folder().map(|folder| Shelf { folder, prefix: our_prefix(product) });
    ours.into_iter().chain(managed.into_iter().flatten().map(|folder| Shelf { folder, prefix: String::new() }))
}

impl Shelf {
    fn tools(self, product: Product) -> impl Iterator<Item = Tool> {
        fs::read_dir(&self.folder).into_iter().flatten().flatten().filter_map(move |entry| {
            let release = Release::new(product, entry.file_name().to_str()?.strip_prefix(&self.prefix)?)?;
            let places = [entry.path().join("bin"), entry.path()];
            let path = places.iter().map(|place| place.join(product.command())).find(|path| path.is_file())?;
            Some(Tool { path: std::path::absolute(path).ok()?, release, build: None })
        })
    }
}

fn variable(name: &str) -> Option<PathBuf> {
    env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}

fn home(relative: &str) -> Option<PathBuf> {
    under(env::home_dir(), relative)
}

fn under(folder: Option<PathBuf>, relative: &str) -> Option<PathBuf> {
    Some(folder?.join(relative))
}
