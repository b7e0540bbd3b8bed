//! The beam's partial grids as one tree of choices, flattened into the moves of a walk around it.

#[derive(Clone, Copy)]
pub(super) enum Move {
    /// Choose this value.
    Down(u8),
    /// The board now holds one of the partial grids.
    Leaf,
    /// Take the last choice back.
    Up,
}

pub(super) struct Tour {
    moves: Vec<Move>,
    spare: Vec<Move>,
}

impl Tour {
    pub fn new() -> Self {
        Self {
            moves: vec![Move::Leaf],
            spare: Vec::new(),
        }
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Hangs `children`, as (leaf, value) in the leaves' order, under their leaves, and cuts off barren branches.
    pub fn grow(&mut self, children: impl Iterator<Item = (u32, u8)>) {
        let mut children = children.peekable();
        let mut leaf = 0;
        self.spare.clear();
        for &next in &self.moves {
            match next {
                Move::Leaf => {
                    while let Some((_, value)) = children.next_if(|&(parent, _)| parent == leaf) {
                        self.spare.extend([Move::Down(value), Move::Leaf, Move::Up]);
                    }
                    leaf += 1;
                }
                Move::Up if matches!(self.spare.last(), Some(Move::Down(_))) => {
                    self.spare.pop();
                }
                _ => self.spare.push(next),
            }
        }
        std::mem::swap(&mut self.moves, &mut self.spare);
    }

    /// Removes the choices that all leaves share, and hands them to `commit`.
    pub fn take_trunk(&mut self, mut commit: impl FnMut(u8)) {
        let (mut height, mut lowest, mut trunk) = (0, usize::MAX, 0);
        for next in &self.moves {
            match next {
                Move::Down(_) => height += 1,
                Move::Up => {
                    height -= 1;
                    lowest = lowest.min(height);
                }
                Move::Leaf => trunk = lowest.min(height),
            }
        }
        self.moves.truncate(self.moves.len() - trunk);
        for next in self.moves.drain(..trunk) {
            if let Move::Down(value) = next {
                commit(value);
            }
        }
    }

    /// The choices from the root to one leaf.
    pub fn path_to(&self, leaf: u32) -> Vec<u8> {
        let mut path = Vec::new();
        let mut to_pass = leaf;
        for &next in &self.moves {
            match next {
                Move::Down(value) => path.push(value),
                Move::Up => drop(path.pop()),
                Move::Leaf if to_pass == 0 => break,
                Move::Leaf => to_pass -= 1,
            }
        }
        path
    }
}
