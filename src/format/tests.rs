use std::io::Read;

use super::{Corner, Field, FormatBuilder, Spec};
use crate::grid::{Grid, Size};
use crate::problems::find;

fn spec(problem: &str) -> Spec {
    find(problem).unwrap().spec()
}

pub fn maze() -> Spec {
    let corners = FormatBuilder::new(2..=30, 2..=30, &["1", "0"]).corner(Corner::TopLeft, "1");
    corners.corner(Corner::BottomRight, "1").finish().unwrap()
}

/// A format with every awkward feature at once.
pub fn awkward() -> Spec {
    FormatBuilder::new(1..=12, 1..=9, &["0", "10", "1", "A", "B"])
        .spaced()
        .width_first()
        .corner(Corner::TopRight, "A")
        .corner(Corner::BottomLeft, "1")
        .count(&["A", "B"], 2..=3)
        .count(&["B"], 1..=usize::MAX)
        .count(&["10"], 0..=2)
        .finish()
        .unwrap()
}

fn reprinted(spec: &Spec, text: &str) -> String {
    spec.print(&spec.read(text.as_bytes()).unwrap().grid)
}

fn refusal(spec: &Spec, text: &str) -> String {
    spec.read(text.as_bytes()).unwrap_err().to_string()
}

#[test]
fn pasted_maps_read_as_clean_ones() {
    for pasted in [
        "2 3\r\nS.*\r\n.XD\r\n",
        "2 3\rS.*\r.XD\r",
        "\u{feff}2 3\nS.*\n.XD",
        "2\u{a0}3 \nS.*\u{a0}\t\n\u{200b}.XD  \n\u{1a}",
        "\n\n 2\t3\n\nS.*\n\n.XD\n\n",
        "2 3\ns.*\n.xd\n",
        "2 3\nS . *\n. X D\n",
        "２ ３\nＳ．＊\n．ＸＤ\n",
        "S.*\n.XD\n",
        "예제 입력 1\n2 3\nS.*\n.XD\n",
        "Escape\nSample Input 1\n\n2 3\nS.*\n.XD\n",
    ] {
        assert_eq!(reprinted(&spec("escape"), pasted), "2 3\nS.*\n.XD\n", "{pasted:?}");
    }
    assert_eq!(reprinted(&spec("cheese"), "000\n010\n000"), "3 3\n0 0 0\n0 1 0\n0 0 0\n");
    assert_eq!(reprinted(&spec("tomato"), "3 2\n0−11\n-1 0 0"), "3 2\n0 -1 1\n-1 0 0\n");
}

#[test]
fn what_was_inferred_is_said() {
    let warnings = |problem, text| spec(problem).parse(text).unwrap().warnings;
    assert!(warnings("escape", "1 2\nsd\r\n").is_empty());
    assert_eq!(warnings("escape", "\nInput\n1 2\nSD"), ["line 2 was skipped as a title"]);
    assert_eq!(warnings("escape", "SD"), ["there is no header, so the map was read as 1x2"]);
    assert_eq!(
        warnings("cheese", "1 3\n0 0 0"),
        ["a map is assumed to have at least 1 `1`, but this one has 0"]
    );
}

#[test]
fn refusals_name_line_column_and_cause() {
    for (problem, text, message) in [
        ("escape", " \n", "line 1, column 1: the input is empty"),
        ("escape", "2 3\nS.D\n..", "line 3, column 3: this row has 2 cells, but the header says 3"),
        ("escape", "S.D\n. . . .", "line 2, column 7: this row has 4 cells, but the first has 3"),
        ("escape", "\n3 2\nSD\n..", "line 2, column 1: the header says 3 rows, but the map has 2"),
        ("escape", "1 2\nSD\n..", "line 3, column 1: the header says 1 row, but there is more"),
        (
            "escape",
            "2 3\nS.D\n..S",
            "line 3, column 3: a map must have exactly 1 `S`, but this one has 2",
        ),
        (
            "escape",
            "1 2\nS.",
            "line 2, column 1: a map must have exactly 1 `D`, but this one has 0",
        ),
        ("escape", "S.Q.\n...D", "line 1, column 3: `Q` is not a cell; the cells are . X * S D"),
        ("escape", "S.QQ\n1 2\nSD", "line 1, column 3: `Q` is not a cell; the cells are . X * S D"),
        ("escape", "Title\nSD", "line 1, column 1: `T` is not a cell; the cells are . X * S D"),
        ("escape", "1 2 3\nSD", "line 1, column 1: `1` is not a cell; the cells are . X * S D"),
        ("escape", "1  51\nSD", "line 1, column 4: a map has 1 to 50 columns, not 51 columns"),
        ("escape", "0 2\n", "line 1, column 1: a map has 1 to 50 rows, not 0 rows"),
        (
            "escape",
            "99999999999999999999 1",
            "line 1, column 1: a map has 1 to 50 rows, not that many rows",
        ),
        ("tomato", "1 0\n0 0", "line 1, column 3: a map has 2 to 1000 rows, not 0 rows"),
        ("tomato", "1 0 0", "line 1, column 1: a map has 2 to 1000 rows, not 1 row"),
        (
            "sandcastle",
            "3 3\n...\n.12\n...",
            "line 3, column 3: found `2`, but the border must be all `.`",
        ),
        (
            "cheese",
            "3 3\n0 0 0\n0 1 0\n0 1 0",
            "line 4, column 3: found `1`, but the border must be all `0`",
        ),
    ] {
        assert_eq!(refusal(&spec(problem), text), message);
    }
}

