//! The commands in the README and the manual print what those say they do.

use std::{env, fs, os::unix::fs::symlink, path::Path, process::Command};

use crate::support::{Folder, Run, repository};

/// Each command of the `console` blocks, with the output shown under it.
fn transcripts(readme: &str) -> Vec<(&str, &str)> {
    let blocks =
        readme.split("```console\n$ ").skip(1).map(|rest| rest.split("\n```").next().unwrap());
    let transcripts = blocks.flat_map(|block| block.split("\n$ "));
    transcripts.map(|transcript| transcript.split_once('\n').unwrap_or((transcript, ""))).collect()
}

#[test]
fn every_example_runs_as_shown() {
    let written = run_examples("README.md").names();
    assert_eq!(written, ["book.pdf", "class.pdf", "examples", "solved.csv"]);
}

#[test]
fn the_manual_has_an_example_of_each_command() {
    assert_eq!(run_examples("docs/cli.md").names(), ["book.pdf", "examples"]);
}

#[test]
fn the_recipes_for_collections_run_as_shown() {
    run_examples("docs/generate.md");
}

/// Gives the folder in which they ran.
fn run_examples(page: &str) -> Folder {
    let readme = fs::read_to_string(repository(page)).unwrap();
    let folder = Folder::new();
    symlink(repository("examples"), folder.path("examples")).unwrap();
    let binaries = Path::new(env!("CARGO_BIN_EXE_ninefold")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), env::var("PATH").unwrap());

    let transcripts = transcripts(&readme);
    assert_eq!(transcripts.len(), readme.matches("\n$ ").count());
    for (command, shown) in transcripts {
        let mut shell = Command::new("sh");
        shell.args(["-c", &command.replace("cargo run --release --", "ninefold")]);
        shell.current_dir(folder.path("")).env_clear().env("PATH", &path);
        let run = Run::from(shell.output().unwrap());
        assert_eq!(run.out.trim_end(), shown, "{command}");
        assert_eq!(
            run.status,
            i32::from(shown.starts_with("unsolvable")),
            "{command}: {}",
            run.err
        );
    }
    folder
}
