//! Explanations are replayed, and each claim in them is put to the naive engine.

use cgt_core::{Game, Play, Player, Simplification, Step};
use cgt_tests::Tree;
use proptest::prelude::*;

use crate::samples::{Sample, agree, day_3, form, seeded};

fn tree_of(sides: &[Vec<Game>; 2]) -> Tree {
    Tree::with(|player| sides[player].iter().map(|&option| option.into()).collect())
}

fn remove(side: &mut Vec<Game>, option: Game) {
    side.remove(side.iter().position(|&other| other == option).expect("the step names an option"));
}

fn replay(simplification: &Simplification) {
    let mut sides = simplification.options.each_ref().map(|side| side.iter().map(|&(_, value)| value).collect());
    let whole = tree_of(&sides);
    for (step, after) in &simplification.steps {
        match *step {
            Step::Dominated { player, option, by } => {
                remove(&mut sides[player], option);
                assert!(sides[player].contains(&by) && Tree::from(by).is_liked_over(option.into(), player));
            }
            Step::Reversible { player, option, reply, ref replacements } => {
                assert!(Tree::from(option).options(player.opponent()).contains(&reply.into()));
                assert!(whole.is_liked_over(reply.into(), player) && reply.options(player).eq(replacements.clone()));
                remove(&mut sides[player], option);
                sides[player].extend(replacements);
            }
            Step::Simplest { number } => {
                assert!(sides.iter().flatten().all(|option| option.is_number()) && whole.equals(number.into()));
                sides = Player::BOTH.map(|player| number.options(player).collect());
            }
            _ => panic!("{step:?} cannot be replayed"),
        }
        assert_eq!(tree_of(&sides), tree_of(after));
    }
    assert_eq!(tree_of(&sides), Tree::from(simplification.value));
    assert_eq!(sides.each_ref().map(Vec::len), Player::BOTH.map(|player| tree_of(&sides).options(player).len()));
    agree(simplification.value, whole);
}

/// Checks that it is the player's move from `parts`, and gives what it leaves.
fn legal(play: Play, parts: [Game; 2], player: Player) -> [Game; 2] {
    assert!(Tree::from(play.from).options(player).contains(&play.to.into()));
    assert!(
        parts[0] == play.from && play.leaves == [play.to, parts[1]]
            || parts[1] == play.from && play.leaves == [parts[0], play.to]
    );
    play.leaves
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    #[ignore = "slow"]
    fn the_steps_reach_the_canonical_form(Sample(g) in form(), Sample(h) in day_3()) {
        for (form, tree) in [(g.form(), g), (g.form() + h.game().into(), g.canonical() + h)] {
            let simplifications = form.explain().unwrap();
            simplifications.iter().for_each(replay);
            agree(simplifications.last().unwrap().value, tree);
        }
    }

    #[test]
    fn the_difference_game_settles_a_comparison(Sample(g) in form(), Sample(h) in day_3()) {
        let difference = g.game().explain_comparison(h.game()).unwrap();
        let is_won = |[a, b]: [Game; 2], winner| Tree::from(a).is_liked_over((-b).into(), winner);
        for first in Player::BOTH {
            let opening = &difference.openings[first];
            assert_eq!(opening.winning_move.is_none(), g.is_liked_over(h, first.opponent()));
            let (parts, loser) = match opening.winning_move {
                Some(play) => (legal(play, difference.parts, first), first.opponent()),
                None => (difference.parts, first),
            };
            assert_eq!(opening.refutations.len(), parts.iter().map(|part| part.options(loser).count()).sum::<usize>());
            for &[attempt, answer] in &opening.refutations {
                assert!(is_won(legal(answer, legal(attempt, parts, loser), loser.opponent()), loser.opponent()));
            }
        }
    }
}
