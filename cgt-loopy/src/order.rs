//! The order of sides. `G >= H` if Left, going second in `G - H`, can keep from losing.
//!
//! Between stoppers every endless play will do, and a depth-first search finds the answer. Otherwise it matters
//! where the moves are made, and the pairs of positions are solved as an [`Arena`].

use std::ops::Range;

use cgt_core::{Error, Game, Player, Room, checkpoint, recurse, reserve};
use rustc_hash::FxHashMap;

use crate::arena::Arena;
use crate::graph::{Edge, Node};
use crate::limits::{DEEPEST, MOST_PAIRS, too_deep, too_many_pairs};
use crate::pool::Pool;
use crate::side::{Side, Stop};

/// A position in a [`Workspace`]: a stored side, or a node of the draft.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Id(u32);

impl Id {
    const DRAFT: u32 = 1 << 31;

    pub(crate) fn draft(index: usize) -> Id {
        Id(index as u32 | Id::DRAFT)
    }

    pub(crate) fn in_draft(self) -> Option<usize> {
        (self.0 >= Id::DRAFT).then(|| (self.0 - Id::DRAFT) as usize)
    }

    fn table(self) -> usize {
        (self.0 >> 31) as usize
    }
}

/// Which endless plays of `G - H` are good enough for Left.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Endless {
    /// There are no tangles, so every endless play goes on in both games.
    Stoppers,
    /// The order of this player's sides: play must go on in `G` for onsides, and in `H` for offsides.
    Side(Player),
    /// All of them.
    Any,
}

struct Stored {
    side: Side,
    /// The strong stops, unless it is a tangle.
    stops: Option<[Stop; 2]>,
    options: Option<[Range<u32>; 2]>,
}

struct Drafted {
    options: [Range<u32>; 2],
    can_pass: bool,
}

/// In a table of answers: any other entry is the place on the trail of a pair that is assumed to hold.
const HOLDS: u32 = u32::MAX;
const FAILS: u32 = u32::MAX - 1;

/// Stored sides and their order, which last; and one draft, a graph that is being simplified.
///
/// Each pair of tables has the lasting one first.
#[derive(Default)]
pub(crate) struct Workspace {
    ids: FxHashMap<Side, Id>,
    stored: Vec<Stored>,
    draft: Vec<Drafted>,
    edges: [Vec<Id>; 2],
    answers: [FxHashMap<(Id, Id), u32>; 2],
    trail: Vec<(Id, Id)>,
    /// The earliest place on the trail that the search in hand has relied on.
    relied_on: u32,
    /// Whether Left survives, for each pair and player to move that an arena has settled.
    survivals: FxHashMap<State, bool>,
}

type State = (Id, Id, Player);

/// Does `work` with an empty draft.
pub(crate) fn with_workspace<T>(work: impl FnOnce(&mut Workspace) -> Result<T, Error>) -> Result<T, Error> {
    static WORKSPACES: Pool<Workspace> = Pool::new();
    WORKSPACES.with(|workspace| {
        let answer = work(workspace)?;
        if workspace.answers[0].len().max(workspace.edges[0].len()) > MOST_PAIRS / 4 {
            *workspace = Workspace::default();
        }
        workspace.draft.clear();
        workspace.edges[1].clear();
        workspace.answers[1].clear();
        workspace.answers[1].shrink_to(1 << 11);
        workspace.survivals = FxHashMap::default();
        Ok(answer)
    })
}

/// Whether `g >= h`.
pub(crate) fn at_least(g: &Side, h: &Side, endless: Endless) -> Result<bool, Error> {
    if let (Side::Short(g), Side::Short(h)) = (g, h) {
        return Ok(g >= h);
    }
    with_workspace(|workspace| {
        let (g, h) = (workspace.id(g), workspace.id(h));
        workspace.at_least(g, h, endless)
    })
}

impl Workspace {
    pub(crate) fn id(&mut self, side: &Side) -> Id {
        if let Some(&id) = self.ids.get(side) {
            return id;
        }
        let id = Id(self.stored.len() as u32);
        self.ids.insert(side.clone(), id);
        self.stored.push(Stored {
            side: side.clone(),
            stops: side.stops().map(|stops| stops.map(Stop::strong)),
            options: None,
        });
        id
    }

    pub(crate) fn edge(&self, id: Id) -> Edge<Side> {
        id.in_draft().map_or_else(|| Edge::Out(self.stored[id.0 as usize].side.clone()), |index| Edge::In(index as u32))
    }

