# Generated from the table of built-in functions. To renew it, run UPDATE_DOCS=1 .ci/python.
import typing as _typing

from cgt._native import Game as _Game
from cgt._position import GameLike as _GameLike
from cgt._types import Player as _Player

def canonical(G: _GameLike) -> _typing.Any:
    """canonical(G)

    The value of `G`, forgetting how it was written. That matters to whatever sees the form, such as the
    base of an ordinal sum. Of a graph, a canonical labelling: isomorphic graphs give equal ones.

    At the cgt prompt:

        > [{-1|1}:1, canonical({-1|1}):1]
        [1/2, 1]
    """

def outcome(G: _GameLike) -> _typing.Any:
    """outcome(G)

    Who wins, as a string: `"L"` if Left wins whoever starts, `"R"` if Right does, `"P"` if whoever
    starts loses, and `"N"` if whoever starts wins.

    At the cgt prompt:

        > [outcome(g) for g in [^, -1, 0, *]]
        [L, R, P, N]
    """

def wins(G: _GameLike, player: _Player) -> bool:
    """wins(G, player)

    Whether the player wins by moving first. A large position is not solved: the search stops at the
    first winning move.

    At the cgt prompt:

        > [wins(domineering(5, 5), left), wins(*, right)]
        [false, true]
    """

def compare(G: _GameLike, H: _GameLike) -> str:
    """compare(G, H)

    How `G` stands to `H`, as a string: `"<"`, `">"`, `"="`, or `"||"` if they are confused.

    At the cgt prompt:

        > compare(^, *)
        ||
    """

def birthday(G: _GameLike) -> _typing.Any:
    """birthday(G)

    The day on which the value is born, which is the height of its canonical form.

    At the cgt prompt:

        > birthday(3/4)
        3
    """

def left_options(G: _GameLike) -> list[_typing.Any]:
    """left_options(G)

    Left's options in the canonical form.

    At the cgt prompt:

        > left_options(^*)
        [0, *]
    """

def right_options(G: _GameLike) -> list[_typing.Any]:
    """right_options(G)

    Right's options in the canonical form.

    At the cgt prompt:

        > right_options(3/4)
        [1]
    """

def followers(G: _GameLike) -> list[_typing.Any]:
    """followers(G)

    Every subposition of the canonical form, once each, starting with `G` itself.

    At the cgt prompt:

        > followers(^)
        [^, 0, *]
    """

def left_stop(G: _GameLike) -> _typing.Any:
    """left_stop(G)

    The number that play reaches if Left starts, and both play their best until the position is a
    number.

    At the cgt prompt:

        > left_stop({3|{2|1}})
        3
    """

def right_stop(G: _GameLike) -> _typing.Any:
    """right_stop(G)

    The number that play reaches if Right starts, and both play their best until the position is a
    number.

    At the cgt prompt:

        > right_stop({3|{2|1}})
        2
    """

def is_number(G: _GameLike) -> bool:
    """is_number(G)

    Whether `G` equals a number.

    At the cgt prompt:

        > is_number({0|1})
        true
    """

def is_integer(G: _GameLike) -> bool:
    """is_integer(G)

    Whether `G` equals an integer.

    At the cgt prompt:

        > is_integer({0|1})
        false
    """

def is_nimber(G: _GameLike) -> bool:
    """is_nimber(G)

    Whether `G` equals `*n` for some `n`.

    At the cgt prompt:

        > is_nimber({0,*|0,*})
        true
    """

def is_closed_form(G: _GameLike) -> bool:
    """is_closed_form(G)

    Whether `G` is a number plus a multiple of up plus a nimber, and so is written with no braces.

    At the cgt prompt:

        > [is_closed_form({1/2|1/2*}), is_closed_form({1|0})]
        [true, false]
    """

def is_all_small(G: _GameLike) -> bool:
    """is_all_small(G)

    Whether in every subposition of the canonical form either both players can move or neither can.

    At the cgt prompt:

        > [is_all_small(^), is_all_small(tiny(1))]
        [true, false]
    """

def is_infinitesimal(G: _GameLike) -> bool:
    """is_infinitesimal(G)

    Whether `G` lies between every negative and every positive number, so that both its stops are 0.

    At the cgt prompt:

        > is_infinitesimal(tiny(1))
        true
    """

def is_hot(G: _GameLike) -> bool:
    """is_hot(G)

    Whether the left stop is greater than the right stop, so that the temperature is positive.

    At the cgt prompt:

        > [is_hot({1|0}), is_hot(1*)]
        [true, false]
    """

def companion(G: _GameLike) -> _typing.Any:
    """companion(G)

    The game whose options are the companions of those of `G`, with 0 added for Left if `G >= 0` and for
    Right if `G <= 0`. It swaps 0 with `*`, and `^` with `^*`.

    At the cgt prompt:

        > map([0, *, ^, 1/2], companion)
        [*, 0, ^*, 1/2]
    """

def is_even(G: _GameLike) -> bool:
    """is_even(G)

    Whether `G` is 0, or all its canonical options are odd. Most games are neither even nor odd. A
    misère value is even if it is born before its sum with `*`.

    At the cgt prompt:

        > [is_even({3|1}), is_even(*2), is_even(misere(*2))]
        [true, false, true]
    """

def is_even_tempered(G: _GameLike) -> bool:
    """is_even_tempered(G)

    Whether `G` is a number, or all its canonical options are odd-tempered. Play then reaches a number
    in an even number of moves.

    At the cgt prompt:

        > map([1/2, {3|1}, {4|2||0|-2}], is_even_tempered)
        [true, false, true]
    """

def is_odd(G: _GameLike) -> bool:
    """is_odd(G)

    Whether `G` is not 0, and all its canonical options are even. A misère value is odd if it is not
    even.

    At the cgt prompt:

        > map([*, -3, 1/2], is_odd)
        [true, true, false]
    """

def is_odd_tempered(G: _GameLike) -> bool:
    """is_odd_tempered(G)

    Whether `G` is not a number, and all its canonical options are even-tempered.

    At the cgt prompt:

        > map([1/2, {3|1}, ^], is_odd_tempered)
        [false, true, false]
    """

def stop_count(G: _GameLike) -> _typing.Any:
    """stop_count(G)

    How many lines of play lead from the canonical form to a number: 1 for a number, and else the total
    over all of Left's options and all of Right's.

    At the cgt prompt:

        > map([1/2, {3||2|1}, *2], stop_count)
        [1, 3, 6]
    """

@_typing.overload
def explain(G: _GameLike) -> _typing.Any:
    """explain(G) or explain(G, relation, H) or explain(G, calculation)

    How `G` simplifies, as it was written: its options, each one that is dominated or reversible, and
    the simplicity rule. Given a comparison, as in `explain(^* > 0)` or `explain(^*, ">", 0)`, it plays
    the difference game. An impartial position gets a lesson for beginners: its binary columns, or a
    table worked back from the end. `explain(temperature(G))`, which is `explain(G, "temperature")`,
    shows that calculation, and so do `mean`, `atomic_weight` and `outcome`.

    At the cgt prompt:

        > explain({0,1|*})
        G = {0,1|*}

        1. Left's option 0 is dominated by 1, since 0 < 1. Left never needs it, so delete it.
           G = {1|*}

        No option is now dominated or reversible, so the canonical form is {1|*}.
    """

@_typing.overload
def explain(G: _GameLike, relation: _typing.Any, H: _GameLike) -> _typing.Any:
    """explain(G) or explain(G, relation, H) or explain(G, calculation)

    How `G` simplifies, as it was written: its options, each one that is dominated or reversible, and
    the simplicity rule. Given a comparison, as in `explain(^* > 0)` or `explain(^*, ">", 0)`, it plays
    the difference game. An impartial position gets a lesson for beginners: its binary columns, or a
    table worked back from the end. `explain(temperature(G))`, which is `explain(G, "temperature")`,
    shows that calculation, and so do `mean`, `atomic_weight` and `outcome`.

    At the cgt prompt:

        > explain({0,1|*})
        G = {0,1|*}

        1. Left's option 0 is dominated by 1, since 0 < 1. Left never needs it, so delete it.
           G = {1|*}

        No option is now dominated or reversible, so the canonical form is {1|*}.
    """

@_typing.overload
def explain(G: _GameLike, calculation: _typing.Any) -> _typing.Any:
    """explain(G) or explain(G, relation, H) or explain(G, calculation)

    How `G` simplifies, as it was written: its options, each one that is dominated or reversible, and
    the simplicity rule. Given a comparison, as in `explain(^* > 0)` or `explain(^*, ">", 0)`, it plays
    the difference game. An impartial position gets a lesson for beginners: its binary columns, or a
    table worked back from the end. `explain(temperature(G))`, which is `explain(G, "temperature")`,
    shows that calculation, and so do `mean`, `atomic_weight` and `outcome`.

    At the cgt prompt:

        > explain({0,1|*})
        G = {0,1|*}

        1. Left's option 0 is dominated by 1, since 0 < 1. Left never needs it, so delete it.
           G = {1|*}

        No option is now dominated or reversible, so the canonical form is {1|*}.
    """

def info(G: _GameLike) -> _typing.Any:
    """info(G)

    The value at a glance: its names, who wins, its birthday, stops, mean, temperature and atomic
    weight. Of a Go endgame, each region's count, the size of its move and whether that is sente, and
    the best moves.

    At the cgt prompt:

        > info({0|^*})
        value          ^^
        braces         {0|^*}
        unicode        ⇑
        latex          {\\Uparrow}
        outcome        L: Left wins, whoever starts
        birthday       3
        left stop      0
        right stop     0
        confused with  no number
        mean           0
        temperature    0
        atomic weight  2
        classes        all-small, infinitesimal, tepid
    """

def outline(G: _GameLike, depth: _typing.Any = ...) -> str:
    """outline(G, depth?)

    A value as an indented outline, in a string: a line for each of Left's options and Right's, with its
    stops and temperature. One that is too long for its line is opened in turn, down to `depth` moves,
    by default 2.

    At the cgt prompt:

        > outline({4|{2|0}})
        {4|{2|0}}  stops 4, 2; temperature 3/2
          L 4
          R {2|0}  stops 2, 0; temperature 1
    """

def day(n: _typing.Any, class_: _typing.Any = ...) -> list[_typing.Any]:
    """day(n, class?)

    The values born by day `n`, up to day 3, each after all that are less than it. The class is
    `"number"`, `"nimber"`, `"all-small"`, `"infinitesimal"`, `"self-negative"`, `"hot"`, `"tepid"` or
    `"reduced"`. The all-small and the reduced values go on to day 4, and numbers and nimbers further.

    At the cgt prompt:

        > [day(1), day(2, "self-negative")]
        [[-1, 0, *, 1], [0, *, *2, {1|-1}]]
    """

def antichains(xs: _typing.Any) -> _typing.Any:
    """antichains(xs)

    The sets of items that are all confused with each other, smallest first, starting with the empty
    set.

    At the cgt prompt:

        > antichains([0, *, ^])
        [[], [0], [*], [^], [0, *], [*, ^]]
    """

def count_antichains(xs: _typing.Any) -> _typing.Any:
    """count_antichains(xs)

    The length of `antichains(xs)`, found without making the list.

    At the cgt prompt:

        > count_antichains(day(3, "all-small"))
        10448
    """

def covers(xs: _typing.Any) -> _typing.Any:
    """covers(xs)

    The edges of the Hasse diagram: each pair `[G, H]` with `G < H` and no item between them.

    At the cgt prompt:

        > covers(day(1))
        [[-1, 0], [-1, *], [0, 1], [*, 1]]
    """

def ranks(xs: _typing.Any) -> _typing.Any:
    """ranks(xs)

    For each item, the length of the longest chain of items below it.

    At the cgt prompt:

        > ranks(day(1))
        [0, 1, 1, 2]
    """

def width(xs: _typing.Any) -> _typing.Any:
    """width(xs)

    The size of the largest antichain.

    At the cgt prompt:

        > width(day(2))
        4
    """

def mean(G: _GameLike) -> _typing.Any:
    """mean(G)

    What each of many copies of `G` is worth on average.

    At the cgt prompt:

        > mean({4|{1|-1}})
        2
    """

def temperature(G: _GameLike) -> _typing.Any:
    """temperature(G)

    How urgent it is to move: the tax on each move at which `G` freezes. An integer has -1, `m/2^n` has
    `-1/2^n`, and any other game that is not hot has 0.

    At the cgt prompt:

        > [temperature(g) for g in [{3|0}, ^, 3/4, 2]]
        [3/2, 0, -1/4, -1]
    """

def thermograph(G: _GameLike) -> _typing.Any:
    """thermograph(G)

    The two stops of `cool(G, t)` as `t` rises from -1. Each wall is straight between the points shown,
    and the two go on from the last as a mast at the mean.

    At the cgt prompt:

        > thermograph({3|1})
        mean 2, temperature 1; left wall 4 at t=-1, 2 at t=1; right wall 0 at t=-1, 2 at t=1
    """

def wall(G: _GameLike, player: _Player) -> list[_typing.Any]:
    """wall(G, player)

    The corners of the player's wall of the thermograph, each as `[t, stop]`.

    At the cgt prompt:

        > wall({4|{2|0}}, right)
        [[-1, 2], [1, 2], [3/2, 5/2]]
    """

def cool(G: _GameLike, t: _typing.Any) -> _typing.Any:
    """cool(G, t)

    `G` when each move is taxed by `t`, a number above -1. It is `G` for an integer, the mean if `t` is
    above the temperature, and else `{cool(GL, t) - t | cool(GR, t) + t}`. So at exactly the temperature
    an infinitesimal survives.

    At the cgt prompt:

        > [cool({1|-1}, t) for t in [1/2, 1, 2]]
        [{1/2|-1/2}, *, 0]
    """

def freeze(G: _GameLike) -> _typing.Any:
    """freeze(G)

    `G` cooled by exactly its temperature: its mean plus an infinitesimal. A number stays as it is.

    At the cgt prompt:

        > freeze({3|0})
        3/2*
    """

def heat(G: _GameLike, t: _typing.Any) -> _typing.Any:
    """heat(G, t)

    `G` if it is a number, and else `{heat(GL, t) + t | heat(GR, t) - t}`. `t` is any game.

    At the cgt prompt:

        > heat(^, 1)
        {1|{0|-2}}
    """

def overheat(G: _GameLike, s: _typing.Any, t: _typing.Any) -> _typing.Any:
    """overheat(G, s, t)

    `n` copies of `s` if `G` is the integer `n`, and else `{overheat(GL, s, t) + t | overheat(GR, s, t)
    - t}`.

    At the cgt prompt:

        > overheat(1/2, 1*, 1)
        {1|*}
    """

def incentives(G: _GameLike, player: _Player = ...) -> list[_typing.Any]:
    """incentives(G, player?)

    What a move gains for the one who makes it, `GL - G` or `G - GR`. With no player, those of both that
    no other exceeds.

    At the cgt prompt:

        > [incentives(^), incentives(^, left)]
        [[^*], [v]]
    """

def reduced(G: _GameLike) -> _typing.Any:
    """reduced(G)

    The reduced canonical form: the simplest game that differs from `G` by an infinitesimal.

    At the cgt prompt:

        > reduced({2*,{2|1}|^})
        {2|0}
    """

def confusion_interval(G: _GameLike) -> _typing.Any:
    """confusion_interval(G)

    The numbers that `G` is confused with, as a string. A square bracket includes its end.

    At the cgt prompt:

        > [confusion_interval(g) for g in [{1|*}, *, ^]]
        [(0, 1], [0, 0], empty]
    """