#[test]
fn formats_of_users_need_their_header_and_exact_spellings() {
    let (maze, awkward) = (maze(), awkward());
    assert_eq!(
        refusal(&maze, "110\n011"),
        "line 1, column 1: the map must start with its header, `rows cols`"
    );
    assert_eq!(
        refusal(&maze, "2 2\n11\n10"),
        "line 3, column 2: found `0`, but the bottom-right corner must be `1`"
    );
    assert_eq!(reprinted(&awkward, "3 2\r\n10  B A\r\n1 0 0"), "3 2\n10 B A\n1 0 0\n");
    assert_eq!(
        refusal(&awkward, "3 2\n0 b A\n1 0 0"),
        "line 2, column 3: `b` is not a cell; the cells are 0 10 1 A B"
    );
    assert!(
        refusal(&awkward, "3 2\n0 B A\n1 00").starts_with("line 3, column 3: `00` is not a cell")
    );
}

#[test]
fn endless_input_is_refused() {
    let escape = spec("escape");
    let message = escape.read(std::io::repeat(b'.')).unwrap_err().to_string();
    assert_eq!(message, "line 1, column 1: the input is far longer than the largest map (50x50)");

    struct Stalls;
    impl Read for Stalls {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            Err(std::io::Error::other("read past the header"))
        }
    }
    let message = escape.read(b"999999999 999999999\n".chain(Stalls)).unwrap_err().to_string();
    assert!(message.contains("1 to 50 rows"), "{message}");
}

#[test]
fn the_largest_map_fits_in_the_widest_encoding() {
    let tomato = spec("tomato");
    let mut grid = Grid::filled(tomato.max, 1);
    grid[0] = 0;
    let spread_out = tomato.print(&grid).replace(' ', " \t").replace('\n', "\r\n");
    let bytes: Vec<u8> = spread_out.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(tomato.read(&bytes[..]).unwrap().grid, grid);
}

#[test]
fn contradictions_blame_the_part_at_fault() {
    let base = || FormatBuilder::new(2..=3, 2..=3, &[".", "#"]);
    #[allow(clippy::reversed_empty_ranges)]
    let cases = [
        (FormatBuilder::new(0..=3, 1..=3, &["."]), Field::Rows, "need 1 <="),
        (FormatBuilder::new(1..=3, 4..=3, &["."]), Field::Cols, "from 4 to 3"),
        (FormatBuilder::new(1..=1_000_001, 1..=1, &["."]), Field::Rows, "1000000"),
        (FormatBuilder::new(1..=5001, 1..=5000, &["."]), Field::Cols, "more than"),
        (FormatBuilder::new(1..=3, 1..=3, &[]), Field::Cells, "list 1 to"),
        (FormatBuilder::new(1..=3, 1..=3, &[".", "."]), Field::Cells, "twice"),
        (FormatBuilder::new(1..=3, 1..=3, &["-1"]), Field::Cells, "longer than one"),
        (FormatBuilder::new(1..=3, 1..=3, &[" "]), Field::Cells, "space"),
        (FormatBuilder::new(1..=3, 1..=3, &["\x1b"]), Field::Cells, "control"),
        (FormatBuilder::new(1..=3, 1..=3, &[""]), Field::Cells, "empty"),
        (base().border("x"), Field::Border, "`x` is not one of"),
        (
            base().border(".").corner(Corner::TopRight, "#"),
            Field::Corner(Corner::TopRight),
            "border",
        ),
        (base().count(&["#"], 2..=1), Field::Count(0), "greater"),
        (base().count(&[], 1..=1), Field::Count(0), "at least one"),
        (base().count(&["#"], 10..=10), Field::Count(0), "no map"),
        (base().count(&["#"], 1 << 40..=usize::MAX), Field::Count(0), "more cells"),
        (base().count(&["#"], 2..=2).count(&["#"], 3..=4), Field::Count(1), "no map"),
        (base().border(".").count(&["#"], 2..=2), Field::Count(0), "no map"),
        (base().corner(Corner::TopLeft, "#").count(&["#"], 0..=0), Field::Count(0), "no map"),
    ];
    for (builder, field, words) in cases {
        let (blamed, cause) = builder.finish().unwrap_err();
        assert_eq!(blamed, field, "{cause}");
        assert!(cause.contains(words), "{cause}");
    }
    assert!(FormatBuilder::new(1..=1_000_000, 1..=25, &["."]).finish().is_ok());
    assert!(base().border(".").corner(Corner::TopLeft, ".").count(&["#"], 1..=1).finish().is_ok());
}

