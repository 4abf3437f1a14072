//! `planproof install`, against a mirror on the loopback address.

mod add_release;
mod mirror;
mod nightly;
#[path = "../support/mod.rs"]
mod support;

use std::fs;

use mirror::{publish, write_for_each_archive, write_signed};
use support::{Folder, Ran};

const CHECKSUMS: &str = "mirror/terraform/1.9.2/terraform_1.9.2_SHA256SUMS";

/// A machine with a mirror that has Terraform 1.9.2, and without micromamba unless a test puts one into `bin`.
struct Machine {
    folder: Folder,
    environment: String,
}

impl Machine {
    fn new() -> Machine {
        let folder = Folder::new();
        publish(&folder, "terraform", "1.9.2", "Terraform v1.9.2");
        let url = mirror::serve(&folder).replace("//", "//user:password@");
        let environment = format!(
            "export NO_PROXY=127.0.0.1 no_proxy=127.0.0.1 PLANPROOF_RELEASES=releases \
             PLANPROOF_TERRAFORM_KEY=$PWD/mirror.key PLANPROOF_OPENTOFU_KEY=$PWD/mirror.key \
             PLANPROOF_TERRAFORM_ARCHIVES={url}/terraform PLANPROOF_OPENTOFU_ARCHIVES={url}/tofu/"
        );
        Machine { folder, environment }
    }

    fn shell(&self, line: &str) -> Ran {
        self.folder.shell(&format!("{}\n{line}", self.environment))
    }

    fn install(&self, arguments: &str) -> Ran {
        self.shell(&format!("PATH=$PWD/bin; planproof install {arguments}"))
    }

    /// Lists versions as each vendor's site does. The last OpenTofu is its latest.
    fn announce(&self, terraform: &[&str], opentofu: &[&str]) {
        let page = |link: &str, versions: &[&str]| {
            let links = versions.iter().map(|version| format!("<a href=\"{}\">x</a>\n", link.replace('*', version)));
            links.collect::<String>() + "<a href=\"https://example.com/other/releases/tag/v9.0.0\">notes</a>"
        };
        self.folder.write("mirror/terraform/index.html", page("/terraform/*/", terraform));
        self.folder.write("mirror/tofu/index.html", page("/tofu/tag/v*", opentofu));
        let latest = format!("/tofu/tag/v{}", opentofu.last().unwrap());
        self.folder.write(&format!("mirror{latest}"), "");
        self.folder.write("mirror/tofu/latest.redirect", latest);
    }

    /// It has Terraform 1.8.5 alone.
    fn add_micromamba(&self) {
        self.folder.script("packaged", "echo Terraform v1.8.5");
        let micromamba = "[ \"${8%==1.8.5}\" = terraform ] || { echo nothing provides it >&2; exit 1; }
            PATH=/usr/bin:/bin; mkdir -p \"$4/bin\" && cp packaged \"$4/bin/terraform\"";
        self.folder.script("bin/micromamba", micromamba);
    }

    /// Everything in the folder of releases, scratch folders included.
    fn installed(&self) -> Vec<String> {
        let entries = fs::read_dir(self.folder.path("releases")).unwrap();
        let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }
}

#[test]
fn installs_both_products_and_prints_each() {
    let machine = Machine::new();
    publish(&machine.folder, "tofu", "1.11.5", "OpenTofu v1.11.5");
    let ran = machine.install("terraform@1.9.2 opentofu@1.11.5").expect(0, &[]);
    assert_eq!(ran.stdout, "terraform@1.9.2\nopentofu@1.11.5\n");
    assert_eq!(machine.installed(), ["opentofu-1.11.5", "terraform-1.9.2"]);
    machine.shell("releases/opentofu-1.11.5/bin/tofu").expect(0, &["OpenTofu v1.11.5"]);

    fs::remove_dir_all(machine.folder.path("mirror")).unwrap();
    assert_eq!(machine.install("terraform@1.9.2").expect(0, &["terraform@1.9.2\n"]).stderr, "");
}

#[test]
fn latest_is_the_vendors_and_latest_pre_also_counts_pre_releases() {
    let machine = Machine::new();
    machine.add_micromamba();
    machine.announce(&["1.11.0-rc1", "1.11.0-beta2", "1.10.0", "1.9.2"], &["1.13.0-beta1", "1.12.0"]);
    for (program, name, version) in [
        ("terraform", "Terraform", "1.10.0"),
        ("terraform", "Terraform", "1.11.0-rc1"),
        ("tofu", "OpenTofu", "1.12.0"),
        ("tofu", "OpenTofu", "1.13.0-beta1"),
    ] {
        publish(&machine.folder, program, version, &format!("{name} v{version}"));
    }
    machine.install("terraform@latest opentofu@latest").expect(0, &["terraform@1.10.0\nopentofu@1.12.0\n"]);
    machine
        .install("terraform@latest-pre tofu@latest-pre")
        .expect(0, &["terraform@1.11.0-rc1\nopentofu@1.13.0-beta1\n"]);
    machine.announce(&["1.10.0", "1.10.0-rc1"], &["1.12.0-rc1", "1.12.0"]);
    machine.install("terraform@latest-pre tofu@latest-pre").expect(0, &["terraform@1.10.0\nopentofu@1.12.0\n"]);
}