def best_move(P: _GameLike, player: _Player) -> _typing.Any:
    """best_move(P, player)

    A move that gets the best score against perfect play, and that score. A ko on a Go board is no
    obstacle if the score is the same whoever wins it.

    At the cgt prompt:

        > best_move({2|-2} + {{9|1}|0}, left)
        in part 2, move to {9|1}: perfect play scores 3
    """

def best_score(P: _GameLike, first: _typing.Any) -> _typing.Any:
    """best_score(P, first)

    The score when `first` starts and both play perfectly. It is that player's stop.

    At the cgt prompt:

        > best_score([{n|-n} for n in 1..10], left)
        5
    """

def orthodox_moves(P: _GameLike, player: _Player, t: _typing.Any = ...) -> _typing.Any:
    """orthodox_moves(P, player, t?)

    The moves that are best when every move is taxed by the ambient temperature `t`, by default the
    highest temperature. They are in each part that is at least that hot, or else in the hottest.

    At the cgt prompt:

        > [orthodox_moves({5,{9|4}|-5}, left, t) for t in [0, 3]]
        [[move to 5], [move to {9|4}]]
    """

def hotstrat(P: _GameLike, player: _Player) -> _typing.Any:
    """hotstrat(P, player)

    The orthodox move in the hottest part. No theorem says how well that does.

    At the cgt prompt:

        > hotstrat({1|-1} + {4|0}, left)
        in part 2, move to 4: orthodox at t=2
    """

def sentestrat(P: _GameLike, player: _Player, ambient: _typing.Any = ..., part: _typing.Any = ...) -> _typing.Any:
    """sentestrat(P, player, ambient?, part?)

    The ambient is the lowest that the highest temperature has been. If the opponent has just moved in
    the part with the given number and left it hotter than that, answer there; otherwise play in the
    hottest part. Move orthodox at the ambient. From the start of a game it is sure of the mean.

    At the cgt prompt:

        > sentestrat({1|-1} + {4|0}, left)
        in part 2, move to 4: orthodox at t=2, and sure of at least 2
    """

def thermostrat(P: _GameLike, player: _Player) -> _typing.Any:
    """thermostrat(P, player)

    The move that the compound thermograph recommends: at the least temperature where the player's wall
    reaches furthest, play orthodox in the widest part. It is sure of the value there.

    At the cgt prompt:

        > thermostrat({1|-1} + {4|0}, left)
        in part 2, move to 4: orthodox at t=0, and sure of at least 3
    """

def guarantee(P: _GameLike, strategy: _typing.Any, player: _Player, first: _typing.Any = ...) -> _typing.Any:
    """guarantee(P, strategy, player, first?)

    The score that the player is sure of with `"hotstrat"`, `"sentestrat"`, `"thermostrat"` or
    `"perfect"`, when `first` starts: by default the player. A theorem gives it at once for sentestrat
    and thermostrat. Hotstrat has none, so its guarantee is its `strategy_score`.

    At the cgt prompt:

        > [guarantee({1|-1} + {4|0}, "sentestrat", left, first) for first in [left, right]]
        [2, 0]
    """

def strategy_score(P: _GameLike, strategy: _typing.Any, player: _Player, first: _typing.Any = ...) -> _typing.Any:
    """strategy_score(P, strategy, player, first?)

    The score that the strategy gets against an opponent who knows it and plays perfectly. Every line is
    searched, so this is for small sums.

    At the cgt prompt:

        > [strategy_score({2|-2} + {{9|1}|0}, s, left) for s in ["hotstrat", "perfect"]]
        [2, 3]
    """

def compound_thermograph(P: _GameLike, player: _Player = ...) -> _typing.Any:
    """compound_thermograph(P, player?)

    For Left, who is the default, its right wall is the sum of the parts' right walls, and its left wall
    stands off from that by the greatest width of any one part. `draw` makes its picture.

    At the cgt prompt:

        > compound_thermograph({1|-1} + {4|0})
        Left is sure of 3, at t=0; mean 2; left wall 3 at t=0, 3 at t=1, 2 at t=2; right wall -1 at t=0, 1 at t=1, 2 at t=2
    """

def dissociation(G: _GameLike) -> list[_typing.Any]:
    """dissociation(G)

    The thermal dissociation, as pairs `[t, e]` from the hottest down. Each `e` is infinitesimal, and
    `G` is its mean plus the sum of all `heat(e, t)`.

    At the cgt prompt:

        > dissociation({1|-1} + {4|0} + ^)
        [[2, *], [1, *], [0, ^]]
    """

def tiny(G: _GameLike) -> _typing.Any:
    """tiny(G)

    `{0|{0|-G}}`, also written `⧾G` or `+_G`.

    At the cgt prompt:

        > tiny(2)
        {0|{0|-2}}
    """

def miny(G: _GameLike) -> _typing.Any:
    """miny(G)

    `{{G|0}|0}`, the negative of `tiny(G)`.

    At the cgt prompt:

        > miny(2)
        {{2|0}|0}
    """

def atomic_weight(G: _GameLike) -> _typing.Any:
    """atomic_weight(G)

    How many ups `G` is worth, to within `^` plus a remote star. Every all-small game has one. Another
    infinitesimal has the weight `W` that the same recursion gives, counting 0 for a number, only if `v
    + *N <= G - norton(W, ^) <= ^ + *N` for a remote `*N`.

    At the cgt prompt:

        > [atomic_weight(g) for g in [^^*, *2, {^^|vv}]]
        [2, 0, *]
    """

def norton(G: _GameLike, U: _GameLike) -> _typing.Any:
    """norton(G, U)

    The Norton product, `G` copies of `U`. If `G` is not an integer it is `{norton(GL, U) + U + D |
    norton(GR, U) - U - D}`, where `D` ranges over the incentives of `U`.

    At the cgt prompt:

        > norton(1/2, ^)
        {^^*|v*}
    """

@_typing.overload
def uptimal(G: _GameLike) -> _typing.Any:
    """uptimal(G) or uptimal(text)

    `G` as a number, a nimber and powers of up, as a string. The digits after the point count `^`,
    `^<2>`, `^<3>` and so on, and one that is negative or over 9 stands in parentheses. Given such a
    string, it reads it back as a game, since `0.25` without its quotes is the number 1/4.

    At the cgt prompt:

        > [uptimal(x) for x in [^[3], 1/2 + ^^ - ^<3> + *, "0.11"]]
        [0.111, 1/2 + 0.20(-1)*, {^|*}]
    """

@_typing.overload
def uptimal(text: _typing.Any) -> _typing.Any:
    """uptimal(G) or uptimal(text)

    `G` as a number, a nimber and powers of up, as a string. The digits after the point count `^`,
    `^<2>`, `^<3>` and so on, and one that is negative or over 9 stands in parentheses. Given such a
    string, it reads it back as a game, since `0.25` without its quotes is the number 1/4.

    At the cgt prompt:

        > [uptimal(x) for x in [^[3], 1/2 + ^^ - ^<3> + *, "0.11"]]
        [0.111, 1/2 + 0.20(-1)*, {^|*}]
    """

def uptimal_digits(G: _GameLike) -> list[_typing.Any]:
    """uptimal_digits(G)

    The digits of `uptimal(G)`, as a list.

    At the cgt prompt:

        > uptimal_digits({0|v*})
        [0, 1]
    """

def compare_remote_star(G: _GameLike) -> _typing.Any:
    """compare_remote_star(G)

    How `G` stands to every large enough nimber, as a string: `"<"`, `">"` or `"||"`.

    At the cgt prompt:

        > [compare_remote_star(g) for g in [^*, *2, v]]
        [>, ||, <]
    """

def up_bracket(G: _GameLike) -> list[_typing.Any]:
    """up_bracket(G)

    The greatest `m` and the least `n` with `m * ^ <= G <= n * ^`, for an infinitesimal `G`.

    At the cgt prompt:

        > [up_bracket(*), up_bracket(tiny(1))]
        [[-2, 2], [0, 1]]
    """

def game_power(G: _GameLike, x: _typing.Any) -> _typing.Any:
    """game_power(G, x)

    `{0 | H - game_power_sum(G, x - 1)}`, for `G = {0|H}` and a number or pseudonumber `x` that is at
    least 1. For `^` it is `^<x>`.

    At the cgt prompt:

        > game_power(^, 3) == ^<3>
        true
    """

def game_power_sum(G: _GameLike, x: _typing.Any) -> _typing.Any:
    """game_power_sum(G, x)

    0 if `x` is 0, and else `G:y`, where `1:y = x`, for a positive number or pseudonumber `x`. For `^`
    it is `^[x]`, the sum of the powers up to `x`.

    At the cgt prompt:

        > game_power_sum(^, 3) == ^ + ^<2> + ^<3>
        true
    """

def is_atomic(G: _GameLike) -> bool:
    """is_atomic(G)

    Whether `G` has an `atomic_weight`.

    At the cgt prompt:

        > map([^*, tiny(1), 1 + ^], is_atomic)
        [true, true, false]
    """

def is_number_tiny(G: _GameLike) -> bool:
    """is_number_tiny(G)

    Whether `G` is a number, or a number plus `tiny(H)` or `miny(H)` where the left stop of `H` is
    positive.

    At the cgt prompt:

        > map([2 + tiny(1), miny({2|1}), ^], is_number_tiny)
        [true, true, false]
    """

def is_uptimal(G: _GameLike) -> bool:
    """is_uptimal(G)

    Whether `G` is a number, plus a nimber, plus a sum of powers of up, so that `uptimal` can write it.

    At the cgt prompt:

        > map([1/2 + ^<3> + *, tiny(1)], is_uptimal)
        [true, false]
    """

def conjunctive(G: _GameLike, H: _GameLike) -> _Game:
    """conjunctive(G, H)

    The game in which a move must be made in both parts.

    At the cgt prompt:

        > [conjunctive({|}, *), conjunctive({*|*}, *)]
        [0, *]
    """

def selective(G: _GameLike, H: _GameLike) -> _Game:
    """selective(G, H)

    The game in which a move is made in either part or in both.

    At the cgt prompt:

        > [selective({|}, *), selective({*|*}, *)]
        [*, *3]
    """

def conway_product(G: _GameLike, H: _GameLike) -> _typing.Any:
    """conway_product(G, H)

    Conway's product of the two canonical forms. It is the usual product on numbers, and the nim product
    on nimbers.

    At the cgt prompt:

        > [conway_product(3/2, -1/4), conway_product(*2, *2), conway_product(^, *)]
        [-3/8, *3, *2]
    """

def order(G: _GameLike, bound: _typing.Any) -> _typing.Any:
    """order(G, bound)

    The least number of copies of `G` that add up to 0, or 0 if no number up to `bound` does. It is
    always a power of 2.

    At the cgt prompt:

        > [order(g, 64) for g in [0, *2, {1|-1*}, ^]]
        [1, 2, 4, 0]
    """

def ordinal_product(P: _GameLike, Q: _typing.Any) -> _Game:
    """ordinal_product(P, Q)

    The ordinal product of two games as they are written. If `Q` is a Hackenbush stalk, it has a copy of
    `P` for each blue edge, and one of `-P` for each red one.

    At the cgt prompt:

        > [ordinal_product(1/2, 3), ordinal_product(*2, *3)]
        [21/32, *6]
    """

def subordinate(G: _GameLike, base: _typing.Any) -> _typing.Any:
    """subordinate(G, base)

    The `H` with `base:H == G`, for the base as it is written. It is an error if there is none. `G` may
    be a stopper.

    At the cgt prompt:

        > [subordinate(5/8, 1), subordinate(*6, *2), subordinate(over, 1)]
        [-3/4, *4, off]
    """

def moves(P: _GameLike, player: _Player = ...) -> list[_typing.Any]:
    """moves(P, player?)

    Every move of the player, term by term.

    At the cgt prompt:

        > moves({2,*|0} + 1, left)
        [2 + 1, * + 1, {2,*|0} + 0]
    """

def winning_moves(P: _GameLike, player: _Player = ...) -> list[_typing.Any]:
    """winning_moves(P, player?)

    The moves after which the player wins. There are none if the player loses by starting.

    At the cgt prompt:

        > winning_moves(domineering("..|.#") + 1/2, left)
        [domineering("#.|##") + 1/2]
    """

def winning_move(P: _GameLike, player: _Player = ...) -> _typing.Any:
    """winning_move(P, player?)

    One move after which the player wins, without finding them all. It is an error if there is none.

    At the cgt prompt:

        > winning_move(domineering("..|.#") + 1/2, left)
        domineering("#.|##") + 1/2
    """

def best_moves(P: _GameLike, player: _Player = ...) -> list[_typing.Any]:
    """best_moves(P, player?)

    The moves that no other move dominates, so that one of them is best whatever else is being played.
    Moves of equal value are all listed.

    At the cgt prompt:

        > best_moves({3,2,{4|1}|0}, left)
        [3, {4|1}]
    """

def components(P: _GameLike) -> list[_typing.Any]:
    """components(P)

    The parts that do not affect each other: the terms of a sum, and the separate regions of each
    position. Of a graph, its connected components.

    At the cgt prompt:

        > components(domineering("..#.|###."))
        [domineering(".."), domineering(".|.")]
    """

def positions(P: _GameLike) -> list[_typing.Any]:
    """positions(P)

    Every position that can be reached with the players moving in any order, `P` first. Mirror images
    count as different.

    At the cgt prompt:

        > positions(domineering(1, 3))
        [domineering("..."), domineering("##."), domineering(".##")]
    """

def count_positions(P: _GameLike) -> _typing.Any:
    """count_positions(P)

    The length of `positions(P)`, without making the list.

    At the cgt prompt:

        > count_positions(cram(3, 3))
        98
    """

def alternating_states(P: _GameLike, first: _typing.Any) -> list[_typing.Any]:
    """alternating_states(P, first)

    Every `[position, player to move]` that can be reached when the players strictly take turns and
    `first` starts, the nearest first.

    At the cgt prompt:

        > alternating_states({1|*}, right)
        [[{1|*}, right], [*, left], [0, right]]
    """

def count_moves(P: _GameLike, first: _typing.Any = ...) -> _typing.Any:
    """count_moves(P, first?)

    How many moves both players have, added up over `positions(P)`. With `first`, how many the player to
    move has, added up over `alternating_states(P, first)`.

    At the cgt prompt:

        > [count_moves(domineering(2, 2)), count_moves(domineering(2, 2), left)]
        [8, 2]
    """

def by_search(P: _GameLike) -> _typing.Any:
    """by_search(P)

    The value found by playing out every move, with no theorem about the ruleset, no symmetry and no
    splitting into components. It is slow, and is for checking a rule against.

    At the cgt prompt:

        > by_search(cram(2, 3))
        *
    """

def is_impartial(P: _GameLike) -> bool:
    """is_impartial(P)

    Whether `P` is written so that both players have the same moves throughout.

    At the cgt prompt:

        > [is_impartial(cram(2, 2) + *), is_impartial({*|*,1})]
        [true, false]
    """

def as_written(P: _GameLike) -> _typing.Any:
    """as_written(P)

    The same game, shown as it was written and not as its value.

    At the cgt prompt:

        > as_written({0,*|*} - domineering(1, 2))
        {0,*|*} - domineering("..")
    """

def move_words(move: _typing.Any) -> str:
    """move_words(move)

    A move in the game's own words.

    At the cgt prompt:

        > move_words(moves(domineering(2, 2), left)[1])
        vertical domino at b1
    """

def dicotic_variant(P: _GameLike) -> _Game:
    """dicotic_variant(P)

    The same game, but play ends as soon as either player has no move.

    At the cgt prompt:

        > dicotic_variant(domineering(2, 3))
        ^
    """

def impartial_variant(P: _GameLike) -> _Game:
    """impartial_variant(P)

    The same game, but either player may make the moves of both.

    At the cgt prompt:

        > impartial_variant(domineering(3, 4)) == cram(3, 4)
        true
    """

