//! Compiles C programs against the header and the built libraries, and runs them.

#![cfg(unix)]

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::{Command, Output},
};

const CRATE: &str = env!("CARGO_MANIFEST_DIR");

enum Linking {
    Static,
    Shared,
}

fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

fn run(source: &Path, linking: Linking, args: &[&str]) -> Output {
    // Cargo leaves the libraries beside this test.
    let test = env::current_exe().unwrap();
    let libraries = test.parent().unwrap();
    let program = scratch(source.file_stem().unwrap().to_str().unwrap());
    let mut cc = Command::new(env::var_os("CC").unwrap_or("cc".into()));
    cc.args(["-std=c99", "-Wall", "-Wextra", "-pedantic", "-Werror", "-pthread"]);
    cc.arg(format!("-I{CRATE}/include")).arg(source).arg("-o").arg(&program);
    match linking {
        Linking::Static => cc.arg(libraries.join("libninefold_c.a")).args(["-lm", "-ldl"]),
        Linking::Shared => {
            let rpath = format!("-Wl,-rpath,{}", libraries.display());
            cc.arg("-L").arg(libraries).args(["-lninefold_c", &rpath])
        }
    };
    let compiled = cc.output().expect("a C compiler is installed");
    assert!(compiled.status.success(), "{}", String::from_utf8_lossy(&compiled.stderr));
    // Cargo's search path may lead to the library of an older `cargo build`.
    Command::new(program).env_remove("LD_LIBRARY_PATH").args(args).output().unwrap()
}

#[test]
fn the_header_is_current() {
    let config = cbindgen::Config::from_file(format!("{CRATE}/cbindgen.toml")).unwrap();
    let builder = cbindgen::Builder::new().with_config(config);
    let mut header = Vec::new();
    builder.with_src(format!("{CRATE}/src/lib.rs")).generate().unwrap().write(&mut header);
    let path = format!("{CRATE}/include/ninefold.h");
    if env::var_os("UPDATE_HEADER").is_some() {
        fs::write(&path, &header).unwrap();
    }
    assert!(fs::read(path).unwrap() == header, "stale: run this again with UPDATE_HEADER=1");
}

#[test]
fn the_library_keeps_the_promises_of_the_header() {
    for source in ["tests/contract.c", "tests/json.c"] {
        let output = run(&Path::new(CRATE).join(source), Linking::Shared, &[]);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    }
}

#[test]
fn released_declarations_compile_and_link() {
    let releases = fs::read_dir(format!("{CRATE}/../../releases")).unwrap();
    let callers = releases.map(|release| release.unwrap().path().join("caller.c"));
    let callers: Vec<_> = callers.filter(|caller| caller.exists()).collect();
    assert!(!callers.is_empty());
    for caller in callers {
        assert!(run(&caller, Linking::Shared, &[]).status.success());
    }
}

#[test]
fn the_example_links_statically() {
    let puzzle =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    let output = run(&Path::new(CRATE).join("examples/solve.c"), Linking::Static, &[puzzle, "53"]);
    assert_eq!(
        String::from_utf8_lossy(&output.stdout),
        "534678912672195348198342567859761423426853791713924856961537284287419635345286179\n\
         the input is not a puzzle\n"
    );
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn the_game_plays_its_puzzle_to_the_end() {
    let options = r#"{"seed": 1, "difficulty": "hard", "symmetry": "half-turn"}"#;
    let output = run(&Path::new(CRATE).join("examples/game.c"), Linking::Shared, &[options]);
    assert_eq!(
        String::from_utf8_lossy(&output.stdout),
        ".....8..7.7.14.8.55......4.....6..2..2.5.1.6..4..7.....8......91.4.26.8.3..9.....\n\
         432658197976142835518397246753864921829531764641279358285413679194726583367985412\n"
    );
}

/// Each block of C is a whole program, and the block after it is what it prints.
#[test]
fn the_manual_prints_what_it_says() {
    let manual = fs::read_to_string(format!("{CRATE}/../../docs/c.md")).unwrap();
    let blocks: Vec<_> = manual.split("```").skip(1).step_by(2).collect();
    let mut programs = 0;
    for (index, block) in blocks.iter().enumerate() {
        let Some(code) = block.strip_prefix("c\n") else { continue };
        let source = scratch(&format!("manual-{index}.c"));
        fs::write(&source, code).unwrap();
        let output = run(&source, Linking::Shared, &[]);
        assert!(output.status.success(), "{code}");
        assert_eq!(format!("text\n{}", String::from_utf8_lossy(&output.stdout)), blocks[index + 1]);
        programs += 1;
    }
    assert!(programs > 0);
}
