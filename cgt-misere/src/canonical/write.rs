//! Writing Conway's notation, in which options stand side by side and a subscript adds a Nim heap.

use std::fmt::Write as _;

use cgt_core::{Style, Table, checkpoint, recurse};

use super::store::{Id, STAR, Work};

/// The notation grows exponentially. Past this many bytes each subgame is named, and written once.
const LONGEST_UNNAMED: usize = 1 << 14;

#[derive(Clone, Copy, PartialEq)]
enum Subscript {
    /// The game whose one option this is.
    Above,
    Plus(u32),
    Minus(u32),
}

struct Writer<'a, 'b> {
    work: &'a mut Work<'b>,
    is_latex: bool,
    text: String,
    bases: Table<Id, Option<(Id, Subscript)>>,
    may_add_up: Table<(Id, Id), bool>,
}

impl Work<'_> {
    pub(super) fn text(&mut self, game: Id, style: Style) -> String {
        let is_latex = style == Style::Latex;
        let mut writer =
            Writer { work: self, is_latex, text: String::new(), bases: Table::new(), may_add_up: Table::new() };
        if writer.game(game, false).is_none() {
            writer.text.clear();
            writer.with_names(game);
        }
        format!("{}[{}]", if is_latex { "\\ast" } else { "*" }, writer.text)
    }
}

impl Writer<'_, '_> {
    /// Gives up when the text is too long.
    fn game(&mut self, mut game: Id, is_nested: bool) -> Option<()> {
        let mut subscripts = Vec::new();
        while let Some((base, subscript)) = self.base(game) {
            subscripts.push(subscript);
            game = base;
        }
        subscripts.reverse();
        if let Some(size) = self.work.store.as_heap(game) {
            self.number(size);
        } else {
            let [open, close] = if is_nested || !subscripts.is_empty() { ["(", ")"] } else { ["", ""] };
            self.text += open;
            for &option in self.work.ordered_options(game).iter().rev() {
                recurse(|| self.game(option, true))?;
            }
            self.text += close;
        }
        self.subscripts(&subscripts);
        // A chain of games with one option each is no longer than their names would be.
        (self.text.len() <= LONGEST_UNNAMED.max(if is_nested { 0 } else { 2 * subscripts.len() })).then_some(())
    }

    fn number(&mut self, number: u32) {
        let [open, close] = match number {
            ..10 => ["", ""],
            _ if self.is_latex => ["\\langle", "\\rangle"],
            _ => ["<", ">"],
        };
        _ = write!(self.text, "{open}{number}{close}");
    }

    fn subscripts(&mut self, subscripts: &[Subscript]) {
        let [open, close] = match subscripts {
            [_, ..] if self.is_latex => ["_{", "}"],
            _ if subscripts.iter().all(|&subscript| subscript == Subscript::Above) => ["", ""],
            _ => ["[", "]"],
        };
        self.text += open;
        for &subscript in subscripts {
            match subscript {
                Subscript::Above => self.text += if self.is_latex { "\\#" } else { "#" },
                Subscript::Plus(size) => self.number(size),
                Subscript::Minus(size) => {
                    self.text += "-";
                    self.number(size);
                }
            }
        }
        self.text += close;
    }

    /// The earlier game that this one is written as, with a subscript.
    ///
    /// If `G = H + *k` or `G + *k = H` with `H` born earlier, then `H` is an option of `G`, and the nim-values give `k`.
    fn base(&mut self, game: Id) -> Option<(Id, Subscript)> {
        checkpoint();
        if let Some(&known) = self.bases.get(&game) {
            return known;
        } else if self.work.store.as_heap(game).is_some() {
            return None;
        }
        let (even, is_odd) = self.work.store.even_form(game);
        let options = self.work.ordered_options(game);
        let mut gaps: Vec<(u32, Id)> = options.iter().map(|&option| (self.gap(game, option), option)).collect();
        gaps.retain(|&(size, _)| size >= 2 && (size % 2 == 1) == is_odd);
        gaps.sort_by_key(|&(size, _)| size);
        let found = (gaps.iter().find(|&&(_, option)| self.adds_up(option, game)))
            .map(|&(size, option)| (option, Subscript::Plus(size)))
            .or_else(|| {
                let &(size, option) = gaps.iter().find(|&&(_, option)| self.adds_up(game, option))?;
                Some((option, Subscript::Minus(size)))
            })
            .or(is_odd.then_some((even, Subscript::Plus(1))))
            .or((options.len() == 1).then(|| (options[0], Subscript::Above)));
        *self.bases.get_or_insert(game, || found)
    }

    /// The size of the only Nim heap that could take one game to the other.
    fn gap(&self, first: Id, second: Id) -> u32 {
        self.work.store.facts(first).nim_value ^ self.work.store.facts(second).nim_value
    }

    /// Whether `total` is `term` plus a Nim heap.
    fn adds_up(&mut self, term: Id, total: Id) -> bool {
        self.may_add_up(term, total)
            && self
                .work
                .store
                .heap(self.gap(term, total) as usize)
                .is_ok_and(|heap| self.work.sum(&[term, heap]) == total)
    }

    /// A test that a sum passes, and that makes no forms: each option of the total comes from a move in a term.
    fn may_add_up(&mut self, term: Id, total: Id) -> bool {
        let size = self.gap(term, total);
        if size <= 1 {
            return term == total || self.work.store.partner(term) == Some(total);
        } else if total <= STAR {
            // Only 0 and `*` have inverses.
            return false;
        } else if let Some(&known) = self.may_add_up.get(&(term, total)) {
            return known;
        }
        let [terms, totals] = [term, total].map(|game| self.work.store.options(game));
        let passes = recurse(|| {
            totals.into_iter().all(|option| {
                self.gap(term, option) < size && self.may_add_up(term, option)
                    || terms.iter().any(|&moved| self.gap(moved, option) == size && self.may_add_up(moved, option))
            })
        });
        *self.may_add_up.get_or_insert((term, total), || passes)
    }

    /// `g1=3,2; g2=g1,3,2,1; g2,g1`.
    fn with_names(&mut self, game: Id) {
        let mut names = Table::<Id, usize>::new();
        let followers = self.work.followers(game);
        let mut places = Table::new();
        places.extend(followers.iter().copied());
        for follower in followers {
            checkpoint();
            if self.work.store.as_heap(follower).is_some() {
                continue;
            } else if follower != game {
                names.insert(follower, names.len() + 1);
                _ = write!(self.text, "g{}=", names.len());
            }
            let mut options = self.work.store.options(follower);
            options.sort_by_cached_key(|option| places.get_index_of(option));
            for (index, option) in options.iter().rev().enumerate() {
                self.text += if index == 0 { "" } else { "," };
                match self.work.store.as_heap(*option) {
                    Some(size) => self.number(size),
                    None => _ = write!(self.text, "g{}", names[option]),
                }
            }
            self.subscripts(&[Subscript::Above][..usize::from(options.len() == 1)]);
            self.text += if follower == game { "" } else { "; " };
        }
    }
}
