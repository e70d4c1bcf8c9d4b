use std::time::Instant;

use super::*;
use crate::format::FormatBuilder;
use crate::format::tests::{awkward, maze};
use crate::generate::{Dice, random};
use crate::problems::find;

fn start(spec: &Spec, seed: u64, size: Size, fails: &dyn Fn(&Grid) -> bool) -> Grid {
    let dice = &mut Dice::new(seed, 0);
    (0..10_000).filter_map(|_| random::map(spec, dice, size)).find(fails).expect("some map fails")
}

/// The printed result and the runs, with every proposal checked for legality.
fn shrunk(spec: &Spec, start: Grid, fails: &dyn Fn(&Grid) -> bool) -> (String, u64) {
    let mut calls = 0;
    let mut oracle = |grid: &Grid| {
        assert!(spec.is_legal(grid), "{}", spec.print(grid));
        calls += 1;
        fails(grid)
    };
    let result = shrink(spec, start, &mut oracle, Budget::AMPLE);
    assert_eq!(result.runs, calls);
    (spec.print(&result.grid), result.runs)
}

fn walls() -> Spec {
    FormatBuilder::new(1..=60, 1..=60, &[".", "#", "@"]).finish().unwrap()
}

#[test]
fn the_guard_mistakes_shrink_from_full_size_in_few_runs() {
    let escape = find("escape").unwrap();
    let spec = escape.spec();
    for (name, smallest) in [("missing-wave-guard", "1 2\nSD\n"), ("den-only-guard", "1 3\nS.D\n")]
    {
        let fails = |grid: &Grid| escape.mistake(name).unwrap().shows(grid, &escape.answer(grid));
        for seed in 0..10 {
            let (text, runs) = shrunk(&spec, start(&spec, seed, spec.max, &fails), &fails);
            assert_eq!(text, smallest);
            assert!(runs <= 80, "{runs} runs");
        }
    }
}

#[test]
fn whatever_always_fails_ends_on_the_simplest_map() {
    let sandcastle = find("sandcastle").unwrap().spec();
    for (spec, simplest) in [
        (sandcastle, "3 3\n...\n.1.\n...\n"),
        (maze(), "2 2\n11\n11\n"),
        (awkward(), "3 1\n1 B A\n"),
    ] {
        let start = start(&spec, 0, Size::new(9, 8), &|_| true);
        assert_eq!(shrunk(&spec, start, &|_| true).0, simplest);
    }
}

#[test]
fn a_needed_length_and_a_needed_cell_are_all_that_is_left() {
    let spec = walls();
    let fails = |grid: &Grid| grid.rows() >= 37 && grid[(20, 0)] == 2;
    let (text, _) = shrunk(&spec, start(&spec, 1, spec.max, &fails), &fails);
    assert_eq!(text, format!("37 1\n{}@\n{}", ".\n".repeat(20), ".\n".repeat(16)));
}

/// Runs one pass alone.
fn after(
    pass: impl Fn(&mut Gate),
    spec: &Spec,
    text: &str,
    fails: &dyn Fn(&Grid) -> bool,
) -> String {
    let mut oracle = |grid: &Grid| fails(grid);
    let mut gate = Gate::new(spec, spec.parse(text).unwrap().grid, &mut oracle, Budget::AMPLE);
    pass(&mut gate);
    spec.print(gate.best())
}

#[test]
fn bands_go_from_anywhere_but_the_border() {
    let cheese = find("cheese").unwrap().spec();
    let two = |grid: &Grid| grid.find(1).count() == 2;
    let text = "000000/010000/000000/000000/000010/000000".replace('/', "\n");
    assert_eq!(
        after(cuts::cut_bands, &cheese, &text, &two),
        "4 4\n0 0 0 0\n0 1 0 0\n0 0 1 0\n0 0 0 0\n"
    );
}

#[test]
fn markers_move_out_of_a_band_and_keep_their_order() {
    let escape = find("escape").unwrap().spec();
    let tall = |grid: &Grid| grid.cols() == 3 && grid.find(2).count() == 1;
    assert_eq!(after(cuts::cut_bands, &escape, "..S\n.*.\nD..", &tall), "1 3\nD*S\n");
    let wide = |grid: &Grid| grid.rows() == 3 && grid.find(2).count() == 1;
    assert_eq!(after(cuts::cut_bands, &escape, "..D\n.*.\nS..", &wide), "3 1\nD\n*\nS\n");
}

