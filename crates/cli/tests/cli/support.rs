//! Running the binary, and puzzles to run it on.

use std::{
    fs,
    io::Write,
    path::Path,
    process::{Command, Output, Stdio},
    thread,
};

pub const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
pub const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/// `SOLUTION` without a rectangle of 1s and 3s, which can go either way round.
pub const TWO_WAYS: &str =
    "53467891267219534819834256785976.42.42685.79.713924856961537284287419635345286179";
pub const OTHER_SOLUTION: &str =
    "534678912672195348198342567859763421426851793713924856961537284287419635345286179";
/// `PUZZLE` with a 1 in r1c3, which clashes with nothing.
pub const UNSOLVABLE: &str =
    "531.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
pub const CLASHING: &str =
    "535.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
pub const EMPTY: &str =
    ".................................................................................";

/// What a run wrote, and how it ended.
#[derive(Debug)]
pub struct Run {
    pub out: String,
    pub err: String,
    pub status: i32,
}

impl Run {
    pub fn lines(&self) -> Vec<&str> {
        self.out.lines().collect()
    }

    pub fn json(&self) -> Vec<serde_json::Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}

/// The binary with all three streams piped, and nothing from the tester's environment to sway it.
pub fn command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
    for variable in ["NINEFOLD_SIMD", "NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"] {
        command.env_remove(variable);
    }
    command.env("TERM", "xterm").args(args);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Runs the binary with this standard input.
pub fn run(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    feed(&mut command(args), input)
}

pub fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    thread::scope(|scope| {
        scope.spawn(move || _ = stdin.write_all(input));
        child.wait_with_output().unwrap().into()
    })
}

pub fn lines(lines: &[&str]) -> String {
    lines.iter().map(|line| format!("{line}\n")).collect()
}

/// A folder that is removed at the end of the test.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().into()
    }

    pub fn file(&self, name: &str, contents: impl AsRef<[u8]>) -> String {
        fs::write(self.path(name), contents).unwrap();
        self.path(name)
    }

    #[cfg(unix)]
    pub fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }
}

/// A path from the repository's root.
pub fn repository(path: &str) -> String {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path).to_str().unwrap().into()
}

/// Runs the binary on a pseudo-terminal, and gives its exit status and all that it showed.
/// `adjust` may send some of its streams elsewhere.
#[cfg(unix)]
pub fn on_terminal(args: &[&str], adjust: impl FnOnce(&mut Command)) -> (i32, String) {
    use std::io::Read;

    let (mut screen, mut child) = start_on_terminal(args, adjust);
    let mut shown = Vec::new();
    // Linux reports the end of a terminal's output as an error.
    _ = screen.read_to_end(&mut shown);
    let shown = String::from_utf8(shown).unwrap().replace("\r\n", "\n");
    (child.wait().unwrap().code().unwrap(), shown)
}

#[cfg(unix)]
pub fn start_on_terminal(
    args: &[&str],
    adjust: impl FnOnce(&mut Command),
) -> (fs::File, std::process::Child) {
    use rustix::{
        fs::{Mode, OFlags},
        io::{FdFlags, fcntl_setfd},
        pty::{self, OpenptFlags},
        termios::{Winsize, tcsetwinsize},
    };

    let screen = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    fcntl_setfd(&screen, FdFlags::CLOEXEC).unwrap();
    pty::grantpt(&screen).and_then(|()| pty::unlockpt(&screen)).unwrap();
    let name = pty::ptsname(&screen, []).unwrap();
    let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
    let terminal = || rustix::fs::open(&name, flags, Mode::empty()).unwrap();

    let mut command = command(args);
    command.stdin(terminal()).stdout(terminal()).stderr(terminal());
    tcsetwinsize(&screen, Winsize { ws_row: 40, ws_col: 100, ws_xpixel: 0, ws_ypixel: 0 }).unwrap();
    adjust(&mut command);
    (screen.into(), command.spawn().unwrap())
}

/// Reads the screen until it has shown `text`.
#[cfg(unix)]
pub fn watch_for(screen: &mut impl std::io::Read, text: &str) -> String {
    let mut shown = Vec::new();
    while !shown.ends_with(text.as_bytes()) {
        let mut byte = [0];
        screen.read_exact(&mut byte).unwrap();
        shown.extend(byte);
    }
    String::from_utf8(shown).unwrap()
}