def sensible_lines(P: _GameLike, player: _Player) -> list[_typing.Any]:
    """sensible_lines(P, player)

    For each of the player's options `K` in the canonical form, a line of play from `P` to a position
    that equals `K`. The player's moves are at least as good as `K`, and the opponent's replies reverse
    them: they are no better than `P`.

    At the cgt prompt:

        > sensible_lines({^|0}, left)
        [[^, *, 0]]
    """

def sensible_options(P: _GameLike, player: _Player) -> list[_typing.Any]:
    """sensible_options(P, player)

    For each of the player's options in the canonical form, one move of `P` that is at least as good.

    At the cgt prompt:

        > sensible_options({3,2,{4|1},{6|5}|0}, left)
        [{6|5}]
    """

def twisted_variant(P: _GameLike) -> _Game:
    """twisted_variant(P)

    The same game, but the players swap roles after every move.

    At the cgt prompt:

        > twisted_variant(domineering(3, 3))
        {1|-1}
    """

def impartial(*options: _typing.Any) -> _typing.Any:
    """impartial(options...)

    The game in which either player may move to any of the options, which may be given as a list.

    At the cgt prompt:

        > ruleset heap(n) = impartial([heap(k) for k in 0..n - 1]); heap(3)
        *3
    """

def grundy(G: _GameLike) -> _typing.Any:
    """grundy(G)

    The nim-value, or Grundy value: the `n` for which `G` equals `*n`.

    At the cgt prompt:

        > grundy(nim(3, 5) + kayles(5))
        2
    """

def mex(*values: _typing.Any) -> _typing.Any:
    """mex(values...)

    The least whole number that is not among the values.

    At the cgt prompt:

        > mex([0, 1, 3])
        2
    """

def nim_sum(*values: _typing.Any) -> _typing.Any:
    """nim_sum(values...)

    The sum in binary without carrying.

    At the cgt prompt:

        > nim_sum(3, 5, 7)
        1
    """

def nim_product(*values: _typing.Any) -> _typing.Any:
    """nim_product(values...)

    The product in the field of nimbers: `ab` is the mex of the nim-sums of `a'b`, `ab'` and `a'b'`, for
    `a' < a` and `b' < b`.

    At the cgt prompt:

        > nim_product(8, 8)
        13
    """

def nim_inverse(a: _typing.Any) -> _typing.Any:
    """nim_inverse(a)

    The number whose nim-product with `a` is 1.

    At the cgt prompt:

        > nim_inverse(4)
        15
    """

def nim_quotient(a: _typing.Any, b: _typing.Any) -> _typing.Any:
    """nim_quotient(a, b)

    The nim-product of `a` and the inverse of `b`.

    At the cgt prompt:

        > nim_quotient(13, 8)
        8
    """

def nim_power(a: _typing.Any, n: _typing.Any) -> _typing.Any:
    """nim_power(a, n)

    The nim-product of `n` copies of `a`, or of its inverse if `n` is negative.

    At the cgt prompt:

        > nim_power(4, 5)
        2
    """

def nim_sqrt(a: _typing.Any) -> _typing.Any:
    """nim_sqrt(a)

    The number whose nim-product with itself is `a`.

    At the cgt prompt:

        > nim_sqrt(13)
        8
    """

def ugly_product(a: _typing.Any, b: _typing.Any) -> _typing.Any:
    """ugly_product(a, b)

    The ugly product, which is commutative and distributes over the nim-sum. For a power of two `n` and
    any `k < n`, that of `n` and `n` is `ceiling(n / 2)`, and that of `n` and `k` is `floor(k / 2)`,
    plus `n` if `k` has an odd number of 1 bits.

    At the cgt prompt:

        > ugly_product(5, 2)
        7
    """

def nim_sequence(rules: _typing.Any, n: _typing.Any) -> list[_typing.Any]:
    """nim_sequence(rules, n)

    The nim-values of the single heaps from 0 to `n`. The rules may be a function or a ruleset of your
    own.

    At the cgt prompt:

        > nim_sequence("0.77", 5)
        [0, 1, 2, 3, 1, 4]
    """

@_typing.overload
def period(rules: _typing.Any, last_heap: _typing.Any = ...) -> list[_typing.Any]:
    """period(rules, last_heap?) or period(partizan_subtraction, left_set, right_set, last_heap?)

    The least period of the nim-values and the first heap from which they repeat, proved by the
    periodicity theorem. If each period adds a constant, that saltus is a third item. If the heaps up to
    `last_heap` prove none, it is a string that says so, or that gives a period which is only observed.
    Without `last_heap` the search ends after a fixed amount of work. For the values of a partizan
    subtraction game the `rules` may also be `[left_set, right_set]`, or any of its positions.

    At the cgt prompt:

        > [period("0.77"), period("0.6", 1000), period(partizan_subtraction, [1, 2], [1, 2])]
        [[12, 71], no period found up to 1000, [3, 0]]
    """

@_typing.overload
def period(partizan_subtraction: _typing.Any, left_set: _typing.Any, right_set: _typing.Any, last_heap: _typing.Any = ...) -> list[_typing.Any]:
    """period(rules, last_heap?) or period(partizan_subtraction, left_set, right_set, last_heap?)

    The least period of the nim-values and the first heap from which they repeat, proved by the
    periodicity theorem. If each period adds a constant, that saltus is a third item. If the heaps up to
    `last_heap` prove none, it is a string that says so, or that gives a period which is only observed.
    Without `last_heap` the search ends after a fixed amount of work. For the values of a partizan
    subtraction game the `rules` may also be `[left_set, right_set]`, or any of its positions.

    At the cgt prompt:

        > [period("0.77"), period("0.6", 1000), period(partizan_subtraction, [1, 2], [1, 2])]
        [[12, 71], no period found up to 1000, [3, 0]]
    """

def find_period(xs: _typing.Any) -> _typing.Any:
    """find_period(xs)

    `[p, e, s]`: the least `p`, and for it the least `e`, with `xs[i + p] == xs[i] + s` for all `i` from
    `e` on, where `e` is in the first half of the list and three periods follow it. It is observed, not
    proved. The items may be any values, and the saltus `s` is 0 unless they are numbers or games that
    are not loopy. If there is no such period, it is a string that says so.

    At the cgt prompt:

        > find_period([k + mod(k, 2) for k in 0..19])
        [2, 0, 2]
    """

def retrograde(P: _GameLike) -> str:
    """retrograde(P)

    The outcome found by working back from the end, which allows play to go round in circles. It is
    `"D"` if best play never ends when one of the players starts.

    At the cgt prompt:

        > retrograde(loopy_poker_nim([1, 2], 3, 0))
        N
    """

def misere_outcome(P: _GameLike) -> str:
    """misere_outcome(P)

    Who wins in misère play, as `"L"`, `"R"`, `"P"` or `"N"`. The game may be partizan.

    At the cgt prompt:

        > [misere_outcome(nim(1, 1, 1)), misere_outcome(nim(2, 2))]
        [P, P]
    """

def misere_winning_moves(P: _GameLike, player: _Player = ...) -> list[_typing.Any]:
    """misere_winning_moves(P, player?)

    The moves after which the player wins in misère play.

    At the cgt prompt:

        > misere_winning_moves(nim(1, 1, 5))
        [nim(1, 1, 1)]
    """

def misere_grundy(P: _GameLike) -> _typing.Any:
    """misere_grundy(P)

    The misère nim-value: the mex of those of the options, or 1 if there is no move.

    At the cgt prompt:

        > [misere_grundy(nim(n)) for n in 0..3]
        [1, 0, 2, 3]
    """

def genus(P: _GameLike) -> str:
    """genus(P)

    The genus, as a string: the nim-value, then `^`, then the misère nim-values beside 0, 1, 2, ... Nim
    heaps of size 2, of which the last two alternate for ever. An exponent over 9 stands in parentheses.

    At the cgt prompt:

        > [genus(nim(2, 2)), genus(0), genus(kayles(5))]
        [0^02, 0^120, 4^146]
    """

def genus_by_search(P: _GameLike) -> str:
    """genus_by_search(P)

    The genus found by playing out every move, with no rule for adding tame games. It is slow, and is
    for checking such a rule against.

    At the cgt prompt:

        > genus_by_search(nim(2, 3))
        1^13
    """

def is_tame(P: _GameLike) -> bool:
    """is_tame(P)

    Whether `P` has the genus of a position of Nim; if not, it is wild. Its options may still be wild.

    At the cgt prompt:

        > [n for n in 1..12 if not is_tame(kayles(n))]
        [5, 9, 11, 12]
    """

def onside(G: _GameLike) -> _typing.Any:
    """onside(G)

    The stopper that `G` equals if Left wins all endless play.

    At the cgt prompt:

        > onside(tis)
        1
    """

def offside(G: _GameLike) -> _typing.Any:
    """offside(G)

    The stopper that `G` equals if Right wins all endless play.

    At the cgt prompt:

        > offside(dud)
        off
    """

def upsum(G: _GameLike, H: _GameLike) -> _typing.Any:
    """upsum(G, H)

    The onside of the sum of two stoppers.

    At the cgt prompt:

        > upsum(over, under)
        over
    """

def downsum(G: _GameLike, H: _GameLike) -> _typing.Any:
    """downsum(G, H)

    The offside of the sum of two stoppers.

    At the cgt prompt:

        > downsum(over, under)
        under
    """

def degree(G: _GameLike) -> _typing.Any:
    """degree(G)

    How loopy a stopper is: `upsum(G, -G)`. A short game has 0.

    At the cgt prompt:

        > degree(upon)
        ^<on>
    """

def is_idempotent(G: _GameLike) -> bool:
    """is_idempotent(G)

    Whether `G + G` equals `G`.

    At the cgt prompt:

        > [is_idempotent(over), is_idempotent(upon)]
        [true, false]
    """

def upsum_variety(G: _GameLike, D: _typing.Any) -> _typing.Any:
    """upsum_variety(G, D)

    `upsum(G, downsum(-G, -D))`, for a stopper `G` and an idempotent `D`.

    At the cgt prompt:

        > upsum_variety(2over, over)
        over
    """

def downsum_variety(G: _GameLike, D: _typing.Any) -> _typing.Any:
    """downsum_variety(G, D)

    `downsum(G, upsum(-G, D))`, for a stopper `G` and an idempotent `D`.

    At the cgt prompt:

        > downsum_variety(2under, over)
        under
    """

def is_stable(G: _GameLike) -> bool:
    """is_stable(G)

    Whether the two varieties of a stopper agree at its own degree, which must be idempotent.

    At the cgt prompt:

        > is_stable(upon)
        true
    """

def variety(G: _GameLike) -> _typing.Any:
    """variety(G)

    The variety of a stable stopper at its own degree.

    At the cgt prompt:

        > variety(1under)
        under
    """

def is_loopy(G: _GameLike) -> bool:
    """is_loopy(G)

    Whether `G` equals no short game.

    At the cgt prompt:

        > [is_loopy(over), is_loopy({|on})]
        [true, false]
    """

def is_stopper(G: _GameLike) -> bool:
    """is_stopper(G)

    Whether `G` equals a stopper.

    At the cgt prompt:

        > [is_stopper(on), is_stopper(dud)]
        [true, false]
    """

def is_plumtree(G: _GameLike) -> bool:
    """is_plumtree(G)

    Whether `G` equals a stopper whose only cycles are passes.

    At the cgt prompt:

        > [is_plumtree(upon), is_plumtree(a{0||||0|||a|*||*})]
        [true, false]
    """

def is_stopper_sided(G: _GameLike) -> bool:
    """is_stopper_sided(G)

    Whether `G` has both an onside and an offside. The example is Bach's carousel.

    At the cgt prompt:

        > is_stopper_sided(a{0,{1|1,{*,{1*|1*,a}|*}}|0})
        false
    """

def is_pseudonumber(G: _GameLike) -> bool:
    """is_pseudonumber(G)

    Whether `G` is a number, a number plus `over` or `under`, `on` or `off`. The stops of a stopper are
    these.

    At the cgt prompt:

        > [is_pseudonumber(2over), is_pseudonumber(upon)]
        [true, false]
    """

def is_numberish(G: _GameLike) -> bool:
    """is_numberish(G)

    Whether `G` differs from a number by an infinitesimal: all the strong stops of its sides are that
    number.

    At the cgt prompt:

        > [is_numberish(2 + upon), is_numberish(tis)]
        [true, false]
    """

def strong_stop(G: _GameLike, player: _Player) -> _typing.Any:
    """strong_stop(G, player)

    That player's stop in a stopper, without its `over` or `under`.

    At the cgt prompt:

        > [left_stop({2over|0}), strong_stop({2over|0}, left)]
        [2over, 2]
    """

def drawing_moves(P: _GameLike, player: _Player = ...) -> list[_typing.Any]:
    """drawing_moves(P, player?)

    The moves after which best play never ends.

    At the cgt prompt:

        > drawing_moves({0,dud,-1|}, left)
        [dud]
    """

def smith_value(P: _GameLike) -> _typing.Any:
    """smith_value(P)

    Smith's nim-value of an impartial game that may loop. It is an integer if `P` plays as that Nim
    heap. Otherwise it is infinite, and is given as the list of the heaps beside which whoever starts
    wins; beside any other it is a draw.

    At the cgt prompt:

        > [smith_value(a{0,{a|a}|0,{a|a}}), smith_value({0,*,pass|0,*,pass})]
        [1, [0, 1]]
    """

def remoteness(P: _GameLike, first: _typing.Any = ...) -> _typing.Any:
    """remoteness(P, first?)

    How many moves `P` lasts when the winner hurries and the loser delays, or `"infinity"` for a draw.
    The player who starts may be left out in an impartial game.

    At the cgt prompt:

        > [remoteness(nim(2, 2)), remoteness(over, right), remoteness(dud)]
        [4, 2, infinity]
    """

def fox_and_geese(board: _typing.Any) -> _Game:
    """fox_and_geese(board)

    Fox and Geese. Left's geese `x` step diagonally down, and Right's one fox `o` steps along any
    diagonal. All stand on squares of one colour. The board is open at the top, so a fox that is level
    with or above every goose has escaped, and is worth `off`.

    At the cgt prompt:

        > fox_and_geese("x.x.x.x.|........|....o...")
        {{4|3}|2}
    """

def ceylonese_fox_and_geese(board: _typing.Any) -> _Game:
    """ceylonese_fox_and_geese(board)

    Fox and Geese in which the fox may also go two squares along one diagonal, if both are free.

    At the cgt prompt:

        > ceylonese_fox_and_geese(".x.x|....|....|o...")
        {{3|over}|0}
    """

def backsliding_toads_and_frogs(strip: _typing.Any) -> _Game:
    """backsliding_toads_and_frogs(strip)

    Toads and Frogs in which a piece may also step one square backwards. Jumps go forwards only.

    At the cgt prompt:

        > backsliding_toads_and_frogs("TTTF.F")
        {on|0}
    """

def is_ordinal(x: _typing.Any) -> bool:
    """is_ordinal(x)

    Whether `x` is an ordinal: a sum of powers of `omega` with no negative term, such as a natural
    number.

    At the cgt prompt:

        > [is_ordinal(omega^2 + 1), is_ordinal(omega - 1)]
        [true, false]
    """

def draw(x: _typing.Any, kind: _typing.Any = ..., key: _typing.Any = ...) -> _typing.Any:
    """draw(x, kind?, key?)

    A picture of a position, of a thermograph or several, of the tree of any other game, of the order of
    a list of games, or of a list of numbers. To choose, give the kind: `"position"`, `"tree"`,
    `"thermograph"`, `"order"` or `"plot"`. In the same string or alone, `bare` leaves out coordinates
    and the names of vertices, and `boards` and `values` put those in a tree. The key is a list of names
    for the thermographs, the positions, the plot or a tree's players.

    At the cgt prompt:

        > [draw(^), draw(day(2))]
        [picture: the game tree of ^, picture: the order of 22 values]
    """

