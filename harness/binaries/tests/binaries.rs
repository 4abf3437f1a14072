//! Finding and running binaries, with shell scripts standing in for them.
//!
//! Tests that need an environment or a signal of their own start this program again, in one of the roles below.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::time::Duration;
use std::{env, thread};

use libtest_mimic::{Arguments, Trial};
use planproof_binaries::process::{self, Limits, Stopped};
use planproof_binaries::{Scratch, Tool};
use rustix::process::{Pid, Signal, kill_process};

/// Starts a grandchild that would run for long, and writes its process number to the file `$0`.
const LEAVE_A_GRANDCHILD: &str = r#"sleep 600 & echo $! > "$0.new"; mv "$0.new" "$0""#;

fn main() -> ExitCode {
    if let Ok(role) = env::var("PLANPROOF_TEST_ROLE") {
        play(&role, &env::args().nth(1).unwrap());
        return ExitCode::SUCCESS;
    }
    macro_rules! trials {
        ($($test:ident),*) => { vec![$(Trial::test(stringify!($test), || { $test(); Ok(()) })),*] };
    }
    let trials = trials![
        a_binary_is_asked_for_its_version,
        a_missing_binary_says_how_to_get_one,
        every_install_folder_is_searched,
        the_environment_is_cleaned,
        a_hang_is_stopped_with_its_grandchildren,
        endless_output_is_cut_off,
        a_background_process_does_not_delay_the_result,
        a_signal_leaves_nothing_behind
    ];
    // On one thread: a script cannot be started while another thread's fork still has it open for writing.
    libtest_mimic::run(&Arguments { test_threads: Some(1), ..Arguments::from_args() }, trials).exit_code()
}

fn play(role: &str, argument: &str) {
    let scratch = Scratch::new().unwrap();
    match role {
        "list" => Tool::find_all().iter().for_each(|tool| println!("{tool}")),
        "resolve" => {
            println!("{}", Tool::resolve(argument).map_or_else(|error| format!("{error:#}"), |tool| tool.to_string()))
        }
        "run" => {
            print!("{}", process::run(&mut Tool::resolve(argument).unwrap().command(scratch.path())).unwrap().stdout)
        }
        "hang" => println!(
            "{}",
            process::run(&mut shell(&format!("{LEAVE_A_GRANDCHILD}; wait"), argument.as_ref())).unwrap_err()
        ),
        _ => panic!("unknown role {role}"),
    }
}

fn in_role(role: &str, argument: &str, home: &Path) -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    command.arg(argument).current_dir(home).env_clear().env("PLANPROOF_TEST_ROLE", role).env("HOME", home);
    command.env("PATH", home.join("path"));
    command
}

fn stdout(command: &mut Command) -> String {
    String::from_utf8(command.output().unwrap().stdout).unwrap()
}

fn script(path: PathBuf, body: &str) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, format!("#!/bin/sh\n{body}\n")).unwrap();
    fs::set_permissions(&path, Permissions::from_mode(0o755)).unwrap();
}

fn shell(body: &str, file: &Path) -> Command {
    let mut command = Command::new("/bin/sh");
    command.args(["-c", body]).arg(file).env("PATH", "/usr/bin:/bin");
    command
}

fn eventually(what: &str, is_true: impl Fn() -> bool) {
    let happened = (0..3000).any(|_| {
        thread::sleep(Duration::from_millis(10));
        is_true()
    });
    assert!(happened, "it never happened that {what}");
}

fn assert_ends(pid_file: &Path) {
    let pid = fs::read_to_string(pid_file).unwrap();
    eventually("the grandchild ended", || {
        let state = stdout(Command::new("ps").args(["-o", "stat=", "-p", pid.trim()]));
        state.trim().is_empty() || state.trim().starts_with('Z')
    });
}

fn a_binary_is_asked_for_its_version() {
    let home = Scratch::new().unwrap();
    for (printed, expected) in [
        ("Terraform v0.12.31\n+ provider.null v2.1.2", "terraform@0.12.31"),
        ("Switching versions\nTerraform v1.16.0-dev\non linux_amd64", "terraform@1.16.0-dev"),
        ("OpenTofu v1.11.5", "opentofu@1.11.5"),
    ] {
        script(home.path().join("build@2/wrapper"), &format!("echo '{printed}'"));
        assert_eq!(
            stdout(&mut in_role("resolve", "build@2/wrapper", home.path())),
            format!("{expected} (build@2/wrapper)\n")
        );
    }
    script(home.path().join("other"), "echo 'Packer v1.0.0'");
    assert!(stdout(&mut in_role("resolve", "./other", home.path())).contains("printed \"Packer v1.0.0\""));
}

