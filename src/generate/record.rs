//! Answers beyond those of `longest`, from the beam in its tuned order.

use super::beam::{Method, Style, Tournament};
use super::context::Context;
use super::frame::Frame;
use super::random::Random;
use super::refusal::Refusal;
use super::request::{Effort, Goal, Request};
use super::{proof, shapes};
use crate::puzzle::{Bounds, Case};

/// Solutions often size things by 110 × 110, and this is the first answer that they have no room for.
pub(crate) const PAST_ROOMY_TABLES: u32 = 110 * 110 + 1;

/// Most starts get this far at the usual effort.
pub(super) const USUALLY_REACHED: u32 = 12_400;

/// The later rounds add at most about one jump in this many.
const LATER_GAIN: u32 = 12;

/// The grid with the highest answer up to `target`, where the tuned order suits the frame.
pub(crate) fn up_to(
    frame: Frame,
    target: u32,
    effort: Effort,
    random: &mut Random,
    context: Context<'_>,
) -> Option<Case> {
    let is_hopeless = |reached: u32| target < u32::MAX && target > reached + reached / LATER_GAIN;
    let (method, distances) = (
        Method::Tuned(Style::tuned(frame)?),
        &context.distances(frame),
    );
    Tournament {
        method,
        frame,
        distances,
        effort,
        context,
    }
    .run(target, random, is_hopeless)
}

/// Whether the usual methods need not even try. At the usual effort they end some 400 jumps short of this mark.
pub(super) fn is_needed(
    Request {
        bounds,
        goal,
        effort,
    }: &Request,
) -> bool {
    let frame = Bounds::CONTEST.largest_frame();
    *bounds == Request::default().bounds
        && *effort <= Effort::DEFAULT
        && matches!(goal, Goal::Jumps(range) if *range.start() >= PAST_ROOMY_TABLES && proof::clip(frame, range).is_ok())
}

/// The longest route that any method finds on the request's largest shape.
pub(crate) fn longest(
    request: &Request,
    seed: &str,
    number: u64,
    context: Context<'_>,
) -> Result<Case, Refusal> {
    request.check().map_err(Refusal::Invalid)?;
    let (frame, mut random) = (
        request.bounds.largest_frame(),
        Random::new("record", seed, number),
    );
    let usual = request
        .clone()
        .shape(frame.cols, frame.rows)
        .goal(Goal::Longest);
    up_to(frame, u32::MAX, request.effort, &mut random, context)
        .map_or_else(|| shapes::case(&usual, random, context), Ok)
}
