//! Finds the local files that a solution opens, so that the map can be put where it will look.

use std::ffi::OsString;
use std::ops::Range;
use std::os::unix::ffi::OsStringExt;
use std::path::{Component, PathBuf};

use super::scan::{Scanned, scan, unescape};
use super::{Source, pattern};
use crate::error::{Error, Result};
use crate::run::Language;

/// A name, or part of an expression, that means standard input or output.
const STANDARD: &str = r#"["'`]/dev/(std(in|out|err)|fd/[012]|null)["'`]|FileDescriptor|fileno|\.fd\b|STD(IN|OUT)|\A(\d|NULL|nullptr|\(\(void ?\*\) ?0\)|__null)\z|[?:]\s*0\s*(:|\z)|\A0\s+if\b|\belse\s+0\z"#;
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
    pub warnings: Vec<String>,
}

/// Matches up to the opening bracket of each call that takes a file's name first.
fn calls(language: Language) -> &'static str {
    match language {
        Language::C | Language::Cpp(_) => {
            r"\b(?:f(?:re)?open\s*\(|f(?:re)?open_s\s*\([^,]*,|[io]?fstream\s*(?:\w+\s*[({]|\()|(?P<stream>\w+)\s*\.\s*open\s*\()"
        }
        Language::Java => {
            r"\b(?:new\s+(?:java\.io\.)?(?:File(?:InputStream|OutputStream|Reader|Writer)?|RandomAccessFile|(?P<printer>Print(?:Stream|Writer)))|Paths\.get|Path\.of)\s*\("
        }
        Language::Python | Language::PyPy => {
            r"(?:^|[^.\w]|\b(?:io|os|codecs|pathlib)\.)(?:open|FileIO|Path)\s*\("
        }
        Language::JavaScript => {
            r"\b(?:(?:read|write|append)File(?:Sync)?|create(?:Read|Write)Stream|openSync)\s*\("
        }
        Language::Rust => r"\b(?:File::(?:open|create)|fs::(?:read_to_string|read|write))\s*\(",
    }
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
        let whole = call.get(0).expect("a match has a whole");
        let arguments = scanned.arguments(whole.end());
        let Some(first) =
            arguments.first().filter(|first| !scanned.code[(*first).clone()].trim().is_empty())
        else {
            continue;
        };
        let stream = call
            .name("stream")
            .map(|name| format!(r"([io]?fstream)\b[^;()]*\b{}\b", name.as_str()));
        let stream = stream.map(|declared| {
            pattern(&declared).captures(&scanned.bare).map(|found| found[1].to_string())
        });
        if stream == Some(None) || is_own_function(&scanned, whole.as_str()) {
            continue;
        }
        let line = scanned.line_of(whole.end());
        let statement = format!(
            "{} {}",
            scanned.code.lines().nth(line).unwrap_or(""),
            stream.flatten().unwrap_or_default()
        );
        let guarded = is_guarded(&scanned, line);
        let place = format!("{}, line {}", source.path.display(), line + 1);
        let (names, optional) = match resolve(&scanned, first.clone(), language, 0) {
            Name::Literal(name) => (vec![name], guarded),
            Name::Optional(names) => (names, true),
            Name::Computed if guarded || call.name("printer").is_some() => continue,
            Name::Computed => {
                return Err(refusal(&place, "a file whose name is computed at run time"));
            }
        };
        for name in names {
            let shown = String::from_utf8_lossy(&name).into_owned();
            let path = PathBuf::from(OsString::from_vec(name));
            let inside = path
                .components()
                .all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
            if !inside
                || path.file_name().is_none()
                || shown.contains('\0')
                || pattern(r"\A[A-Za-z]:[\\/]|\A\.\.\\").is_match(&shown)
            {
                if optional {
                    continue;
                }
                return Err(refusal(
                    &place,
                    &format!("`{shown}`, which is outside its own folder"),
                ));
            }
            let mode = arguments.get(1).map_or("", |mode| &scanned.code[mode.clone()]);
            let written = pattern(r#"["'][wax][bt+]*["']|ios\w*::(out|app)"#).is_match(mode)
                || pattern(r"ofstream|Output|Writer|PrintStream|write|append|create\b|createWrite")
                    .is_match(whole.as_str())
                || pattern(r"\bofstream\z|(Output\w*|Writer|PrintStream)\s*\(\s*new\s+File\b")
                    .is_match(&statement);
            if !optional && !path.ends_with("dev/stdin") {
                let verb = if written { "writes" } else { "reads" };
                found.warnings.push(format!("{place} {verb} the local file `{shown}`, which the judge lacks: remove that before you submit"));
            }
            let is_answer = written && pattern("stdout|setOut").is_match(&statement);
            found
                .files
                .insert(if is_answer { 0 } else { found.files.len() }, LocalFile { path, written });
        }
    }
    Ok(found)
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