fn a_missing_binary_says_how_to_get_one() {
    let home = Scratch::new().unwrap();
    let message = |spec| stdout(&mut in_role("resolve", spec, home.path()));
    assert!(message("terraform@1.9.2").contains("`planproof install terraform@1.9.2`"));
    assert!(message("./terraform").contains("there is no binary at ./terraform"));
    assert!(message("1.9.2").contains("not a release such as"));
}

fn every_install_folder_is_searched() {
    let home = Scratch::new().unwrap();
    for place in [
        ".cache/planproof/releases/terraform-1.10.3/bin/terraform",
        ".tfenv/versions/1.10.3/terraform",
        ".tfenv/versions/1.5.7/terraform",
        ".tofuenv/versions/1.6.0/tofu",
        ".tenv/Terraform/1.7.5/terraform",
        ".tenv/OpenTofu/1.7.0/tofu",
        ".asdf/installs/terraform/1.8.5/bin/terraform",
        ".local/share/mise/installs/opentofu/1.9.1/tofu",
        ".local/share/mise/installs/opentofu/latest/tofu",
    ] {
        script(home.path().join(place), "exit 1");
    }
    script(home.path().join("path/terraform"), "echo Terraform v1.9.2");
    assert_eq!(
        stdout(&mut in_role("list", "", home.path())).replace('\n', " "),
        "terraform@1.5.7 terraform@1.7.5 terraform@1.8.5 terraform@1.9.2 terraform@1.10.3 \
         opentofu@1.6.0 opentofu@1.7.0 opentofu@1.9.1 "
    );
    assert_eq!(stdout(&mut in_role("resolve", "terraform@1.9.2", home.path())), "terraform@1.9.2\n");
    assert_eq!(stdout(&mut in_role("resolve", "terraform@latest", home.path())), "terraform@1.10.3\n");
}

fn the_environment_is_cleaned() {
    let home = Scratch::new().unwrap();
    let body = r#"echo Terraform v1.9.2; [ "$HOME $TMPDIR" = "$PWD $PWD" ] && echo "${TF_LOG-unset} $CHECKPOINT_DISABLE $PATH""#;
    script(home.path().join("terraform"), body);
    let printed = stdout(in_role("run", "./terraform", home.path()).env("TF_LOG", "trace").env("PATH", "/kept"));
    assert_eq!(printed, "Terraform v1.9.2\nunset 1 /kept\n");
}

fn a_hang_is_stopped_with_its_grandchildren() {
    let home = Scratch::new().unwrap();
    let message = stdout(in_role("hang", "pid", home.path()).env(process::TIMEOUT_VARIABLE, "1.5"));
    assert!(message.contains("time limit of 1.5 s"), "{message}");
    assert_ends(&home.path().join("pid"));
}

fn endless_output_is_cut_off() {
    let limits = Limits { time: Duration::from_secs(600), output_bytes: 1 << 20 };
    for body in ["yes", "yes >&2"] {
        let error = process::run_within(&mut shell(body, "sh".as_ref()), limits).unwrap_err();
        assert_eq!(error.downcast_ref(), Some(&Stopped::OutputLimit(1 << 20)));
    }
}

fn a_background_process_does_not_delay_the_result() {
    let scratch = Scratch::new().unwrap();
    let pid_file = scratch.path().join("pid");
    let output =
        process::run(&mut shell(&format!("{LEAVE_A_GRANDCHILD}; echo out; echo err >&2; exit 3"), &pid_file)).unwrap();
    assert_eq!((output.status.code(), &*output.stdout, &*output.stderr), (Some(3), "out\n", "err\n"));
    assert_ends(&pid_file);
}

fn a_signal_leaves_nothing_behind() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP, Signal::QUIT] {
        let (home, temporary) = (Scratch::new().unwrap(), Scratch::new().unwrap());
        let pid_file = home.path().join("pid");
        let mut child = in_role("hang", "pid", home.path()).env("TMPDIR", temporary.path()).spawn().unwrap();
        eventually("the grandchild started", || pid_file.exists());
        assert_eq!(fs::read_dir(temporary.path()).unwrap().count(), 1);
        kill_process(Pid::from_child(&child), signal).unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(130));
        assert_eq!(fs::read_dir(temporary.path()).unwrap().count(), 0);
        assert_ends(&pid_file);
    }
}
