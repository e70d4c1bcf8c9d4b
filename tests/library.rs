//! The public API, as a Rust user meets it.

use gridcheck::{Check, Corner, Format, Map, Problem};
use proptest::test_runner::{Config, RngSeed, TestCaseError, TestError, TestRunner};

fn walls() -> Format {
    Format::builder(1..=40, 1..=40, &[".", "#"]).build().unwrap()
}

fn count(map: &Map) -> usize {
    map.find("#").count()
}

#[test]
fn a_right_solver_passes_and_a_wrong_one_gets_map_answers_and_seed() {
    let escape = Problem::named("3055").unwrap();
    escape.check().cases(700).assert(|map| escape.solve(map));
    let found = escape.check().seed(7).run(|_| "KAKTUS").unwrap().unwrap();
    assert_eq!(
        found.to_string(),
        "wrong answer on a map of 2 cells, proven smallest:\n\n1 2\nSD\n\nexpected: 1\n  actual: KAKTUS\n    seed: 7"
    );
}

#[test]
fn a_panic_is_a_finding_and_is_shrunk() {
    let found =
        Check::new(&walls(), count).run(|map| count(map) + [0; 12][map.cols()]).unwrap().unwrap();
    assert_eq!(found.map().to_string(), "1 12\n............\n");
    assert_eq!(found.actual(), None);
    assert!(found.to_string().contains("index out of bounds"), "{found}");
}

#[test]
fn shrinking_holds_the_kind_of_failure() {
    let solver =
        |map: &Map| if map.rows() * map.cols() == 1 { panic!("tiny") } else { count(map) + 1 };
    let found = Check::new(&walls(), count)
        .only(|map| map.cols() > 1 || map.rows() == 1)
        .run(solver)
        .unwrap()
        .unwrap();
    assert_eq!((found.map().rows(), found.map().cols(), found.actual()), (1, 1, None));
}

#[test]
fn a_fault_at_full_size_alone_is_found() {
    let solver = |map: &Map| count(map) - usize::from(map.get(39, 39) == Some("#"));
    let found = Check::new(&walls(), count).cases(700).run(solver).unwrap().unwrap();
    assert_eq!((found.map().rows(), found.map().cols(), count(found.map())), (40, 40, 1));
    assert!(!found.is_proven_smallest());
    Check::new(&walls(), count).cases(700).max_size(39, 40).assert(solver);
}

#[test]
fn the_result_is_the_same_for_any_number_of_jobs() {
    let solver = |map: &Map| count(map) + usize::from(count(map) % 29 == 23);
    let [one, three] = [1, 3].map(|jobs| {
        Check::new(&walls(), count).jobs(jobs).run(solver).unwrap().unwrap().to_string()
    });
    assert_eq!(one, three);
}

#[test]
fn a_broken_reference_or_filter_is_an_error_and_never_a_pass() {
    let error = Check::new(&walls(), |_| -> usize { panic!("oops") }).run(count).unwrap_err();
    assert!(error.to_string().starts_with("the reference panicked"), "{error}");
    let error = Check::new(&walls(), count).only(|_| false).run(count).unwrap_err();
    assert!(error.to_string().starts_with("no case ran"), "{error}");
    assert!(Format::builder(1..=2, 1..=2, &["."]).corner(Corner::TopLeft, "#").build().is_err());
}

#[test]
fn a_failing_property_shows_a_minimal_map_in_the_judges_format() {
    let config =
        Config { rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::default() };
    let result = TestRunner::new(config).run(&walls().strategy(), |map| {
        match map.rows() >= 3 && count(&map) >= 2 {
            true => Err(TestCaseError::fail(format!("{} walls", count(&map)))),
            false => Ok(()),
        }
    });
    let Err(TestError::Fail(reason, map)) = result else { panic!("the property must fail") };
    assert_eq!((format!("{map:?}"), reason.message()), ("\n3 1\n.\n#\n#\n".to_string(), "2 walls"));
}
