//! H-search (Anshelevich, 2002): builds virtual connections out of smaller ones.
//!
//! A *full* connection holds even if the opponent moves first, and a *semi* connection if its owner
//! does. Its *carrier* is the empty cells that it needs. Two full connections that meet at a group
//! make a full one, and at an empty cell a semi. Semis with no cell common to all make a full one.
//!
//! Two choices keep it fast. Every connection starts at a group or an edge, an *anchor*; between two
//! empty cells only a touch or a bridge counts. And connections are taken smallest first, so none
//! is ever replaced by a better one.

#![expect(clippy::inline_always, reason = "what is not inlined loses the bit instructions")]

use hex_core::Colour;

use super::templates::{Placed, Template};
use super::{Chain, Joint};
use crate::board::{Cells, Grid, Index, State, with_bit_instructions};

/// An anchor's number, or the number of anchors plus an empty cell's.
type Point = u16;

/// Anchors 0 and 1 are the edges. A way along an edge leads nowhere, so none is built through them.
const EDGES: Point = 2;
const SEMI_ROOM: usize = 32;
/// Bounds a search on a large board to a few milliseconds. What it has found by then still holds.
const MOST_STEPS: usize = 400_000;
/// The steps that a candidate counts as, which also bounds the memory.
const STEPS_FOR_A_CANDIDATE: usize = 8;
const END: u32 = u32::MAX;

/// Past these numbers for a pair, a connection is kept only if it shrinks what all have in common.
#[derive(Clone, Copy)]
pub struct Breadth {
    pub fulls: u8,
    pub semis: usize,
}

/// A semi connection between the edges, and the move that makes it a full one.
#[derive(Clone, Copy, Debug)]
pub struct Threat<const W: usize> {
    pub key: Index,
    pub carrier: Cells<W>,
}

#[derive(Clone, Copy)]
struct Candidate<const W: usize> {
    anchor: Point,
    point: Point,
    /// A full connection has none.
    key: Option<Index>,
    carrier: Cells<W>,
}

/// What is known between two points. Its carriers are lists that run through `HSearch::carriers`.
#[derive(Clone, Copy)]
struct Pair {
    fulls: u32,
    semis: u32,
    full_count: u8,
}

pub struct HSearch<const W: usize> {
    /// For each cell, the cells that touch it or are a bridge away, with the carrier.
    links: Vec<Vec<(Index, Cells<W>)>>,
    /// For each colour, the templates that are taken as given.
    templates: [Vec<Placed<W>>; 2],
    breadth: Breadth,
    empty: Cells<W>,
    anchors: Point,
    /// The stones of each anchor.
    groups: Vec<Cells<W>>,
    pairs: Vec<Pair>,
    carriers: Vec<(Cells<W>, u32)>,
    /// For each point, its full connections to anchors.
    to_anchors: Vec<Vec<(Point, Cells<W>)>>,
    /// For each anchor, its full connections to empty cells.
    to_cells: Vec<Vec<(Index, Cells<W>)>>,
    /// For each anchor, its semi connections to other anchors.
    semis_to_anchors: Vec<Vec<(Point, Index, Cells<W>)>>,
    /// Candidates by the size of their carrier.
    queue: Vec<Vec<Candidate<W>>>,
    steps: usize,
    /// Each of these leaves fewer cells common to all than those before it did.
    pub threats: Vec<Threat<W>>,
    /// The cells that every threat needs.
    pub common: Cells<W>,
}

impl<const W: usize> HSearch<W> {
    pub fn new(grid: &Grid<W>, breadth: Breadth, templates: &[Template]) -> Self {
        let placed = |colour| templates.iter().flat_map(|template| template.placings(grid, colour)).collect();
        let bridges = grid.bridges(grid.all);
        let links_of = |cell: Index| {
            let touching = grid.neighbours(cell).into_iter().map(|other| (other, Cells::NONE));
            let bridged = bridges.from(Cells::one(cell)).into_iter();
            touching
                .chain(bridged.map(|other| (other, grid.neighbours(cell) & grid.neighbours(other))))
                .collect()
        };
        Self {
            links: grid.all.into_iter().map(links_of).collect(),
            templates: Colour::BOTH.map(placed),
            breadth,
            empty: Cells::NONE,
            anchors: 0,
            groups: Vec::new(),
            pairs: Vec::new(),
            carriers: Vec::new(),
            to_anchors: Vec::new(),
            to_cells: Vec::new(),
            semis_to_anchors: Vec::new(),
            queue: vec![Vec::new(); grid.size.area() + 1],
            steps: 0,
            threats: Vec::new(),
            common: Cells::NONE,
        }
    }

