//! `index.html`: one file that contains its data, style and script, and loads nothing else.
//!
//! The markup here is only an outline. The scripts in `assets/` fill it from the data, as text and never as HTML.

mod colour;
mod data;
mod side_by_side;
mod steps;

use anyhow::Result;
use maud::{DOCTYPE, Markup, PreEscaped, html};
use planproof_display::{counted, visible};

use crate::model::{Release, Results};
use crate::problems::Problems;

const STYLE: &str = include_str!("../../assets/style.css");
const SCRIPT: &str = concat!(
    "'use strict';\n",
    include_str!("../../assets/data.js"),
    include_str!("../../assets/dom.js"),
    include_str!("../../assets/place.js"),
    include_str!("../../assets/search.js"),
    include_str!("../../assets/texts.js"),
    include_str!("../../assets/grid.js"),
    include_str!("../../assets/problems.js"),
    include_str!("../../assets/views.js"),
    include_str!("../../assets/detail.js"),
    include_str!("../../assets/main.js"),
);
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

pub fn write(results: &Results, problems: &Problems) -> Result<String> {
    // `<` occurs only inside JSON strings, and without it nothing can end the element or open a comment.
    let data = serde_json::to_string(&data::Data::new(results, problems))?.replace('<', r"\u003c");
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                title { "planproof " (results.command()) ": " (results.counts()) }
                style { (PreEscaped(STYLE)) }
            }
            body {
                (header(results))
                (controls())
                main #view {
                    noscript { "This page needs JavaScript. The same results are in results.json and junit.xml." }
                }
                dialog #detail aria-labelledby="detail-name" {}
                script #data type="application/json" { (PreEscaped(data)) }
                script { (PreEscaped(SCRIPT)) }
            }
        }
    };
    Ok(page.into_string())
}

fn header(results: &Results) -> Markup {
    let counts = results.counts();
    let accepted = results.accepted_cells();
    html! {
        header {
            h1 { "planproof " span.muted { (results.command()) } }
            p #run .muted {
                (counted(results.cases.len(), "case")) " on " (binaries(results))
                @if let Some(baseline) = &results.baseline { ", compared with " b { (visible(&baseline.name)) } }
                @if !results.filters.is_empty() { ", filtered by " (visible(&results.filters.join(" "))) }
                @if let Some(shard) = results.shard { ", shard " (shard) }
            }
            p #counts {
                span.chip.same { (counts.passed) " passed" } " "
                @if accepted > 0 { span.chip.accepted { (accepted) " of them accepted" } " " }
                span.chip.failed[counts.failed > 0] { (counts.failed) " failed" } " "
                span.chip.skipped { (counts.skipped) " skipped" }
            }
        }
    }
}

/// A count of the releases, and each build by name. A release that ran alone is named too.
fn binaries(results: &Results) -> Markup {
    let is_named = |release: &&Release| release.is_build() || results.releases.len() == 1;
    let (named, others): (Vec<_>, Vec<_>) = results.releases.iter().partition(is_named);
    html! {
        @if !others.is_empty() || named.is_empty() { (counted(others.len(), "release")) }
        @for (index, release) in named.iter().enumerate() {
            @if index > 0 || !others.is_empty() { " and " }
            b title=[release.path.as_deref().map(visible)] { (visible(&release.name)) }
        }
    }
}

fn controls() -> Markup {
    html! {
        #controls {
            nav #views aria-label="Views" {}
            select #on aria-label="Release" { option value="" { "Every release" } }
            select #beside aria-label="Second release" { option value="" { "and no other" } }
            select #kind aria-label="Kind of case" { option value="" { "Every kind of case" } }
            input #search type="search" aria-label="Search" placeholder="Search cases, texts and messages  ( / )";
            select #show aria-label="Filter by outcome" { option value="" { "Every outcome" } }
        }
    }
}
