//! Every legal map in order of size, with random access so that jobs can share the work.
//!
//! For each size, a table holds how many ways there are to fill the remaining cells, given how
//! many of each counted kind are placed. The nth map is read off it cell by cell.

use crate::format::Spec;
use crate::grid::{Grid, Size};

/// Sizes are listed until one of these is passed. No run gets near them.
const MAX_MAPS: u64 = 1 << 34;
const MAX_FREE_CELLS: usize = 60;
const MAX_STATES: usize = 4096;
const MAX_AREAS: usize = 2000;

pub struct Enumeration {
    blocks: Vec<Block>,
    /// Every legal map with fewer cells than this is listed.
    complete_below: usize,
}

/// The maps of one size.
struct Block {
    first_rank: u64,
    /// The fixed cells in place, and the flat indices of the others.
    frame: Grid,
    free: Vec<usize>,
    /// `next[(state, kind)]`: the state after placing that kind, unless there are then too many.
    next: Grid<Option<usize>>,
    /// `ways[(placed, state)]`: how many legal ways there are to finish.
    ways: Grid<u64>,
}

impl Enumeration {
    pub fn new(spec: &Spec) -> Self {
        let mut blocks: Vec<Block> = Vec::new();
        let mut total = 0;
        let mut left_out = usize::MAX;
        let first = spec.min.area();
        let mut end = (spec.stated_max.area() + 1).min(first + MAX_AREAS);
        'areas: for area in first..end {
            let row_counts = spec.min.rows..=spec.stated_max.rows.min(area / spec.min.cols);
            for rows in row_counts.filter(|&rows| area.is_multiple_of(rows)) {
                let size = Size::new(rows, area / rows);
                if !size.fits_in(spec.stated_max) || spec.corners_clash(size) {
                    continue;
                }
                let Some(block) = Block::new(spec, size, total).filter(|_| total < MAX_MAPS) else {
                    end = area;
                    break 'areas;
                };
                if block.len() > 0 && size.fits_in(spec.max) {
                    total += block.len().min(MAX_MAPS);
                    blocks.push(block);
                } else if block.len() > 0 {
                    left_out = left_out.min(area);
                }
            }
        }
        // A block too large to list whole is cut short, so its size is not complete.
        let cut =
            blocks.iter().find(|block| block.len() > MAX_MAPS).map(|block| block.frame.area());
        Self { blocks, complete_below: end.min(left_out).min(cut.unwrap_or(usize::MAX)) }
    }

    /// How many maps are listed.
    pub fn total(&self) -> u64 {
        self.blocks.last().map_or(0, |block| block.first_rank + block.len().min(MAX_MAPS))
    }

    pub fn nth(&self, rank: u64) -> Option<Grid> {
        (rank < self.total()).then(|| {
            let block = self.block_of(rank);
            block.nth(rank - block.first_rank)
        })
    }

    /// How many of the listed maps have fewer cells than `area`.
    pub fn count_below(&self, area: usize) -> u64 {
        let first_beyond = self.blocks.iter().find(|block| block.frame.area() >= area);
        first_beyond.map_or(self.total(), |block| block.first_rank)
    }

    /// The number of cells up to which the first `count` maps include every legal one.
    pub fn exhausted_by(&self, count: u64) -> usize {
        let unfinished = (count < self.total()).then(|| self.block_of(count).frame.area());
        unfinished.unwrap_or(usize::MAX).min(self.complete_below) - 1
    }

    /// The rank at which the maps with as many cells as this one end.
    pub fn end_of_area(&self, rank: u64) -> u64 {
        self.count_below(self.block_of(rank).frame.area() + 1)
    }

    fn block_of(&self, rank: u64) -> &Block {
        &self.blocks[self.blocks.partition_point(|block| block.first_rank <= rank) - 1]
    }
}

/// One count, as a digit of the state.
struct Digit<'a> {
    kinds: &'a [u8],
    /// Free cells of these kinds that a map needs.
    needed: usize,
    /// The digit's highest value.
    top: usize,
    /// Going past `top` is illegal, rather than of no more interest.
    strict: bool,
    weight: usize,
}

impl Block {
    /// `None` if the size is too large to tabulate.
    fn new(spec: &Spec, size: Size, first_rank: u64) -> Option<Self> {
        if size.inset(spec.margin()).area() > MAX_FREE_CELLS {
            return None;
        }
        let fixed = |at: usize| spec.fixed_kind(size, at);
        let free: Vec<usize> = (0..size.area()).filter(|&at| fixed(at).is_none()).collect();
        let frame = Grid::new(size, (0..size.area()).map(|at| fixed(at).unwrap_or(0)).collect());

        let mut digits = Vec::new();
        let mut states = 1;
        let mut possible = true;
        for count in &spec.counts {
            let given =
                (0..size.area()).filter_map(fixed).filter(|kind| count.kinds.contains(kind));
            let given = given.count();
            let (needed, room) = (count.min.saturating_sub(given), count.max.saturating_sub(given));
            possible &= given <= count.max;
            let strict = room < free.len();
            let top = if strict { room } else { needed.min(free.len()) };
            digits.push(Digit { kinds: &count.kinds, needed, top, strict, weight: states });
            states = Some(states * (top + 1)).filter(|&states| states <= MAX_STATES)?;
        }
        let value = |digit: &Digit, state: usize| state / digit.weight % (digit.top + 1);

        let next = Grid::from_fn(Size::new(states, spec.cells.len()), |state, kind| {
            let mut counting = digits.iter().filter(|digit| digit.kinds.contains(&(kind as u8)));
            counting.try_fold(state, |next, digit| match value(digit, state) < digit.top {
                true => Some(next + digit.weight),
                false => (!digit.strict).then_some(next),
            })
        });
        let mut ways = Grid::filled(Size::new(free.len() + 1, states), 0_u64);
        for state in 0..states {
            let enough = digits.iter().all(|digit| value(digit, state) >= digit.needed);
            ways[(free.len(), state)] = u64::from(possible && enough);
        }
        for placed in (0..free.len()).rev() {
            for state in 0..states {
                let options = (0..next.cols()).filter_map(|kind| next[(state, kind)]);
                ways[(placed, state)] =
                    options.map(|after| ways[(placed + 1, after)]).fold(0, u64::saturating_add);
            }
        }
        Some(Self { first_rank, frame, free, next, ways })
    }

    fn len(&self) -> u64 {
        self.ways[(0, 0)]
    }

    fn nth(&self, mut rank: u64) -> Grid {
        let mut grid = self.frame.clone();
        let mut state = 0;
        for (placed, &at) in self.free.iter().enumerate() {
            for kind in 0..self.next.cols() {
                let Some(after) = self.next[(state, kind)] else { continue };
                let ways = self.ways[(placed + 1, after)];
                if rank < ways {
                    grid[at] = kind as u8;
                    state = after;
                    break;
                }
                rank -= ways;
            }
        }
        grid
    }
}
