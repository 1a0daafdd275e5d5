//! The output does not destroy an input.

use std::{
    fs::{self, File},
    process::Stdio,
};

use crate::support::*;

/// `PUZZLE` and a newline, compressed with gzip.
const GZIP: &[u8] = include_bytes!("puzzle.txt.gz");

/// Runs in the folder, with standard output appended to its file `s.txt`.
fn append(folder: &Folder, args: &[&str], stdin: impl Into<Stdio>) -> Run {
    let out = File::options().append(true).open(folder.path("s.txt")).unwrap();
    command(args).current_dir(folder.path("")).stdin(stdin).stdout(out).output().unwrap().into()
}

#[test]
fn no_command_appends_to_its_own_input() {
    let (folder, text) = (Folder::new(), lines(&[PUZZLE]));
    let file = folder.file("s.txt", &text);
    let refuses = |args: &[&str], stdin: Stdio| {
        let run = append(&folder, args, stdin);
        assert!(run.err.contains("is both an input and the output"), "{args:?}: {}", run.err);
        assert_eq!((run.status, fs::read_to_string(&file).unwrap()), (2, text.clone()), "{args:?}");
    };
    let readers = "solve count check hint explain rate trace print minimize shuffle canon convert";
    for name in readers.split(' ') {
        refuses(&[name, "s.txt"], Stdio::null());
        refuses(&[name], File::open(&file).unwrap().into());
    }
    refuses(&["hint", PUZZLE, "--entries", "s.txt"], Stdio::null());

    fs::hard_link(&file, folder.path("hard")).unwrap();
    for spelling in ["./s.txt", &file, "hard"] {
        refuses(&["solve", PUZZLE, spelling], Stdio::null());
    }
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("s.txt", folder.path("soft")).unwrap();
        refuses(&["solve", "soft"], Stdio::null());
        refuses(&["solve", "s.txt", "-o", "/dev/stdout"], Stdio::null());
    }
}

#[test]
fn another_file_may_be_appended_to() {
    let folder = Folder::new();
    let file = folder.file("s.txt", lines(&[PUZZLE]));
    folder.file("copy.txt", lines(&[PUZZLE]));
    // Standard input is the output, but it is not read.
    assert_eq!(append(&folder, &["solve", "copy.txt"], File::open(&file).unwrap()).status, 0);
    assert_eq!(fs::read_to_string(&file).unwrap(), lines(&[PUZZLE, SOLUTION]));
}

#[test]
fn a_workbook_or_a_gzip_input_is_not_replaced_with_text() {
    let workbook = |name| fs::read(repository(&format!("crates/formats/tests/workbooks/{name}")));
    for packed in [workbook("block.xlsx").unwrap(), workbook("block.ods").unwrap(), GZIP.into()] {
        let folder = Folder::new();
        let file = folder.file("packed", &packed);
        let redirected =
            command(&["solve", "-o", &file]).stdin(File::open(&file).unwrap()).output();
        for run in [run(&["solve", &file, "-o", &file], ""), redirected.unwrap().into()] {
            assert!(run.err.contains("is a workbook or a gzip file"), "{}", run.err);
            assert_eq!((run.status, fs::read(&file).unwrap()), (2, packed.clone()));
        }
        assert_eq!(run(&["solve", &file, "-o", &folder.path("out")], "").status, 0);
    }
}

#[test]
fn a_damaged_puzzle_on_standard_input_is_not_overwritten() {
    let (folder, text) = (Folder::new(), lines(&[PUZZLE, &PUZZLE[1..]]));
    let file = folder.file("both.txt", &text);
    let output = command(&["convert", "-o", &file]).stdin(File::open(&file).unwrap()).output();
    assert_eq!((Run::from(output.unwrap()).status, fs::read_to_string(&file).unwrap()), (2, text));
}
