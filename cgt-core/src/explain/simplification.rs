//! From a form to its canonical form, one step at a time.

use rustc_hash::FxHashSet;

use super::{check_options, few_options};
use crate::{Error, Form, FormView, Game, Player, checkpoint};

const MOST_STEPS: usize = 2000;
const MOST_FORMS: usize = 200;

/// One change to a form that keeps its value.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// An option is deleted, because the player likes another at least as much.
    Dominated {
        /// Whose option it is.
        player: Player,
        /// The option that goes.
        option: Game,
        /// The option that stays. It is the same value if that was there twice.
        by: Game,
    },
    /// An option is bypassed, because the opponent likes some reply to it at least as much as the whole game.
    Reversible {
        /// Whose option it is.
        player: Player,
        /// The option that goes.
        option: Game,
        /// The opponent's reply, through which it reverses.
        reply: Game,
        /// The player's options in `reply`, which take its place.
        replacements: Vec<Game>,
    },
    /// Every option is a number, and each of Left's is less than each of Right's.
    Simplest {
        /// The simplest number between them, whose canonical options take the place of all.
        number: Game,
    },
}

/// How one form comes to its canonical form.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Simplification {
    /// The form.
    pub form: Form,
    /// Left's and Right's options as they were written, each with its value.
    pub options: [Vec<(Form, Game)>; 2],
    /// Each step, with the options that it leaves. There is none if the values of the options are already canonical.
    pub steps: Vec<(Step, [Vec<Game>; 2])>,
    /// Where it ends.
    pub value: Game,
}

impl Form {
    /// How it simplifies, as a textbook would show it. Its own simplification comes last, after those of the braces
    /// inside it that are not canonical.
    ///
    /// ```
    /// use cgt_core::{Form, Game, Step};
    ///
    /// let star = Form::from(Game::STAR);
    /// let simplification = Form::new([star], []).explain()?.remove(0);
    /// assert!(matches!(simplification.steps[..], [(Step::Reversible { reply: Game::ZERO, .. }, _)]));
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::Limit`] if it has hundreds of options or of inner forms.
    pub fn explain(self) -> Result<Vec<Simplification>, Error> {
        let mut simplifications = Vec::new();
        for inner in inner_braces(self)? {
            simplifications.extend(Some(simplify(inner)?).filter(|inner| !inner.steps.is_empty()));
        }
        simplifications.push(simplify(self)?);
        Ok(simplifications)
    }
}

/// The brace forms written inside `form`, each once, and each after those inside it.
fn inner_braces(form: Form) -> Result<Vec<Form>, Error> {
    let (mut found, mut seen, mut waiting) = (Vec::new(), FxHashSet::default(), vec![(form, false)]);
    while let Some((next, is_opened)) = waiting.pop() {
        if is_opened {
            found.extend((next != form && matches!(next.view(), FormView::Braces(_))).then_some(next));
        } else if next.as_game().is_none() && seen.insert(next) {
            if seen.len() > MOST_FORMS {
                return Err(Error::Limit(format!("an explanation follows at most {MOST_FORMS} forms inside another")));
            }
            waiting.push((next, true));
            waiting.extend(parts(next).into_iter().rev().map(|part| (part, false)));
        }
    }
    Ok(found)
}

fn parts(form: Form) -> Vec<Form> {
    match form.view() {
        FormView::Canonical(_) | FormView::Position(_) => Vec::new(),
        FormView::Braces(sides) => sides.concat(),
        FormView::Sum(terms) => terms.to_vec(),
        FormView::Negative(part) | FormView::Multiple(_, part) => vec![part],
        FormView::Ordinal(a, b) | FormView::Conjunctive(a, b) | FormView::Selective(a, b) => vec![a, b],
    }
}

fn simplify(form: Form) -> Result<Simplification, Error> {
    let written = |player| -> Result<Vec<(Form, Game)>, Error> {
        let options = form.options(player)?;
        check_options(options.len())?;
        options.into_iter().map(|option| Ok((option, option.value()?))).collect()
    };
    let (options, value) = ([written(Player::Left)?, written(Player::Right)?], form.value()?);
    let mut sides = options.each_ref().map(|side| side.iter().map(|&(_, value)| value).collect::<Vec<_>>());
    let mut steps = Vec::new();
    while let Some(step) = take_step(&mut sides, value)? {
        if steps.len() == MOST_STEPS {
            return Err(Error::Limit(format!("an explanation has at most {MOST_STEPS} steps")));
        }
        steps.push((step, sides.clone()));
    }
    Ok(Simplification { form, options, steps, value })
}

/// Changes the options of a form that equals `value`, unless they are canonical.
fn take_step(sides: &mut [Vec<Game>; 2], value: Game) -> Result<Option<Step>, Error> {
    for player in Player::BOTH {
        let side = &mut sides[player];
        for (place, &option) in side.iter().enumerate() {
            checkpoint();
            // Of two equal options the later goes.
            let beats = |&(other, &by): &(usize, &Game)| player.likes(by, option) && (by != option || other < place);
            let best = side.iter().enumerate().filter(beats).map(|(_, &by)| by);
            if let Some(by) = best.reduce(|best, by| if player.likes(by, best) { by } else { best }) {
                side.remove(place);
                return Ok(Some(Step::Dominated { player, option, by }));
            }
        }
    }
    if value.is_number() && sides.iter().flatten().all(|option| option.is_number()) {
        let canonical = Player::BOTH.map(|player| value.options(player).collect());
        let has_changed = std::mem::replace(sides, canonical) != *sides;
        return Ok(has_changed.then_some(Step::Simplest { number: value }));
    }
    for player in Player::BOTH {
        for (place, &option) in sides[player].iter().enumerate() {
            let replies = few_options(option, player.opponent())?;
            if let Some(reply) = replies.into_iter().find(|&reply| player.likes(value, reply)) {
                let replacements = few_options(reply, player)?;
                sides[player].splice(place..=place, replacements.iter().copied());
                return Ok(Some(Step::Reversible { player, option, reply, replacements }));
            }
        }
    }
    Ok(None)
}
