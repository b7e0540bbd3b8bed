//! A mark that is set on another state than the one that is tested and queued.

use crate::observe::probes::{self, ProbeId};
use crate::observe::study::Study;
use crate::syntax::{Kind, Node};

pub(super) struct MisplacedMark<'a> {
    pub tested: Node<'a>,
    pub marked: Node<'a>,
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
    let mut indices = tested.indices().into_iter().zip(marked.indices());
    indices
        .any(|(tested, marked)| ever_differs(study, tested, marked))
        .then_some(MisplacedMark { tested, marked })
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
