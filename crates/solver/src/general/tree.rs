//! The positions that a search has met. Each is a *node*: its key, its parent, and the moves from
//! the parent. The positions themselves are not kept, so memory counts alike on every target.

use alloc::{boxed::Box, vec::Vec};
use core::hash::{BuildHasher, Hash};

use hashbrown::{HashMap, HashTable, hash_table::Entry};
use rustc_hash::FxBuildHasher;

use crate::Exhausted;

/// Where a node's bytes start. A later node has a higher number than an earlier one.
pub(super) type Node = u32;

/// The first node, which has no parent.
pub(super) const ROOT: Node = 0;

/// Nodes are packed into pages of this size, so that no great block is ever copied to grow it.
const PAGE: usize = 1 << 14;
/// A node's bytes before its key: the parent (4), the edge (2) and the key's length (2).
const HEADER: usize = 8;
/// What a move and a list of moves are taken to cost. Their true sizes depend on the target.
const MOVE_BYTES: usize = 64;
const EDGE_BYTES: usize = 128;

#[derive(Debug)]
pub(super) struct Tree<M> {
    pages: Vec<Vec<u8>>,
    nodes: HashTable<Node>,
    /// Each list of moves from a parent, once, and its place in that list.
    edges: Vec<Box<[M]>>,
    edge_numbers: HashMap<Box<[M]>, u16, FxBuildHasher>,
    edge_bytes: usize,
}

impl<M> Default for Tree<M> {
    fn default() -> Self {
        Tree {
            pages: Vec::new(),
            nodes: HashTable::new(),
            edges: Vec::new(),
            edge_numbers: HashMap::default(),
            edge_bytes: 0,
        }
    }
}

/// A node's bytes, and all that follow on its page.
fn bytes_from(pages: &[Vec<u8>], node: Node) -> &[u8] {
    &pages[node as usize / PAGE][node as usize % PAGE..]
}

fn key_of(pages: &[Vec<u8>], node: Node) -> &[u8] {
    let bytes = bytes_from(pages, node);
    &bytes[HEADER..][..u16::from_le_bytes([bytes[6], bytes[7]]).into()]
}

impl<M: Copy + Eq + Hash> Tree<M> {
    /// Adds a node, unless one with this key is there already.
    ///
    /// # Errors
    /// If the nodes or the edges are too many to number, or the key is longer than a page.
    pub fn add(
        &mut self,
        key: &[u8],
        parent: Node,
        moves: &[M],
    ) -> Result<Option<Node>, Exhausted> {
        let pages = &self.pages;
        let entry = self.nodes.entry(
            FxBuildHasher.hash_one(key),
            |&node| key_of(pages, node) == key,
            |&node| FxBuildHasher.hash_one(key_of(pages, node)),
        );
        let Entry::Vacant(entry) = entry else { return Ok(None) };

        let edge = match self.edge_numbers.get(moves) {
            Some(&edge) => edge,
            None => {
                let edge = u16::try_from(self.edges.len()).map_err(|_| Exhausted)?;
                self.edges.push(moves.into());
                self.edge_numbers.insert(moves.into(), edge);
                self.edge_bytes += EDGE_BYTES + MOVE_BYTES * moves.len();
                edge
            }
        };
        let size = HEADER + key.len();
        if size > PAGE || self.pages.len() == Node::MAX as usize / PAGE {
            return Err(Exhausted);
        }
        if self.pages.last().is_none_or(|page| page.len() + size > PAGE) {
            self.pages.push(Vec::with_capacity(PAGE));
        }
        let last = self.pages.len() - 1;
        let page = &mut self.pages[last];
        let node = (last * PAGE + page.len()) as Node;
        page.extend(parent.to_le_bytes());
        page.extend(edge.to_le_bytes());
        page.extend((key.len() as u16).to_le_bytes());
        page.extend_from_slice(key);
        entry.insert(node);
        Ok(Some(node))
    }

    pub fn parent(&self, node: Node) -> Node {
        let bytes = bytes_from(&self.pages, node);
        Node::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]])
    }

    /// The moves that lead to a node from its parent.
    pub fn moves_to(&self, node: Node) -> &[M] {
        let bytes = bytes_from(&self.pages, node);
        &self.edges[usize::from(u16::from_le_bytes([bytes[4], bytes[5]]))]
    }

    /// The moves that lead to a node from the root.
    pub fn line_to(&self, node: Node) -> Vec<M> {
        let parent = |&node: &Node| (node != ROOT).then(|| self.parent(node));
        let way: Vec<Node> = core::iter::successors(Some(node), parent).collect();
        way.into_iter().rev().flat_map(|node| self.moves_to(node)).copied().collect()
    }

    /// The most memory that the tree may take while a few more nodes are added.
    pub fn bytes(&self) -> usize {
        // Buckets take 5 bytes, come in powers of two and fill to 7/8. While the table grows, the
        // old one is there too.
        let buckets = ((self.nodes.len() + 1) / 7 * 8 + 8).next_power_of_two();
        self.pages.len() * PAGE + buckets / 2 * 15 + self.edge_bytes
    }
}