def tikz(x: _typing.Any) -> _typing.Any:
    """tikz(x)

    The TikZ of a picture, or of `draw(x)`, as a string.

    At the cgt prompt:

        > count(tikz(^)) > 100
        true
    """

def misere(P: _GameLike, universe: _typing.Any = ...) -> _typing.Any:
    """misere(P, universe?)

    The misère value of a game that is impartial as it is written. With a universe, the simplest form of
    any game in it.

    At the cgt prompt:

        > [misere(kayles(5)), misere(* + *), misere({2|4}, "dead-ending")]
        [*[2[2]321], *[0], misere(3, "dead-ending")]
    """

def misere_day(n: _typing.Any, universe: _typing.Any = ...) -> list[_typing.Any]:
    """misere_day(n, universe?)

    The impartial misère values born by day `n`, up to day 5. With a universe, its values up to day 2,
    or day 3 for dicots.

    At the cgt prompt:

        > misere_day(3)
        [*[0], *[1], *[2], *[2#], *[3]]
    """

def misere_census(n: _typing.Any, universe: _typing.Any = ...) -> list[_typing.Any]:
    """misere_census(n, universe?)

    A table of how many values `misere_day` has, and how many of each outcome and kind.

    At the cgt prompt:

        > misere_census(4)
        [[values, 22], [N, 18], [P, 4], [even, 19]]
    """

def options(P: _GameLike, player: _Player = ...) -> list[_typing.Any]:
    """options(P, player?)

    The options of the canonical form of an impartial misère value. With a player, that player's options
    in a simplest form, or in the canonical form of a game.

    At the cgt prompt:

        > options(misere(*2 + *2))
        [*[2], *[3]]
    """

def misere_minus(P: _GameLike, Q: _typing.Any) -> _typing.Any:
    """misere_minus(P, Q)

    The one misère value `X` with `Q + X == P`, or an error if there is none. It may be born later than
    `P`.

    At the cgt prompt:

        > misere_minus(*[2#], *2)
        *[2[#-2]]
    """

def mate(P: _GameLike) -> _typing.Any:
    """mate(P)

    `*` for 0, and otherwise the game whose options are the mates of those of `P`. The two add up to a
    misère P-position.

    At the cgt prompt:

        > [mate(0), mate(*), mate(*2)]
        [*[1], *[0], *[2]]
    """

def is_linked(P: _GameLike, Q: _typing.Any) -> bool:
    """is_linked(P, Q)

    Whether some game makes a misère P-position with each of the two.

    At the cgt prompt:

        > [is_linked(*2, *3), is_linked(*[2#], *3)]
        [false, true]
    """

def link(P: _GameLike, Q: _typing.Any) -> _typing.Any:
    """link(P, Q)

    A game that makes a misère P-position with each of the two, or an error if there is none.

    At the cgt prompt:

        > link(0, 0)
        *[1]
    """

def discriminator(P: _GameLike, Q: _typing.Any) -> _typing.Any:
    """discriminator(P, Q)

    A game that makes a misère P-position with `P` and an N-position with `Q`, or an error if they are
    equal.

    At the cgt prompt:

        > discriminator(*, *2)
        *[0]
    """

def parts(P: _GameLike) -> list[_typing.Any]:
    """parts(P)

    The even misère values that can be taken from `P`, other than 0 and its own even form.

    At the cgt prompt:

        > parts(*2 + *4)
        [*[2], *[4]]
    """

def is_prime(P: _GameLike) -> bool:
    """is_prime(P)

    Whether a misère value is neither 0 nor `*`, and has no `parts`.

    At the cgt prompt:

        > [is_prime(*6), is_prime(*[2#])]
        [true, false]
    """

def prime_partitions(P: _GameLike) -> list[_typing.Any]:
    """prime_partitions(P)

    The lists of even primes that add up to a misère value, or to its sum with `*`. Usually there is
    one.

    At the cgt prompt:

        > prime_partitions(*[2#])
        [[*[2], *[2[#-2]]]]
    """

def is_hereditarily_tame(P: _GameLike) -> bool:
    """is_hereditarily_tame(P)

    Whether each follower of a misère value has the nim-value and misère nim-value of some position of
    Nim.

    At the cgt prompt:

        > [is_hereditarily_tame(*2 + *2), is_hereditarily_tame(kayles(5))]
        [true, false]
    """

def is_generally_tame(P: _GameLike) -> bool:
    """is_generally_tame(P)

    Whether a misère value has the two nim-values of a position of Nim, its generally tame options alone
    give them, and each other option has generally tame options that lead back to them.

    At the cgt prompt:

        > [is_generally_tame(*[2#]), is_generally_tame(kayles(5))]
        [true, false]
    """

def is_restive(P: _GameLike) -> bool:
    """is_restive(P)

    Whether the even form of a misère value has hereditarily tame options, a nim-value of 0 or 1, and a
    misère nim-value over 1.

    At the cgt prompt:

        > [is_restive(*[2#20]), is_restive(*2)]
        [true, false]
    """

def is_restless(P: _GameLike) -> bool:
    """is_restless(P)

    Whether the even form of a misère value has generally tame options, a misère nim-value of 0 or 1,
    and a nim-value over 1.

    At the cgt prompt:

        > is_restless(kayles(5))
        true
    """

def is_half_tame(P: _GameLike) -> bool:
    """is_half_tame(P)

    Whether a misère value is not generally tame, but two copies of it are, with both nim-values 0.

    At the cgt prompt:

        > [is_half_tame(*2), is_half_tame(*[2#20])]
        [false, true]
    """

def is_extraverted(P: _GameLike) -> bool:
    """is_extraverted(P)

    Whether each option of a misère value can be taken from it.

    At the cgt prompt:

        > [is_extraverted(*[2#]), is_extraverted(*4)]
        [true, false]
    """

def is_introverted(P: _GameLike) -> bool:
    """is_introverted(P)

    Whether a misère value can be taken from each of its options. Only 0 and `*` can.

    At the cgt prompt:

        > [is_introverted(*), is_introverted(*2)]
        [true, false]
    """

@_typing.overload
def misere_quotient(P: _GameLike) -> _typing.Any:
    """misere_quotient(P) or misere_quotient(rules, last_heap?)

    The verified quotient of all sums of subpositions of `P`, or of the heaps of a game. The `rules` are
    those of a heap game, or any function from a size to an impartial game, which needs a `last_heap`.
    Without one the search goes on until a period is proved or a limit is reached, and says which. A
    string may also hold a quotient in its stored format, as `save` writes it.

    At the cgt prompt:

        > misere_quotient("0.33")
        all heaps: period 3 from heap 0, proved at heap 5
        order 6, with 2 in P
        Q = <a, b | a^2 = 1, b^3 = b>
        P = {a, b^2}
        Phi: [a b 1]
    """

@_typing.overload
def misere_quotient(rules: _typing.Any, last_heap: _typing.Any = ...) -> _typing.Any:
    """misere_quotient(P) or misere_quotient(rules, last_heap?)

    The verified quotient of all sums of subpositions of `P`, or of the heaps of a game. The `rules` are
    those of a heap game, or any function from a size to an impartial game, which needs a `last_heap`.
    Without one the search goes on until a period is proved or a limit is reached, and says which. A
    string may also hold a quotient in its stored format, as `save` writes it.

    At the cgt prompt:

        > misere_quotient("0.33")
        all heaps: period 3 from heap 0, proved at heap 5
        order 6, with 2 in P
        Q = <a, b | a^2 = 1, b^3 = b>
        P = {a, b^2}
        Phi: [a b 1]
    """

def quotient_order(Q: _typing.Any) -> _typing.Any:
    """quotient_order(Q)

    Its number of elements.

    At the cgt prompt:

        > quotient_order(misere_quotient(kayles))
        40
    """

def quotient_elements(Q: _typing.Any) -> list[_typing.Any]:
    """quotient_elements(Q)

    Its elements, each as its shortest word in the generators.

    At the cgt prompt:

        > quotient_elements(misere_quotient(*2))
        [1, a, b, ab, b^2, ab^2]
    """

def p_portion(Q: _typing.Any) -> list[_typing.Any]:
    """p_portion(Q)

    The elements that whoever starts loses.

    At the cgt prompt:

        > p_portion(misere_quotient(nim, 7))
        [a, b^2]
    """

def quotient_relations(Q: _typing.Any) -> list[_typing.Any]:
    """quotient_relations(Q)

    The pairs of equal words that define it.

    At the cgt prompt:

        > quotient_relations(misere_quotient(*2))
        [[a^2, 1], [b^3, b]]
    """

def pretending(Q: _typing.Any, G: _GameLike = ...) -> str:
    """pretending(Q, G?)

    The image of a position that the quotient covers. With none, the images of the heaps from 0, to the
    end of the first period, or else those of the parts that the quotient shows.

    At the cgt prompt:

        > pretending(misere_quotient(kayles), kayles(1000000000, 2))
        ab
    """

def quotient_period(Q: _typing.Any) -> list[_typing.Any]:
    """quotient_period(Q)

    The proved period of the pretending function and the first heap from which it repeats, or an error
    if none is proved.

    At the cgt prompt:

        > quotient_period(misere_quotient(kayles))
        [12, 71]
    """

def misere_compare(P: _GameLike, Q: _typing.Any, universe: _typing.Any = ...) -> _typing.Any:
    """misere_compare(P, Q, universe?)

    How `P` compares with `Q` modulo the universe: `"<"`, `">"`, `"="` or `"||"`.

    At the cgt prompt:

        > [misere_compare({*|*}, 0, u) for u in ["dicot", "all"]]
        [=, ||]
    """

def misere_witness(P: _GameLike, Q: _typing.Any, universe: _typing.Any = ...) -> _typing.Any:
    """misere_witness(P, Q, universe?)

    A game `X` of the universe which shows that `P >= Q` fails, or an error if it holds. It is shown as
    it is written, and `explain` says how it is used.

    At the cgt prompt:

        > misere_witness(1, 0, "dead-ending")
        0
    """

def is_dicot(P: _GameLike) -> bool:
    """is_dicot(P)

    Whether, as it is written, each subposition has moves for both players or for neither.

    At the cgt prompt:

        > [is_dicot({*|0}), is_dicot({-1|1})]
        [true, false]
    """

def is_dead_ending(P: _GameLike) -> bool:
    """is_dead_ending(P)

    Whether, as it is written, a player who has no move never has one again.

    At the cgt prompt:

        > [is_dead_ending(domineering(2, 3)), is_dead_ending({|*})]
        [true, false]
    """

def is_blocking(P: _GameLike) -> bool:
    """is_blocking(P)

    Whether, as it is written, a player with no move who is given some can always move to have none
    again.

    At the cgt prompt:

        > [is_blocking({|*}), is_blocking({|{*|*}})]
        [true, false]
    """

def conjugate(P: _GameLike, universe: _typing.Any = ...) -> _typing.Any:
    """conjugate(P, universe?)

    The simplest form with Left and Right swapped.

    At the cgt prompt:

        > conjugate({0,1|}, "all")
        misere({|0,-1}, "all")
    """

def is_invertible(P: _GameLike, universe: _typing.Any = ...) -> bool:
    """is_invertible(P, universe?)

    Whether some game of the universe adds to `P` to make 0. Only its conjugate can.

    At the cgt prompt:

        > [is_invertible(*, "dicot"), is_invertible(*2, "dicot")]
        [true, false]
    """

def dead_ends(n: _typing.Any) -> _typing.Any:
    """dead_ends(n)

    The values of the dead Left ends born by day `n`, up to day 5: the games in which Left never has a
    move.

    At the cgt prompt:

        > [count(dead_ends(n)) for n in 0..4]
        [1, 2, 4, 10, 52]
    """

def tombstone() -> _Game:
    """tombstone()

    A mark among a player's options in a simplest form. That player counts as having no move, and keeps
    the options. It is not a game.

    At the cgt prompt:

        > misere({*|0,tombstone()}, "dead-ending") == {*|0,*}
        true
    """

def nim(*heaps: _typing.Any) -> _Game:
    """nim(heaps...)

    Nim. A move takes one or more counters from one heap. A heap may have any size.

    At the cgt prompt:

        > winning_moves(nim(3, 5, 7))
        [nim(2, 5, 7), nim(3, 4, 7), nim(3, 5, 6)]
    """

def moore_nim(k: _typing.Any, *heaps: _typing.Any) -> _Game:
    """moore_nim(k, heaps...)

    Moore's Nim. A move takes any amounts from at least one heap and at most `k`. The outcome is known
    at any size; the value needs a search if there are more than `k + 1` heaps.

    At the cgt prompt:

        > [outcome(moore_nim(2, [3, 5, 6, 7])), moore_nim(2, [1, 2, 3, 4])]
        [P, *10]
    """

def poker_nim(heaps: _typing.Any, left_reserve: _typing.Any, right_reserve: _typing.Any = ...) -> _Game:
    """poker_nim(heaps, left_reserve, right_reserve?)

    Poker Nim. A player makes a move of Nim, or puts counters from their own reserve on one heap.
    Counters that are taken leave the game. If only one reserve is given, each player has that many.

    At the cgt prompt:

        > poker_nim([3, 5, 7], 4, 1)
        *
    """

def loopy_poker_nim(heaps: _typing.Any, left_reserve: _typing.Any, right_reserve: _typing.Any = ...) -> _Game:
    """loopy_poker_nim(heaps, left_reserve, right_reserve?)

    Poker Nim in which counters that are taken join the taker's reserve, so that play can go round in
    circles.

    At the cgt prompt:

        > retrograde(loopy_poker_nim([1, 2, 3], 2))
        P
    """

def wythoff(a: _typing.Any, b: _typing.Any) -> _Game:
    """wythoff(a, b)

    Wythoff's game. A move takes any number from one heap, or the same number from both. The outcome and
    the winning moves are known at any size, and the value for heaps up to 10,000.

    At the cgt prompt:

        > winning_moves(wythoff(100, 170))
        [wythoff(100, 162)]
    """

def king_walk(rows_to_go: _typing.Any, columns_to_go: _typing.Any) -> _Game:
    """king_walk(rows_to_go, columns_to_go)

    The king's walk. A king steps up, right, or diagonally up and right, until it reaches the corner.

    At the cgt prompt:

        > [king_walk(4, 4), king_walk(3, 4)]
        [0, *3]
    """

def subtraction(amounts: _typing.Any, *heaps: _typing.Any) -> _Game:
    """subtraction(amounts, heaps...)

    A subtraction game. A move takes from one heap a number of counters that is in the list.

    At the cgt prompt:

        > outcome(subtraction([1, 2, 3], pow(10, 21)))
        P
    """

def octal(code: _typing.Any, *heaps: _typing.Any) -> _Game:
    """octal(code, heaps...)

    An octal game. Digit `k` after the point says what a move that takes `k` counters from a heap may
    leave: its bits 1, 2 and 4 allow no heap, one heap and two. A 4 before the point allows a split that
    takes nothing. A heap may have any size if the game has a `period`.

    At the cgt prompt:

        > octal("0.77", 11)
        *6
    """

def take_and_break(code: _typing.Any, *heaps: _typing.Any) -> _Game:
    """take_and_break(code, heaps...)

    A take-and-break game. The code is as for `octal`, but bit `i` of a digit allows leaving `i` heaps,
    and a digit is `0` to `9`, `A` to `Z`, or a set of counts such as `{2,3}` or `{2+}`. After a digit,
    `!` asks that the heaps all differ, `=` that they are all equal, and `?` that they are not all
    equal. A last group in `[ ]` repeats for ever. So Nim is `0.[3]`, and Grundy's game `4!.0`.

    At the cgt prompt:

        > take_and_break("0.3F", 9, 14)
        *11
    """