    /// Looks for the carrier of a full connection between the colour's edges, and collects its
    /// `threats` on the way. If it is the colour's turn, the first threat ends the search.
    pub fn run(&mut self, grid: &Grid<W>, state: &State<W>, colour: Colour) -> Option<Cells<W>> {
        self.search::<true>(grid, state, colour)
    }

    /// Finds the colour's connections, and goes on past one between its edges.
    pub fn run_out(&mut self, grid: &Grid<W>, state: &State<W>, colour: Colour) {
        self.search::<false>(grid, state, colour);
    }

    fn search<const STOPS_AT_A_WIN: bool>(
        &mut self,
        grid: &Grid<W>,
        state: &State<W>,
        colour: Colour,
    ) -> Option<Cells<W>> {
        with_bit_instructions(
            #[inline(always)]
            || self.search_inline::<STOPS_AT_A_WIN>(grid, state, colour),
        )
    }

    #[inline(always)]
    fn search_inline<const STOPS_AT_A_WIN: bool>(
        &mut self,
        grid: &Grid<W>,
        state: &State<W>,
        colour: Colour,
    ) -> Option<Cells<W>> {
        self.threats.clear();
        if grid.joins(state.stones(colour), colour) {
            self.anchors = 0;
            return Some(Cells::NONE);
        }
        self.start(grid, state, colour);
        for size in 0..self.queue.len() {
            let mut next = 0;
            while let Some(&candidate) = self.queue[size].get(next) {
                next += 1;
                if self.steps > MOST_STEPS {
                    return None;
                }
                let Candidate { anchor, point, key, carrier } = candidate;
                match (key, STOPS_AT_A_WIN && point < EDGES) {
                    (None, true) => return Some(carrier),
                    (None, false) => self.add_full(anchor, point, carrier),
                    (Some(key), false) => self.add_semi(anchor, point, key, carrier),
                    (Some(key), true) => {
                        if !self.common.is_within(carrier) || self.threats.is_empty() {
                            self.common &= carrier;
                            self.threats.push(Threat { key, carrier });
                        }
                        if colour == state.turn {
                            return None;
                        }
                        if self.common.is_empty() {
                            return Some(self.threat_carriers());
                        }
                    }
                }
            }
        }
        None
    }

    /// The full connections between anchors that the last run found, smallest first.
    pub fn joints(&self) -> Vec<Joint<W>> {
        let end = |anchor: Point| Chain {
            stones: self.groups[usize::from(anchor)],
            edges: [anchor == 0, anchor == 1],
        };
        let mut joints = Vec::new();
        for anchor in 0..self.anchors {
            let later = self.to_anchors[usize::from(anchor)].iter().filter(|(other, _)| *other > anchor);
            joints.extend(later.map(|&(other, carrier)| Joint { ends: [end(anchor), end(other)], carrier }));
        }
        joints.sort_by_key(|joint| joint.carrier.len());
        joints
    }

    /// The cells of just enough threats to have only `common` in common.
    pub fn threat_carriers(&self) -> Cells<W> {
        let (mut common, mut all) = (self.empty, Cells::NONE);
        let mut needed = self.threats.len();
        // The last was needed. Before it, each is needed only if those before it would not do.
        while needed > 0 {
            needed -= 1;
            let earlier =
                self.threats[..needed].iter().fold(common, |common, threat| common & threat.carrier);
            if earlier != self.common || (needed == 0 && all.is_empty()) {
                common &= self.threats[needed].carrier;
                all |= self.threats[needed].carrier;
            }
        }
        all
    }

    fn start(&mut self, grid: &Grid<W>, state: &State<W>, colour: Colour) {
        let (own, empty) = (state.stones(colour), state.empty(grid));
        let edges = grid.edges(colour);
        let rooted = edges.map(|edge| grid.flood(edge, own));
        let mut liberties =
            vec![(edges[0] | grid.around(rooted[0])) & empty, (edges[1] | grid.around(rooted[1])) & empty];
        self.groups.clear();
        self.groups.extend(rooted);
        for group in grid.groups(own - rooted[0] - rooted[1]) {
            let around = grid.around(group) & empty;
            // A group with one liberty joins nothing.
            if around.len() > 1 {
                self.groups.push(group);
                liberties.push(around);
            }
        }

        let points = liberties.len() + self.links.len();
        (self.empty, self.common, self.steps) = (empty, empty, 0);
        self.anchors = Point::try_from(liberties.len()).unwrap_or(Point::MAX);
        self.pairs.clear();
        self.pairs.resize(liberties.len() * points, Pair { fulls: END, semis: END, full_count: 0 });
        self.carriers.clear();
        reset(&mut self.to_anchors, points);
        reset(&mut self.to_cells, liberties.len());
        reset(&mut self.semis_to_anchors, liberties.len());
        self.queue.iter_mut().for_each(Vec::clear);
        for (anchor, liberties) in (0..).zip(liberties) {
            for cell in liberties {
                self.propose(anchor, self.anchors + cell, None, Cells::NONE);
            }
        }
        self.propose_templates(state, colour);
    }