#[test]
fn a_seam_bends_round_what_every_line_holds() {
    let (spec, text) = (walls(), "4 4\n#...\n.#..\n..#.\n...#\n");
    let four = |grid: &Grid| grid.find(1).count() == 4;
    assert_eq!(after(cuts::cut_bands, &spec, text, &four), text);
    assert!(spec.parse(&after(cuts::cut_seams, &spec, text, &four)).unwrap().grid.area() <= 9);
}

#[test]
fn a_seam_takes_one_cell_of_each_line_and_spares_the_markers() {
    let escape = find("escape").unwrap().spec();
    let grid = escape.parse("SXXX\n****\n...D").unwrap().grid;
    let mut seen = std::collections::HashSet::new();
    for stream in 0..400 {
        let cut =
            cuts::without_seam(&escape, &grid, crate::grid::Axis::Rows, &mut Dice::new(0, stream))
                .unwrap();
        assert_eq!((cut.size(), cut[0], cut[7]), (Size::new(2, 4), 3, 4));
        assert!(
            (1..3).all(|col| [(1, 2), (1, 0), (2, 0)].contains(&(cut[(0, col)], cut[(1, col)])))
        );
        seen.insert(cut);
    }
    assert!(seen.len() >= 20, "only {} different seams", seen.len());
}

#[test]
fn clearing_takes_whole_blocks_at_once() {
    let spec = walls();
    let mut oracle = |grid: &Grid| grid.size() == spec.max && grid[(41, 22)] == 1;
    let mut gate = Gate::new(&spec, Grid::filled(spec.max, 1), &mut oracle, Budget::AMPLE);
    simplify::clear_blocks(&mut gate);
    assert_eq!(gate.best().find(1).collect::<Vec<_>>(), [41 * 60 + 22]);
    assert!(gate.runs() <= 25, "{} runs", gate.runs());
}

#[test]
fn polishing_lowers_turns_and_rearranges() {
    let spec = walls();
    let heavy = |grid: &Grid| {
        grid.area() == 6 && grid.cells().iter().filter(|&&kind| kind > 0).count() == 2
    };
    assert_eq!(after(simplify::polish, &spec, "3 2\n@.\n..\n.@\n", &heavy), "2 3\n...\n.##\n");
}

#[test]
fn a_fresh_start_finds_what_no_cut_leads_to() {
    let spec = walls();
    let fails = |grid: &Grid| grid.size() == Size::new(9, 9) || grid.rows() == 2 && grid.cols() > 9;
    let start = spec.print(&Grid::filled(Size::new(9, 9), 0));
    assert!(
        after(|gate| explore::start_afresh(gate, 200), &spec, &start, &fails).starts_with("2 ")
    );
}

#[test]
fn wandering_changes_a_map_until_it_can_be_cut() {
    let sandcastle = find("sandcastle").unwrap().spec();
    let total = |grid: &Grid| grid.cells().iter().map(|&kind| u32::from(kind)).sum::<u32>() >= 17;
    let result =
        after(|gate| explore::wander(gate, 500), &sandcastle, "......\n.5444.\n......", &total);
    assert_eq!(sandcastle.parse(&result).unwrap().grid.area(), 15);
}

#[test]
fn rare_faults_reach_their_smallest_maps() {
    for (name, mistake, smallest) in
        [("cheese", "holes-never-open", 49), ("sandcastle", "outside-only", 25)]
    {
        let problem = find(name).unwrap();
        let (spec, mistake) = (problem.spec(), problem.mistake(mistake).unwrap());
        let fails = |grid: &Grid| mistake.shows(grid, &problem.answer(grid));
        for seed in 0..3 {
            let (text, _) = shrunk(&spec, start(&spec, seed, Size::new(20, 20), &fails), &fails);
            assert_eq!(spec.parse(&text).unwrap().grid.area(), smallest);
        }
    }
}

struct Wide<F>(usize, F);