def take_and_break_moves(code: _typing.Any, n: _typing.Any) -> list[_typing.Any]:
    """take_and_break_moves(code, n)

    For each move of `take_and_break` from a heap of `n`, the list of the heaps that it leaves, in
    ascending order.

    At the cgt prompt:

        > take_and_break_moves("0.3F", 5)
        [[4], [3], [1, 2], [1, 1, 1]]
    """

def kayles(*rows: _typing.Any) -> _Game:
    """kayles(rows...)

    Kayles, the octal game 0.77. A move knocks down one pin, or two that stand side by side.

    At the cgt prompt:

        > moves(kayles(3))
        [kayles(1), kayles(2), kayles(1, 1)]
    """

def dawsons_chess(*rows: _typing.Any) -> _Game:
    """dawsons_chess(rows...)

    Dawson's chess, the octal game 0.137. A move takes a counter from a row, together with its
    neighbours.

    At the cgt prompt:

        > dawsons_chess(9)
        *3
    """

def dawsons_kayles(*rows: _typing.Any) -> _Game:
    """dawsons_kayles(rows...)

    Dawson's Kayles, the octal game 0.07. A move knocks down two pins that stand side by side.

    At the cgt prompt:

        > dawsons_kayles(10)
        *3
    """

def grundys_game(*heaps: _typing.Any) -> _Game:
    """grundys_game(heaps...)

    Grundy's game. A move splits one heap into two of different sizes.

    At the cgt prompt:

        > moves(grundys_game(6))
        [grundys_game(1, 5), grundys_game(2, 4)]
    """

def daisy(petals: _typing.Any) -> _Game:
    """daisy(petals)

    The daisy. A move plucks one petal from a ring, or two that touch. An opened ring is a row of
    Kayles.

    At the cgt prompt:

        > moves(daisy(12))
        [kayles(10), kayles(11)]
    """

def turning_turtles(coins: _typing.Any) -> _Game:
    """turning_turtles(coins)

    Turning Turtles. A move turns over one coin or two.

    At the cgt prompt:

        > turning_turtles("TTHTH")
        *6
    """

def twins(coins: _typing.Any) -> _Game:
    """twins(coins)

    Twins. A move turns over exactly two coins.

    At the cgt prompt:

        > twins("TTHTH")
        *6
    """

def mock_turtles(coins: _typing.Any) -> _Game:
    """mock_turtles(coins)

    Mock Turtles. A move turns over one, two or three coins.

    At the cgt prompt:

        > mock_turtles("TTTH")
        *7
    """

def ruler(coins: _typing.Any) -> _Game:
    """ruler(coins)

    Ruler. A move turns over any unbroken run of coins.

    At the cgt prompt:

        > ruler("THTH")
        *6
    """

def turning(code: _typing.Any, coins: _typing.Any) -> _Game:
    """turning(code, coins)

    Any coin-turning game. The code is a list, joined by commas, of a count of coins (`3`, `1-5`, `1+`)
    with any conditions: `C` adjacent, `E` equally spaced, `S` symmetric, `F` including the first coin,
    `C(n)` within a span of `n`. It may also be a name: `moebius`, `mogul`, `moidores`, `motley`,
    `triplets`, `turnips`, `grunt`, `sym` or `sympler`, in double quotes.

    At the cgt prompt:

        > turning("1-5", "HTTHTHHTT")
        *54
    """

def tartan(down: _typing.Any, across: _typing.Any, coins: _typing.Any) -> _Game:
    """tartan(down, across, coins)

    The tartan product of two coin games, given by name or by code, on a grid whose rows are joined by
    `|`. A move turns the coins where a set of rows that `down` permits crosses a set of columns that
    `across` permits. The bottom right one goes from heads to tails.

    At the cgt prompt:

        > tartan("turning_turtles", "ruler", "TT|TH")
        *3
    """

@_typing.overload
def acrostic(down: _typing.Any, across: _typing.Any, row: _typing.Any, column: _typing.Any) -> _Game:
    """acrostic(down, across, row, column) or acrostic(down, across, coins)

    The acrostic product of two coin games, on a grid of coins or with one head in that row and column,
    which count from 1. A move is one of `down` within a column, or one of `across` within a row.

    At the cgt prompt:

        > acrostic("1-2", "1-3", 4, 5)
        *10
    """

@_typing.overload
def acrostic(down: _typing.Any, across: _typing.Any, coins: _typing.Any) -> _Game:
    """acrostic(down, across, row, column) or acrostic(down, across, coins)

    The acrostic product of two coin games, on a grid of coins or with one head in that row and column,
    which count from 1. A move is one of `down` within a column, or one of `across` within a row.

    At the cgt prompt:

        > acrostic("1-2", "1-3", 4, 5)
        *10
    """

def all_but_subtraction(amounts: _typing.Any, heap: _typing.Any) -> _typing.Any:
    """all_but_subtraction(amounts, heap)

    An all-but subtraction game. A move takes any positive number of counters that is not in the list.

    At the cgt prompt:

        > [all_but_subtraction([1, 4], n) for n in 0..5]
        [0, 0, *, *, *2, *2]
    """

def fibonacci_nim(heap: _typing.Any, last_taken: _typing.Any) -> _Game:
    """fibonacci_nim(heap, last_taken)

    Fibonacci Nim. A move takes at least one counter, and at most twice as many as the move before it.

    At the cgt prompt:

        > winning_moves(fibonacci_nim(20, 1))
        [fibonacci_nim(18, 2)]
    """

def mem(heap: _typing.Any, last_taken: _typing.Any) -> _Game:
    """mem(heap, last_taken)

    Mem. A move takes at least one counter, and at least as many as the move before it.

    At the cgt prompt:

        > mem(13, 4)
        *3
    """

def r_wythoff(r: _typing.Any, a: _typing.Any, b: _typing.Any) -> _Game:
    """r_wythoff(r, a, b)

    Fraenkel's form of Wythoff's game. A move takes any number from one heap, or takes from both in
    amounts that differ by less than `r`.

    At the cgt prompt:

        > r_wythoff(1, 4, 9) == wythoff(4, 9)
        true
    """

def splittles(amounts: _typing.Any, heap: _typing.Any) -> _typing.Any:
    """splittles(amounts, heap)

    Splittles. A move takes a number of counters that is in the list, and may then split the rest into
    two heaps.

    At the cgt prompt:

        > [splittles([1, 4], n) for n in 0..5]
        [0, *, 0, *, *2, *3]
    """

def take_away(ratio: _typing.Any, heap: _typing.Any, last_taken: _typing.Any) -> _Game:
    """take_away(ratio, heap, last_taken)

    A take-away game. A move takes at least one counter, and at most `ratio` times as many as the move
    before it.

    At the cgt prompt:

        > take_away(3/2, 10, 5)
        *5
    """

@_typing.overload
def domineering(rows: _typing.Any, columns: _typing.Any) -> _Game:
    """domineering(rows, columns) or domineering(board)

    Domineering. Left covers two empty squares with a vertical domino, and Right with a horizontal one.
    The board is its numbers of rows and columns, or a string such as `"..#|..."`, in which `#` is
    filled.

    At the cgt prompt:

        > domineering(2, 3)
        {2|-1/2}
    """

@_typing.overload
def domineering(board: _typing.Any) -> _Game:
    """domineering(rows, columns) or domineering(board)

    Domineering. Left covers two empty squares with a vertical domino, and Right with a horizontal one.
    The board is its numbers of rows and columns, or a string such as `"..#|..."`, in which `#` is
    filled.

    At the cgt prompt:

        > domineering(2, 3)
        {2|-1/2}
    """

@_typing.overload
def cram(rows: _typing.Any, columns: _typing.Any) -> _Game:
    """cram(rows, columns) or cram(board)

    Cram. Either player covers two empty squares with a domino, in either direction. The board is
    written as for `domineering`.

    At the cgt prompt:

        > cram(4, 5)
        *2
    """

@_typing.overload
def cram(board: _typing.Any) -> _Game:
    """cram(rows, columns) or cram(board)

    Cram. Either player covers two empty squares with a domino, in either direction. The board is
    written as for `domineering`.

    At the cgt prompt:

        > cram(4, 5)
        *2
    """

@_typing.overload
def hackenbush(stalk: _typing.Any) -> _Game:
    """hackenbush(stalk) or hackenbush(graph, ground?, colour?)

    Hackenbush. Left cuts a blue edge, Right a red one, and either a green one; whatever no longer
    reaches the ground falls. A stalk is written from the ground up, as `"BRRG"` (also `l r e`, or `1
    0`). A graph is written as `"0-1:B 1-2:R 0-2:G"`; it may have loops and parallel edges. The ground
    is vertex 0, or the vertex or list of vertices that is given. A last argument such as `"green"`
    colours the edges that have no colour. Edges in parentheses at the top of a stalk, as in `"B(RB)"`,
    repeat for ever.

    At the cgt prompt:

        > hackenbush("BRRB")
        3/8
    """

@_typing.overload
def hackenbush(graph: _typing.Any, ground: _typing.Any = ..., colour: _typing.Any = ...) -> _Game:
    """hackenbush(stalk) or hackenbush(graph, ground?, colour?)

    Hackenbush. Left cuts a blue edge, Right a red one, and either a green one; whatever no longer
    reaches the ground falls. A stalk is written from the ground up, as `"BRRG"` (also `l r e`, or `1
    0`). A graph is written as `"0-1:B 1-2:R 0-2:G"`; it may have loops and parallel edges. The ground
    is vertex 0, or the vertex or list of vertices that is given. A last argument such as `"green"`
    colours the edges that have no colour. Edges in parentheses at the top of a stalk, as in `"B(RB)"`,
    repeat for ever.

    At the cgt prompt:

        > hackenbush("BRRB")
        3/8
    """

def stalk(x: _typing.Any) -> _typing.Any:
    """stalk(x)

    The letters of the one blue-red Hackenbush stalk that is worth the number `x`, from the ground up.
    Edges in parentheses repeat for ever.

    At the cgt prompt:

        > [stalk(3/8), stalk(1/3)]
        [BRRB, BR(RB)]
    """

@_typing.overload
def col(graph: _typing.Any, format: _typing.Any = ...) -> _Game:
    """col(graph, format?) or col(rows, columns)

    Col. Left colours a free vertex blue and Right red, and neighbours may not have the same colour. The
    graph is written as `"0-1 1-2 3 0:L"`: edges, lone vertices, and `v:L` or `v:R` where only that
    player may play. Two numbers give a grid, whose vertices count from 0 along the rows.

    At the cgt prompt:

        > col("0-1 1-2 0:L")
        1/2
    """

@_typing.overload
def col(rows: _typing.Any, columns: _typing.Any) -> _Game:
    """col(graph, format?) or col(rows, columns)

    Col. Left colours a free vertex blue and Right red, and neighbours may not have the same colour. The
    graph is written as `"0-1 1-2 3 0:L"`: edges, lone vertices, and `v:L` or `v:R` where only that
    player may play. Two numbers give a grid, whose vertices count from 0 along the rows.

    At the cgt prompt:

        > col("0-1 1-2 0:L")
        1/2
    """

@_typing.overload
def snort(graph: _typing.Any, format: _typing.Any = ...) -> _Game:
    """snort(graph, format?) or snort(rows, columns)

    Snort. Left colours a free vertex blue and Right red, and neighbours may not have different colours.
    The graph is written as for `col`, so `v:L` is a vertex where only Left may play.

    At the cgt prompt:

        > snort("0-1 1-2")
        {2|-2}
    """

@_typing.overload
def snort(rows: _typing.Any, columns: _typing.Any) -> _Game:
    """snort(graph, format?) or snort(rows, columns)

    Snort. Left colours a free vertex blue and Right red, and neighbours may not have different colours.
    The graph is written as for `col`, so `v:L` is a vertex where only Left may play.

    At the cgt prompt:

        > snort("0-1 1-2")
        {2|-2}
    """

@_typing.overload
def graph(text: _typing.Any, format: _typing.Any = ...) -> _typing.Any:
    """graph(text, format?) or graph(edges, vertices?)

    A graph value, from text in any format, or from a list of edges `[a, b]` or `[a, b, colour]` and a
    list of more vertices. Where the format cannot be told, name it: `"cgt"`, `"edges"`, `"csv"`,
    `"adjacency"`, `"matrix"`, `"pairs"`, `"json"`, `"dot"`, `"dimacs"`, `"graph6"`, `"gml"` or
    `"graphml"`. Two graphs are equal if they have the same names, marks and edges.

    At the cgt prompt:

        > graph("0 1 2\\n1 3", "adjacency")
        graph("0-1 0-2 1-3")
    """

@_typing.overload
def graph(edges: _typing.Any, vertices: _typing.Any = ...) -> _typing.Any:
    """graph(text, format?) or graph(edges, vertices?)

    A graph value, from text in any format, or from a list of edges `[a, b]` or `[a, b, colour]` and a
    list of more vertices. Where the format cannot be told, name it: `"cgt"`, `"edges"`, `"csv"`,
    `"adjacency"`, `"matrix"`, `"pairs"`, `"json"`, `"dot"`, `"dimacs"`, `"graph6"`, `"gml"` or
    `"graphml"`. Two graphs are equal if they have the same names, marks and edges.

    At the cgt prompt:

        > graph("0 1 2\\n1 3", "adjacency")
        graph("0-1 0-2 1-3")
    """

def path_graph(n: _typing.Any) -> _typing.Any:
    """path_graph(n)

    The path on the vertices 0 to `n - 1`.

    At the cgt prompt:

        > path_graph(3)
        graph("0-1 1-2")
    """

def cycle_graph(n: _typing.Any) -> _typing.Any:
    """cycle_graph(n)

    The cycle on the vertices 0 to `n - 1`, of which there must be at least 3.

    At the cgt prompt:

        > snort(cycle_graph(5))
        *
    """

def complete_graph(n: _typing.Any) -> _typing.Any:
    """complete_graph(n)

    The vertices 0 to `n - 1`, with an edge between each two.

    At the cgt prompt:

        > complete_graph(3)
        graph("0-1 0-2 1-2")
    """

def star_graph(n: _typing.Any) -> _typing.Any:
    """star_graph(n)

    Vertex 0, joined to `n` leaves.

    At the cgt prompt:

        > star_graph(3)
        graph("0-1 0-2 0-3")
    """

def grid_graph(rows: _typing.Any, columns: _typing.Any) -> _typing.Any:
    """grid_graph(rows, columns)

    A grid, whose vertices count from 0 along the rows.

    At the cgt prompt:

        > grid_graph(2, 2)
        graph("0-1 0-2 1-3 2-3")
    """

def vertices(graph: _typing.Any, whose: _typing.Any = ...) -> list[_typing.Any]:
    """vertices(graph, whose?)

    Its vertices. With `left` or `right`, those that are not marked for the other player; with a colour,
    those of that mark, where an unmarked vertex is green.

    At the cgt prompt:

        > vertices("0-1-2 0:L", right)
        [1, 2]
    """

def edges(graph: _typing.Any, whose: _typing.Any = ...) -> list[_typing.Any]:
    """edges(graph, whose?)

    Its edges, each as a pair of vertices. With `left` or `right`, those that the player may cut; with a
    colour, those of that colour, where an uncoloured edge is green.

    At the cgt prompt:

        > edges("0-1:B 1-2:R 2-3", left)
        [[0, 1], [2, 3]]
    """

def neighbours(graph: _typing.Any, vertex: _typing.Any) -> list[_typing.Any]:
    """neighbours(graph, vertex)

    The other vertices that share an edge with this one.

    At the cgt prompt:

        > neighbours(cycle_graph(4), 0)
        [1, 3]
    """

