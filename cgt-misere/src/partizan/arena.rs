//! The forms that have been met in one universe, each of them once.

use std::sync::Arc;

use cgt_core::{Error, Form, Game, Player, Table, checkpoint, recurse};
use cgt_solve::components;
use cgt_solve::internal::{check_depth, with_table};

use super::universe::{Membership, side};
use super::{Tombstone, Universe};

/// The place of a form. It is greater than those of its options.
pub(super) type Id = u32;

pub(super) const ZERO: Id = 0;

/// A form, which may carry a tombstone for either player.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Node {
    /// In ascending order.
    pub(super) options: [Arc<[Id]>; 2],
    pub(super) has_tombstone: [bool; 2],
}

impl Node {
    pub(super) fn new(options: [Vec<Id>; 2], has_tombstone: [bool; 2]) -> Node {
        let options = options.map(|mut side| {
            side.sort_unstable();
            side.dedup();
            side.into()
        });
        Node { options, has_tombstone }
    }

    /// The same form with its options given other numbers.
    pub(super) fn renumbered(&self, mut number: impl FnMut(Id) -> Id) -> Node {
        Node::new(self.options.each_ref().map(|side| side.iter().map(|&id| number(id)).collect()), self.has_tombstone)
    }

    pub(super) fn conjugate(self) -> Node {
        let Node { options: [left, right], has_tombstone: [of_left, of_right] } = self;
        Node { options: [right, left], has_tombstone: [of_right, of_left] }
    }

    /// Whether the player counts as having no move.
    fn is_end_like(&self, player: Player) -> bool {
        self.has_tombstone[player] || self.options[player].is_empty()
    }
}

#[derive(Clone, Copy)]
pub(super) struct Facts {
    pub(super) height: u32,
    /// Whether each player wins by starting.
    pub(super) wins: [bool; 2],
}

pub(super) struct Arena {
    pub(super) universe: Universe,
    pub(super) membership: Membership,
    nodes: Table<Node, Facts>,
    values: Table<Form, Id>,
    pub(super) is_at_least: Table<(Id, Id), bool>,
    pub(super) is_strong: Table<(Id, Player), bool>,
    pub(super) wins_sum: Table<(Id, Id, Player), bool>,
    pub(super) sums: Table<(Id, Id), Id>,
    pub(super) adjoints: Table<Id, Id>,
    pub(super) witnesses: Table<(Player, Id, Id), Id>,
}

/// Lends the universe's arena to `work`. No [`Id`] outlives that.
pub(super) fn with_arena<R>(universe: Universe, work: impl FnOnce(&mut Arena) -> R) -> R {
    with_table(|arenas: &mut Table<Universe, Arena>| work(arenas.get_or_insert(universe, || Arena::new(universe))))
}

impl Arena {
    fn new(universe: Universe) -> Arena {
        let mut arena = Arena {
            universe,
            membership: Membership::new(universe),
            nodes: Table::new(),
            values: Table::new(),
            is_at_least: Table::new(),
            is_strong: Table::new(),
            wins_sum: Table::new(),
            sums: Table::new(),
            adjoints: Table::new(),
            witnesses: Table::new(),
        };
        arena.intern(Node::default());
        arena
    }

    pub(super) fn node(&self, game: Id) -> &Node {
        self.nodes.key_at(game as usize).expect("it is in the arena")
    }

    pub(super) fn facts(&self, game: Id) -> Facts {
        self.nodes[game as usize]
    }

    pub(super) fn options(&self, game: Id, player: Player) -> Arc<[Id]> {
        Arc::clone(&self.node(game).options[player])
    }

    pub(super) fn is_end_like(&self, game: Id, player: Player) -> bool {
        self.node(game).is_end_like(player)
    }

    pub(super) fn intern(&mut self, node: Node) -> Id {
        checkpoint();
        if let Some(known) = self.nodes.get_index_of(&node) {
            return known as Id;
        }
        let height = node.options.iter().flat_map(|side| side.iter()).map(|&id| self.facts(id).height + 1).max();
        let wins = Player::BOTH.map(|player| {
            node.is_end_like(player) || node.options[player].iter().any(|&id| !self.facts(id).wins[player.opponent()])
        });
        self.nodes.insert(node, Facts { height: height.unwrap_or(0), wins }) as Id
    }