impl<F: FnMut(&Grid) -> bool> Oracle for Wide<F> {
    fn first_failing(&mut self, maps: &[Grid]) -> Option<usize> {
        assert!(maps.len() <= self.0);
        maps.iter().position(&mut self.1)
    }

    fn width(&self) -> usize {
        self.0
    }
}

#[test]
fn offering_many_maps_at_once_changes_nothing() {
    let spec = walls();
    let fails = |grid: &Grid| grid.find(1).count() % 7 == 5 && grid.find(2).count() >= 3;
    let start = start(&spec, 2, Size::new(20, 20), &fails);
    for runs in (1..40).chain([100_000]) {
        let [one, many] = [1, 8].map(|width| {
            let result = shrink(
                &spec,
                start.clone(),
                &mut Wide(width, fails),
                Budget { runs, ..Budget::AMPLE },
            );
            (result.grid, result.runs, result.sizes)
        });
        assert_eq!(one, many);
    }
}

#[test]
fn a_spent_budget_gives_the_best_map_so_far() {
    let spec = walls();
    let start = Grid::filled(Size::new(32, 32), 1);
    let within = |budget| shrink(&spec, start.clone(), &mut |_: &Grid| true, budget);
    // Half of the map counts as three runs, and a quarter as two.
    let brief = within(Budget { runs: 5, ..Budget::AMPLE });
    assert_eq!(
        (brief.runs, brief.sizes),
        (2, [(32, 32), (16, 32), (16, 16)].map(|(rows, cols)| Size::new(rows, cols)).to_vec())
    );
    assert!(brief.cut_short && !within(Budget::AMPLE).cut_short);
    let late = within(Budget { deadline: Some(Instant::now()), ..Budget::AMPLE });
    assert_eq!((late.runs, late.grid), (0, start.clone()));
}

#[test]
fn exploring_is_left_to_a_caller_who_will_enumerate() {
    let spec = walls();
    let fails = |grid: &Grid| grid.size() == Size::new(2, 2) || grid.size() == Size::new(1, 3);
    let area = |enough| {
        shrink(
            &spec,
            Grid::filled(Size::new(2, 2), 0),
            &mut { fails },
            Budget { enough, ..Budget::AMPLE },
        )
        .grid
        .area()
    };
    let smaller_maps = 3 + 2 * 9 + 2 * 27;
    assert_eq!((area(smaller_maps), area(smaller_maps - 1)), (4, 3));
}

#[test]
fn doubling_a_line_repeats_one_and_keeps_the_rest() {
    let spec = walls();
    let grid = spec.parse("1 3\n.#@").unwrap().grid;
    let doubled = |stream| {
        explore::with_line_doubled(&spec, &grid, crate::grid::Axis::Cols, &mut Dice::new(0, stream))
    };
    let all: std::collections::BTreeSet<String> =
        (0..40).map(|stream| spec.print(&doubled(stream).unwrap())).collect();
    assert_eq!(Vec::from_iter(all), ["1 4\n.##@\n", "1 4\n.#@@\n", "1 4\n..#@\n"]);
}

/// A replay command promises the same map on every machine. A change that moves these counts
/// changes how the shrinker searches: judge it by the quality benchmark, then update them.
#[test]
fn shrinking_takes_the_same_path_everywhere() {
    let paths = [
        ("escape", "level-length-reread"),
        ("sandcastle", "checked-once"),
        ("cheese", "holes-never-open"),
        ("escape", "byte-distance"),
    ]
    .map(|(name, mistake)| {
        let problem = find(name).unwrap();
        let (spec, mistake) = (problem.spec(), problem.mistake(mistake).unwrap());
        let mut fails = |grid: &Grid| mistake.shows(grid, &problem.answer(grid));
        let dice = &mut Dice::new(1, 0);
        let mut maps = std::iter::repeat_with(|| {
            dice.pick(crate::generate::GENERAL_SHAPES).map(&spec, dice, Size::new(23, 26))
        });
        let start = maps.find_map(|grid| grid.filter(&fails)).unwrap();
        let result = shrink(&spec, start, &mut fails, Budget::AMPLE);
        (result.grid.area(), result.runs)
    });
    assert_eq!(paths, [(6, 1834), (16, 2761), (49, 4606), (225, 5661)]);
}