def vertex_degree(graph: _typing.Any, vertex: _typing.Any) -> _typing.Any:
    """vertex_degree(graph, vertex)

    How many ends of edges are at the vertex, so that a loop counts twice.

    At the cgt prompt:

        > vertex_degree(star_graph(3), 0)
        3
    """

def delete_vertices(graph: _typing.Any, *vertices: _typing.Any) -> _typing.Any:
    """delete_vertices(graph, vertices...)

    What is left without these vertices and their edges. The others keep their names.

    At the cgt prompt:

        > delete_vertices(path_graph(4), 1)
        graph("2-3 0")
    """

def delete_edges(graph: _typing.Any, edges: _typing.Any) -> _typing.Any:
    """delete_edges(graph, edges)

    What is left without one edge `[a, b]`, or a list of them. Of parallel edges one goes for each
    mention, and `[a, b, colour]` says which.

    At the cgt prompt:

        > delete_edges(cycle_graph(3), [0, 2])
        graph("0-1 1-2")
    """

def add_edges(graph: _typing.Any, edges: _typing.Any) -> _typing.Any:
    """add_edges(graph, edges)

    The graph with one more edge `[a, b]` or `[a, b, colour]` between its vertices, or a list of them.

    At the cgt prompt:

        > add_edges(path_graph(3), [2, 0, "red"])
        graph("0-1 0-2:R 1-2")
    """

def mark_vertices(graph: _typing.Any, vertices: _typing.Any, whose: _typing.Any) -> _typing.Any:
    """mark_vertices(graph, vertices, whose)

    The graph with a vertex, or a list of them, kept for `left` or for `right`. `"green"` takes a mark
    off.

    At the cgt prompt:

        > mark_vertices(path_graph(3), [0, 2], left)
        graph("0-1 1-2 0:L 2:L")
    """

def graph6(s: _typing.Any) -> _typing.Any:
    """graph6(s)

    The graphs in a text in nauty's graph6 or sparse6, one on each line, as a list of strings of edges.

    At the cgt prompt:

        > graph6("Bw\\nBg")
        [0-1 0-2 1-2, 0-1 1-2]
    """

def game_graph(file: _typing.Any, start: _typing.Any = ...) -> _typing.Any:
    """game_graph(file, start?)

    Any finite game, from a JSON file (or the JSON itself) such as `{"version": 1, "positions": {"a":
    {"left": ["b"], "right": []}, "b": {}}}`. A position lists where `left` may move, where `right` may,
    and under `moves` where either may. Play begins at `start`, or else at the file's `"start"`, or else
    at its first position. Play may go round in circles.

    At the cgt prompt:

        > game_graph("up.json")
        ^
    """

def arc_kayles(graph: _typing.Any) -> _Game:
    """arc_kayles(graph)

    Arc Kayles. A move picks an edge, and deletes both its ends with all their edges.

    At the cgt prompt:

        > arc_kayles(grid_graph(2, 3)) == cram(2, 3)
        true
    """

@_typing.overload
def childish_hackenbush(stalk: _typing.Any) -> _Game:
    """childish_hackenbush(stalk) or childish_hackenbush(graph)

    Hackenbush in which a blue or red edge may be cut only if no other edge falls. Green edges are cut
    as usual. The ground is vertex 0.

    At the cgt prompt:

        > [childish_hackenbush("BRRB"), childish_hackenbush("0-1:B 1-2:R 0-2:B")]
        [0, 1]
    """

@_typing.overload
def childish_hackenbush(graph: _typing.Any) -> _Game:
    """childish_hackenbush(stalk) or childish_hackenbush(graph)

    Hackenbush in which a blue or red edge may be cut only if no other edge falls. Green edges are cut
    as usual. The ground is vertex 0.

    At the cgt prompt:

        > [childish_hackenbush("BRRB"), childish_hackenbush("0-1:B 1-2:R 0-2:B")]
        [0, 1]
    """

def fjords(graph: _typing.Any) -> _Game:
    """fjords(graph)

    Fjords. A vertex `v:L` or `v:R` is coloured already. A player colours a blank vertex that touches
    one of their own.

    At the cgt prompt:

        > fjords("0-1 1-2 2-3 3-4 0:L 4:R")
        *
    """

def nimstring(graph: _typing.Any) -> _typing.Any:
    """nimstring(graph)

    Nimstring. The vertices are coins and the edges are strings; a loop, or an edge to the vertex
    `ground`, ties a coin to the ground. A player cuts a string, and must move again if that frees a
    coin. Free coins are taken at once. A loony move, after which the opponent can choose who moves
    next, loses in any sum and is left out. A loony position is an error.

    At the cgt prompt:

        > map(["ground-1 1-2 2-ground", "ground-1 1-2 2-3 3-ground"], nimstring)
        [*, 0]
    """

def node_kayles(graph: _typing.Any) -> _Game:
    """node_kayles(graph)

    Node Kayles. A move deletes a vertex and its neighbours.

    At the cgt prompt:

        > node_kayles(path_graph(9)) == dawsons_chess(9)
        true
    """

def partizan_arc_kayles(graph: _typing.Any) -> _Game:
    """partizan_arc_kayles(graph)

    Arc Kayles in which Left picks a blue edge, Right a red one, and either one that is green or has no
    colour.

    At the cgt prompt:

        > partizan_arc_kayles("0-1:B 0-2:R 1-2:B 1-3:B")
        1/2
    """

def weighted_arc_kayles(graph: _typing.Any, weights: _typing.Any) -> _Game:
    """weighted_arc_kayles(graph, weights)

    Weighted Arc Kayles. A move picks an edge whose ends both have a positive weight, and lowers both by
    1. A loop lowers its one vertex by 1. The weights are in the order of `vertices(graph)`.

    At the cgt prompt:

        > weighted_arc_kayles("0-1 1-2 1-3 2-4", [3, 3, 1, 4, 4])
        *2
    """

def toppling_dominoes(row: _typing.Any) -> _Game:
    """toppling_dominoes(row)

    Toppling Dominoes. Left topples a blue domino, Right a red one, and either a green one, to the left
    or to the right; it falls with every domino on that side. The row is written as `"BRRG"` (also `l r
    e`, or `1 0`).

    At the cgt prompt:

        > toppling_dominoes("BRRB")
        ^
    """

def end_nim(*heaps: _typing.Any) -> _Game:
    """end_nim(heaps...)

    Partizan End-Nim. Left takes one or more counters from the leftmost heap, and Right from the
    rightmost. An empty heap disappears, and a lone heap is open to both.

    At the cgt prompt:

        > end_nim([2, 3])
        {*3,v*2|0}
    """

def partizan_subtraction(left_set: _typing.Any, right_set: _typing.Any, *heaps: _typing.Any) -> _Game:
    """partizan_subtraction(left_set, right_set, heaps...)

    A partizan subtraction game. Each player takes from one heap a number of counters that is in their
    own list. A heap may have any size if the values become periodic.

    At the cgt prompt:

        > partizan_subtraction([1], [2], 2)
        {1|0}
    """

@_typing.overload
def cutcake(rows: _typing.Any, columns: _typing.Any) -> _Game:
    """cutcake(rows, columns) or cutcake(pieces)

    Cutcake. Left cuts a piece in two vertically, between its columns, and Right horizontally, between
    its rows. Several pieces are a list of `[rows, columns]` pairs.

    At the cgt prompt:

        > cutcake(2, 7)
        2
    """

@_typing.overload
def cutcake(pieces: _typing.Any) -> _Game:
    """cutcake(rows, columns) or cutcake(pieces)

    Cutcake. Left cuts a piece in two vertically, between its columns, and Right horizontally, between
    its rows. Several pieces are a list of `[rows, columns]` pairs.

    At the cgt prompt:

        > cutcake(2, 7)
        2
    """

def eatcake(rows: _typing.Any, columns: _typing.Any) -> _Game:
    """eatcake(rows, columns)

    Eatcake. Left eats one column of a piece, and Right one row, which may leave two pieces.

    At the cgt prompt:

        > eatcake(3, 2)
        {*|vv}
    """

def maundy_cake(rows: _typing.Any, columns: _typing.Any) -> _Game:
    """maundy_cake(rows, columns)

    Maundy Cake. A move cuts a piece into two or more equal pieces. Left divides its columns, and Right
    its rows.

    At the cgt prompt:

        > maundy_cake(1, 14)
        8
    """

def partizan_all_but_subtraction(left_set: _typing.Any, right_set: _typing.Any, heap: _typing.Any) -> _Game:
    """partizan_all_but_subtraction(left_set, right_set, heap)

    Each player takes any positive number of counters that is not in their own list.

    At the cgt prompt:

        > partizan_all_but_subtraction([2, 3], [2, 4], 6)
        {0,^*|0,*}
    """

def partizan_euclid(p: _typing.Any, q: _typing.Any) -> _Game:
    """partizan_euclid(p, q)

    Partizan Euclid. Left moves to `q` and `mod(p, q)`, and Right to `q` and `q - mod(p, q)`. There is
    no move if `q` is 0 or divides `p`.

    At the cgt prompt:

        > partizan_euclid(40, 6)
        v
    """

def partizan_splittles(left_set: _typing.Any, right_set: _typing.Any, heap: _typing.Any) -> _Game:
    """partizan_splittles(left_set, right_set, heap)

    Each player takes a number of counters that is in their own list, and may then split the rest into
    two heaps.

    At the cgt prompt:

        > partizan_splittles([1, 4], [3, 4], 5)
        {4|1}
    """

def partizan_take_and_break(left_code: _typing.Any, right_code: _typing.Any, heap: _typing.Any) -> _Game:
    """partizan_take_and_break(left_code, right_code, heap)

    Each player moves by their own code, which is written as for `take_and_break`.

    At the cgt prompt:

        > partizan_take_and_break("0.33", "0.137", 6)
        ^*
    """

def turn_and_eatcake(rows: _typing.Any, columns: _typing.Any) -> _Game:
    """turn_and_eatcake(rows, columns)

    Eatcake in which the mover first gives the piece a quarter turn.

    At the cgt prompt:

        > turn_and_eatcake(5, 1)
        ^*
    """

def amazons(board: _typing.Any) -> _Game:
    """amazons(board)

    Amazons. An amazon moves like a chess queen over empty squares, then shoots an arrow from there in
    the same way, which burns the square where it lands. `x` or `L` is Left, `o` or `R` is Right, `.` is
    empty and `#` is burnt.

    At the cgt prompt:

        > amazons("..ox|.x..")
        {2|1*}
    """

def amazons_burn_origin(board: _typing.Any) -> _Game:
    """amazons_burn_origin(board)

    The variant of Amazons with no arrows: the square that an amazon leaves is burnt. The board is
    written as for `amazons`.

    At the cgt prompt:

        > amazons_burn_origin("L.R.")
        -1/2
    """

def clobber(board: _typing.Any) -> _Game:
    """clobber(board)

    Clobber. A stone moves one square up, down, left or right onto an enemy stone, which is removed. `x`
    or `L` is Left, `o` or `R` is Right, `.` is empty and `#` is blocked.

    At the cgt prompt:

        > clobber("xoox|xo.x")
        ^
    """

def konane(board: _typing.Any) -> _Game:
    """konane(board)

    Konane. A stone jumps an enemy stone next to it in its row or column into an empty square, and
    captures it. It may go on in the same straight line, but never turns or leaves the board. `x` or `L`
    is Left, `o` or `R` is Right, `.` is empty and `#` is blocked. Stones of either colour may stand on
    any square.

    At the cgt prompt:

        > konane("xo.o.")
        1
    """

def toads_and_frogs(strip: _typing.Any) -> _Game:
    """toads_and_frogs(strip)

    Toads and Frogs. Toads (`T`) are Left and move right, and frogs (`F`) are Right and move left, into
    an empty square (`.`), by one step or by a jump over one piece of the other kind. `#` is blocked,
    and several rows are a sum of strips.

    At the cgt prompt:

        > toads_and_frogs("TTT..FF")
        {1/2|0}
    """

def elephants_and_rhinos(strip: _typing.Any) -> _Game:
    """elephants_and_rhinos(strip)

    Elephants and Rhinos, which is Toads and Frogs with no jumps. Elephants (`x` or `T`) are Left and
    step right, and rhinos (`o` or `F`) are Right and step left, into an empty square (`.`). `#` is
    blocked, and several rows are a sum of strips.

    At the cgt prompt:

        > elephants_and_rhinos("xx.o")
        {1|0}
    """

def fission(board: _typing.Any) -> _Game:
    """fission(board)

    Fission. The stones (`x`) belong to nobody. Left replaces one by two, just above and below it, and
    Right by two, just left and right of it. Both squares must be empty (`.`). `#` is blocked.

    At the cgt prompt:

        > fission("...|.x.|...")
        0
    """

@_typing.overload
def nogo(rows: _typing.Any, columns: _typing.Any) -> _Game:
    """nogo(rows, columns) or nogo(board)

    NoGo. A player puts a stone on an empty point, so that every group of either colour still touches an
    empty point. `x` or `L` is Left, `o` or `R` is Right, `.` is empty and `#` is off the board.

    At the cgt prompt:

        > nogo(".x.")
        1
    """

@_typing.overload
def nogo(board: _typing.Any) -> _Game:
    """nogo(rows, columns) or nogo(board)

    NoGo. A player puts a stone on an empty point, so that every group of either colour still touches an
    empty point. `x` or `L` is Left, `o` or `R` is Right, `.` is empty and `#` is off the board.

    At the cgt prompt:

        > nogo(".x.")
        1
    """

@_typing.overload
def dawsons_pawns(rows: _typing.Any, capture: _typing.Any) -> _Game:
    """dawsons_pawns(rows, capture) or dawsons_pawns(board, capture)

    Dawson's pawns. White (`x`, Left) moves up and Black (`o`, Right) down. A pawn steps to an empty
    square or captures diagonally, and stays on the far rank. `capture` is `"optional"`, or
    `"compulsory"` for a player who has one anywhere on the board. `rows` is a number of files of facing
    pawns on three ranks, or a list of such numbers, with one empty file between neighbours. The value
    is the partizan one, with both players' moves at every position.

    At the cgt prompt:

        > [dawsons_pawns(3, "compulsory"), dawsons_pawns([1, 3], "compulsory")]
        [*2, *]
    """

@_typing.overload
def dawsons_pawns(board: _typing.Any, capture: _typing.Any) -> _Game:
    """dawsons_pawns(rows, capture) or dawsons_pawns(board, capture)

    Dawson's pawns. White (`x`, Left) moves up and Black (`o`, Right) down. A pawn steps to an empty
    square or captures diagonally, and stays on the far rank. `capture` is `"optional"`, or
    `"compulsory"` for a player who has one anywhere on the board. `rows` is a number of files of facing
    pawns on three ranks, or a list of such numbers, with one empty file between neighbours. The value
    is the partizan one, with both players' moves at every position.

    At the cgt prompt:

        > [dawsons_pawns(3, "compulsory"), dawsons_pawns([1, 3], "compulsory")]
        [*2, *]
    """

def board_rows(P: _GameLike) -> list[_typing.Any]:
    """board_rows(P)

    The rows of a position in any board game from the top, each as a string with one character a square.

    At the cgt prompt:

        > board_rows(dawsons_pawns([1, 2], "optional"))
        [o.oo, ...., x.xx]
    """

def anti_clobber(board: _typing.Any) -> _Game:
    """anti_clobber(board)

    Anti-Clobber. A stone steps up, down, left or right to an empty square, and leaves an enemy stone
    where it stood. The board is written as for `clobber`.

    At the cgt prompt:

        > anti_clobber("..o|.ox")
        -3
    """

