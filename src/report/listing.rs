//! What `list` shows.

use serde_json::{Value, json};

use super::json::line;
use super::paint::{BOLD, FAINT, PLAIN, paint, wrapped};
use crate::format::Spec;
use crate::generate::Guide;
use crate::problems::mistake::Mistake;
use crate::problems::{self, Builtin, Limits};

pub struct Listing<'a> {
    pub name: &'a str,
    pub builtin: Option<&'static Builtin>,
    pub spec: &'a Spec,
    pub guide: Guide,
    pub limits: Limits,
}

pub fn problems_text(width: usize) -> String {
    let entry = |problem: &&Builtin| {
        let names = paint(FAINT, format!("{}, {}", problem.number, problem.korean));
        format!(
            "{}  {names}\n{}",
            paint(BOLD, problem.name),
            wrapped(PLAIN, problem.about, 2, width)
        )
    };
    problems::ALL.iter().map(entry).collect()
}

pub fn problems_json() -> String {
    let entry = |problem: &&'static Builtin| {
        Listing {
            name: problem.name,
            builtin: Some(problem),
            spec: &problem.spec(),
            guide: problem.guide(),
            limits: problem.limits,
        }
        .json()
    };
    problems::ALL.iter().map(entry).collect()
}

impl Listing<'_> {
    fn mistakes(&self) -> &'static [Mistake] {
        self.builtin.map_or(&[], |problem| problem.mistakes)
    }

    pub fn text(&self, width: usize) -> String {
        let mut text = paint(BOLD, self.name);
        if let Some(problem) = self.builtin {
            text += &format!(
                "  {}, {}\n{}",
                problem.number,
                problem.korean,
                wrapped(PLAIN, problem.about, 2, width).trim_end()
            );
        }
        text += &format!(
            "\n  {} s, {} MB\n\n{}\n",
            self.limits.seconds,
            self.limits.megabytes,
            paint(BOLD, "Format")
        );
        text.extend(self.spec.describe().iter().map(|rule| wrapped(PLAIN, rule, 2, width)));
        text += &format!("\n{}\n", paint(BOLD, "Shapes"));
        for shape in self.guide.all_shapes() {
            text +=
                &format!("  {:13} {}\n", shape.name, wrapped(PLAIN, shape.about, 16, width).trim());
        }
        if !self.mistakes().is_empty() {
            text += &format!("\n{}\n", paint(BOLD, "Mistakes"));
        }
        for mistake in self.mistakes() {
            text += &format!("  {}\n{}", mistake.name, wrapped(PLAIN, mistake.slip, 4, width));
            text += &wrapped(FAINT, &format!("Fix: {}", mistake.fix), 4, width);
        }
        text
    }

    pub fn json(&self) -> String {
        let shapes = self
            .guide
            .all_shapes()
            .map(|shape| json!({ "name": shape.name, "about": shape.about }));
        let mistakes = self.mistakes().iter().map(
            |mistake| json!({ "name": mistake.name, "about": mistake.slip, "fix": mistake.fix }),
        );
        line(&json!({
            "problem": self.name,
            "aliases": self.builtin.map_or(Vec::new(), |problem| vec![problem.number, problem.korean]),
            "time_limit": self.limits.seconds,
            "memory_limit": self.limits.megabytes,
            "rows": [self.spec.min.rows, self.spec.max.rows],
            "cols": [self.spec.min.cols, self.spec.max.cols],
            "cells": self.spec.cells,
            "rules": self.spec.describe(),
            "shapes": shapes.collect::<Value>(),
            "mistakes": mistakes.collect::<Value>(),
        }))
    }
}
