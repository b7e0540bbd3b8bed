//! The beam's partial grids as one tree of choices, flattened into the steps of a walk around it.

#[derive(Clone, Copy)]
pub(super) enum Step {
    Down(u8),
    Leaf,
    Up,
}

pub(super) struct Tour {
    steps: Vec<Step>,
    spare: Vec<Step>,
}

impl Tour {
    pub fn new() -> Self {
        Self { steps: vec![Step::Leaf], spare: Vec::new() }
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Hangs `children`, as (leaf, value) in the leaves' order, under their leaves, and cuts off barren branches.
    pub fn grow(&mut self, children: impl Iterator<Item = (u32, u8)>) {
        let mut children = children.peekable();
        let mut leaf = 0;
        self.spare.clear();
        for &step in &self.steps {
            match step {
                Step::Leaf => {
                    while let Some((_, value)) = children.next_if(|&(parent, _)| parent == leaf) {
                        self.spare.extend([Step::Down(value), Step::Leaf, Step::Up]);
                    }
                    leaf += 1;
                }
                Step::Up if matches!(self.spare.last(), Some(Step::Down(_))) => drop(self.spare.pop()),
                _ => self.spare.push(step),
            }
        }
        std::mem::swap(&mut self.steps, &mut self.spare);
    }

    /// Removes the choices that all leaves share, and hands them to `commit`.
    pub fn take_trunk(&mut self, mut commit: impl FnMut(u8)) {
        let (mut height, mut lowest, mut trunk) = (0, usize::MAX, 0);
        for step in &self.steps {
            match step {
                Step::Down(_) => height += 1,
                Step::Up => {
                    height -= 1;
                    lowest = lowest.min(height);
                }
                Step::Leaf => trunk = lowest.min(height),
            }
        }
        self.steps.truncate(self.steps.len() - trunk);
        for step in self.steps.drain(..trunk) {
            if let Step::Down(value) = step {
                commit(value);
            }
        }
    }

    /// The choices from the root to one leaf.
    pub fn path_to(&self, leaf: u32) -> Vec<u8> {
        let mut path = Vec::new();
        let mut to_pass = leaf;
        for &step in &self.steps {
            match step {
                Step::Down(value) => path.push(value),
                Step::Up => drop(path.pop()),
                Step::Leaf if to_pass == 0 => break,
                Step::Leaf => to_pass -= 1,
            }
        }
        path
    }
}
