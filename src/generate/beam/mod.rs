//! Long answers. `search` is one beam, `ledger` scores its partial grids by the prices in a `style`, and a
//! `tournament` runs many beams and keeps the best grid.

mod layout;
mod ledger;
mod search;
mod style;
mod tour;
mod tournament;
mod tuned;

pub(super) use search::{Settings, search};
pub(super) use style::Style;
pub(super) use tournament::{Method, Tournament};
