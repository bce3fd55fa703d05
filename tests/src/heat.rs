//! Cooling and heating, of canonical forms.

use cgt_core::Player::{self, Left, Right};

use crate::Tree;
use crate::canonical::SCALE;
use crate::tree::remember;

/// Temperatures are tried in turn, this many steps apart.
const STRIDE: usize = 1 << (SCALE - 8);

impl Tree {
    /// The first temperature at which the taxed stops meet, and where they do, in steps.
    fn freezing_point(self) -> (i64, i64) {
        remember!(Tree => (i64, i64), self, match self.integer() {
            Some(integer) => (-1 << SCALE, integer << SCALE),
            None => {
                let t = (-1 << SCALE..).step_by(STRIDE).find(|&t| self.taxed(Left, t) <= self.taxed(Right, t)).unwrap();
                assert_eq!(self.taxed(Left, t), self.taxed(Right, t), "the stride is too long for this game");
                (t, self.taxed(Left, t))
            }
        })
    }

    /// The player's stop when he must move, and pay `t`.
    fn taxed(self, player: Player, t: i64) -> i64 {
        let stops = self.options(player).into_iter().map(|option| option.cooled_stop(player.opponent(), t));
        player.favour(stops.map(|stop| player.favour(stop)).max().unwrap() - t)
    }

    fn cooled_stop(self, player: Player, t: i64) -> i64 {
        let (temperature, mean) = self.freezing_point();
        if t >= temperature { mean } else { self.taxed(player, t) }
    }

    /// Its temperature.
    pub fn temperature(self) -> Tree {
        Tree::number(self.freezing_point().0, SCALE)
    }

    /// Its mean.
    pub fn mean(self) -> Tree {
        Tree::number(self.freezing_point().1, SCALE)
    }

    /// The player's wall of the thermograph at `t`.
    pub fn wall(self, player: Player, t: Tree) -> Tree {
        Tree::number(self.cooled_stop(player, t.steps().unwrap()), SCALE)
    }

    /// Cooled by the number `t`.
    pub fn cool(self, t: Tree) -> Tree {
        remember!((Tree, Tree) => Tree, (self, t), {
            if t.is_at_most(self.temperature()) { self.paying(&[-t], |option| option.cool(t)) } else { self.mean() }
        })
    }

    /// Heated by `t`.
    pub fn heat(self, t: Tree) -> Tree {
        remember!((Tree, Tree) => Tree, (self, t), if self.is_number() { self } else { self.paying(&[t], |o| o.heat(t)) })
    }

    /// Overheated from `s` to `t`.
    pub fn overheat(self, s: Tree, t: Tree) -> Tree {
        self.integer().map_or_else(|| self.paying(&[t], |option| option.overheat(s, t)), |count| s.times(count))
    }

    /// The Norton product with `unit`.
    pub fn norton(self, unit: Tree) -> Tree {
        remember!((Tree, Tree) => Tree, (self, unit), {
            let bonuses = [unit.options(Left), unit.each(Right, |option| unit + unit - option)].concat();
            self.integer().map_or_else(|| self.paying(&bonuses, |option| option.norton(unit)), |count| unit.times(count))
        })
    }

    /// `{f(GL) + b | f(GR) - b}`, where `b` ranges over `bonuses`.
    fn paying(self, bonuses: &[Tree], f: impl Fn(Tree) -> Tree) -> Tree {
        let side = |player: Player| {
            bonuses.iter().flat_map(|&bonus| self.each(player, |option| f(option) + player.favour(bonus))).collect()
        };
        Tree::with(side).canonical()
    }
}
