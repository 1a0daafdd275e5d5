//! The command still writes what each release wrote. `releases/README.md` describes the transcripts.
#![cfg(unix)]

use std::{
    env,
    fmt::Display,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use serde_json::Value;

/// JSON members that are wording for people. Their value may change, as long as its type does not.
const FREE_MEMBERS: [&str; 3] = ["sentences", "title", "cause"];

#[test]
fn commands_give_what_they_gave_in_each_release() {
    let binary = Path::new(env!("CARGO_BIN_EXE_ninefold"));
    let releases = entries(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../releases"));
    let releases: Vec<_> = releases.iter().filter(|path| path.join("commands").is_dir()).collect();
    assert!(!releases.is_empty());

    let mut failures = Vec::new();
    for release in releases {
        for transcript in entries(&release.join("commands")) {
            for case in cases(&fs::read_to_string(&transcript).unwrap()) {
                let released = match case.stored_in() {
                    Some(file) => fs::read_to_string(release.join(file)).unwrap(),
                    None => case.output.clone(),
                };
                let now = case.run(binary, release);
                let difference = first_difference(&case, &released, &now.output);
                let status = change("the exit status", case.status, now.status);
                if let Some(fault) = status.or(difference) {
                    let place = transcript.strip_prefix(release.parent().unwrap()).unwrap();
                    failures.push(format!("{}: {}\n{fault}", place.display(), case.command));
                }
            }
        }
    }
    assert!(
        failures.is_empty(),
        "{} promises broken:\n\n{}",
        failures.len(),
        failures.join("\n\n")
    );
}

#[test]
#[ignore = "rewrites the transcripts in $RELEASE with the output of $BINARY"]
fn record() {
    let [release, binary] =
        ["RELEASE", "BINARY"].map(|name| PathBuf::from(env::var(name).unwrap()));
    for transcript in entries(&release.join("commands")) {
        let mut text = String::new();
        for case in cases(&fs::read_to_string(&transcript).unwrap()) {
            let Run { output, status } = case.run(&binary, &release);
            text += &format!("{}$ {}\n", case.comments, case.command);
            match case.stored_in() {
                Some(file) => fs::write(release.join(file), output).unwrap(),
                None => {
                    text.extend(promised(&case, &output).iter().map(|line| format!("{line}\n")))
                }
            }
            if status != 0 {
                text += &format!("[exit {status}]\n");
            }
        }
        fs::write(transcript, text).unwrap();
    }
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

/// A command of a transcript, with the comments above it and what it gave.
#[derive(Default)]
struct Case {
    comments: String,
    command: String,
    output: String,
    status: i32,
}

struct Run {
    output: String,
    status: i32,
}

fn cases(transcript: &str) -> Vec<Case> {
    let (mut cases, mut comments) = (Vec::<Case>::new(), String::new());
    for line in transcript.split_inclusive('\n') {
        if line.starts_with("## ") {
            comments += line;
        } else if let Some(command) = line.strip_prefix("$ ") {
            let (command, comments) = (command.trim_end().into(), std::mem::take(&mut comments));
            cases.push(Case { comments, command, ..Case::default() });
        } else if let Some(status) = line.strip_prefix("[exit ") {
            cases.last_mut().unwrap().status = status.trim_end_matches("]\n").parse().unwrap();
        } else {
            cases.last_mut().unwrap().output += line;
        }
    }
    cases
}

impl Case {
    /// The file that holds the released output, for a command that ends in `> stored/NAME`.
    fn stored_in(&self) -> Option<&str> {
        self.command.rsplit_once(" > ").map(|(_, file)| file).filter(|f| f.starts_with("stored/"))
    }

    fn writes_csv(&self) -> bool {
        self.command.contains("-f csv")
    }

    fn run(&self, binary: &Path, release: &Path) -> Run {
        let command = self.command.split(" > stored/").next().unwrap();
        let scratch = tempfile::tempdir().unwrap();
        std::os::unix::fs::symlink(binary, scratch.path().join("ninefold")).unwrap();
        let output = Command::new("bash")
            .args(["-e", "-o", "pipefail", "-c", command])
            .current_dir(release)
            .env_clear()
            .env("PATH", format!("{}:{}", scratch.path().display(), env::var("PATH").unwrap()))
            .env("OUT", scratch.path().join("out"))
            .output()
            .unwrap();
        Run {
            output: String::from_utf8(output.stdout).unwrap(),
            status: output.status.code().unwrap(),
        }
    }
}

/// The lines of an output, without the wording that may change.
fn promised(case: &Case, output: &str) -> Vec<String> {
    if case.writes_csv() && case.command.starts_with("ninefold hint") {
        return without_hint_sentences(output);
    }
    let line = |line: &str| match serde_json::from_str(line) {
        Ok(mut object @ Value::Object(_)) => {
            blank_free_members(&mut object);
            object.to_string()
        }
        _ => line.into(),
    };
    output.split_terminator('\n').map(line).collect()
}

/// Cuts each field to its first word, as the `hint` column goes on with sentences.
fn without_hint_sentences(table: &str) -> Vec<String> {
    let reader = csv::ReaderBuilder::new().has_headers(false).from_reader(table.as_bytes());
    let first_words = |row: csv::StringRecord| {
        row.iter().map(|field| field.split(' ').next().unwrap()).collect::<Vec<_>>().join(",")
    };
    reader.into_records().map(|row| first_words(row.unwrap())).collect()
}

fn blank_free_members(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(blank_free_members),
        Value::Object(members) => {
            // A link of a chain has a `cause` too, which is a name and not wording.
            let is_link = members.contains_key("holds");
            for (name, value) in members {
                match value {
                    // Which less likely ones follow is an estimate.
                    Value::Array(slips) if name == "slips" => slips.truncate(1),
                    _ if is_link || !FREE_MEMBERS.contains(&name.as_str()) => {
                        blank_free_members(value)
                    }
                    Value::Array(items) => items.retain(|item| !item.is_string()),
                    Value::String(text) => text.clear(),
                    Value::Number(number) => *number = 0.into(),
                    _ => {}
                }
            }
        }
        _ => {}
    }
}

fn first_difference(case: &Case, released: &str, now: &str) -> Option<String> {
    let (released, now) = (promised(case, released), promised(case, now));
    let in_a_line = released.iter().zip(&now).find_map(|(old, new)| {
        match (serde_json::from_str(old), serde_json::from_str(new)) {
            (Ok(old @ Value::Object(_)), Ok(new)) => changed_member("", &old, &new),
            _ if case.writes_csv() && new.starts_with(&format!("{old},")) => None,
            _ => change("a line", old, new),
        }
    });
    in_a_line.or_else(|| change("the number of lines", released.len(), now.len()))
}

/// The first difference at any depth, other than a further member. `puzzle` has to stay first.
fn changed_member(path: &str, old: &Value, new: &Value) -> Option<String> {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            if old.contains_key("puzzle") && old.keys().next() != new.keys().next() {
                return Some("`puzzle` is no longer the first member".into());
            }
            old.iter().find_map(|(name, old)| match new.get(name) {
                Some(new) => changed_member(&format!("{path}.{name}"), old, new),
                None => Some(format!("{path}.{name} is gone")),
            })
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => old
            .iter()
            .zip(new)
            .find_map(|(old, new)| changed_member(&format!("{path}[]"), old, new)),
        _ => change(path, old, new),
    }
}

fn change<T: PartialEq + Display>(what: &str, old: T, new: T) -> Option<String> {
    (old != new).then(|| format!("{what} has changed\nreleased: {old}\n     now: {new}"))
}

#[test]
fn only_what_may_change_is_let_through() {
    let differs = |command: &str, released, now| {
        first_difference(&Case { command: command.into(), ..Case::default() }, released, now)
            .is_some()
    };
    let object = r#"{"puzzle":"1","steps":[{"rating":1.2,"sentences":["So."]}]}"#;
    assert!(!differs(
        "",
        object,
        r#"{"puzzle":"1","steps":[{"rating":1.2,"sentences":[],"new":1}]}"#
    ));
    assert!(differs("", object, r#"{"puzzle":"1","steps":[{"rating":1.5,"sentences":[]}]}"#));
    assert!(differs("", object, r#"{"puzzle":"1","steps":[{"rating":1.2,"sentences":"So."}]}"#));
    assert!(differs("", object, r#"{"puzzle":"1","steps":[{"rating":1.2}]}"#));
    assert!(differs("", object, r#"{"steps":[{"rating":1.2,"sentences":[]}],"puzzle":"1"}"#));
    assert!(differs("", r#"{"holds":true,"cause":"cell"}"#, r#"{"holds":true,"cause":"house"}"#));

    assert!(!differs("ninefold count -f csv", "puzzle,count\n1,2\n", "puzzle,count,new\n1,2,3\n"));
    assert!(differs("ninefold count -f csv", "puzzle,count\n1,2\n", "puzzle,count\n1,23\n"));
    assert!(differs("ninefold count", "2\n", "2,3\n"));
    assert!(differs("ninefold count", "2\n", "2\n2\n"));
    assert!(!differs("ninefold hint -f csv", "1,r1c6=8 So.,steps", r#"1,"r1c6=8 Now, so.",steps"#));
    assert!(differs("ninefold hint -f csv", "1,r1c6=8 So.,steps", "1,r1c4=6 So.,steps"));
}
