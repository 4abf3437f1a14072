//! `index.html`: one file that holds its data, style and script, and loads nothing else.
//!
//! The markup here is only a frame. The scripts in `assets/` fill it from the data, as text and never as HTML.

mod colour;
mod data;
mod side_by_side;

use anyhow::Result;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::model::Results;
use planproof_display::counted;

const STYLE: &str = include_str!("../../assets/style.css");
const SCRIPT: &str = concat!(
    "'use strict';\n",
    include_str!("../../assets/data.js"),
    include_str!("../../assets/dom.js"),
    include_str!("../../assets/grids.js"),
    include_str!("../../assets/detail.js"),
    include_str!("../../assets/main.js"),
);
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

pub fn write(results: &Results) -> Result<String> {
    // `<` occurs only inside JSON strings, and without it nothing can end the element or open a comment.
    let data = serde_json::to_string(&data::Data::new(results))?.replace('<', r"\u003c");
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                title { "planproof matrix: " (results.counts()) }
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
    html! {
        header {
            h1 { "planproof " span.muted { "matrix" } }
            p.muted {
                (counted(results.cases.len(), "case")) " on " (counted(results.releases.len(), "release"))
                @if let Some(shard) = results.shard { ", shard " (shard) }
            }
            p #counts {
                span.chip.same { (counts.passed) " passed" } " "
                span.chip.failed[counts.failed > 0] { (counts.failed) " failed" } " "
                span.chip.skipped { (counts.skipped) " skipped" }
            }
        }
    }
}

fn controls() -> Markup {
    html! {
        #controls {
            nav #views aria-label="Views" {
                button data-view="cases" { "Cases" }
                button data-view="differences" { "Differences by release" }
                button data-view="faults" { "Faults by release" }
            }
            input #search type="search" aria-label="Search" placeholder="Search names, titles and cases  ( / )";
            select #show aria-label="Filter by outcome" { option value="" { "Every outcome" } }
        }
    }
}