    fn propose_templates(&mut self, state: &State<W>, colour: Colour) {
        let templates = std::mem::take(&mut self.templates[colour as usize]);
        let (own, opponents) = (state.stones(colour), state.stones(colour.other()));
        for &Placed { cells, end, edge, .. } in templates.iter().filter(|placed| placed.holds(own, opponents))
        {
            let anchor = (0..).zip(&self.groups).find_map(|(anchor, group)| group.has(end).then_some(anchor));
            let point = if own.has(end) { anchor } else { Some(self.anchors + end) };
            if let Some(point) = point.filter(|&point| point != edge) {
                self.propose(edge, point, None, cells - own - Cells::one(end));
            }
        }
        self.templates[colour as usize] = templates;
    }

    #[inline(always)]
    fn pair(&self, anchor: Point, point: Point) -> usize {
        usize::from(anchor) * (usize::from(self.anchors) + self.links.len()) + usize::from(point)
    }

    #[inline(always)]
    fn list(&self, mut next: u32) -> impl Iterator<Item = Cells<W>> {
        std::iter::from_fn(move || {
            let (carrier, after) = *self.carriers.get(next as usize)?;
            next = after;
            Some(carrier)
        })
    }

    /// Puts a carrier before `list`, and returns the longer list.
    #[expect(clippy::cast_possible_truncation, reason = "there are fewer than MOST_STEPS")]
    fn prepend(&mut self, carrier: Cells<W>, list: u32) -> u32 {
        self.carriers.push((carrier, list));
        self.carriers.len() as u32 - 1
    }

    /// Whether a full connection on `carrier` would add nothing: the pair has one that needs no more,
    /// or has enough, and this one needs all that they have in common.
    #[inline(always)]
    fn is_settled(&self, pair: Pair, carrier: Cells<W>) -> bool {
        let mut common = self.empty;
        for full in self.list(pair.fulls) {
            if full.is_within(carrier) {
                return true;
            }
            common &= full;
        }
        pair.full_count >= self.breadth.fulls && common.is_within(carrier)
    }

    #[inline(always)]
    fn propose(&mut self, one: Point, other: Point, key: Option<Index>, carrier: Cells<W>) {
        let (anchor, point) = (one.min(other), one.max(other));
        self.steps += 1;
        if !self.is_settled(self.pairs[self.pair(anchor, point)], carrier) {
            self.steps += STEPS_FOR_A_CANDIDATE;
            self.queue[carrier.len() as usize].push(Candidate { anchor, point, key, carrier });
        }
    }

    #[inline(always)]
    fn add_full(&mut self, anchor: Point, point: Point, carrier: Cells<W>) {
        let place = self.pair(anchor, point);
        let pair = self.pairs[place];
        if self.is_settled(pair, carrier) {
            return;
        }
        self.pairs[place] = Pair {
            fulls: self.prepend(carrier, pair.fulls),
            full_count: pair.full_count.saturating_add(1),
            ..pair
        };
        if let Some(cell) = point.checked_sub(self.anchors) {
            self.extend_from_cell(anchor, cell, carrier);
            self.to_cells[usize::from(anchor)].push((cell, carrier));
        } else {
            self.extend_through_group(anchor, point, carrier);
            self.extend_through_group(point, anchor, carrier);
            self.to_anchors[usize::from(anchor)].push((point, carrier));
        }
        self.to_anchors[usize::from(point)].push((anchor, carrier));
    }

