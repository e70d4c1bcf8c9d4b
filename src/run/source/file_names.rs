//! The calls that open a file in each language, and what can be known of the name that one gets.

use std::ops::Range;

use super::pattern;
use super::scan::{Scanned, unescape};
use crate::run::Language;

/// A name, or part of an expression, that means standard input or output.
const STANDARD: &str = r#"["'`]\.?/?dev/(std(in|out|err)|fd/[012]|null)["'`]|FileDescriptor|fileno|\.fd\b|STD(IN|OUT)|\A(\d|NULL|nullptr|\(\(void ?\*\) ?0\)|__null)\z|[?:]\s*0\s*(:|\z)|\A0\s+if\b|\belse\s+0\z"#;

/// Matches up to the opening bracket of each call that takes a file's name first.
pub fn calls(language: Language) -> &'static str {
    match language {
        Language::C | Language::Cpp(_) => {
            r"\b(?:f(?:re)?open\s*\(|f(?:re)?open_s\s*\([^,]*,|[io]?fstream\s*(?:\w+\s*[({]|\()|(?P<stream>\w+)\s*\.\s*open\s*\()"
        }
        Language::Java => {
            r"\b(?:new\s+(?:java\.io\.)?(?:File(?:InputStream|OutputStream|Reader|Writer)?|RandomAccessFile|(?P<printer>Print(?:Stream|Writer)))|Paths\.get|Path\.of|getResource(?:AsStream)?)\s*\("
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

pub enum Name {
    Literal(Vec<u8>),
    /// Standard input, or a file that another call names, or perhaps one of these.
    Optional(Vec<Vec<u8>>),
    Computed,
}

impl Name {
    /// A folder and a name in it.
    pub fn join(self, name: Self) -> Self {
        match (self, name) {
            (Self::Literal(folder), Self::Literal(name)) => {
                Self::Literal([folder, name].join(&b'/'))
            }
            _ => Self::Computed,
        }
    }
}

pub fn resolve(scanned: &Scanned, range: Range<usize>, language: Language, depth: usize) -> Name {
    let (code, bare) = (&scanned.code[range.clone()], &scanned.bare[range]);
    let (mut literals, mut interpolated) = (Vec::new(), false);
    let literal = pattern(r#"(\b[rRbfL]{1,2})?(" *"|' *'|` *`)"#);
    for found in literal.captures_iter(bare) {
        let (prefix, quoted) =
            (found.get(1).map_or("", |prefix| prefix.as_str()), found.get(2).expect("it matched"));
        let inside = &code[quoted.start() + 1..quoted.end() - 1];
        if inside.contains('{') && (prefix.contains('f') || quoted.as_str().starts_with('`')) {
            interpolated = true;
            continue;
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
        literals.retain(|name| name.contains(&b'.') || name.ends_with(b"dev/stdin"));
        return Name::Optional(literals);
    }
    if interpolated {
        return Name::Computed;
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
