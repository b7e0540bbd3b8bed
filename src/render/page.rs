//! One self-contained page that steps through the route and the search's levels.

use serde_json::json;

use super::escaped;
use crate::Grid;
use crate::messages::{is_chinese, say};
use crate::solve::bfs;

pub(crate) fn draw(grid: &Grid, title: &str) -> String {
    let route = bfs::route(grid).map(|route| {
        route
            .jumps()
            .iter()
            .map(|&way| way as u8)
            .collect::<Vec<_>>()
    });
    let words = json!({ "jump": say!("page-jump"), "level": say!("page-level"), "cells": say!("page-cells"), "value": say!("page-value") });
    let data = json!({ "cols": grid.cols(), "rows": grid.rows(), "values": grid.values(), "route": route, "words": words });
    let labels = [
        "page-route",
        "page-levels",
        "page-previous",
        "page-next",
        "page-play",
        "page-jump",
        "page-by-direction",
        "page-hint",
    ];
    // The template is cut at its marks, so that no text that goes in is searched for marks itself.
    let fill = |part: &str| match part {
        "LANGUAGE" => (if is_chinese() { "zh-CN" } else { "en" }).into(),
        "TITLE" => escaped(title),
        "DATA" => data.to_string(),
        "SCRIPT" => include_str!("page.js").into(),
        label if labels.contains(&label) => say!(label),
        text => text.into(),
    };
    include_str!("page.html").split('@').map(fill).collect()
}
