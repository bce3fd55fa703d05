//! Loopy values with names of their own.

use cgt_core::{Error, Game, Player};

use crate::Loopy;
use crate::graph::Edge;
use crate::side::{Side, Stop};
use crate::store::{self, Kind};

/// The canonical stopper in which `passer` can pass, and the other player's options are these.
fn with_pass(passer: Player, others: &[Game]) -> Loopy {
    let mut node = crate::graph::Node::default();
    node[passer].push(Edge::In(0));
    node[passer.opponent()].extend(others.iter().map(|&game| Edge::Out(Side::Short(game))));
    store::intern_connected(vec![node], Kind::Stopper).swap_remove(0).into()
}

impl Loopy {
    /// `on = {pass|}`, which is greater than every other game. Its negative is `off`.
    pub fn on() -> Loopy {
        with_pass(Player::Left, &[])
    }

    /// `over = {0|pass}`, the greatest infinitesimal. Its negative is `under`.
    pub fn over() -> Loopy {
        with_pass(Player::Right, &[Game::ZERO])
    }

    /// `upon = {pass|*}`, the limit of `^[n]`.
    pub fn upon() -> Loopy {
        with_pass(Player::Left, &[Game::STAR])
    }

    /// Up-onth, `^<on> = {0||0|0,pass}`, the degree of `upon`.
    pub fn up_onth() -> Result<Loopy, Error> {
        Loopy::new(&[Game::ZERO.into()], &[(-Loopy::upon()).plus(&Game::STAR.into())?])
    }

    /// `dud = {pass|pass}`, which draws every sum that it is in.
    pub fn dud() -> Loopy {
        Loopy([Loopy::on().0[0].clone(), (-Loopy::on()).0[1].clone()])
    }

    /// Tiny-`G`, `{0||0|-G}`.
    pub fn tiny(&self) -> Result<Loopy, Error> {
        let zero = [Loopy::from(Game::ZERO)];
        Loopy::new(&zero, &[Loopy::new(&zero, &[-self])?])
    }

    pub(crate) fn of_stop(stop: Stop) -> Loopy {
        match stop {
            Stop::On => with_pass(Player::Left, &[]),
            Stop::Off => with_pass(Player::Right, &[]),
            Stop::At(number, 0) => number.into(),
            Stop::At(number, 1..) => with_pass(Player::Right, &[number]),
            Stop::At(number, _) => with_pass(Player::Left, &[number]),
        }
    }
}
