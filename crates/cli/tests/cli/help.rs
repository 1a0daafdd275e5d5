use ninefold::InstructionSet;

use crate::support::*;

fn commands() -> Vec<String> {
    let help = run(&["-h"], "").out;
    let list =
        help.split("Commands:\n").nth(1).unwrap().lines().take_while(|line| !line.is_empty());
    let names = list.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    names.filter(|name| !["", "help"].contains(name)).map(String::from).collect()
}

#[test]
fn the_version_names_the_instruction_set_in_use() {
    let line = |set| format!("ninefold {} ({set})\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(run(&["--version"], "").out, line(InstructionSet::best()));
    for set in InstructionSet::available() {
        assert_eq!(
            feed(command(&["--version"]).env("NINEFOLD_SIMD", set.to_string()), "").out,
            line(set)
        );
    }
}

#[test]
fn the_help_names_each_instruction_set() {
    let help = run(&["--help"], "").out;
    for set in InstructionSet::available() {
        assert!(help.contains(&set.to_string()), "{set}");
    }
}

#[test]
fn an_instruction_set_that_cannot_be_used_is_an_error() {
    let foreign = if cfg!(target_arch = "aarch64") { "avx2" } else { "neon" };
    for name in [foreign, "mmx"] {
        for args in [&["solve", PUZZLE][..], &["--version"]] {
            let run = feed(command(args).env("NINEFOLD_SIMD", name), "");
            assert_eq!((&*run.out, run.status), ("", 2));
            assert!(run.err.contains("NINEFOLD_SIMD") && run.err.contains(name), "{}", run.err);
        }
    }
}

#[test]
fn wrong_usage_is_status_2() {
    for args in [&[][..], &["slove"], &["solve", "--threads", "0"], &["solve", "--format", "doc"]] {
        let run = run(args, "");
        assert_eq!((&*run.out, run.status), ("", 2), "{args:?}");
    }
    assert!(run(&[], "").err.contains("Examples:"));
    assert!(run(&[PUZZLE], "").err.contains("ninefold solve INPUT"));
}

#[test]
fn every_command_has_examples_a_manual_section_and_completions() {
    let (manual, completions) = (run(&["man"], "").out, run(&["completions", "fish"], "").out);
    assert!(commands().contains(&"solve".into()));
    for name in commands() {
        let help = run(&[&name, "--help"], "");
        assert_eq!(help.status, 0);
        let examples = help.out.split("Examples:").nth(1).unwrap_or_default();
        assert!(examples.contains(&format!("ninefold {name}")), "{name} has no example");
        assert!(manual.contains(&format!("NINEFOLD {}", name.to_uppercase())), "{name}");
        assert!(completions.contains(&format!("-a \"{name}\"")), "{name}");
    }
}

#[test]
fn a_command_offers_only_the_formats_and_the_rules_that_it_serves() {
    for name in ["solve", "check", "candidates", "hint", "explain", "rate", "guesses", "canon"] {
        let help = run(&[name, "-h"], "").out;
        let is_served =
            |option: [&str; 2]| run(&[name, PUZZLE, option[0], option[1]], "").status != 2;
        assert_eq!(help.contains("fpuzzles"), is_served(["-f", "fpuzzles"]), "{name}");
        assert_eq!(help.contains("--rules <"), is_served(["--rules", "diagonal"]), "{name}");
    }
}
