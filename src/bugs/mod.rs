//! The mistakes that real solutions make, and grids that expose them.
//!
//! ```
//! use devilcity::bugs::Bug;
//! use devilcity::generate::Request;
//!
//! let bug = Bug::named("mark-by-cell").expect("it is in the catalogue");
//! let case = bug.trap(&Request::default().shape(6, 5), "seed", 1)?;
//! assert!(bug.is_caught_by(&case.grid));
//! # Ok::<(), devilcity::generate::GenerateError>(())
//! ```

mod bug;
mod forms;
mod model;

pub use bug::Bug;
pub(crate) use bug::TrapRefusal;
#[cfg(feature = "cli")]
pub(crate) use forms::OTHER_FORMS;
pub(crate) use forms::modest_side;
pub(crate) use model::Model;