enum Name {
    Literal(Vec<u8>),
    /// Standard input, or a file that another call names, or perhaps one of these.
    Optional(Vec<Vec<u8>>),
    Computed,
}

fn resolve(scanned: &Scanned, range: Range<usize>, language: Language, depth: usize) -> Name {
    let (code, bare) = (&scanned.code[range.clone()], &scanned.bare[range]);
    let mut literals = Vec::new();
    let literal = pattern(r#"(\b[rRbfL]{1,2})?(" *"|' *'|` *`)"#);
    for found in literal.captures_iter(bare) {
        let (prefix, quoted) =
            (found.get(1).map_or("", |prefix| prefix.as_str()), found.get(2).expect("it matched"));
        let inside = &code[quoted.start() + 1..quoted.end() - 1];
        if inside.contains('{') && (prefix.contains('f') || quoted.as_str().starts_with('`')) {
            return Name::Computed;
        }
        literals.push(if prefix.contains(['r', 'R']) {
            inside.as_bytes().to_vec()
        } else {
            unescape(inside, language)
        });
    }
    let rest = literal.replace_all(bare, "");
    let rest = rest
        .trim()
        .trim_start_matches("file=")
        .trim_start_matches('&')
        .trim_end_matches(".c_str()");
    if pattern(STANDARD).is_match(code.trim()) {
        literals.retain(|name| name.contains(&b'.'));
        return Name::Optional(literals);
    }
    if rest.is_empty() && literals.len() == 1 {
        return Name::Literal(literals.remove(0));
    }
    if pattern(&format!(r"\A\s*(?:{})", calls(language))).is_match(bare.trim_start()) {
        return Name::Optional(Vec::new());
    }
    if depth > 2 || !literals.is_empty() || !pattern(r"\A\w+\z").is_match(rest) {
        return Name::Computed;
    }
    // An assignment ends at a semicolon, or at the end of a line that no `?` or `:` continues.
    let assignment = pattern(&format!(
        r"\b{rest}\s*(?:\[\w*\]|:[^=\n;]+)?\s*(\+)?=\s*([^=;\n](?:\n\s*[?:]|[?:]\s*\n|[^;\n])*)"
    ));
    let mut values: Vec<Name> = (assignment.captures_iter(&scanned.bare))
        .map(|found| match (found.get(1), found.get(2)) {
            (None, Some(value)) => resolve(scanned, value.range(), language, depth + 1),
            _ => Name::Computed,
        })
        .collect();
    let standard = values.iter().position(|value| matches!(value, Name::Optional(_)));
    standard
        .or((values.len() == 1).then_some(0))
        .map_or(Name::Computed, |index| values.swap_remove(index))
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
            Ok(found) => {
                let show = |file: &LocalFile| {
                    format!("{}{}", if file.written { ">" } else { "<" }, file.path.display())
                };
                found.files.iter().map(show).collect::<String>() + &"!".repeat(found.warnings.len())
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
