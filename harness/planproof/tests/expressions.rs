//! `eval`, and expressions in the other commands. The tests that are ignored need the releases that they name.

mod support;

use planproof_binaries::Tool;
use serde_json::{Value, json};

use self::support::Folder;

const NEWEST: &str = "terraform@1.15.5";
const CASES: &str = "value {\n  shout = upper(\"a\")\n  root = pow(-1, 0.5)\n}\n\ncount {\n  two = 2\n}\n";
const GOLDEN: &str = "planproof golden 1\n\n=== expressions/own/shout\n\
                      --- recorded from terraform 1.9.2 1.15.5; colour 00000000\n\
                      > upper(\"a\")\nvalue: \"A\"\ntype: string\n";

/// For each expression, its result on each tool.
fn eval(folder: &Folder, options: &str, expressions: &[&str], code: i32) -> Vec<Value> {
    let words = shlex::try_join(expressions.iter().copied()).unwrap();
    let ran = folder.run(&format!("eval --format json {options} -- {words}")).expect(code, &[]);
    let document: Value = serde_json::from_str(&ran.stdout).unwrap();
    document["expressions"].as_array().unwrap().iter().map(|entry| entry["results"].clone()).collect()
}

/// `./wrapper` runs `body`, and then the real binary as `$REAL`.
fn with_wrapper(body: &str) -> Folder {
    let (folder, real) = (Folder::new(), Tool::resolve(NEWEST).unwrap().path);
    folder.script("wrapper", &format!("REAL='{}'\n{body}\nexec \"$REAL\" \"$@\"", real.display()));
    folder
}

#[test]
fn show_needs_no_binary_and_check_counts_no_pass() {
    let folder = Folder::new();
    folder.write("corpus/expressions/own.hcl", "value {\n  shout = upper(\"a\")\n}\n");
    folder.run("check").expect(1, &["It has no golden", "0 passed, 1 failed"]);
    folder.write("golden/expressions/own.txt", GOLDEN);
    folder.run("show shout").expect(0, &["--- terraform@1.9.2 to ", "value: \"A\""]);
    folder.run("check").expect(2, &["nothing was compared"]);
    folder.replace("corpus/expressions/own.hcl", "upper", "lower");
    folder.run("check").expect(1, &["It has changed since its golden was recorded"]);
}

#[test]
fn a_binary_that_cannot_plan_at_all_gives_no_result() {
    let folder = Folder::new();
    folder.script("broken", "[ \"$1\" = version ] && echo 'Terraform v1.15.5' && exit\necho 'Error: No' >&2; exit 1");
    folder.run("eval --tool ./broken 1").expect(2, &["cannot plan even the expression `1`"]);
}

