//! A story in the terminal: its steps side by side, a legend, and for a long one the table of times.

use super::paint::{BOLD, FAINT, PLAIN, paint, style_of, wrapped};
use crate::grid::{NEVER, Size};
use crate::story::{Look, Story};
use crate::text::{counted, grouped};

const INDENT: usize = 2;
const GAP: usize = 3;
/// A taller map is shown through a window.
const MAX_ROWS: usize = 50;
const WINDOW_ROWS: usize = 12;
/// About how many lines the steps may take, though two steps are always shown.
const STEP_LINES: usize = 28;
const MAX_STEPS: usize = 12;

/// Lines of equal visible width, to be set side by side.
struct Panel {
    lines: Vec<String>,
    width: usize,
}

/// The whole of `explain`.
pub fn explanation_text(story: Option<&Story>, title: &str, answer: &str, width: usize) -> String {
    let answer = answer.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
    let picture = match story {
        Some(story) => draw(story, width),
        None => wrapped(
            FAINT,
            "A problem file gives only the answer, so there are no steps to show.",
            INDENT,
            width,
        ),
    };
    format!("{}  {}\n\n{picture}", paint(PLAIN, title), paint(BOLD, format!("answer: {answer}")))
}

pub fn draw(story: &Story, width: usize) -> String {
    let size = story.base.size();
    let room = width.saturating_sub(INDENT).max(20);
    let slant = usize::from(story.hexagonal);
    let spaced = story.hexagonal || 2 * size.cols <= room;
    let whole = size.rows <= MAX_ROWS && size.cols * (1 + usize::from(spaced)) + slant <= room;
    let window = if whole {
        size
    } else {
        Size::new(size.rows.min(WINDOW_ROWS), size.cols.min((room - GAP) / 4).min(18))
    };
    let mut seen = Vec::new();
    let mut frame = |step| frame(story, step, window, spaced || !whole, &mut seen);

    let last = frame(story.last_step);
    let across = ((room + GAP) / (last.width + GAP)).max(1);
    let fits = (across * (STEP_LINES / (window.rows + 2)).max(1))
        .clamp(if whole { 2 } else { 4 }, MAX_STEPS) as u32;
    let skips = story.last_step >= fits;
    let (head, tail) = if skips {
        (fits.div_ceil(2), story.last_step + 1 - fits / 2)
    } else {
        (story.last_step, story.last_step)
    };
    let mut panels: Vec<Panel> = (0..head).chain(tail..story.last_step).map(&mut frame).collect();
    panels.push(last);

    let mut text = side_by_side(&panels, room);
    if skips {
        let note = format!(
            "{} between {} {} and {} {} not shown.",
            counted((tail - head).into(), story.unit),
            story.unit,
            head - 1,
            story.unit,
            grouped(tail.into())
        );
        text += &wrapped(FAINT, &note, INDENT, width);
    }
    text += &legend(&seen, room);
    if skips {
        text += &table(story, width);
    }
    text + "\n" + &wrapped(PLAIN, &story.summary, INDENT, width)
}

/// The top left of a window around `focus`.
fn origin(size: Size, window: Size, focus: Option<usize>) -> (usize, usize) {
    let (row, col) = size.place(focus.unwrap_or(0));
    (
        row.saturating_sub(window.rows / 2).min(size.rows - window.rows),
        col.saturating_sub(window.cols / 2).min(size.cols - window.cols),
    )
}

fn frame(story: &Story, step: u32, window: Size, spaced: bool, seen: &mut Vec<Look>) -> Panel {
    let size = story.base.size();
    let mut titles = vec![if step == 0 {
        "start".to_string()
    } else {
        format!("{} {}", story.unit, grouped(step.into()))
    }];
    let mut corner = (0, 0);
    if window != size {
        corner = origin(size, window, story.focus(step.max(1)));
        titles.push(format!("from row {}, column {}", corner.0 + 1, corner.1 + 1));
    }
    let cells_width = if spaced { 2 * window.cols - 1 } else { window.cols };
    let width =
        titles.iter().map(String::len).fold(cells_width + usize::from(story.hexagonal), usize::max);
    let styles = [BOLD, FAINT];
    let mut lines: Vec<String> = titles
        .iter()
        .zip(styles)
        .map(|(title, style)| paint(style, title) + &" ".repeat(width - title.len()))
        .collect();
    for row in corner.0..corner.0 + window.rows {
        let shift = usize::from(story.hexagonal && row % 2 == 0);
        let cells = (corner.1..corner.1 + window.cols).map(|col| {
            let look = story.look_at(size.index((row, col)), step);
            if !seen.contains(&look) {
                seen.push(look);
            }
            paint(style_of(look.tone), look.glyph.to_string())
        });
        let cells = cells.collect::<Vec<_>>().join(if spaced { " " } else { "" });
        lines.push(format!("{:shift$}{cells}{:2$}", "", "", width - cells_width - shift));
    }
    Panel { lines, width }
}

