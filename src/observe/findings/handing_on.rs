//! How a jump hands its direction on to the test that forbids the same one twice in a row.

use crate::observe::probes::ProbeId;
use crate::observe::study::Study;
use crate::observe::trace::NO_NUMBER;
use crate::syntax::{Kind, Node};

/// Where a jump stores what `test` looks at, or else the take. `None` unless that is the direction test.
pub(super) fn line_of_the_store(study: &Study<'_>, test: ProbeId) -> Option<usize> {
    let carried = study
        .direction_test()
        .filter(|known| known.probe == test)?
        .carried;
    let anchor = study.node(study.roles.as_ref()?.anchor);
    let take = study.main_take()?;
    // The `d` of `queue[head].d`, or the `last` of `last[head]`.
    let slot_name = |slot: Node<'_>| match slot.kind() {
        Kind::Member => slot.parts().pop().map(|member| member.text().to_owned()),
        Kind::Element if slot.indices().iter().all(|index| !index.is(Kind::Number)) => {
            Some(slot.array().text().to_owned())
        }
        _ => None,
    };
    let wanted = slot_name(study.node(carried));
    let is_near_the_take =
        |store: &Node<'_>| anchor.holds(*store) || store.function() == take.function();
    let stores_it =
        |store: &Node<'_>| wanted.is_some() && store.target().and_then(slot_name) == wanted;
    let stores = study
        .lab
        .syntax
        .nodes_of(Kind::Assignment)
        .filter(is_near_the_take)
        .filter(stores_it);
    Some(
        stores
            .min_by_key(|store| store.line().abs_diff(take.line()))
            .unwrap_or(take)
            .line(),
    )
}

/// The line of the store and that of the direction test, if that test sees one and the same last direction in all runs.
pub(super) fn lines_if_nothing_is_handed_on(study: &Study<'_>) -> Option<[usize; 2]> {
    let test = study.direction_test()?;
    let mut last_directions = study
        .training
        .iter()
        .flat_map(|sample| sample.trace.values(test.carried));
    let first = last_directions.next()?;
    if first == NO_NUMBER || last_directions.any(|later| later != first) {
        return None;
    }
    Some([
        line_of_the_store(study, test.probe)?,
        study.line(test.probe),
    ])
}