    /// Adds a graph to the draft. A move out of it is left out if another such move is as good.
    pub(crate) fn add_draft(&mut self, nodes: &[Node<Side>]) -> Result<(), Error> {
        let offset = self.draft.len();
        let mut best = Vec::new();
        for (index, node) in nodes.iter().enumerate() {
            let mut options = [0..0, 0..0];
            for player in Player::BOTH {
                for side in node[player].iter().filter_map(Edge::outer) {
                    let id = self.id(side);
                    self.offer(&mut best, id, player, Endless::Stoppers)?;
                }
                best.extend(node[player].iter().filter_map(Edge::inner).map(|to| Id::draft(offset + to as usize)));
                let start = self.edges[1].len() as u32;
                self.edges[1].append(&mut best);
                options[player] = start..self.edges[1].len() as u32;
            }
            let can_pass = crate::graph::edges(node).any(|edge| edge.inner() == Some(index as u32));
            self.draft.push(Drafted { options, can_pass });
        }
        Ok(())
    }

    /// Puts `option` among the player's `best` unless it is dominated, and drops those that it dominates.
    pub(crate) fn offer(
        &mut self,
        best: &mut Vec<Id>,
        option: Id,
        player: Player,
        endless: Endless,
    ) -> Result<(), Error> {
        for &kept in best.iter() {
            if self.likes(player, kept, option, endless)? {
                return Ok(());
            }
        }
        for place in (0..best.len()).rev() {
            if self.likes(player, option, best[place], endless)? {
                best.remove(place);
            }
        }
        best.push(option);
        Ok(())
    }

    /// The places of the player's options, for [`Workspace::option`].
    #[inline]
    pub(crate) fn places(&mut self, id: Id, player: Player) -> Result<Range<u32>, Error> {
        match id.in_draft() {
            Some(index) => Ok(self.draft[index].options[player].clone()),
            None => match &self.stored[id.0 as usize].options {
                Some(options) => Ok(options[player].clone()),
                None => self.open(id).map(|options| options[player].clone()),
            },
        }
    }

    #[inline]
    pub(crate) fn option(&self, id: Id, place: u32) -> Id {
        self.edges[id.table()][place as usize]
    }

    #[cold]
    fn open(&mut self, id: Id) -> Result<[Range<u32>; 2], Error> {
        let mut options = [0..0, 0..0];
        for player in Player::BOTH {
            let start = self.edges[0].len() as u32;
            for side in self.stored[id.0 as usize].side.options(player)? {
                checkpoint();
                let option = self.id(&side);
                self.edges[0].push(option);
            }
            options[player] = start..self.edges[0].len() as u32;
        }
        if self.edges[0].len() > MOST_PAIRS {
            return Err(too_many_pairs());
        }
        self.stored[id.0 as usize].options = Some(options.clone());
        Ok(options)
    }

    /// Whether the player likes `g` at least as much as `h`.
    pub(crate) fn likes(&mut self, player: Player, g: Id, h: Id, endless: Endless) -> Result<bool, Error> {
        match player {
            Player::Left => self.at_least(g, h, endless),
            Player::Right => self.at_least(h, g, endless),
        }
    }

    pub(crate) fn at_least(&mut self, g: Id, h: Id, endless: Endless) -> Result<bool, Error> {
        let state = (g, h, Player::Right);
        match endless {
            Endless::Stoppers => self.survives_second(g, h),
            _ => self.settled(state)?.map_or_else(|| self.survives_in_arena(state, endless), Ok),
        }
    }

    #[inline]
    fn as_short(&self, id: Id) -> Option<Game> {
        self.stored.get(id.0 as usize)?.side.as_short()
    }

    #[inline]
    fn stops(&self, id: Id) -> Option<&[Stop; 2]> {
        self.stored.get(id.0 as usize)?.stops.as_ref()
    }

    /// Whether Left survives going second in `g - h`, for stoppers.
    #[inline]
    fn survives_second(&mut self, g: Id, h: Id) -> Result<bool, Error> {
        if g == h {
            return Ok(true);
        }
        if let (Some(g), Some(h)) = (self.as_short(g), self.as_short(h)) {
            return Ok(g >= h);
        }
        match self.answers[g.table() | h.table()].get(&(g, h)) {
            Some(&FAILS) => Ok(false),
            Some(&place) => {
                self.relied_on = self.relied_on.min(place);
                Ok(true)
            }
            None => self.search(g, h),
        }
    }