    /// The form with these options for `player` and for the other, as it stands.
    pub(super) fn form(&mut self, player: Player, own: Vec<Id>, other: Vec<Id>) -> Id {
        self.intern(Node::new(if player == Player::Left { [own, other] } else { [other, own] }, [false; 2]))
    }

    /// The simplest form of a game in the universe. The terms of a sum are simplified before they are added.
    pub(super) fn read(&mut self, form: Form, depth: usize) -> Result<Id, Error> {
        check_depth(depth)?;
        let mut total = ZERO;
        for part in components(form)? {
            if !self.values.contains_key(&part) {
                let mut node = ([Vec::new(), Vec::new()], [false; 2]);
                for player in Player::BOTH {
                    let (options, has_tombstone) = side(part, player)?;
                    let options = options.into_iter().map(|option| self.read(option, depth + 1));
                    (node.0[player], node.1[player]) = (recurse(|| options.collect::<Result<_, _>>())?, has_tombstone);
                }
                let value = self.simplest(Node::new(node.0, node.1));
                self.values.insert(part, value);
            }
            total = self.sum(total, self.values[&part]);
        }
        Ok(total)
    }

    /// The last of some nodes that refer to each other by their places in the list.
    pub(super) fn import(&mut self, nodes: &[Node]) -> Id {
        let mut games = Vec::new();
        nodes.iter().for_each(|node| games.push(self.intern(node.renumbered(|place| games[place as usize]))));
        games.pop().unwrap_or(ZERO)
    }

    /// The subpositions as such a list, in an order that depends on their structure alone.
    pub(super) fn export(&self, game: Id) -> Vec<Node> {
        let (mut found, mut index) = (Table::new(), 0);
        found.extend([game]);
        while let Some(&follower) = found.key_at(index) {
            checkpoint();
            found.extend(self.node(follower).options.iter().flat_map(|side| side.iter().copied()));
            index += 1;
        }
        let (mut followers, mut places, mut nodes) = (found.into_keys(), Table::<Id, Id>::new(), Vec::new());
        followers.sort_unstable_by_key(|&follower| self.facts(follower).height);
        for level in followers.chunk_by(|&a, &b| self.facts(a).height == self.facts(b).height) {
            let mut level = Vec::from_iter(level.iter().map(|&id| (self.node(id).renumbered(|id| places[&id]), id)));
            level.sort_unstable();
            for (node, follower) in level {
                checkpoint();
                places.insert(follower, nodes.len() as Id);
                nodes.push(node);
            }
        }
        nodes
    }

    /// The last of such a list, written so that it belongs to the universe.
    ///
    /// Simplifying can leave an end that the universe lacks. A tombstone changes nothing there, and among dicots the
    /// option `*`, which reverses through 0, stands for any tombstone.
    pub(super) fn write(&mut self, nodes: &[Node]) -> Result<Form, Error> {
        let mark = if self.universe == Universe::Dicot { Game::STAR.into() } else { Form::from_position(Tombstone) };
        let mut forms: Vec<Form> = Vec::new();
        for node in nodes {
            let mut sides =
                node.options.each_ref().map(|side| Vec::from_iter(side.iter().map(|&id| forms[id as usize])));
            let bare = braces(&sides);
            for player in Player::BOTH {
                let is_foreign_end = sides[player].is_empty() && !self.membership.is_allowed_end(bare, player, 0)?;
                sides[player].extend((node.has_tombstone[player] || is_foreign_end).then_some(mark));
            }
            forms.push(braces(&sides));
        }
        Ok(forms.pop().unwrap_or(Game::ZERO.into()))
    }
}

/// The form with these options, by its name if it is that of an integer or a nimber.
fn braces([left, right]: &[Vec<Form>; 2]) -> Form {
    let is_nimber = |(size, option): (usize, &Form)| option.as_game() == Some(Game::nimber(size));
    let step = |option: Form, player: Player| {
        let game = option.as_game().filter(|game| game.is_number() && player.likes(*game, Game::ZERO))?;
        Some(Form::from(game + player.favour(Game::from(1))))
    };
    let named = match (&left[..], &right[..]) {
        (&[option], []) => step(option, Player::Left),
        ([], &[option]) => step(option, Player::Right),
        _ => (left == right && left.iter().enumerate().all(is_nimber)).then(|| Game::nimber(left.len()).into()),
    };
    named.unwrap_or_else(|| Form::new(left.iter().copied(), right.iter().copied()))
}
