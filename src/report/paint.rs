//! Styles for the terminal. The command line strips them where colour is not wanted.

use anstyle::{AnsiColor, Style};

use crate::story::Tone;
use crate::text::escape_controls;

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const ERROR: Style = AnsiColor::Red.on_default().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const WARNING: Style = AnsiColor::Yellow.on_default().bold();

/// Every piece of a report goes through here, so no text of a user's can steer the terminal.
pub fn paint(style: Style, text: impl AsRef<str>) -> String {
    format!("{style}{}{style:#}", escape_controls(text.as_ref()))
}

pub fn style_of(tone: Tone) -> Style {
    match tone {
        Tone::Ground => FAINT,
        Tone::Wall => PLAIN,
        Tone::Solid => AnsiColor::Yellow.on_default(),
        Tone::Liquid => AnsiColor::Blue.on_default().bold(),
        Tone::Hollow => AnsiColor::Magenta.on_default(),
        Tone::Change => AnsiColor::Cyan.on_default().bold(),
        Tone::Hero | Tone::Goal => GOOD,
        Tone::Trail => AnsiColor::Green.on_default(),
        Tone::Danger => ERROR.invert(),
    }
}

/// The text in lines of at most `width` characters where its words allow, each indented.
pub fn wrapped(style: Style, text: &str, indent: usize, width: usize) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if indent + line.chars().count() + 1 + word.chars().count() <= width => {
                line.extend([" ", word])
            }
            _ => lines.push(word.to_string()),
        }
    }
    lines.iter().map(|line| format!("{:indent$}{}\n", "", paint(style, line))).collect()
}
