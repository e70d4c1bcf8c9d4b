//! Turned, mirrored, cut and pasted copies of a grid.

use std::ops::Range;

use super::{Axis, Grid, Size};

impl<T: Copy> Grid<T> {
    /// One of the eight turns and mirrors: bit 0 flips left and right, bit 1 flips top and
    /// bottom, and bit 2 then swaps rows with columns.
    pub fn turned(&self, turn: usize) -> Self {
        let swap = turn & 4 != 0;
        Self::from_fn(if swap { self.size.transposed() } else { self.size }, |row, col| {
            let (row, col) = if swap { (col, row) } else { (row, col) };
            let col = if turn & 1 != 0 { self.cols() - 1 - col } else { col };
            let row = if turn & 2 != 0 { self.rows() - 1 - row } else { row };
            self[(row, col)]
        })
    }

    /// The part of `size` whose top left is `origin`.
    pub fn window(&self, origin: (usize, usize), size: Size) -> Self {
        Self::from_fn(size, |row, col| self[(origin.0 + row, origin.1 + col)])
    }

    /// Without a band of rows or columns.
    pub fn without(&self, axis: Axis, band: Range<usize>) -> Self {
        let size = self.size.with(axis, self.size.along(axis) - band.len());
        let skip = |line: usize| if line < band.start { line } else { line + band.len() };
        match axis {
            Axis::Rows => Self::from_fn(size, |row, col| self[(skip(row), col)]),
            Axis::Cols => Self::from_fn(size, |row, col| self[(row, skip(col))]),
        }
    }

    /// Copies `other` in with its top left at `origin`, dropping what does not fit.
    pub fn paste(&mut self, origin: (usize, usize), other: &Self) {
        let cols = other.cols().min(self.cols().saturating_sub(origin.1));
        let rows =
            if cols == 0 { 0 } else { other.rows().min(self.rows().saturating_sub(origin.0)) };
        for row in 0..rows {
            let to = self.size.index((origin.0 + row, origin.1));
            self.cells[to..][..cols].copy_from_slice(&other.cells[row * other.cols()..][..cols]);
        }
    }

    /// Sets a rectangle to `value`, dropping what does not fit.
    pub fn fill(&mut self, origin: (usize, usize), size: Size, value: T) {
        for row in origin.0..(origin.0 + size.rows).min(self.rows()) {
            for col in origin.1..(origin.1 + size.cols).min(self.cols()) {
                self[(row, col)] = value;
            }
        }
    }

    /// Placed at `origin` on a grid of `size` that otherwise holds `filler`.
    pub fn framed(&self, size: Size, origin: (usize, usize), filler: T) -> Self {
        let mut frame = Self::filled(size, filler);
        frame.paste(origin, self);
        frame
    }
}