#[test]
fn rules_read_as_sentences() {
    assert_eq!(
        awkward().describe(),
        [
            "header `cols rows`, with 1 to 12 rows and 1 to 9 columns",
            "cells 0 10 1 A B, with spaces between",
            "the top-right corner must be `A`",
            "the bottom-left corner must be `1`",
            "a map must have 2 to 3 of `A B`",
            "a map must have at least 1 `B`",
            "a map must have at most 2 `10`",
        ]
    );
}

#[test]
fn sizes_grow_only_until_the_rules_have_room() {
    let fit = |problem, rows, cols| spec(problem).fit(Size::new(rows, cols)).to_string();
    assert_eq!(
        [fit("escape", 1, 1), fit("escape", 2, 1), fit("escape", 99, 7)],
        ["1x2", "2x1", "50x7"]
    );
    assert_eq!([fit("sandcastle", 1, 40), fit("cheese2", 3, 6)], ["3x40", "5x6"]);
    assert_eq!(spec("escape").within(Size::new(9, 1)).unwrap().least, Size::new(2, 1));
    assert!(spec("cheese").within(Size::new(2, 50)).is_none());
    let seven =
        FormatBuilder::new(1..=2, 1..=9, &[".", "#"]).count(&["#"], 7..=7).finish().unwrap();
    assert_eq!(seven.least, Size::new(2, 4));
    let nine = FormatBuilder::new(1..=9, 1..=9, &[".", "#"]).count(&["#"], 9..=9).finish().unwrap();
    assert_eq!(nine.least, Size::new(3, 3));
}

#[test]
fn repair_changes_little_and_refuses_the_impossible() {
    let escape = spec("escape");
    let repaired = |cells: &[u8], from| {
        let grid = escape.repair(Grid::new(Size::new(1, cells.len()), cells.to_vec()), |_| from);
        grid.map(|grid| escape.print(&grid))
    };
    assert_eq!(repaired(&[3, 1, 3, 4, 3], 1).unwrap(), "1 5\nSX.D.\n");
    assert_eq!(repaired(&[2, 1, 1, 3], 0).unwrap(), "1 4\n*DXS\n");
    assert_eq!(repaired(&[0], 0), None);
    assert_eq!(repaired(&[0; 51], 0), None);
    let awkward = awkward();
    assert_eq!(awkward.blank(Size::new(1, 1)), None, "two corners in one cell");
    assert_eq!(awkward.blank(Size::new(1, 2)), None, "no room for a B");
    assert_eq!(awkward.print(&awkward.blank(Size::new(1, 3)).unwrap()), "3 1\n1 B A\n");
    assert!(!awkward.holds(Size::new(1, 1)));
}

#[test]
fn a_preview_says_where_it_is_cut() {
    let cheese = spec("cheese");
    let grid = cheese.blank(Size::new(3, 4)).unwrap();
    assert_eq!(cheese.preview(&grid, 2, 6), "3 4\n0 0 0 …\n0 1 0 …\n…\n");
    assert_eq!(cheese.preview(&grid, 3, 8), cheese.print(&grid));
}

#[test]
fn legality_needs_the_size_the_fixed_cells_and_the_counts() {
    let awkward = awkward();
    let is_legal = |rows: usize, cells: &[u8]| {
        awkward.is_legal(&Grid::new(Size::new(rows, cells.len() / rows), cells.to_vec()))
    };
    assert!(is_legal(1, &[2, 4, 4, 3]));
    assert!(!is_legal(1, &[2, 4, 4, 4, 3]), "four of A and B");
    assert!(!is_legal(1, &[2, 3, 3]), "no B");
    assert!(!is_legal(1, &[0, 4, 3]), "the wrong corner");
    assert!(!is_legal(1, &[2, 4, 0, 0, 0, 0, 0, 0, 0, 3]), "ten columns");
}

#[test]
fn only_kinds_with_an_upper_bound_are_scarce() {
    assert_eq!(
        [0, 1, 2, 3, 4].map(|kind| awkward().is_scarce(kind)),
        [false, true, false, true, true]
    );
    assert_eq!(spec("sandcastle").plain.len(), 10);
    assert_eq!(spec("cheese").fit(Size::new(2, 9)), Size::new(3, 9));
}

#[test]
fn two_words_are_no_header_and_a_third_of_a_row_is_a_title() {
    assert_eq!(reprinted(&spec("escape"), "Input 1\n1 2\nSD"), "1 2\nSD\n");
    assert_eq!(reprinted(&spec("escape"), "ab.\n1 2\nSD"), "1 2\nSD\n");
}

#[test]
fn input_is_refused_one_byte_past_its_limit() {
    let padded = |length: usize| format!("1 2\nSD{}", " ".repeat(length - 6));
    let limit = 2 * (1 + 3) * 2500 + 64 * 50 + 65_536;
    assert!(spec("escape").read(padded(limit).as_bytes()).is_ok());
    assert!(refusal(&spec("escape"), &padded(limit + 1)).contains("far longer"));
}
