//! Maps from a fuzzer's bytes: any bytes give a legal map, and a small change of bytes is a
//! small change of map.
//!
//! ```text
//! rows  cols  (row, col) of each marker  cells...      0 1 4
//!                                                      3 2 5     the order of the cells
//!                                                      8 7 6
//! ```
//! A cell's byte does not depend on the size, so a new size only crops or extends the map, and a
//! short input already fills a small square. Missing bytes count as zero.

use crate::format::Spec;
use crate::grid::{Axis, Grid, Size};

/// How many lengths each side can take. Small maps keep a naive solver quick.
const LENGTHS: usize = 10;
/// A kind with a fixed number of cells up to this gets a position for each.
const MAX_MARKERS: usize = 8;

struct Layout<'a> {
    spec: &'a Spec,
    /// One entry for each cell that has a position of its own.
    markers: Vec<u8>,
    /// The kinds that a cell's byte chooses from.
    kinds: Vec<u8>,
}

impl<'a> Layout<'a> {
    fn new(spec: &'a Spec) -> Self {
        let mut markers = Vec::new();
        for count in spec.counts.iter().filter(|count| count.min == count.max) {
            if let ([kind], ..=MAX_MARKERS) = (&count.kinds[..], count.min) {
                markers.resize(markers.len() + count.min, *kind);
            }
        }
        let mut kinds: Vec<u8> = (0..spec.cells.len() as u8).collect();
        kinds.retain(|kind| !markers.contains(kind));
        if kinds.is_empty() {
            kinds.push(0);
        }
        Self { spec, markers, kinds }
    }

    /// The shortest length of a side, and how many lengths there are.
    fn lengths(&self, axis: Axis) -> (usize, usize) {
        let longest = self.spec.max.along(axis);
        let shortest = self.spec.min.along(axis).max(2 * self.spec.margin() + 1).min(longest);
        (shortest, LENGTHS.min(longest - shortest + 1))
    }

    fn cell_offset(&self, (row, col): (usize, usize)) -> usize {
        let shell = row.max(col);
        2 + 2 * self.markers.len()
            + shell * shell
            + if col == shell { row } else { 2 * shell - col }
    }
}

/// How many bytes [`decode`] looks at for sides up to `LENGTHS` with the most common markers.
pub const USUAL_LENGTH: usize = 2 + 2 * MAX_MARKERS + (LENGTHS + 2) * (LENGTHS + 2);

pub fn decode(spec: &Spec, bytes: &[u8]) -> Grid {
    let layout = Layout::new(spec);
    let byte = |offset: usize| usize::from(bytes.get(offset).copied().unwrap_or(0));
    let [rows, cols] = Axis::BOTH.map(|axis| {
        let (shortest, lengths) = layout.lengths(axis);
        shortest + byte(axis as usize) % lengths
    });
    let size = spec.fit(Size::new(rows, cols));
    let inner = size.inset(spec.margin());
    let mut core = Grid::from_fn(inner, |row, col| {
        layout.kinds[byte(layout.cell_offset((row, col))) % layout.kinds.len()]
    });
    for (index, &kind) in layout.markers.iter().enumerate().filter(|_| inner.area() > 0) {
        let wanted =
            inner.index((byte(2 + 2 * index) % inner.rows, byte(3 + 2 * index) % inner.cols));
        let mut onwards = (wanted..inner.area()).chain(0..wanted);
        let at = onwards.find(|&at| !layout.markers.contains(&core[at])).unwrap_or(wanted);
        core[at] = kind;
    }
    let grid = match spec.border {
        Some(border) => core.framed(size, (1, 1), border),
        None => core,
    };
    let grid = spec.repair(grid, |_| 0).or_else(|| spec.blank(spec.least));
    grid.expect("a format has a map of its least size")
}

/// Bytes that [`decode`] to this legal map, unless it is larger than any that bytes can give.
pub fn encode(spec: &Spec, grid: &Grid) -> Option<Vec<u8>> {
    let layout = Layout::new(spec);
    let mut bytes = Vec::new();
    for axis in Axis::BOTH {
        let (shortest, lengths) = layout.lengths(axis);
        let extra =
            grid.size().along(axis).checked_sub(shortest).filter(|&extra| extra < lengths)?;
        bytes.push(extra as u8);
    }
    let core = grid.window((spec.margin(), spec.margin()), grid.size().inset(spec.margin()));
    for (index, &kind) in layout.markers.iter().enumerate() {
        let earlier = layout.markers[..index].iter().filter(|&&other| other == kind).count();
        let (row, col) = core.size().place(core.find(kind).nth(earlier)?);
        bytes.extend([u8::try_from(row).ok()?, u8::try_from(col).ok()?]);
    }
    for place in core.size().places() {
        let offset = layout.cell_offset(place);
        bytes.resize(bytes.len().max(offset + 1), 0);
        bytes[offset] =
            layout.kinds.iter().position(|&kind| kind == core[place]).unwrap_or(0) as u8;
    }
    Some(bytes)
}