def battle_sheep(rows: _typing.Any) -> _Game:
    """battle_sheep(rows)

    Battle Sheep, on a list of rows of stacks: Left's are positive, Right's negative, and 0 is empty. A
    move takes part of a stack, leaving at least one sheep, and slides it as far as empty cells go: up,
    down, left, right, up and right, or down and left. A stack of one sheep serves as a wall.

    At the cgt prompt:

        > battle_sheep([[3, 0, 0, -2]])
        {1|0}
    """

def cannibal_clobber(board: _typing.Any) -> _Game:
    """cannibal_clobber(board)

    Another name for `hot_clobber`.

    At the cgt prompt:

        > outcome(cannibal_clobber("xoxooxo"))
        R
    """

def general_clobber(board: _typing.Any, steps: _typing.Any, range: _typing.Any, victims: _typing.Any, left_behind: _typing.Any) -> _Game:
    """general_clobber(board, steps, range, victims, left_behind)

    Clobber with any `stone_moves`. The letters are given as Left sees them: `x` is the mover's own
    colour and `o` the enemy's. Both players have the same steps. The board is written as for `clobber`.

    At the cgt prompt:

        > general_clobber("x.xoxx", [[0, -1], [0, 1]], 1, "xo", ".") == hot_clobber("x.xoxx")
        true
    """

def general_toads_and_frogs(strip: _typing.Any, slide: _typing.Any, jump: _typing.Any, is_friendly: _typing.Any) -> _Game:
    """general_toads_and_frogs(strip, slide, jump, is_friendly)

    Toads and Frogs in which a piece slides forwards over 1 to `slide` empty squares, or jumps an
    unbroken run of 1 to `jump` enemies into the empty square just past it. With `true` it may jump
    pieces of either kind. `slide` may also be the list of distances, of which a negative one goes
    backwards.

    At the cgt prompt:

        > general_toads_and_frogs("T..TFTF", 1, 2, true)
        1/2
    """

def hot_clobber(board: _typing.Any) -> _Game:
    """hot_clobber(board)

    Clobber in which a stone may also capture a neighbour of its own colour.

    At the cgt prompt:

        > hot_clobber(".ox|oxx")
        {2|0}
    """

def kings(board: _typing.Any) -> _Game:
    """kings(board)

    Clobber in which a stone captures as a chess king does. The board is written as for `clobber`.

    At the cgt prompt:

        > kings("xxo|xo.")
        ^
    """

def knights(board: _typing.Any) -> _Game:
    """knights(board)

    Clobber in which a stone captures as a chess knight does. The board is written as for `clobber`.

    At the cgt prompt:

        > knights("xxo|xxo|xxx")
        ^3
    """

def notakto(board: _typing.Any) -> _Game:
    """notakto(board)

    Notakto. Either player puts a cross (`x`) on an empty square (`.`). A board is dead once a row or a
    column is full, or a long diagonal if it is square. It is meant for misère play, and several boards
    are a sum.

    At the cgt prompt:

        > [misere_outcome(notakto("...|...|...")), misere_outcome(notakto("...|.x.|..."))]
        [N, P]
    """

def push(strip: _typing.Any) -> _Game:
    """push(strip)

    Push. A piece moves one square to the left, with the unbroken run of pieces before it. One that
    leaves the strip is gone. `x` or `L` is Left, `o` or `R` is Right, and `.` is empty.

    At the cgt prompt:

        > push(".xo")
        -7/4
    """

def queens(board: _typing.Any) -> _Game:
    """queens(board)

    Clobber in which a stone captures as a chess queen does, over any empty squares. The board is
    written as for `clobber`.

    At the cgt prompt:

        > queens("xo.|x..")
        ^
    """

def rooks(board: _typing.Any) -> _Game:
    """rooks(board)

    Clobber in which a stone captures as a chess rook does, over any empty squares. The board is written
    as for `clobber`.

    At the cgt prompt:

        > rooks("x.x|x.o|.x.")
        ^^*
    """

def shove(strip: _typing.Any) -> _Game:
    """shove(strip)

    Shove. A piece moves one square to the left, with everything before it. The strip is written as for
    `push`.

    At the cgt prompt:

        > shove(".xo")
        -2
    """

def go(diagram: _typing.Any, black_captures: _typing.Any = ..., white_captures: _typing.Any = ...) -> _Game:
    """go(diagram, black_captures?, white_captures?)

    A Go endgame. In a board, `X` and `O` are safe stones, `x` and `o` can be captured, `.` is empty and
    `#` is off the board. In a `$$` diagram from a wiki or a forum, a chain that reaches an open side is
    safe. A region that depends on a ko is an error that gives its bounds.

    At the cgt prompt:

        > go("XXXXX|X...O|XXXXX")
        {2|{1|*}}
    """

def chill(G: _GameLike) -> _typing.Any:
    """chill(G)

    `cool(G, 1)`, found part by part. A chilled endgame is mostly a number, which the first player
    rounds to an integer, and infinitesimals, which decide who gets the last point.

    At the cgt prompt:

        > chill(go("XXXXX|Xo..O|XXXXX"))
        2^
    """

def warm(G: _GameLike) -> _typing.Any:
    """warm(G)

    `overheat(G, 1*, 1)`. It gives back a chilled Go endgame, to within `*`.

    At the cgt prompt:

        > warm(1/2)
        {1|*}
    """

def patterns(left_rules: _typing.Any, right_rules: _typing.Any = ...) -> _typing.Any:
    """patterns(left_rules, right_rules?)

    The game in which a move uses one of the player's rules anywhere on the board, as a function from a
    board to its position. With one argument both players have those rules. It runs on bitboards, and
    finds its own components and symmetries. `#` is a wall unless a BEFORE names it.

    At the cgt prompt:

        > ruleset dom = patterns(".|. -> #|#", ".. -> ##"); dom("..|..")
        {1|-1}
    """

def rewrites(board: _typing.Any, rules: _typing.Any) -> list[_typing.Any]:
    """rewrites(board, rules)

    The boards that one use of one rule makes, in reading order and with no repeats.

    At the cgt prompt:

        > rewrites("...", ".. -> ##")
        [##., .##]
    """

def turns(rules: _typing.Any) -> list[_typing.Any]:
    """turns(rules)

    The distinct turns and reflections of a rule.

    At the cgt prompt:

        > turns("x. -> .x")
        [x. -> .x, .x -> x., x|. -> .|x, .|x -> x|.]
    """

def squares(board: _typing.Any, letters: _typing.Any = ...) -> list[_typing.Any]:
    """squares(board, letters?)

    The squares that hold any of the letters, or all the squares, in reading order.

    At the cgt prompt:

        > squares("x.|.o", ".")
        [b1, a2]
    """

def letter_at(board: _typing.Any, square: _typing.Any) -> str:
    """letter_at(board, square)

    What a square holds.

    At the cgt prompt:

        > letter_at("x.|.o", "b2")
        o
    """

def adjacent(board: _typing.Any, squares: _typing.Any, corners: _typing.Any = ...) -> list[_typing.Any]:
    """adjacent(board, squares, corners?)

    The other squares that share a side with a square, or with any in a list. With `true`, a corner is
    enough.

    At the cgt prompt:

        > adjacent("...|...", ["a1", "b1"])
        [c1, a2, b2]
    """

def reach(board: _typing.Any, square: _typing.Any, steps: _typing.Any, range: _typing.Any = ...) -> list[_typing.Any]:
    """reach(board, square, steps, range?)

    The squares that a piece comes to by repeating any one of the steps, at most `range` times. It stops
    at the first that is not empty, which is listed too. A step is `[rows down, columns right]`.

    At the cgt prompt:

        > reach(".x.o.", "b1", [[0, -1], [0, 1]])
        [a1, c1, d1]
    """

def groups(board: _typing.Any, letters: _typing.Any) -> list[_typing.Any]:
    """groups(board, letters)

    The sets of squares that hold any of the letters and are joined by their sides.

    At the cgt prompt:

        > groups("xx.|..x", "x")
        [[a1, b1], [c2]]
    """

def put(board: _typing.Any, squares: _typing.Any, letter: _typing.Any) -> str:
    """put(board, squares, letter)

    The board with a letter on a square, or on each in a list.

    At the cgt prompt:

        > put("...", "b1", "x")
        .x.
    """

def regions(board: _typing.Any, corners: _typing.Any = ...) -> list[_typing.Any]:
    """regions(board, corners?)

    The parts of a board that `#` separates, each cut down to its own rectangle. With `true`, squares
    that share a corner are joined too.

    At the cgt prompt:

        > regions("..#|##x")
        [.., x]
    """

def reflections(board: _typing.Any) -> list[_typing.Any]:
    """reflections(board)

    The board as it is, mirrored left to right, upside down, and turned half round.

    At the cgt prompt:

        > reflections("x.|..")
        [x.|.., .x|.., ..|x., ..|.x]
    """

def least_reflection(board: _typing.Any) -> str:
    """least_reflection(board)

    The first in alphabetical order of the board's `reflections`, which can stand for them all.

    At the cgt prompt:

        > least_reflection("x.|..")
        ..|.x
    """

def transpose_board(board: _typing.Any) -> str:
    """transpose_board(board)

    The board with its rows as columns.

    At the cgt prompt:

        > transpose_board("xo.")
        x|o|.
    """

def swap_letters(board: _typing.Any, pair: _typing.Any) -> str:
    """swap_letters(board, pair)

    The board with two letters exchanged.

    At the cgt prompt:

        > swap_letters("xo.|x..", "xo")
        ox.|o..
    """

def stone_moves(board: _typing.Any, letter: _typing.Any, steps: _typing.Any, range: _typing.Any, victims: _typing.Any, left_behind: _typing.Any) -> list[_typing.Any]:
    """stone_moves(board, letter, steps, range, victims, left_behind)

    The boards that result when a stone with that letter moves to a square in its `reach` that holds any
    of the letters of `victims`, and leaves the letter `left_behind` where it stood.

    At the cgt prompt:

        > stone_moves("x.o", "x", [[0, 1]], 2, "o.", "#")
        [#xo, #.x]
    """

def cake_product(left_rule: _typing.Any, right_rule: _typing.Any, rows: _typing.Any, columns: _typing.Any, is_turned: _typing.Any) -> _typing.Any:
    """cake_product(left_rule, right_rule, rows, columns, is_turned)

    The game on pieces of cake in which Left's heap rule acts on the columns of a piece, and Right's on
    its rows. With `true`, the mover first gives the piece a quarter turn.

    At the cgt prompt:

        > let cuts = n -> [[a, n - a] for a in 1..n - 1] in cake_product(cuts, cuts, 2, 7, false) == cutcake(2, 7)
        true
    """

def general_take_away(test: _typing.Any, heap: _typing.Any, last_taken: _typing.Any) -> _Game:
    """general_take_away(test, heap, last_taken)

    The game in which a move may take any positive number of counters for which `test(last_taken,
    taken)` is true.

    At the cgt prompt:

        > general_take_away((k, a) -> a <= 2 * k, 20, 5) == fibonacci_nim(20, 5)
        true
    """

def general_wythoff(f: _typing.Callable[..., _typing.Any], a: _typing.Any, b: _typing.Any) -> _Game:
    """general_wythoff(f, a, b)

    Wythoff's game in which a move takes any number from one heap, or `k` from either and `l` from the
    other, where `1 <= k <= l < f(k)`.

    At the cgt prompt:

        > general_wythoff(k -> k + 2, 7, 6) == r_wythoff(2, 7, 6)
        true
    """

def heap_game(rule: _typing.Any, heap: _typing.Any) -> _typing.Any:
    """heap_game(rule, heap)

    The impartial game in which a move uses the rule on one heap.

    At the cgt prompt:

        > [grundy(heap_game(n -> [n - k * k for k in 1..integer_sqrt(n)], size)) for size in 0..9]
        [0, 1, 0, 1, 2, 0, 1, 0, 1, 2]
    """

def heap_moves(rule: _typing.Any, heap: _typing.Any) -> list[_typing.Any]:
    """heap_moves(rule, heap)

    The lists of heaps that one move by the rule can leave.

    At the cgt prompt:

        > heap_moves([1, n -> [[a, n - a] for a in 1..floor(n / 2)]], 4)
        [[3], [1, 3], [2, 2]]
    """

def heap_tartan(down: _typing.Any, across: _typing.Any, row: _typing.Any, column: _typing.Any) -> _typing.Any:
    """heap_tartan(down, across, row, column)

    The tartan product of two heap rules, with one head at that row and column. A move takes the row and
    what `down` leaves of it, and the column and what `across` leaves of it. It turns the head down, and
    adds one wherever else they cross.

    At the cgt prompt:

        > let smaller = n -> 0..n - 1 in heap_tartan(smaller, smaller, 4, 4) == *(nim_product(4, 4))
        true
    """

def pair_game(rule: _typing.Any, a: _typing.Any, b: _typing.Any) -> _Game:
    """pair_game(rule, a, b)

    The impartial game on two numbers in which a move uses the rule.

    At the cgt prompt:

        > pair_game((a, b) -> [[b, a - k * b] for k in 1..a if 0 < k * b <= a], 7, 2)
        *
    """

def pair_moves(rule: _typing.Any, a: _typing.Any, b: _typing.Any) -> list[_typing.Any]:
    """pair_moves(rule, a, b)

    The pairs that one move by a rule for two numbers can leave.

    At the cgt prompt:

        > pair_moves([(a, b) -> [[a - 1, b]], (a, b) -> [[a, b - 1]]], 2, 5)
        [[1, 5], [2, 4]]
    """

def partizan_heap_game(left_rule: _typing.Any, right_rule: _typing.Any, heap: _typing.Any) -> _Game:
    """partizan_heap_game(left_rule, right_rule, heap)

    The game in which each player uses their own rule on one heap.

    At the cgt prompt:

        > partizan_heap_game([1, 3], [2, 3], 4)
        {1|1,{1|0}}
    """

def partizan_pair_game(left_rule: _typing.Any, right_rule: _typing.Any, a: _typing.Any, b: _typing.Any) -> _Game:
    """partizan_pair_game(left_rule, right_rule, a, b)

    The game on two numbers in which each player uses their own rule.

    At the cgt prompt:

        > partizan_pair_game((a, b) -> [[k, b] for k in 0..a - 1], (a, b) -> [[a, k] for k in 0..b - 1], 5, 3)
        2
    """

def value_table(f: _typing.Callable[..., _typing.Any], rows: _typing.Any, columns: _typing.Any) -> list[_typing.Any]:
    """value_table(f, rows, columns)

    The table of `f(row, column)`, for the items of two lists.

    At the cgt prompt:

        > value_table(wythoff, 0..1, 0..2)
        [[0, *, *2], [*, *2, 0]]
    """

def count(xs: _typing.Any) -> _typing.Any:
    """count(xs)

    How many items a list has, or characters a string.

    At the cgt prompt:

        > count([0, *, ^])
        3
    """

def sum(xs: _typing.Any) -> _typing.Any:
    """sum(xs)

    The sum of a list of games or numbers.

    At the cgt prompt:

        > sum([^, ^, *, 1/2])
        1/2^^*
    """

def product(xs: _typing.Any) -> _typing.Any:
    """product(xs)

    The product of a list of numbers.

    At the cgt prompt:

        > product(1..5)
        120
    """

def min(*xs: _typing.Any) -> _typing.Any:
    """min(xs...)

    The item that is at most every other, of one list or of several arguments. It is an error if there
    is none, as with `0` and `*`.

    At the cgt prompt:

        > min(1, ^, 1/2)
        ^
    """

def max(*xs: _typing.Any) -> _typing.Any:
    """max(xs...)

    The item that is at least every other, of one list or of several arguments. It is an error if there
    is none, as with `0` and `*`.

    At the cgt prompt:

        > max([0, *, ^^])
        ^^
    """

