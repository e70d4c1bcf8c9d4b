//! What a Java source must be called, and which of its classes to run.

use super::scan::scan;
use super::{Source, pattern};

pub struct Layout {
    /// `javac` insists that a file has its public class's name.
    pub file_name: String,
    pub main_class: String,
    pub warnings: Vec<String>,
}

pub fn layout(source: &Source) -> Layout {
    let bare = scan(&source.text, source.language).bare;
    let package = pattern(r"\A\s*package\s+([\w.$\s]+);")
        .captures(&bare)
        .map(|found| found[1].replace(char::is_whitespace, ""));
    let landmarks = pattern(
        r"(?P<public>\bpublic\s+(?:(?:final|abstract|strictfp|sealed)\s+)*)?\b(?:class|interface|enum|record)\s+(?P<class>[\w$]+)|(?P<main>\bvoid\s+main\s*\()|[{};]",
    );
    // One entry for each open brace: the class that it belongs to, if it is a class's.
    let mut open: Vec<Option<&str>> = Vec::new();
    let (mut pending, mut public, mut mains) = (None, None, Vec::new());
    for found in landmarks.captures_iter(&bare) {
        if let Some(class) = found.name("class") {
            pending = Some(class.as_str());
            if open.is_empty() && found.name("public").is_some() {
                public = public.or(pending);
            }
        } else if found.name("main").is_some() && !open.is_empty() {
            mains.push(open.iter().flatten().copied().collect::<Vec<_>>().join("$"));
        } else if &found[0] == "{" {
            open.push(pending.take());
        } else if &found[0] == "}" {
            open.pop();
        } else {
            pending = None;
        }
    }
    let preferred = [Some("Main"), public]
        .into_iter()
        .flatten()
        .find(|name| mains.iter().any(|main| main == name));
    let class = preferred.or(mains.first().map(String::as_str)).or(public).unwrap_or("Main");

    let mut warnings = Vec::new();
    if let Some(package) = &package {
        warnings.push(format!(
            "the judge will reject the line `package {package};`: remove it before you submit"
        ));
    }
    if let Some(other) = [public, Some(class)].into_iter().flatten().find(|&name| name != "Main") {
        warnings.push(format!("the judge needs the class to be called `Main`, not `{other}`: rename it before you submit"));
    }
    Layout {
        file_name: format!("{}.java", public.unwrap_or("Main")),
        main_class: package.map_or(class.to_string(), |package| format!("{package}.{class}")),
        warnings,
    }
}
