//! C and C++: the judge's build, the same object with a fork server, and a sanitized build.

use super::Language;
use super::language::Allowance;
use super::source::{Source, local_files, pattern};
use super::toolchain::Built;
use super::worker::Launch;
use super::workshop::Workshop;
use crate::error::Result;

const FORK_SERVER: &str = include_str!("helpers/fork_server.c");
const VISUAL_STUDIO: &str = include_str!("helpers/visual_studio.h");

fn uses_visual_studio(source: &Source) -> bool {
    pattern(r"(?m)^[^/\n]*\b(scanf|printf|fopen|freopen)_s\b").is_match(&source.text)
        && !pattern(r"define\s+scanf_s\b").is_match(&source.text)
}

/// The compiler and the flags that every step shares.
fn compiler(source: &Source) -> Vec<String> {
    let (tool, standard) = match source.language {
        // Older compilers know C++23 only by its working name.
        Language::Cpp(23) => ("g++", "gnu++2b".to_string()),
        Language::Cpp(year) => ("g++", format!("gnu++{year}")),
        _ => ("gcc", "gnu11".to_string()),
    };
    let mut words = [tool, &format!("-std={standard}"), "-O2", "-w", "-DONLINE_JUDGE", "-DBOJ"]
        .map(String::from)
        .to_vec();
    if uses_visual_studio(source) {
        words.extend(["-include", "helper/visual_studio.h"].map(String::from));
    }
    words
}

fn with<'a>(compiler: &'a [String], more: &[&'a str]) -> Vec<&'a str> {
    compiler.iter().map(String::as_str).chain(more.iter().copied()).collect()
}

pub fn build(source: Source, allowance: Allowance) -> Result<Built> {
    let is_cpp = pattern(r"(?m)^\s*(#\s*include\s*<(bits/stdc\+\+\.h|\w+)>|using\s+namespace\b)")
        .is_match(&source.text);
    if source.language != Language::C {
        return build_as_named(source, allowance);
    }
    let as_cpp = Source {
        language: Language::Cpp(17),
        path: source.path.clone(),
        text: source.text.clone(),
    };
    build_as_named(source, allowance).or_else(|as_c| {
        let mut built = build_as_named(as_cpp, allowance)
            .map_err(|as_cpp| if is_cpp { as_cpp } else { as_c })?;
        built.warnings.push("this is C++ in a .c file: choose C++ when you submit".to_string());
        Ok(built)
    })
}

fn build_as_named(source: Source, allowance: Allowance) -> Result<Built> {
    let file = if source.language == Language::C { "main.c" } else { "main.cpp" };
    let cc = compiler(&source);
    let shop = Workshop::new(source, file)?;
    shop.write("helper/visual_studio.h", VISUAL_STUDIO)?;
    let version = shop.version(&[&cc[0], "--version"])?;
    shop.cached(&[&version, &cc.join(" "), FORK_SERVER, VISUAL_STUDIO], || {
        shop.write("helper/fork_server.c", FORK_SERVER)?;
        shop.compile(&with(&cc, &["-c", file, "-o", "main.o"]))?;
        shop.compile(&with(&cc, &["main.o", "-lm", "-pthread", "-o", "out/main"]))?;
        // g++ takes the server for C++. A static program forks much faster, but not every system can link one. If neither way
        // works, the warm runner cannot start, and fresh processes take over.
        let link = [
            &cc[0],
            "-O2",
            "main.o",
            "helper/fork_server.c",
            "-lm",
            "-pthread",
            "-s",
            "-o",
            "out/warm",
        ];
        if shop.try_tool(&[&link[..], &["-static"]].concat())?.is_err() {
            drop(shop.try_tool(&link)?);
        }
        Ok(())
    })?;
    let local = match local_files::may_open_files(&shop.source) {
        true => local_files::find(
            &shop.source,
            &own_lines(&shop.compile(&with(&cc, &["-E", file]))?, file),
        )?,
        false => local_files::LocalFiles::default(),
    };
    let (fresh, warm) = (shop.path("out/main"), shop.path("out/warm"));
    let mut built = Built { local, ..Built::new(shop, vec![fresh.into()], allowance) };
    built.warm_by(vec![warm.into()]);
    if uses_visual_studio(&built.workshop.source) {
        built.warnings.push(
            "the judge lacks Visual Studio's `scanf_s` and its kin: use `scanf` before you submit"
                .to_string(),
        );
    }
    Ok(built)
}

/// The preprocessor's output for `file` alone, with each line where it was in the source.
fn own_lines(preprocessed: &str, file: &str) -> String {
    let marker = pattern(r#"\A# (\d+) "(.*)""#);
    let mut lines: Vec<String> = Vec::new();
    let mut next: Option<usize> = None;
    for line in preprocessed.lines() {
        if let Some(found) = marker.captures(line) {
            next = found[1].parse().ok().filter(|&number| &found[2] == file && number < 1 << 20);
        } else if let Some(number) = &mut next {
            lines.resize(lines.len().max(*number + 1), String::new());
            lines[*number].push_str(line);
            *number += 1;
        }
    }
    lines.get(1..).unwrap_or_default().join("\n")
}

/// What the address and undefined-behaviour sanitizers said, and about which line.
pub struct SanitizerReport {
    pub message: String,
    pub line: usize,
    pub code: String,
}

/// The program built with sanitizers, if it is C or C++ and the compiler has them.
pub fn sanitized(built: &Built) -> Option<Launch> {
    let shop = &built.workshop;
    if !matches!(shop.source.language, Language::C | Language::Cpp(_)) {
        return None;
    }
    let flags = [
        "-O0",
        "-g",
        "-fsanitize=address,undefined",
        "-D_GLIBCXX_ASSERTIONS",
        &shop.file_name,
        "-lm",
        "-pthread",
        "-o",
        "sanitized",
    ];
    shop.try_tool(&with(&compiler(&shop.source), &flags)).ok()?.ok()?;
    let mut launch = Launch { command: vec![shop.path("sanitized").into()], ..built.fresh.clone() };
    launch.environment.push(("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:color=never".into()));
    launch
        .environment
        .push(("UBSAN_OPTIONS", "print_stacktrace=1:halt_on_error=1:color=never".into()));
    // Checked frames are several times as large, and must not overflow where plain ones did not.
    launch.stack_bytes = built.fresh.stack_bytes.map(|bytes| bytes.max(512 << 20));
    Some(launch)
}

pub fn read_sanitizer_report(shop: &Workshop, stderr: &str) -> Option<SanitizerReport> {
    let complaint =
        pattern(r"runtime error: (.*)|(Assertion .* failed)|AddressSanitizer:? ([\w-]+) on")
            .captures(stderr)?;
    let message = complaint.iter().skip(1).flatten().next()?.as_str().to_string();
    let place =
        pattern(&format!(r"\b{}:(\d+)", regex::escape(&shop.file_name))).captures(stderr)?;
    let line: usize = place[1].parse().ok()?;
    Some(SanitizerReport {
        message,
        line,
        code: shop.source.text.lines().nth(line.checked_sub(1)?)?.trim().to_string(),
    })
}
