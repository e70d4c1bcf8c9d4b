//! A report as one self-contained page. The template escapes all text; the script gets its data
//! as base64, and only ever sets `textContent`.

use std::io::BufWriter;

use askama::Template;
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde::{Serialize, Serializer};

use super::Report;
use super::picture::legend_entries;
use super::wording::{Section, excerpt};
use crate::check::{Finding, Growth};
use crate::format::Spec;
use crate::grid::{Grid, NEVER};
use crate::story::{Look, Story};
use crate::text::{escape_controls, grouped};

#[derive(Default, Template)]
#[template(path = "page.html")]
struct Page {
    headline: String,
    /// `bad`, `good` or `plain`.
    mood: &'static str,
    context: String,
    lead: String,
    /// (label, mood, text)
    answers: Vec<(&'static str, &'static str, String)>,
    map: Option<MapPart>,
    sections: Vec<Section>,
    sizes: Vec<String>,
    plot: Option<Plot>,
    footer: Vec<String>,
    replay: Option<String>,
}

struct MapPart {
    preview: String,
    summary: String,
    /// (glyphs, tone, label)
    legend: Vec<(String, String, &'static str)>,
    data: String,
}

#[derive(Serialize)]
struct Data<'a> {
    input: String,
    rows: usize,
    cols: usize,
    hexagonal: bool,
    unit: &'a str,
    last_step: u32,
    /// (glyph, tone)
    looks: Vec<(String, String)>,
    base: &'a [u8],
    /// (times, the look at that step, the look after it)
    layers: Vec<(Differences<'a>, Option<usize>, Option<usize>)>,
}

/// A table of times, with -1 for never. Each is written less the one before, which compresses well.
struct Differences<'a>(&'a Grid<u32>);

impl Serialize for Differences<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let times = self.0.cells().iter().map(|&time| if time == NEVER { -1 } else { time as i32 });
        serializer
            .collect_seq(times.scan(0, |last, time| Some(time - std::mem::replace(last, time))))
    }
}

impl Data<'_> {
    /// Gzipped JSON: a million cells would be too large to send otherwise.
    fn packed(&self) -> std::io::Result<String> {
        let mut packer = BufWriter::new(GzEncoder::new(Vec::new(), Compression::default()));
        serde_json::to_writer(&mut packer, self)?;
        Ok(BASE64_STANDARD.encode(packer.into_inner()?.finish()?))
    }
}

/// Time against cells, both on logarithmic scales, in the units of the picture.
struct Plot {
    title: String,
    points: Vec<Point>,
    limit_y: f64,
    limit: String,
    ends: [String; 2],
}

struct Point {
    x: f64,
    y: f64,
    size: String,
    cells: String,
    time: String,
}

fn tone_name(look: &Look) -> String {
    format!("{:?}", look.tone).to_lowercase()
}

impl MapPart {
    fn new(spec: &Spec, grid: &Grid, story: Option<&Story>) -> Self {
        let mut data = Data {
            input: spec.print(grid),
            rows: grid.rows(),
            cols: grid.cols(),
            hexagonal: false,
            unit: "",
            last_step: 0,
            looks: Vec::new(),
            base: grid.cells(),
            layers: Vec::new(),
        };
        let mut looks = Vec::new();
        if let Some(story) = story {
            looks.clone_from(&story.looks);
            let mut index_of = |look: Look| {
                looks.push(look);
                looks.len() - 1
            };
            for layer in &story.layers {
                data.layers.push((
                    Differences(&layer.times),
                    layer.now.map(&mut index_of),
                    layer.after.map(&mut index_of),
                ));
            }
            data.looks =
                looks.iter().map(|look| (look.glyph.to_string(), tone_name(look))).collect();
            (data.base, data.hexagonal, data.unit, data.last_step) =
                (story.base.cells(), story.hexagonal, story.unit, story.last_step);
        } else {
            let tones = ["ground", "wall", "solid", "liquid", "goal", "hollow"].into_iter().cycle();
            data.looks = spec
                .cells
                .iter()
                .zip(tones)
                .map(|(cell, tone)| (cell.clone(), tone.to_string()))
                .collect();
        }
        Self {
            preview: spec.preview(grid, if grid.rows() > 50 { 10 } else { 50 }, 100),
            summary: story.map_or(String::new(), |story| story.summary.clone()),
            legend: legend_entries(&looks)
                .into_iter()
                .map(|(glyphs, look)| (glyphs, tone_name(&look), look.label))
                .collect(),
            data: data.packed().expect("writing to memory cannot fail"),
        }
    }
}

