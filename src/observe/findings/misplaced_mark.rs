//! A mark that is tested on one state and set on another.

use crate::observe::probes::{self, ProbeId};
use crate::observe::study::Study;
use crate::syntax::{Field, Kind, Node};

pub(super) struct MisplacedMark<'a> {
    pub tested: Node<'a>,
    pub marked: Node<'a>,
    /// Then the mark is right, and the mistake is in the test.
    pub is_on_the_queued_state: bool,
}

/// Where the only mark that is set beside the take is seen to go to another element than `test` has looked at.
pub(super) fn find<'a>(study: &Study<'a>, test: ProbeId) -> Option<MisplacedMark<'a>> {
    let test = study.node(test);
    let landings = &study.roles.as_ref()?.landings;
    let mut elements = landings
        .iter()
        .filter_map(|&landing| study.element_at(landing));
    let tested = elements.find(|&element| test.holds(element))?;
    let block = study
        .main_take()?
        .parent()
        .filter(|outer| outer.is(Kind::Block))?;
    let stores = study.assignments_to(tested.array().text());
    let [store] = Vec::from_iter(stores.into_iter().filter(|&store| block.holds(store)))[..] else {
        return None;
    };
    let marked = store.target()?;
    let follows_the_test =
        marked.start() > tested.start() && marked.function() == tested.function();
    if !follows_the_test || marked.indices().len() != tested.indices().len() {
        return None;
    }
    let mut differing = Vec::from_iter(tested.indices().into_iter().zip(marked.indices()));
    differing.retain(|&(tested, marked)| ever_differs(study, tested, marked));
    if differing.is_empty() {
        return None;
    }
    let is_queued = |index| is_handed_on(index, block, test);
    Some(MisplacedMark {
        tested,
        marked,
        is_on_the_queued_state: differing
            .iter()
            .all(|&(tested, marked)| is_queued(marked) && !is_queued(tested)),
    })
}

/// Whether `block` passes or stores the same expression after `test`, as `q.push({x, y})` and `qx[tail] = x` do with `x`.
fn is_handed_on(index: Node<'_>, block: Node<'_>, test: Node<'_>) -> bool {
    let is_passed = |value: Node<'_>| {
        let is_listed = matches!(
            value.parent_kind(),
            Kind::Arguments | Kind::List | Kind::Tuple
        );
        is_listed && !value.ancestors().any(|outer| outer.is(Kind::Element))
    };
    let is_stored = |value: Node<'_>| value.is_in(Kind::Assignment) && value.is_field(Field::Right);
    block
        .below()
        .filter(|value| value.start() >= test.end() && value.text() == index.text())
        .any(|value| is_passed(value) || is_stored(value))
}

/// Whether the `later` index ever has another value than the `earlier` one has just had.
fn ever_differs(study: &Study<'_>, earlier: Node<'_>, later: Node<'_>) -> bool {
    let probe_of = |index| probes::at(&study.lab.probes, index);
    let (Some(earlier), Some(later)) = (probe_of(earlier), probe_of(later)) else {
        return false;
    };
    study.training.iter().any(|sample| {
        let trace = &sample.trace;
        let differs = |time| {
            trace
                .latest(earlier, time)
                .is_some_and(|value| value != trace.events[time].value)
        };
        trace.times(later).any(differs)
    })
}