    /// A pair that is met again is assumed to hold, since Left survives a repetition. So a failure is always final,
    /// and a success is final once all that it assumed has succeeded too.
    fn search(&mut self, g: Id, h: Id) -> Result<bool, Error> {
        let answers = g.table() | h.table();
        if let (Some([g_left, g_right]), Some([h_left, h_right])) = (self.stops(g), self.stops(h)) {
            // Both stops grow with the game, and a number lies between games whose stops do not meet.
            if g_left < h_left || g_right < h_right || g_right > h_left {
                let holds = g_right > h_left;
                self.answers[0].insert((g, h), if holds { HOLDS } else { FAILS });
                return Ok(holds);
            }
        }
        let place = self.trail.len();
        if self.answers[answers].len() > MOST_PAIRS {
            return Err(too_many_pairs());
        }
        if place > DEEPEST {
            return Err(too_deep());
        }
        self.trail.push((g, h));
        self.answers[answers].make_room().insert((g, h), place as u32);
        let outer = std::mem::replace(&mut self.relied_on, HOLDS);
        let holds = recurse(|| self.has_every_reply(g, h))?;
        let relied_on = std::mem::replace(&mut self.relied_on, outer);
        if holds && (relied_on as usize) < place {
            self.relied_on = outer.min(relied_on);
            return Ok(true);
        }
        for (g, h) in self.trail.drain(place..) {
            let answers = &mut self.answers[g.table() | h.table()];
            if holds {
                answers.insert((g, h), HOLDS);
            } else {
                answers.remove(&(g, h));
            }
        }
        if !holds {
            self.answers[answers].insert((g, h), FAILS);
        }
        Ok(holds)
    }

    /// Moves in a stored game come first: they lead to simpler pairs, and not round the draft.
    fn has_every_reply(&mut self, g: Id, h: Id) -> Result<bool, Error> {
        for in_g in [g < h, g >= h] {
            let (moved, player) = if in_g { (g, Player::Right) } else { (h, Player::Left) };
            for place in self.places(moved, player)? {
                let option = self.option(moved, place);
                if !(if in_g { self.survives_first(option, h) } else { self.survives_first(g, option) })? {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    fn survives_first(&mut self, g: Id, h: Id) -> Result<bool, Error> {
        if let (Some(g), Some(h)) = (self.as_short(g), self.as_short(h)) {
            return Ok(!Player::Right.likes(g, h));
        }
        for in_g in [true, false] {
            let (moved, other, player) = if in_g { (g, h, Player::Left) } else { (h, g, Player::Right) };
            // Number avoidance: beside a game that is no number, nobody needs to move in one.
            if self.as_short(moved).is_some_and(Game::is_number) && self.is_surely_loopy(other) {
                continue;
            }
            for place in self.places(moved, player)? {
                let option = self.option(moved, place);
                if (if in_g { self.survives_second(option, h) } else { self.survives_second(g, option) })? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// No short game equals an option of its own, so a stopper with a pass equals none.
    fn is_surely_loopy(&self, id: Id) -> bool {
        id.in_draft().map_or_else(|| self.as_short(id).is_none(), |index| self.draft[index].can_pass)
    }

    /// Whether Left survives, if that needs no arena.
    fn settled(&mut self, state @ (g, h, mover): State) -> Result<Option<bool>, Error> {
        if self.stops(g).is_some() && self.stops(h).is_some() {
            return if mover == Player::Left { self.survives_first(g, h) } else { self.survives_second(g, h) }
                .map(Some);
        }
        Ok(if g == h && mover == Player::Right { Some(true) } else { self.survivals.get(&state).copied() })
    }

    fn survives_in_arena(&mut self, root: State, endless: Endless) -> Result<bool, Error> {
        let mut arena = Arena::new(root);
        let mut moves = Vec::new();
        while let Some((g, h, mover)) = arena.next_state() {
            let mut is_decided = false;
            // In `-h` the players have changed places.
            'moves: for (game, moved, player) in [(Player::Left, g, mover), (Player::Right, h, mover.opponent())] {
                for place in self.places(moved, player)? {
                    let option = self.option(moved, place);
                    let next = if game == Player::Left {
                        (option, h, mover.opponent())
                    } else {
                        (g, option, mover.opponent())
                    };
                    match self.settled(next)? {
                        None => moves.push((next, endless != Endless::Side(game.opponent()))),
                        Some(survives) if survives == (mover == Player::Left) => {
                            is_decided = true;
                            break 'moves;
                        }
                        Some(_) => {}
                    }
                }
            }
            if is_decided {
                // It is as though the opponent were to move here, and had no move.
                moves.clear();
                self.survivals.insert((g, h, mover), mover == Player::Left);
            }
            arena.give_moves(if is_decided { mover.opponent() } else { mover }, moves.drain(..))?;
        }
        reserve(arena.len() * 32);
        self.survivals.extend(arena.solve().map(|(state, plan)| (state, plan.is_some())));
        if self.survivals.len() > MOST_PAIRS {
            return Err(too_many_pairs());
        }
        Ok(self.survivals[&root])
    }
}
