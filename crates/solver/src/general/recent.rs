//! The positions of nodes that were searched from lately. Any other is replayed from an ancestor.

use alloc::vec::Vec;

use patience_rules::Position;

use super::tree::{Node, ROOT, Tree};

/// The most positions that are kept, and what each is taken to cost on every target.
const MOST: usize = 4096;
const POSITION_BYTES: usize = 1024;

pub(super) struct Recent<P> {
    root: P,
    /// A node can be in only one place here, which its number picks.
    places: Vec<Option<(Node, P)>>,
    most: usize,
    /// How many positions have been kept in all.
    kept: usize,
    /// The nodes to replay, nearest the root last.
    way: Vec<Node>,
}

impl<P: Position> Recent<P> {
    /// Takes a sixteenth of the budget's bytes at most.
    pub fn new(root: P, bytes: usize) -> Recent<P> {
        let most = MOST.min(bytes / 16 / POSITION_BYTES);
        Recent { root, places: Vec::from([None]), most, kept: 0, way: Vec::new() }
    }

    pub fn bytes(&self) -> usize {
        self.places.len() * POSITION_BYTES
    }

    fn place(&self, node: Node) -> usize {
        (node.wrapping_mul(0x9e37_79b9) >> 16) as usize & (self.places.len() - 1)
    }

    /// The position of a node.
    pub fn position(&mut self, tree: &Tree<P::Move>, node: Node) -> P {
        let mut ancestor = node;
        let mut position = loop {
            match &self.places[self.place(ancestor)] {
                Some((kept, position)) if *kept == ancestor => break position.clone(),
                _ if ancestor == ROOT => break self.root.clone(),
                _ => self.way.push(ancestor),
            }
            ancestor = tree.parent(ancestor);
        };
        while let Some(node) = self.way.pop() {
            for &mv in tree.moves_to(node) {
                position.play(mv).expect("a move that was legal in a position stays so");
            }
            self.keep(node, position.clone());
        }
        position
    }

    /// The places grow with use, so that a short search pays for few.
    fn keep(&mut self, node: Node, position: P) {
        self.kept += 1;
        if 2 * self.kept > self.places.len() && 4 * self.places.len() <= self.most {
            self.places.resize(4 * self.places.len(), None);
        }
        let place = self.place(node);
        self.places[place] = Some((node, position));
    }
}
