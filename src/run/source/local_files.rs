//! Finds the local files that a solution opens, so that the map can be put where it will look.

use std::ffi::OsString;
use std::ops::Range;
use std::os::unix::ffi::OsStringExt;
use std::path::{Component, PathBuf};

use super::file_names::{Name, calls, resolve};
use super::scan::{Scanned, scan};
use super::{Source, pattern};
use crate::error::{Error, Result};
use crate::run::Language;

const JUDGE_SWITCH: &str = r#"ONLINE_JUDGE|["']BOJ["']|\bcfg\b"#;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LocalFile {
    /// Relative, and inside the folder.
    pub path: PathBuf,
    pub written: bool,
}

#[derive(Default)]
pub struct LocalFiles {
    /// Any that takes the place of standard output comes first.
    pub files: Vec<LocalFile>,
    pub write_warnings: Vec<String>,
    /// These two hold only if the program cannot do without the files that it reads.
    pub read_warnings: Vec<String>,
    pub refusal: Option<Error>,
}

/// Whether the text may open a file. If not, C need not be preprocessed to find out.
pub fn may_open_files(source: &Source) -> bool {
    pattern(calls(source.language)).is_match(&scan(&source.text, source.language).bare)
}

/// `text` is the source, for C and C++ after preprocessing, with its lines in their places.
pub fn find(source: &Source, text: &str) -> Result<LocalFiles> {
    let (scanned, language) = (scan(text, source.language), source.language);
    let mut found = LocalFiles::default();
    for call in pattern(calls(language)).captures_iter(&scanned.bare) {
        let Some(opening) = Opening::read(&scanned, &call, language) else { continue };
        let place = format!("{}, line {}", source.path.display(), opening.line + 1);
        found.add(&opening, &place)?;
    }
    Ok(found)
}

/// One call that opens a file.
struct Opening {
    line: usize,
    name: Name,
    written: bool,
    replaces_stdout: bool,
    guarded: bool,
}

impl Opening {
    /// `None` if the call turns out to have nothing to do with files.
    fn read(scanned: &Scanned, call: &regex::Captures, language: Language) -> Option<Self> {
        let whole = call.get(0)?;
        let arguments = scanned.arguments(whole.end());
        let text =
            |index: usize| arguments.get(index).map_or("", |range| &scanned.code[range.clone()]);
        if text(0).trim().is_empty() || is_own_function(scanned, whole.as_str()) {
            return None;
        }
        let stream_type = match call.name("stream") {
            Some(name) => pattern(&format!(r"([io]?fstream)\b[^;()]*\b{}\b", name.as_str()))
                .captures(&scanned.bare)?[1]
                .to_string(),
            None => String::new(),
        };
        let part = |range: &Range<usize>| resolve(scanned, range.clone(), language, 0);
        let name = if whole.as_str().contains("getResource") {
            Name::Computed
        } else if language == Language::Java
            && pattern(r"\b(File|get|of)\s*\(").is_match(whole.as_str())
        {
            arguments.iter().map(part).reduce(Name::join)?
        } else {
            part(&arguments[0])
        };
        if call.name("printer").is_some() && matches!(name, Name::Computed) {
            return None;
        }
        let line = scanned.line_of(whole.end());
        let statement = scanned.code.lines().nth(line).unwrap_or("");
        let writing_mode = pattern(r#"["'][wax][bt+]*["']|ios\w*::(out|app)"#).is_match(text(1))
            && !text(1).contains("::in");
        let written = writing_mode
            || stream_type == "ofstream"
            || pattern(r"ofstream|Output|Writer|PrintStream|write|append|create\b|createWrite")
                .is_match(whole.as_str())
            || pattern(r"(Output\w*|Writer|PrintStream)\s*\(\s*new\s+File\b").is_match(statement);
        let replaces_stdout = written && pattern("stdout|setOut").is_match(statement);
        Some(Self { line, name, written, replaces_stdout, guarded: is_guarded(scanned, line) })
    }
}

impl LocalFiles {
    fn add(&mut self, opening: &Opening, place: &str) -> Result<()> {
        let (names, optional) = match &opening.name {
            Name::Literal(name) => (std::slice::from_ref(name), opening.guarded),
            Name::Optional(names) => (&names[..], true),
            Name::Computed if opening.guarded => return Ok(()),
            Name::Computed => {
                return self
                    .refuse(opening, refusal(place, "a file whose name is computed at run time"));
            }
        };
        for name in names {
            let shown = String::from_utf8_lossy(name);
            let path = PathBuf::from(OsString::from_vec(name.clone()));
            let inside = path
                .components()
                .all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
            if !inside
                || path.file_name().is_none()
                || pattern(r"\A[A-Za-z]:[\\/]|\A\.\.\\|\x00").is_match(&shown)
            {
                if !optional {
                    self.refuse(
                        opening,
                        refusal(place, &format!("`{shown}`, which is outside its own folder")),
                    )?;
                }
                continue;
            }
            let (verb, warnings) = if opening.written {
                ("writes", &mut self.write_warnings)
            } else {
                ("reads", &mut self.read_warnings)
            };
            if !optional {
                warnings.push(format!("{place} {verb} the local file `{shown}`, which the judge lacks: remove that before you submit"));
            }
            let position = if opening.replaces_stdout { 0 } else { self.files.len() };
            self.files.insert(position, LocalFile { path, written: opening.written });
        }
        Ok(())
    }