impl Plot {
    const LEFT: f64 = 20.0;
    const WIDTH: f64 = 360.0;
    const TOP: f64 = 24.0;
    const HEIGHT: f64 = 160.0;

    fn new(growth: &Growth, limit: f64) -> Option<Self> {
        let (first, last) = (growth.timings.first()?, growth.timings.last()?);
        let share =
            |value: f64, low: f64, high: f64| (value / low).ln() / (high / low).ln().max(1e-9);
        let floor = growth.startup.clamp(1e-3, limit.max(2e-3) / 2.0);
        let ceiling = growth.timings.iter().map(|timing| timing.seconds).fold(limit, f64::max);
        let y = |seconds: f64| {
            (Self::TOP + Self::HEIGHT * (1.0 - share(seconds.max(floor), floor, ceiling))).round()
        };
        let points = growth.timings.iter().map(|timing| Point {
            x: (Self::LEFT
                + Self::WIDTH
                    * share(
                        timing.size.area() as f64,
                        first.size.area() as f64,
                        last.size.area() as f64,
                    ))
            .round(),
            y: y(timing.seconds),
            size: timing.size.to_string(),
            cells: grouped(timing.size.area() as u64),
            time: timing.words(),
        });
        Some(Self {
            title: format!("Time against size, on {}", growth.family),
            points: points.collect(),
            limit_y: y(limit),
            limit: format!("limit {limit:.1} s"),
            ends: [first, last].map(|timing| format!("{}: {}", timing.size, timing.words())),
        })
    }
}

fn render(page: &Page) -> String {
    page.render().expect("writing to a string cannot fail")
}

pub fn explanation_page(
    spec: &Spec,
    grid: &Grid,
    story: Option<&Story>,
    title: &str,
    answer: &str,
) -> String {
    render(&Page {
        headline: "step by step".to_string(),
        mood: "plain",
        context: title.to_string(),
        answers: vec![("Answer", "good", escape_controls(answer))],
        map: Some(MapPart::new(spec, grid, story)),
        ..Page::default()
    })
}

impl Report<'_> {
    pub fn html(&self) -> String {
        let mut page = Page {
            headline: self.headline(),
            mood: if self.interrupted { "plain" } else { "good" },
            context: escape_controls(&format!("{}, {}", self.problem, self.subject)),
            replay: self.replay.as_deref().map(escape_controls),
            ..Page::default()
        };
        match &self.outcome.finding {
            Some(finding) => self.describe(finding, &mut page),
            None => page
                .sections
                .push(Section { title: "What was covered".to_string(), lines: self.coverage() }),
        }
        if !self.warnings.is_empty() {
            page.sections
                .push(Section { title: "Warnings".to_string(), lines: self.warnings.clone() });
        }
        for text in page
            .sections
            .iter_mut()
            .flat_map(|section| section.lines.iter_mut().chain([&mut section.title]))
        {
            *text = escape_controls(text);
        }
        render(&page)
    }

    fn describe(&self, finding: &Finding, page: &mut Page) {
        let failure = &finding.failure;
        let block = |lines: Vec<String>| escape_controls(&lines.join("\n"));
        page.mood = "bad";
        page.lead = self.smallness(finding);
        page.answers = vec![
            ("Expected", "good", block(excerpt(&failure.expected, 8, false))),
            ("Got", "bad", block(Self::got(finding))),
        ];
        if !failure.run.stderr.trim().is_empty() {
            page.answers.push((
                "Standard error",
                "plain",
                block(excerpt(&failure.run.stderr, 12, true)),
            ));
        }
        let story = self.builtin.map(|problem| (problem.story)(&finding.grid));
        page.map = Some(MapPart::new(self.spec, &finding.grid, story.as_ref()));
        page.sections = self.explanations(finding);
        page.sizes = finding.sizes.iter().map(ToString::to_string).collect();
        let limit = self.allowance.map(|allowance| allowance.time.as_secs_f64());
        page.plot =
            finding.growth.as_ref().zip(limit).and_then(|(growth, limit)| Plot::new(growth, limit));
        page.footer.push(self.history(finding));
    }
}