#[test]
fn without_the_vendor_latest_is_said_to_be_possibly_old_or_is_refused() {
    let machine = Machine::new();
    machine.install("terraform@latest").expect(2, &["404"]);
    machine.add_micromamba();
    machine.install("--strict terraform@latest").expect(2, &["404"]);
    machine.install("terraform@latest-pre").expect(2, &["404"]);
    machine.install("opentofu@latest").expect(2, &["404", "nothing provides it"]);
    let ran = machine.install("terraform@latest").expect(0, &["terraform@1.8.5\n"]);
    assert!(ran.stderr.contains("may be older than terraform@latest"), "{}", ran.stderr);
}

#[test]
fn checksums_need_a_true_signature_of_the_trusted_key() {
    let machine = Machine::new();
    let with_vendors_key = "PATH=; unset PLANPROOF_TERRAFORM_KEY; planproof install terraform@1.9.2";
    machine.shell(with_vendors_key).expect(2, &["of another key than the vendor's"]);
    machine.folder.write(CHECKSUMS, machine.folder.read(CHECKSUMS) + "\n");
    machine.install("terraform@1.9.2").expect(2, &["the signature of the checksums is false"]);
    fs::remove_file(machine.folder.path(&format!("{CHECKSUMS}.sig"))).unwrap();
    machine.install("terraform@1.9.2").expect(2, &["cannot be verified without their signature"]);
    assert_eq!(machine.installed(), [""; 0]);
}

#[test]
fn tenv_is_found_under_the_roots_that_it_falls_back_to() {
    let folder = Folder::new();
    folder.script("root/Terraform/1.9.3/terraform", "echo 'Error: it ran' >&2; exit 1");
    for (variable, words) in
        [("OTHER", "is not installed"), ("TOFUENV_ROOT", "cannot plan"), ("TFENV_ROOT", "cannot plan")]
    {
        let line = format!("env -i HOME=. {variable}=root \"$PLANPROOF\" eval --tool terraform@1.9.3 1");
        folder.shell(&line).expect(2, &[words]);
    }
}

#[test]
fn the_default_is_every_listed_release_with_a_binary_and_a_failure_stops_no_other() {
    let machine = Machine::new();
    let ran = machine.install("").expect(2, &["could not install terraform@0.12.31, terraform@0.13.7", "404"]);
    assert_eq!(ran.stdout, "terraform@1.9.2\n");
    assert!(!ran.stderr.contains("1.4.5") && !ran.stderr.contains("password"), "{}", ran.stderr);
}

#[test]
fn a_wrong_archive_is_refused_and_leaves_nothing() {
    let machine = Machine::new();
    write_for_each_archive(&machine.folder, "1.9.2", "", "tampered");
    machine.install("terraform@1.9.2").expect(2, &["does not match its published checksum"]);
    write_signed(&machine.folder, CHECKSUMS, "");
    machine.install("terraform@1.9.2").expect(2, &["has no published checksum"]);
    publish(&machine.folder, "terraform", "1.9.2", "Terraform v1.9.3");
    machine.install("terraform@1.9.2").expect(2, &["says that it is terraform@1.9.3"]);
    assert_eq!(machine.installed(), [""; 0]);
}

#[test]
fn a_mistyped_release_is_refused_before_anything_is_installed() {
    let machine = Machine::new();
    machine.install("terraform@1.9.2 terraform@../1").expect(2, &["not a release such as terraform@1.15.5"]);
    assert!(!machine.folder.path("releases").exists());
}

#[test]
fn a_busy_mirror_is_asked_again() {
    let machine = Machine::new();
    let busy = "HTTP/1.1 503 Busy\r\nConnection: close\r\nContent-Length: 0\r\n\r\n";
    write_for_each_archive(&machine.folder, "1.9.2", ".once", busy);
    machine.install("terraform@1.9.2").expect(0, &["terraform@1.9.2"]);
}

#[test]
fn a_mirror_can_be_a_folder() {
    let line = "PATH=; PLANPROOF_TERRAFORM_ARCHIVES=file://$PWD/mirror/terraform planproof install terraform@1.9.2";
    Machine::new().shell(line).expect(0, &["terraform@1.9.2"]);
}

#[test]
fn a_signal_during_a_download_leaves_nothing() {
    let machine = Machine::new();
    write_for_each_archive(&machine.folder, "1.9.2", ".once", "HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\nPK");
    let line = "PATH= \"$PLANPROOF\" install terraform@1.9.2 &
        while kill -0 $! && [ $(ls mirror/terraform/1.9.2/*.once | wc -l) = 4 ]; do sleep 0.05; done
        ls releases; kill $!; wait $!";
    machine.shell(line).expect(130, &["planproof."]);
    assert_eq!(machine.installed(), [""; 0]);
}

#[test]
fn micromamba_is_asked_first_and_the_mirror_if_it_fails() {
    let machine = Machine::new();
    machine.add_micromamba();
    let ran = machine.install("terraform@1.8.5 terraform@1.9.2").expect(0, &["terraform@1.8.5\nterraform@1.9.2\n"]);
    assert!(ran.stderr.contains("could not install terraform==1.9.2: nothing provides it"), "{}", ran.stderr);
    assert_eq!(machine.installed(), ["terraform-1.8.5", "terraform-1.9.2"]);
}

#[test]
#[ignore = "needs micromamba and conda-forge"]
fn micromamba_installs_a_real_release() {
    let machine = Machine::new();
    machine.shell("planproof install terraform@1.5.7").expect(0, &["terraform@1.5.7\n"]);
    machine
        .shell("CHECKPOINT_DISABLE=1 releases/terraform-1.5.7/bin/terraform version")
        .expect(0, &["Terraform v1.5.7"]);
    assert_eq!(machine.installed(), ["terraform-1.5.7"]);
}