    /// A write could destroy one of the user's files, so that program is never run. A read is
    /// harmless, and may be in code that does not run.
    fn refuse(&mut self, opening: &Opening, refusal: Error) -> Result<()> {
        if opening.written {
            return Err(refusal);
        }
        self.refusal.get_or_insert(refusal);
        Ok(())
    }
}

fn refusal(place: &str, what: &str) -> Error {
    let advice =
        "read standard input, as the judge requires, or use a plain name such as \"input.txt\"";
    Error::new(format!("{place} opens {what}, so the map cannot safely be put there; {advice}"))
}

/// A solution may have an `open` or a `Path` of its own that has nothing to do with files.
fn is_own_function(scanned: &Scanned, call: &str) -> bool {
    let name =
        pattern(r"(\w+)\s*\(\z").captures(call).map_or(String::new(), |found| found[1].to_string());
    pattern(&format!(r"\b(def|class|record|function)\s+{name}\b")).is_match(&scanned.bare)
        && !name.is_empty()
}

/// Whether a line, or a condition around it, asks if the judge is running the program.
fn is_guarded(scanned: &Scanned, line: usize) -> bool {
    let flag = pattern(&format!(r"(\w+)\s*=[^=].*(?:{JUDGE_SWITCH})"));
    let flags: String =
        flag.captures_iter(&scanned.code).map(|found| format!(r"|\b{}\b", &found[1])).collect();
    let switch = pattern(&format!("{JUDGE_SWITCH}{flags}"));
    let indent = |text: &str| text.len() - text.trim_start().len();
    let lines: Vec<&str> =
        scanned.code.lines().take(line + 1).filter(|text| !text.trim().is_empty()).collect();
    let mut deepest = usize::MAX;
    lines.into_iter().rev().any(|text| {
        let is_attribute = text.trim_start().starts_with("#[") && indent(text) == deepest;
        let encloses = indent(text) < deepest || is_attribute;
        if encloses {
            // An `else` belongs to an `if` that is just as deep.
            deepest = indent(text)
                + usize::from(text.trim_start_matches([' ', '\t', '}']).starts_with("el"));
        }
        encloses && switch.is_match(text)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The files found, each with `<` or `>`, and `!` for every warning; or the error.
    fn found(language: Language, text: &str) -> String {
        let source = Source { path: "a".into(), language, text: text.to_string() };
        match find(&source, text) {
            Ok(LocalFiles { refusal: Some(error), .. }) => error.to_string(),
            Ok(found) => {
                let show = |file: &LocalFile| {
                    format!("{}{}", if file.written { ">" } else { "<" }, file.path.display())
                };
                found.files.iter().map(show).collect::<String>()
                    + &"!".repeat(found.read_warnings.len() + found.write_warnings.len())
            }
            Err(error) => error.to_string(),
        }
    }

    #[test]
    fn plain_names_are_found_in_every_language() {
        use Language::*;
        for (language, text, files) in [
            (Python, "sys.stdin = open('input/3055.txt', 'r')", "<input/3055.txt!"),
            (Python, r"f = open('S2\18\input\2636.txt')", "<S2\u{1}8\\input³6.txt!"),
            (
                Python,
                "name = r'a\\b.txt'\nopen(name)\nsys.stdout = open('o', 'w')",
                ">o<a\\b.txt!!",
            ),
            (
                C,
                r#"freopen("in.txt", "r", stdin); freopen_s(&f, "o.txt", "w", stdout);"#,
                ">o.txt<in.txt!!",
            ),
            (Cpp(17), "ifstream a(\"i\");\nofstream b;\nb.open(\"o\"); door.open(3);", "<i>o!!"),
            (
                Java,
                r#"System.setIn(new FileInputStream(new File("res\\in.txt")));"#,
                "<res\\in.txt!",
            ),
            (
                Java,
                "File f = new File(\"i\");\nnew FileReader(f);\nnew PrintWriter(new File(\"o\"));",
                "<i>o!!",
            ),
            (Java, r#"new Scanner(new File("res", "in.txt"));"#, "<res/in.txt!"),
            (Cpp(17), r#"fstream in("i", ios::in | ios::out);"#, "<i!"),
            (
                JavaScript,
                "fs.readFileSync(linux ? 'dev/stdin' : `${__dirname}/in.txt`)",
                "<dev/stdin",
            ),
            (JavaScript, "fs.readFileSync('./dev/stdin')", "<./dev/stdin"),
            (Rust, "fn f<'a>() { File::open(\"in.txt\") }", "<in.txt!"),
        ] {
            assert_eq!(found(language, text), files, "{text}");
        }
    }

    #[test]
    fn what_the_judge_would_never_open_is_no_matter() {
        use Language::*;
        for (language, text) in [
            (Python, "# open('/a')\n'''\nopen('/b')\n'''\nprint('open(x)', open(0).read())"),
            (Python, "def open(x, y):\n    pass\nopen(a, b)"),
            (Python, "if os.getenv('ONLINE_JUDGE'):\n    pass\nelse:\n    f = open('/a')"),
            (
                Java,
                "/* new File(\"/a\") */ char q = '\"'; new PrintWriter(System.out); new FileOutputStream(FileDescriptor.out);",
            ),
            (
                Java,
                "boolean local = System.getProperty(\"ONLINE_JUDGE\") == null;\nif (local) {\n  System.setIn(new FileInputStream(\"C:\\\\a\"));\n}",
            ),
            (
                JavaScript,
                "const p = process.platform === 'linux'\n  ? '/dev/stdin'\n  : __dirname + '/in.txt';\nfs.readFileSync(p)",
            ),
            (JavaScript, "fs.readFileSync(0, 'utf8'); fs.readFileSync(`/dev/stdin`)"),
        ] {
            assert_eq!(found(language, text), "", "{text}");
        }
    }

    #[test]
    fn unsafe_names_are_refused_with_their_line() {
        for (text, cause) in [
            ("\nopen('/home/a/in.txt')", "a, line 2 opens `/home/a/in.txt`, which is outside"),
            ("open('a/../../in.txt')", "outside"),
            ("open('C:/a/in.txt')", "outside"),
            ("open(f'{n}.txt')", "computed"),
            ("open(folder + 'in.txt')", "computed"),
            ("n = 'a'\nn += '.txt'\nopen(n)", "computed"),
        ] {
            assert!(found(Language::Python, text).contains(cause), "{text}");
        }
    }
}
