//! `planproof install`, against a mirror on the loopback address.

mod mirror;
#[path = "../support/mod.rs"]
mod support;

use std::fs;

use mirror::{publish, write_for_each_archive};
use support::{Folder, Ran};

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
fn latest_is_the_highest_final_version() {
    let machine = Machine::new();
    let links = ["1.11.0-rc1", "1.10.0", "1.9.2"].map(|version| format!("<a href=\"/terraform/{version}/\">x</a>\n"));
    machine.folder.write("mirror/terraform/index.html", links.concat());
    publish(&machine.folder, "terraform", "1.10.0", "Terraform v1.10.0");
    let redirect =
        "HTTP/1.1 302 Found\r\nConnection: close\r\nLocation: /tofu/tag/v1.12.0\r\nContent-Length: 0\r\n\r\n";
    machine.folder.write("mirror/tofu/latest.once", redirect);
    machine.folder.write("mirror/tofu/tag/v1.12.0", "");
    publish(&machine.folder, "tofu", "1.12.0", "OpenTofu v1.12.0");
    machine.install("terraform@latest opentofu@latest").expect(0, &["terraform@1.10.0\nopentofu@1.12.0\n"]);
}

#[test]
fn the_default_is_every_listed_release_with_a_binary_and_a_failure_stops_no_other() {
    let machine = Machine::new();
    let ran = machine.install("").expect(2, &["could not install terraform@1.3.9, terraform@1.5.7", "404"]);
    assert_eq!(ran.stdout, "terraform@1.9.2\n");
    assert!(!ran.stderr.contains("1.4.5") && !ran.stderr.contains("password"), "{}", ran.stderr);
}

#[test]
fn a_wrong_archive_is_refused_and_leaves_nothing() {
    let machine = Machine::new();
    write_for_each_archive(&machine.folder, "1.9.2", "", "tampered");
    machine.install("terraform@1.9.2").expect(2, &["does not match its published checksum"]);
    machine.folder.write("mirror/terraform/1.9.2/terraform_1.9.2_SHA256SUMS", "");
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
    machine.folder.script("packaged", "echo Terraform v1.8.5");
    let micromamba = "[ \"$8\" = terraform==1.8.5 ] || { echo nothing provides it >&2; exit 1; }
        PATH=/usr/bin:/bin; mkdir -p \"$4/bin\" && cp packaged \"$4/bin/terraform\"";
    machine.folder.script("bin/micromamba", micromamba);
    let ran = machine.install("terraform@1.8.5 terraform@1.9.2").expect(0, &["terraform@1.8.5\nterraform@1.9.2\n"]);
    assert!(ran.stderr.contains("could not install terraform==1.9.2: nothing provides it"), "{}", ran.stderr);
    assert_eq!(machine.installed(), ["terraform-1.8.5", "terraform-1.9.2"]);
}

#[test]
fn the_script_calls_the_program() {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/../../scripts/install-releases");
    Machine::new().shell(&format!("'{script}' --help")).expect(0, &["planproof install", "PLANPROOF_RELEASES"]);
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
