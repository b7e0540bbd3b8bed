//! What a beam values. No one setting suits all shapes and values, so the searches try many and keep the best.

use super::layout::Layout;
use super::tuned;
use crate::generate::frame::Frame;
use crate::generate::random::Random;

/// The worth of one jump, which is the unit of all prices.
pub(super) const JUMP: i64 = 1024;

#[derive(Clone, Copy, Debug)]
pub(in crate::generate) struct Style {
    pub(super) layout: Layout,
    /// The price of opening a cell whose turn has come.
    pub cell: i64,
    /// The worth of a way out that a second entry could still use.
    pub claim: i64,
    /// The surcharge for each line by which a cell is opened early.
    pub tilt: i64,
    /// The largest surcharge.
    pub cap: i64,
    /// The largest rebate for a cell that was left behind.
    pub floor: i64,
    /// The largest surcharge on a cell that is still worth a claim.
    pub window: i64,
    /// The surcharge on the cells from which the exit can be reached.
    pub gate: i64,
}

impl Style {
    /// The setting that measured best for frames like this one.
    pub fn usual(frame: Frame) -> Self {
        let (short, reach) = (
            frame.cols.min(frame.rows),
            usize::from(frame.highest_distinct()),
        );
        let small = Self {
            layout: Layout::Flat,
            cell: 3400,
            claim: 400,
            tilt: 0,
            cap: 6000,
            floor: 600,
            window: 700,
            gate: 300,
        };
        if frame.long_side() <= 3 * reach / 2 {
            small
        } else if short <= reach {
            Self {
                layout: Layout::Sweep,
                tilt: 60,
                gate: 3000,
                ..small
            }
        } else {
            let period = if short < 3 * reach { 4 } else { 8 }
                .min(1 << reach.ilog2())
                .max(2);
            // Short lines are the easiest to fill.
            let layout = Layout::Lines {
                period,
                upright: frame.cols > frame.rows,
            };
            Self {
                layout,
                cell: 1500,
                claim: 450,
                tilt: 130,
                cap: 9000,
                floor: 350,
                window: 1100,
                gate: 9000,
            }
        }
    }

    /// The setting for the tuned order, if that suits the frame.
    pub fn tuned(frame: Frame) -> Option<Self> {
        let layout = Layout::Tuned {
            upright: tuned::is_upright(frame)?,
        };
        Some(Self {
            layout,
            cell: 1300,
            claim: 420,
            tilt: 30,
            cap: 9000,
            floor: 700,
            window: 1100,
            gate: 9000,
        })
    }

    /// A random setting, most often near the usual one.
    pub fn drawn(frame: Frame, random: &mut Random) -> Self {
        let usual = Self::usual(frame);
        let upright = random.below(2) == 0;
        let period = random.value(
            frame.lowest,
            frame
                .highest_distinct()
                .min(frame.lowest.saturating_add(15)),
        );
        let (layout, tilt) = match random.below(8) {
            0 => (Layout::Flat, 0),
            1 => (Layout::Sweep, 60),
            2..=4 => (
                Layout::Lines {
                    period: period.into(),
                    upright,
                },
                130,
            ),
            _ => (usual.layout, usual.tilt),
        };
        Self {
            layout,
            tilt,
            ..usual
        }
        .varied(random)
    }

    /// This setting with each price scaled by 2/3 to 3/2.
    pub fn varied(self, random: &mut Random) -> Self {
        let prices = [
            self.cell,
            self.claim,
            self.tilt,
            self.cap,
            self.floor,
            self.window,
            self.gate,
        ];
        let [cell, claim, tilt, cap, floor, window, gate] = prices
            .map(|price| price * random.within(64..=96) as i64 / random.within(64..=96) as i64);
        Self {
            layout: self.layout,
            cell,
            claim,
            tilt,
            cap,
            floor,
            window,
            gate,
        }
    }
}