#[test]
#[ignore = "needs terraform@1.15.5"]
fn each_law_is_found_broken_and_its_neighbour_is_not() {
    let expected = [
        (r#"[for v in toset([unknown("a"), "b"]) : v]"#, json!(["sound"])),
        (r#"[for v in [unknown("a"), "b"] : v]"#, json!([])),
        ("values(sensitive(unknown({a = 1})))", json!(["marks-stay"])),
        (r#"[for v in unknown(["a"]) : sensitive(v)]"#, json!([])),
        (r#"lookup({a = 1}, sensitive("hunter2"))"#, json!(["no-leak"])),
        (r#"lookup(tomap({a = 1}), sensitive("hunter2"))"#, json!([])),
        (r#"tolist([true ? sensitive(null) : "a", 1])"#, json!(["marks-change-nothing"])),
        ("log(-1, 10)", json!(["no-panic"])),
    ];
    let results = eval(&Folder::new(), &format!("--tool {NEWEST}"), &expected.each_ref().map(|pair| pair.0), 1);
    for (results, (expression, broken)) in results.iter().zip(expected) {
        assert_eq!(results[0]["broken"], broken, "{expression}");
    }
}

#[test]
#[ignore = "needs terraform@1.5.7 and terraform@1.15.5"]
fn the_text_groups_releases_and_the_exit_code_says_whether_they_differ() {
    let run = |rest: &str| Folder::new().run(&format!("eval --tool {NEWEST} --tool terraform@1.5.7 {rest}"));
    run("'toset([1])'").expect(0, &["terraform@1.5.7, terraform@1.15.5\n  value: toset([1])\n  type: set(number)"]);
    run(r#"--in count '"arn:${unknown(string)}" != null ? 1 : 0'"#)
        .expect(1, &["terraform@1.5.7\n  error: Invalid count argument", "terraform@1.15.5\n  instances: [0]"]);
    run(r#"--in for_each 'toset(["b", "a"])'"#).expect(0, &[r#"instances: ["a", "b"]"#]);
}

#[test]
#[ignore = "needs terraform@1.9.2"]
fn an_expression_that_does_not_parse_or_kills_the_binary_costs_only_its_own_result() {
    let expressions = ["1)\ne1 = (2", r#"sensitive(unknown("a"))[*]"#, "1 / 0", "<<END\n)\nEND", "1 + 1 # )"];
    let results = eval(&Folder::new(), "--tool terraform@1.9.2", &expressions, 2);
    let outcomes: Vec<_> = results.iter().map(|results| results[0]["outcome"].as_str().unwrap()).collect();
    assert_eq!(outcomes, ["error", "crash", "error", "value", "value"]);
    assert_eq!((&results[3][0]["value"], &results[4][0]["value"]), (&json!(")\n"), &json!(2)));
}

#[test]
#[ignore = "needs terraform@1.15.5"]
fn an_expression_that_hangs_is_no_pass() {
    let folder = with_wrapper("grep -qs forever ./*.tf && sleep 600");
    let ran = folder.shell(r#"PLANPROOF_TIMEOUT=4 planproof eval --tool ./wrapper '"forever"' '1 + 1'"#);
    assert!(ran.expect(2, &["has no result", "stopped at the time limit"]).stdout.contains("value: 2"));
}

#[test]
#[ignore = "needs terraform@1.15.5"]
fn the_matrix_records_expressions_and_a_changed_result_fails_until_it_is_accepted() {
    let folder = with_wrapper("[ \"$1\" = plan ] && perl -pi -e 's/upper/lower/' ./*.tf");
    folder.write("corpus/expressions/own.hcl", CASES);
    folder.run(&format!("matrix --tool {NEWEST}")).expect(1, &["it has no golden", "0 passed"]);
    folder.run(&format!("matrix --record --tool {NEWEST}")).expect(0, &["3 passed, 0 failed"]);
    assert!(folder.read("golden/expressions/own.txt").contains("> count = 2\nvalue: [0, 1]"));

    for standard in [String::new(), format!("--baseline {NEWEST}")] {
        let run = |more: &str| folder.run(&format!("matrix --tool ./wrapper {standard} {more}"));
        run("").expect(1, &["expressions/own/shout", "2 passed, 1 failed"]);
        run("--accepted accepted.toml --accept").expect(0, &[]);
        run("--accepted accepted.toml").expect(0, &["1 cell accepted"]);
    }
    folder.run("matrix --record --tool ./wrapper").expect(1, &["1 failed"]);
}

#[test]
#[ignore = "needs terraform@1.15.5"]
fn a_finding_of_the_fuzzer_is_a_case_file_that_becomes_a_bug_report() {
    let folder = Folder::new();
    folder.run(&format!("fuzz --expressions --tool {NEWEST} --seed 1 --cases 300")).expect(0, &["\n0 new, "]);
    let findings: Value = serde_json::from_str(&folder.read("findings/findings.json")).unwrap();
    let file = format!("findings/{}", findings["expressions"][0]["file"].as_str().unwrap());
    folder.run(&format!("matrix {file} --tool {NEWEST}")).expect(0, &["Known faults", "1 passed"]);
    folder.run(&format!("export {file} --standalone --tool {NEWEST} --out report")).expect(0, &["shows the symptom"]);
}

#[test]
#[ignore = "needs terraform@1.15.5"]
fn the_report_of_a_wrong_planned_value_fails_in_its_apply() {
    let folder = Folder::new();
    folder.write("case.hcl", "value {\n  order = toset([unknown(\"a\"), \"b\"])[*]\n}\n");
    folder.run(&format!("export case.hcl --standalone --tool {NEWEST} --out report")).expect(0, &["only the binary"]);
    let ran = folder.shell(&format!("report/run '{}'", Tool::resolve(NEWEST).unwrap().path.display()));
    assert!(ran.stderr.contains("Provider produced inconsistent final plan"), "{ran:?}");
}

#[test]
#[ignore = "needs terraform@1.15.5 and opentofu@1.11.5"]
fn the_catalogue_has_every_function_of_the_newest_releases() {
    for release in [NEWEST, "opentofu@1.11.5"] {
        let unlisted = planproof_binaries::expressions::unlisted_functions(&Tool::resolve(release).unwrap()).unwrap();
        assert_eq!(Vec::from_iter(unlisted.into_iter().map(|function| function.name)), Vec::<String>::new());
    }
}

#[test]
#[ignore = "needs terraform@1.15.5"]
fn a_release_between_two_that_disagree_must_do_as_one_of_them() {
    let folder = with_wrapper("[ \"$1\" = version ] && exec echo Terraform v1.12.2");
    folder.write("corpus/expressions/own.hcl", "value {\n  shout = upper(\"a\")\n}\n");
    folder.run(&format!("matrix --record --tool {NEWEST}")).expect(0, &[]);
    let golden = folder.read("golden/expressions/own.txt");
    let older = golden[golden.find("--- recorded").unwrap()..].replace("1.15.5", "1.9.2").replace("\"A\"", "\"B\"");
    folder.write("golden/expressions/own.txt", format!("{golden}{older}"));
    folder.run("matrix --tool ./wrapper").expect(0, &["1 passed"]);
    folder.replace("golden/expressions/own.txt", "\"A\"", "\"C\"");
    folder.run("matrix --tool ./wrapper").expect(1, &["1 failed"]);
}

const MODULE: &str = r#"
terraform {
  required_version = "= 0.1.0"
  backend "s3" {}
}
variable "service" {
  type    = object({ name = string, port = optional(number, 443) })
  default = { name = "web" }
}
variable "size" { type = number }
variable "pin" { sensitive = true }
variable "db_password" { default = "hidden-by-name" }
resource "aws_instance" "web" {}
locals {
  address = "${var.service.name}:${var.service.port}"
  text    = "${file("${path.module}/own.txt")}${file("../shared.txt")}${terraform.workspace}"
  ip      = aws_instance.web.private_ip
  login   = { user = "admin", pin = var.pin }
}
"#;

fn with_module() -> Folder {
    let folder = Folder::new();
    folder.write("app/main.tf", MODULE);
    folder.write(
        "app/more.tf.json",
        r#"{"locals": {"double": "${var.size * 2}", "files": "${fileset(\".\", \"**/*.txt\")}"}}"#,
    );
    folder.write("app/terraform.tfvars", "pin = \"hidden-pin\"");
    folder.write("app/.terraform/environment", "blue");
    ["app/own.txt", "app/deep/er.txt", "shared.txt", "app/saved.tfplan"]
        .iter()
        .for_each(|name| folder.write(name, "-"));
    folder
}

#[test]
fn a_module_that_cannot_answer_says_why() {
    let folder = with_module();
    folder.script("tool", "echo 'Terraform v1.15.5'");
    for (arguments, message) in [
        ("--module app local.ip", "local.ip refers to aws_instance.web, whose value only a real plan has"),
        ("--module app aws_instance.web.id", "the expression refers to aws_instance.web"),
        ("--module app --var other=1 1", "app has no variable `other`"),
        ("--module app --var-file missing.tfvars 1", "missing.tfvars"),
        ("--module app/deep 1", "is no folder with .tf"),
    ] {
        folder.run(&format!("eval --tool ./tool {arguments}")).expect(2, &[message]);
    }
}

#[test]
#[ignore = "needs terraform@1.5.7 and terraform@1.15.5"]
fn an_expression_uses_the_variables_locals_and_files_of_a_module() {
    let folder = with_module();
    folder.write("sizes.tfvars", "size = 2");
    let options = format!("--tool terraform@1.5.7 --tool {NEWEST} --module app");
    let expression =
        "[local.address, local.text, local.double, local.files, unknown(object({a = optional(bool, true)}))]";
    for (more, double) in [("--var-file sizes.tfvars", 4), ("--var size=3 --var-file sizes.tfvars", 6)] {
        let results = eval(&folder, &format!("{options} {more}"), &[expression], 0);
        let expected = format!(r#"["web:443", "--blue", {double}, toset(["deep/er.txt", "own.txt"]), unknown]"#);
        assert_eq!(results[0][0]["text"], expected);
    }
    folder.run(&format!("eval {options} local.double")).expect(2, &["the variable `size` has no value"]);
    assert_eq!(folder.read("app/saved.tfplan"), "-");
}

#[test]
#[ignore = "needs terraform@1.5.7 and terraform@1.15.5"]
fn the_secrets_of_a_module_stay_hidden_and_are_still_compared() {
    let (folder, options) = (with_module(), format!("--tool terraform@1.5.7 --tool {NEWEST} --module app"));
    let expressions =
        ["local.login", "nonsensitive(var.pin)", "cidrhost(var.pin, 1)", "{(var.pin) = 1}", "var.db_password"];
    let results = eval(&folder, &options, &expressions, 0);
    assert_eq!(results[0][1]["text"], r#"{pin = (sensitive value), user = "admin"}"#);
    assert!(!json!(results).to_string().contains("hidden-"), "{results:?}");
    let differing = eval(&folder, &options, &["try(element([var.pin], -1), upper(var.pin))"], 1);
    assert_eq!(differing[0][1]["text"], "(sensitive value 2)");
}