def min_by(xs: _typing.Any, f: _typing.Callable[..., _typing.Any]) -> _typing.Any:
    """min_by(xs, f)

    The first item for which `f` is least.

    At the cgt prompt:

        > min_by([2, -1, 1], abs)
        -1
    """

def max_by(xs: _typing.Any, f: _typing.Callable[..., _typing.Any]) -> _typing.Any:
    """max_by(xs, f)

    The first item for which `f` is greatest.

    At the cgt prompt:

        > max_by([2, 3/4, *], birthday)
        3/4
    """

def all(xs: _typing.Any) -> _typing.Any:
    """all(xs)

    Whether every item is true. `assert all([... for ...])` shows the first case that fails.

    At the cgt prompt:

        > all([k * ^ > 0 for k in 1..9])
        true
    """

def any(xs: _typing.Any) -> _typing.Any:
    """any(xs)

    Whether some item is true.

    At the cgt prompt:

        > any([*(n) > 0 for n in 0..9])
        false
    """

def sort(xs: _typing.Any) -> _typing.Any:
    """sort(xs)

    The items from least to greatest.

    At the cgt prompt:

        > sort([1, ^, -1/2, 0])
        [-1/2, 0, ^, 1]
    """

def sort_by(xs: _typing.Any, f: _typing.Callable[..., _typing.Any]) -> _typing.Any:
    """sort_by(xs, f)

    The items in the order of what `f` gives for them. Ties keep their order.

    At the cgt prompt:

        > sort_by([1/2, *, 0, 1], birthday)
        [0, *, 1, 1/2]
    """

def reverse(xs: _typing.Any) -> _typing.Any:
    """reverse(xs)

    A list or a string backwards.

    At the cgt prompt:

        > reverse(1..3)
        [3, 2, 1]
    """

def distinct(xs: _typing.Any) -> _typing.Any:
    """distinct(xs)

    The first item of each value, in their order.

    At the cgt prompt:

        > distinct([*, 0, {0|0}, * + *])
        [*, 0]
    """

def tally(xs: _typing.Any) -> _typing.Any:
    """tally(xs)

    A sorted table of `[value, count]` pairs.

    At the cgt prompt:

        > tally([1, 0, 1, {0|}])
        [[0, 1], [1, 3]]
    """

def group_by(xs: _typing.Any, f: _typing.Callable[..., _typing.Any]) -> _typing.Any:
    """group_by(xs, f)

    A sorted table that pairs each result of `f` with the items that give it.

    At the cgt prompt:

        > group_by([1, *, ^, *2], outcome)
        [[L, [1, ^]], [N, [*, *2]]]
    """

def map(xs: _typing.Any, f: _typing.Callable[..., _typing.Any]) -> _typing.Any:
    """map(xs, f)

    What `f` gives for each item: `[f(x) for x in xs]`.

    At the cgt prompt:

        > map([0, *, ^], birthday)
        [0, 1, 2]
    """

def last(xs: _typing.Any) -> _typing.Any:
    """last(xs)

    The last item. The first is `xs[0]`.

    At the cgt prompt:

        > last(1..5)
        5
    """

def index_of(xs: _typing.Any, x: _typing.Any) -> _typing.Any:
    """index_of(xs, x)

    The place of the first item that equals `x`, counting from 0, or of the first part of a string that
    does. It is an error if there is none.

    At the cgt prompt:

        > index_of([0, *, *2], * + *3)
        2
    """

def concat(*xs: _typing.Any) -> _typing.Any:
    """concat(xs...)

    Lists end to end, or strings end to end.

    At the cgt prompt:

        > concat([0], 1..2, [*])
        [0, 1, 2, *]
    """

def flatten(xss: _typing.Any) -> _typing.Any:
    """flatten(xss)

    The lists in a list, end to end.

    At the cgt prompt:

        > flatten([[1, 2], [], [3]])
        [1, 2, 3]
    """

def zip(xs: _typing.Any, ys: _typing.Any, *more: _typing.Any) -> _typing.Any:
    """zip(xs, ys, more...)

    The table whose columns are the given lists, which must be equally long.

    At the cgt prompt:

        > zip(1..2, [*, ^])
        [[1, *], [2, ^]]
    """

def repeat(xs: _typing.Any, n: _typing.Any) -> _typing.Any:
    """repeat(xs, n)

    `n` copies of a list or of a string, end to end.

    At the cgt prompt:

        > [repeat([0], 3), repeat("BR", 2)]
        [[0, 0, 0], BRBR]
    """

def replace_at(xs: _typing.Any, i: _typing.Any, x: _typing.Any) -> _typing.Any:
    """replace_at(xs, i, x)

    The list with `x` in the place of item `i`.

    At the cgt prompt:

        > replace_at([3, 5, 7], 1, 4)
        [3, 4, 7]
    """

def without(xs: _typing.Any, ys: _typing.Any) -> _typing.Any:
    """without(xs, ys)

    The items of `xs` that are not in `ys`. It is quick however long both are.

    At the cgt prompt:

        > without(1..5, [2, 4])
        [1, 3, 5]
    """

def closure(xs: _typing.Any, f: _typing.Callable[..., _typing.Any]) -> _typing.Any:
    """closure(xs, f)

    Everything that can be reached from the items of `xs`, where `f` lists what is one step from an
    item. Each value comes once, the nearest first. The steps may go round in cycles.

    At the cgt prompt:

        > double(n) = [mod(2 * n, 7)]; closure([1], double)
        [1, 2, 4]
    """

def pairs(xs: _typing.Any) -> _typing.Any:
    """pairs(xs)

    The unordered pairs of items, repeats allowed. For ordered pairs use `tuples(xs, 2)`.

    At the cgt prompt:

        > pairs([0, *])
        [[0, 0], [0, *], [*, *]]
    """

def tuples(xs: _typing.Any, k: _typing.Any) -> _typing.Any:
    """tuples(xs, k)

    The sequences of `k` items, repeats allowed.

    At the cgt prompt:

        > tuples(0..1, 2)
        [[0, 0], [0, 1], [1, 0], [1, 1]]
    """

def multisets(xs: _typing.Any, k: _typing.Any) -> _typing.Any:
    """multisets(xs, k)

    The unordered choices of `k` items, repeats allowed.

    At the cgt prompt:

        > multisets(1..2, 3)
        [[1, 1, 1], [1, 1, 2], [1, 2, 2], [2, 2, 2]]
    """

def subsets(xs: _typing.Any, k: _typing.Any = ...) -> _typing.Any:
    """subsets(xs, k?)

    The subsets, smallest first, or only those of `k` items.

    At the cgt prompt:

        > subsets([0, *])
        [[], [0], [*], [0, *]]
    """

def permutations(xs: _typing.Any) -> _typing.Any:
    """permutations(xs)

    The items in every order.

    At the cgt prompt:

        > permutations(1..3)[..2]
        [[1, 2, 3], [1, 3, 2], [2, 1, 3]]
    """

def words(letters: _typing.Any, k: _typing.Any) -> list[_typing.Any]:
    """words(letters, k)

    The strings of `k` of the given letters, repeats allowed.

    At the cgt prompt:

        > words("BR", 2)
        [BB, BR, RB, RR]
    """

def partitions(n: _typing.Any) -> list[_typing.Any]:
    """partitions(n)

    The ways to write `n` as a sum of positive integers, each with its parts from least to greatest.

    At the cgt prompt:

        > partitions(4)
        [[1, 1, 1, 1], [1, 1, 2], [1, 3], [2, 2], [4]]
    """

def text(x: _typing.Any, style: _typing.Any = ...) -> _typing.Any:
    """text(x, style?)

    How a value is written, as a string. The style is `"plain"`, which is the default, `"compact"`,
    `"unicode"`, `"latex"` or `"shared"`.

    At the cgt prompt:

        > text({2|{1|0}}, "compact")
        {2||1|0}
    """

def latex_lines(G: _GameLike, width: _typing.Any = ...) -> str:
    """latex_lines(G, width?)

    LaTeX for a display, as an `array` whose lines are at most `width` points wide in a 10-point font.
    By default that is 330, which suits `article`.

    At the cgt prompt:

        > latex_lines({2|{1|0}}, 30)
        \\begin{array}{l}
          \\{2 \\parallel \\\\
          1 \\mid 0\\}
        \\end{array}
    """

def parse(s: _typing.Any) -> _typing.Any:
    """parse(s)

    The value of a game that is written in a string, in any notation.

    At the cgt prompt:

        > parse("<1|-1> + *")
        {1*|-1*}
    """

def join(xs: _typing.Any, separator: _typing.Any = ...) -> _typing.Any:
    """join(xs, separator?)

    The plain texts of the items in one string, with the separator between them.

    At the cgt prompt:

        > join([3, 5, 7], "-")
        3-5-7
    """

def split(s: _typing.Any, separator: _typing.Any = ...) -> _typing.Any:
    """split(s, separator?)

    The pieces of a string between its separators or, if none is given, between its runs of white space.

    At the cgt prompt:

        > split("..#|...", "|")
        [..#, ...]
    """

def lines(s: _typing.Any) -> _typing.Any:
    """lines(s)

    The lines of a string that are not blank, without the space around them.

    At the cgt prompt:

        > lines("BR\\n\\n RB\\n")
        [BR, RB]
    """

def replace(s: _typing.Any, old: _typing.Any, new: _typing.Any) -> _typing.Any:
    """replace(s, old, new)

    The string with every `old` in it replaced by `new`.

    At the cgt prompt:

        > replace("BRRB", "RR", "G")
        BGB
    """

def table(rows: _typing.Any, format: _typing.Any = ...) -> str:
    """table(rows, format?)

    A list of equally long lists as a string of aligned columns, as a terminal shows it. Or in the
    format `"latex"`, `"markdown"`, `"csv"` or `"plain-csv"`; in the first two, a first row of strings
    is a heading.

    At the cgt prompt:

        > table([["G", "day"], [1/2, 2], [*, 1]])
        G    day
        1/2    2
        *      1
    """

def print(*xs: _typing.Any) -> _typing.Any:
    """print(xs...)

    Shows its arguments on one line, with spaces between them. A call of a function that prints is not
    memoised, so it prints every time.

    At the cgt prompt:

        > print("up is born on day", birthday(^))
        up is born on day 2
    """

def read(file: _typing.Any) -> _typing.Any:
    """read(file)

    The text of a file, saved as UTF-8 or UTF-16 with any line endings. In a script the name is relative
    to the script's folder.

    At the cgt prompt:

        > map(lines(read("games.txt")), parse)
        [^, {1|-1}]
    """

def restored(G: _GameLike, value: _typing.Any, seal: _typing.Any) -> _typing.Any:
    """restored(G, value, seal)

    `G`, with the value that `save` found for it, so that it is not solved again. If the game, its rules
    or the value have been changed since, the seal does not fit: a note says so, and `G` is solved when
    it is needed.

    At the cgt prompt:

        > restored(domineering(2, 2), "7", "a wrong seal")
        {1|-1}
    """

def mod(a: _typing.Any, b: _typing.Any) -> _typing.Any:
    """mod(a, b)

    The remainder `a - b * floor(a / b)`, which has the sign of `b`.

    At the cgt prompt:

        > [mod(7, 4), mod(-1, 4)]
        [3, 3]
    """

def pow(x: _typing.Any, n: _typing.Any) -> _typing.Any:
    """pow(x, n)

    `x` to the power of an integer. The sign `^` is up, never a power.

    At the cgt prompt:

        > [pow(2, 10), pow(2, -3)]
        [1024, 1/8]
    """

def floor(x: _typing.Any) -> _typing.Any:
    """floor(x)

    The greatest integer that is at most `x`.

    At the cgt prompt:

        > floor(-1/2)
        -1
    """

def ceiling(x: _typing.Any) -> _typing.Any:
    """ceiling(x)

    The least integer that is at least `x`.

    At the cgt prompt:

        > ceiling(5/4)
        2
    """

def round(x: _typing.Any, places: _typing.Any = ...) -> _typing.Any:
    """round(x, places?)

    `x` to the nearest integer, or to so many decimal places. A half goes away from 0.

    At the cgt prompt:

        > [round(5/2), round(2/3, 2)]
        [3, 67/100]
    """

def decimal(x: _typing.Any, places: _typing.Any) -> _typing.Any:
    """decimal(x, places)

    `x` as a string of decimal digits, rounded to so many places.

    At the cgt prompt:

        > decimal(1474/65, 1)
        22.7
    """

def abs(x: _typing.Any) -> _typing.Any:
    """abs(x)

    `x` without its sign.

    At the cgt prompt:

        > abs(-3/4)
        3/4
    """

def numerator(x: _typing.Any) -> _typing.Any:
    """numerator(x)

    The numerator in lowest terms, with the sign.

    At the cgt prompt:

        > numerator(-6/8)
        -3
    """

def denominator(x: _typing.Any) -> _typing.Any:
    """denominator(x)

    The denominator in lowest terms.

    At the cgt prompt:

        > denominator(-6/8)
        4
    """

def gcd(*ns: _typing.Any) -> _typing.Any:
    """gcd(ns...)

    The greatest common divisor of several integers, or of one list.

    At the cgt prompt:

        > gcd(12, 18)
        6
    """

def digits(n: _typing.Any, base: _typing.Any) -> list[_typing.Any]:
    """digits(n, base)

    The digits of `n` in a base from 2 to 256, the units first, so that item `i` counts `pow(base, i)`.
    0 has none.

    At the cgt prompt:

        > digits(6, 2)
        [0, 1, 1]
    """

def floor_log2(n: _typing.Any) -> _typing.Any:
    """floor_log2(n)

    The greatest `k` with `pow(2, k) <= n`, for a positive integer `n`.

    At the cgt prompt:

        > map([1, 7, 8], floor_log2)
        [0, 2, 3]
    """

def integer_sqrt(n: _typing.Any) -> _typing.Any:
    """integer_sqrt(n)

    The greatest integer whose square is at most `n`.

    At the cgt prompt:

        > map([0, 15, 16], integer_sqrt)
        [0, 3, 4]
    """

def is_evil(n: _typing.Any) -> bool:
    """is_evil(n)

    Whether `n` has an even number of 1s in binary.

    At the cgt prompt:

        > [n for n in 0..9 if is_evil(n)]
        [0, 3, 5, 6, 9]
    """

def is_odious(n: _typing.Any) -> bool:
    """is_odious(n)

    Whether `n` has an odd number of 1s in binary.

    At the cgt prompt:

        > [n for n in 0..9 if is_odious(n)]
        [1, 2, 4, 7, 8]
    """

def is_power_of_two(n: _typing.Any) -> bool:
    """is_power_of_two(n)

    Whether the integer `n` is one of 1, 2, 4, 8 and so on.

    At the cgt prompt:

        > [n for n in -1..9 if is_power_of_two(n)]
        [1, 2, 4, 8]
    """

def type_of(x: _typing.Any) -> _typing.Any:
    """type_of(x)

    The name of the type of a value, such as `"number"`, `"game"`, `"string"`, `"list"`, `"function"` or
    `"graph"`. A game that equals a number is a number.

    At the cgt prompt:

        > map([{0|1}, *, "*"], type_of)
        [number, game, string]
    """

def error(message: _typing.Any) -> _typing.Any:
    """error(message)

    Fails, with that message.

    At the cgt prompt:

        > half(n) = if mod(n, 2) == 0 then n / 2 else error("it is odd"); half(6)
        3
    """

def succeeds(f: _typing.Callable[..., _typing.Any], *arguments: _typing.Any) -> bool:
    """succeeds(f, arguments...)

    Whether `f` gives a result for those arguments, and not an error. Reaching a limit is still an
    error.

    At the cgt prompt:

        > [succeeds(grundy, *3), succeeds(grundy, ^)]
        [true, false]
    """