fn side_by_side(panels: &[Panel], room: usize) -> String {
    let widest = panels.iter().map(|panel| panel.width).max().unwrap_or(1);
    let mut text = String::new();
    for band in panels.chunks(((room + GAP) / (widest + GAP)).max(1)) {
        for line in 0..band[0].lines.len() {
            let parts = band
                .iter()
                .map(|panel| format!("{}{:2$}", panel.lines[line], "", widest - panel.width + GAP));
            text += format!("{:INDENT$}{}", "", parts.collect::<String>()).trim_end();
            text.push('\n');
        }
        text.push('\n');
    }
    text
}

/// Looks that share a label, as one entry: `1-9 sand, by strength`.
pub fn legend_entries(looks: &[Look]) -> Vec<(String, Look)> {
    let mut looks = looks.to_vec();
    looks.sort_by_key(|look| (look.tone as u8, look.label, look.glyph));
    looks.dedup();
    let entry = |same: &[Look]| match same {
        [first, .., last] => (format!("{}-{}", first.glyph, last.glyph), *first),
        _ => (same[0].glyph.to_string(), same[0]),
    };
    looks.chunk_by(|a, b| a.label == b.label).map(entry).collect()
}

fn legend(seen: &[Look], room: usize) -> String {
    let (mut text, mut used) = (" ".repeat(INDENT), 0);
    for (glyphs, look) in legend_entries(seen) {
        let length = glyphs.len() + 1 + look.label.len();
        if used > 0 && used + GAP + length > room {
            (text, used) = (format!("{text}\n{:INDENT$}", ""), 0);
        }
        let gap = if used > 0 { GAP } else { 0 };
        text += &format!(
            "{:gap$}{} {}",
            "",
            paint(style_of(look.tone), glyphs),
            paint(FAINT, look.label)
        );
        used += gap + length;
    }
    text + "\n"
}

/// Nothing if nothing ever happens, as in an escape with no water.
fn table(story: &Story, width: usize) -> String {
    let times = &story.layers[story.table].times;
    let (size, latest) = (times.size(), times.latest());
    if latest == 0 {
        return String::new();
    }
    // Hexagons are shifted by half a column, which must then be a whole number of characters.
    let column = (latest.to_string().len() + 1).next_multiple_of(1 + usize::from(story.hexagonal));
    let cols = size.cols.min((width.saturating_sub(INDENT + column / 2) / column).max(1));
    let window = Size::new(
        if size.rows <= MAX_ROWS && cols == size.cols {
            size.rows
        } else {
            size.rows.min(WINDOW_ROWS)
        },
        cols,
    );
    let corner = origin(size, window, times.find(latest).next());
    let part = if window == size {
        String::new()
    } else {
        format!(", from row {}, column {}", corner.0 + 1, corner.1 + 1)
    };
    let title = wrapped(BOLD, &format!("Times: {}{part}", story.table_title), INDENT, width);
    let mut text = format!("\n{title}");
    for row in corner.0..corner.0 + window.rows {
        text +=
            &" ".repeat(INDENT - 1 + if story.hexagonal && row % 2 == 0 { column / 2 } else { 0 });
        for col in corner.1..corner.1 + window.cols {
            text += &match times[(row, col)] {
                NEVER => paint(FAINT, format!("{:>column$}", "-")),
                0 => paint(FAINT, format!("{:>column$}", 0)),
                time => format!("{time:>column$}"),
            };
        }
        text.push('\n');
    }
    text
}