    /// Continues a new full connection between an anchor and an empty cell, at both of its ends.
    #[inline(always)]
    fn extend_from_cell(&mut self, anchor: Point, cell: Index, carrier: Cells<W>) {
        let (point, with_cell) = (self.anchors + cell, carrier | Cells::one(cell));
        let free = self.empty - carrier;
        for link in 0..self.links[usize::from(cell)].len() {
            let (next, needs) = self.links[usize::from(cell)][link];
            if free.has(next) && needs.is_within(free) {
                self.propose(anchor, self.anchors + next, Some(cell), with_cell | needs);
            }
        }
        for known in 0..self.to_anchors[usize::from(point)].len() {
            let (other, needs) = self.to_anchors[usize::from(point)][known];
            if other != anchor && !needs.meets(carrier) {
                self.propose(anchor, other, Some(cell), with_cell | needs);
            }
        }
        if anchor < EDGES {
            return;
        }
        for known in 0..self.to_anchors[usize::from(anchor)].len() {
            let (other, needs) = self.to_anchors[usize::from(anchor)][known];
            if !needs.meets(with_cell) {
                self.propose(other, point, None, carrier | needs);
            }
        }
        for known in 0..self.semis_to_anchors[usize::from(anchor)].len() {
            let (other, key, needs) = self.semis_to_anchors[usize::from(anchor)][known];
            if !needs.meets(with_cell) {
                self.propose(other, point, Some(key), carrier | needs);
            }
        }
    }

    /// Continues a new full connection from `start` through `group` to all that the group reaches.
    #[inline(always)]
    fn extend_through_group(&mut self, start: Point, group: Point, carrier: Cells<W>) {
        if group < EDGES {
            return;
        }
        for known in 0..self.to_anchors[usize::from(group)].len() {
            let (other, needs) = self.to_anchors[usize::from(group)][known];
            if other != start && !needs.meets(carrier) {
                self.propose(start, other, None, carrier | needs);
            }
        }
        self.extend_to_cells(start, group, None, carrier);
    }

    #[inline(always)]
    fn extend_to_cells(&mut self, start: Point, group: Point, key: Option<Index>, carrier: Cells<W>) {
        if group < EDGES {
            return;
        }
        self.steps += self.to_cells[usize::from(group)].len() / 4;
        for known in 0..self.to_cells[usize::from(group)].len() {
            let (cell, needs) = self.to_cells[usize::from(group)][known];
            if !needs.meets(carrier) && !carrier.has(cell) {
                self.propose(start, self.anchors + cell, key, carrier | needs);
            }
        }
    }

    #[inline(always)]
    fn add_semi(&mut self, anchor: Point, point: Point, key: Index, carrier: Cells<W>) {
        let place = self.pair(anchor, point);
        let pair = self.pairs[place];
        if self.is_settled(pair, carrier) {
            return;
        }
        let (mut count, mut common) = (0, self.empty);
        for semi in self.list(pair.semis) {
            if semi.is_within(carrier) {
                return;
            }
            count += 1;
            common &= semi;
        }
        if count >= SEMI_ROOM || (count >= self.breadth.semis && common.is_within(carrier)) {
            return;
        }
        self.pairs[place].semis = self.prepend(carrier, pair.semis);
        if !common.meets(carrier) {
            self.combine(anchor, point, pair.semis, carrier);
        }
        if point < self.anchors {
            self.extend_to_cells(anchor, point, Some(key), carrier);
            self.extend_to_cells(point, anchor, Some(key), carrier);
            self.semis_to_anchors[usize::from(anchor)].push((point, key, carrier));
            self.semis_to_anchors[usize::from(point)].push((anchor, key, carrier));
        }
    }

    /// Makes full connections from a new semi and the earlier ones. Each earlier semi is tried as
    /// its first partner, and more are added, smallest first, until no cell is common to all.
    #[inline(always)]
    fn combine(&mut self, anchor: Point, point: Point, earlier: u32, new: Cells<W>) {
        let mut semis = [Cells::NONE; SEMI_ROOM];
        let mut count = 0;
        for semi in self.list(earlier).filter(|&semi| !new.is_within(semi)) {
            semis[count] = semi;
            count += 1;
        }
        self.steps += count * count / 2;
        for &partner in semis[..count].iter().rev() {
            let (mut common, mut all) = (new & partner, new | partner);
            while !common.is_empty() {
                let (mut cheapest, mut least) = (None, u32::MAX);
                for &semi in &semis[..count] {
                    let cost = (semi - all).len() + 2 * (semi & common).len();
                    if cost < least && !common.is_within(semi) {
                        (cheapest, least) = (Some(semi), cost);
                    }
                }
                let Some(semi) = cheapest else { return };
                common &= semi;
                all |= semi;
            }
            self.propose(anchor, point, None, all);
        }
    }
}

fn reset<T>(lists: &mut Vec<Vec<T>>, length: usize) {
    lists.resize_with(length.max(lists.len()), Vec::new);
    lists[..length].iter_mut().for_each(Vec::clear);
}
