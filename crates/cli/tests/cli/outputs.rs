use std::{
    fs::{self, File, Permissions},
    io::Write,
    os::unix::fs::{PermissionsExt, symlink},
};

use crate::support::*;

fn read(path: &str) -> String {
    fs::read_to_string(path).unwrap()
}

#[test]
fn a_file_is_replaced_and_keeps_its_permissions() {
    let folder = Folder::new();
    let file = folder.file("out.txt", "old");
    fs::set_permissions(&file, Permissions::from_mode(0o640)).unwrap();
    let run = run(&["solve", PUZZLE, UNSOLVABLE, &PUZZLE[1..], "-o", &file], "");
    assert_eq!((&*run.out, run.status), ("", 2));
    assert_eq!(read(&file), lines(&[SOLUTION, "unsolvable", "invalid"]));
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(folder.names(), ["out.txt"]);
}

#[test]
fn a_new_file_has_the_usual_permissions() {
    let folder = Folder::new();
    feed(command(&["solve", PUZZLE, "-o", "new.txt"]).current_dir(folder.path("")), "");
    let permissions = |path| fs::metadata(path).unwrap().permissions();
    assert_eq!(permissions(folder.path("new.txt")), permissions(folder.file("usual.txt", "")));
}

#[test]
fn the_input_may_be_the_output() {
    let folder = Folder::new();
    let file = folder.file("both.txt", lines(&[PUZZLE; 5000]));
    assert_eq!(run(&["solve", &file, "-o", &file], "").status, 0);
    assert_eq!(read(&file), lines(&[SOLUTION; 5000]));
}

#[test]
fn a_damaged_puzzle_is_not_overwritten_with_the_word_invalid() {
    let (folder, text) = (Folder::new(), lines(&[PUZZLE, &PUZZLE[1..]]));
    let file = folder.file("both.txt", &text);
    let run = run(&["convert", &file, "-o", &file], "");
    assert_eq!((read(&file), run.status), (text, 2));
    assert!(run.err.contains("was not written"));
}

#[test]
fn a_failed_run_leaves_the_old_file() {
    let folder = Folder::new();
    let (file, empty) = (folder.file("out.txt", "old"), folder.file("empty.txt", ""));
    for input in [&empty, &folder.path("absent.txt")] {
        assert_eq!(run(&["solve", PUZZLE, input, "-o", &file], "").status, 2);
        assert_eq!(read(&file), "old");
        assert_eq!(folder.names(), ["empty.txt", "out.txt"]);
    }
}

#[test]
fn a_killed_run_leaves_the_old_file_and_no_litter() {
    let folder = Folder::new();
    let file = folder.file("out.txt", "old");
    let mut child = command(&["solve", "--threads", "1", "-o", &file]).spawn().unwrap();
    // This is more than the pipe and the reader hold, so some answers have been written.
    child.stdin.as_mut().unwrap().write_all(lines(&[PUZZLE; 30_000]).as_bytes()).unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(read(&file), "old");
    assert_eq!(folder.names(), ["out.txt"]);
}

#[test]
fn a_symbolic_link_is_followed_even_if_it_dangles() {
    let folder = Folder::new();
    let link = folder.path("link");
    symlink("target", &link).unwrap();
    for (puzzle, line) in [(PUZZLE, SOLUTION), (UNSOLVABLE, "unsolvable")] {
        run(&["solve", puzzle, "-o", &link], "");
        assert_eq!(read(&folder.path("target")), lines(&[line]));
        assert!(fs::symlink_metadata(&link).unwrap().is_symlink());
    }
}

#[test]
fn streams_are_written_and_not_replaced() {
    for (name, out) in
        [("-", lines(&[SOLUTION])), ("/dev/stdout", lines(&[SOLUTION])), ("/dev/null", "".into())]
    {
        let run = run(&["solve", PUZZLE, "-o", name], "");
        assert_eq!((run.out, run.status), (out, 0), "{name}");
    }
    let folder = Folder::new();
    let log = folder.file("log.txt", "before\n");
    let appending = File::options().append(true).open(&log).unwrap();
    feed(command(&["solve", PUZZLE, "-o", "/dev/stdout"]).stdout(appending), "");
    assert_eq!(read(&log), lines(&["before", SOLUTION]));
}

#[test]
fn an_unwritable_place_is_an_error() {
    let folder = Folder::new();
    for place in [folder.path(""), folder.path("absent/out.txt"), folder.path("absent/")] {
        let run = run(&["solve", PUZZLE, "-o", &place], "");
        assert_eq!(run.status, 2);
        assert!(run.err.starts_with(&format!("error: cannot write to {place}: ")), "{}", run.err);
    }
    assert!(folder.names().is_empty());
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let full = || File::options().write(true).open("/dev/full").unwrap();
    for args in [&["solve", PUZZLE][..], &["man"], &["--version"], &["--help"]] {
        let run = feed(command(args).stdout(full()), "");
        assert_eq!(run.err, "error: cannot write to standard output: No space left on device\n");
        assert_eq!(run.status, 2);
    }
}

#[test]
fn a_row_with_a_stray_comma_keeps_its_fields_and_brings_a_warning() {
    let run = run(&["solve", "-f", "csv"], format!("puzzle,by\n{PUZZLE},Ann\n{PUZZLE},Lee,Bo\n"));
    assert_eq!(run.lines()[2], format!("{PUZZLE},Lee,{SOLUTION},unique,Bo"));
    assert!(run.err.contains("line 3 has more fields") && !run.err.contains("line 2"), "{run:?}");
}

#[test]
fn a_missing_folder_is_named() {
    let folder = Folder::new();
    for (place, cause) in
        [("absent/", "names a folder"), ("absent/out.txt", "absent does not exist")]
    {
        let run = run(&["solve", PUZZLE, "-o", &format!("{}/{place}", folder.path(""))], "");
        assert!(run.err.contains(cause), "{run:?}");
    }
}

#[test]
fn text_in_a_file_that_is_named_as_a_picture_gets_a_warning() {
    let folder = Folder::new();
    for (command, name) in [("explain", "steps.pdf"), ("trace", "tree.PNG")] {
        let run = run(&[command, SOLUTION, "-o", &folder.path(name)], "");
        assert!(run.status == 0 && run.err.contains("writing plain text"), "{run:?}");
    }
}
